"""Cuts the fonts of public/app/fonts/ from their @fontsource packages.

It also writes the outlines of the figures that tiles show to public/art/numerals.svg.

pip install fonttools brotli
python crates/xtask/subset-fonts.py
"""

import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from fontTools import subset
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

VERSION = "5.3.0"
WEIGHTS = {"signika": [400, 600], "alegreya": [700]}
# English, French and German, and most western European names. Any other letter is the system's.
LETTERS = (
    "20-7e,a0-a1,ab,b0,b7,bb,bf-ff,152-153,2009,2013-2014,2018-201e,2026,2039-203a,2212"
)
# Both are drawn smaller than system fonts, for which the sizes in style/ must do as well.
ENLARGEMENT = 1.07
LINE_HEIGHT = 1.16
FOLDER = Path(__file__).parents[2] / "public/app/fonts"
NUMERALS = "0123456789+×›"
# The font lacks these two, which are drawn as strokes.
OWN_SIGNS = {"≠": "M10 40h36M10 60h36M37 24 19 76", "≤": "M45 26 11 43l34 17M11 77h34"}
INK = "#33291f"


def make_figures_tabular(font: TTFont) -> None:
    """Builds the lining, tabular figures in, since CSS's `font` would reset a feature."""
    substitutions = font["GSUB"].table
    features = substitutions.FeatureList.FeatureRecord
    wanted = [
        record.Feature for record in features if record.FeatureTag in ("lnum", "tnum")
    ]
    for index in sorted(
        {index for feature in wanted for index in feature.LookupListIndex}
    ):
        for lookup in substitutions.LookupList.Lookup[index].SubTable:
            for table in font["cmap"].tables:
                for digit in map(ord, "0123456789"):
                    table.cmap[digit] = lookup.mapping.get(
                        table.cmap[digit], table.cmap[digit]
                    )


def match_system_size(font: TTFont) -> None:
    head, lines, windows = font["head"], font["hhea"], font["OS/2"]
    head.unitsPerEm = round(head.unitsPerEm / ENLARGEMENT)
    spare = round((lines.ascent - lines.descent - LINE_HEIGHT * head.unitsPerEm) / 2)
    lines.ascent = windows.sTypoAscender = lines.ascent - spare
    lines.descent = windows.sTypoDescender = lines.descent + spare


def cut(source: Path, target: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
    make_figures_tabular(font)
    cutter = subset.Subsetter(
        subset.Options(layout_features=["kern", "liga"], hinting=False)
    )
    cutter.populate(unicodes=subset.parse_unicodes(LETTERS))
    cutter.subset(font)
    match_system_size(font)
    font.save(target)


def numerals(font: TTFont) -> str:
    """A symbol of 56 by 100 for each character, named by its code point."""
    glyphs, scale = font.getGlyphSet(), 96 / font["head"].unitsPerEm
    paths = {
        sign: f'd="{strokes}" fill="none" stroke-width="10"'
        for sign, strokes in OWN_SIGNS.items()
    }
    for letter in NUMERALS:
        glyph = glyphs[font.getBestCmap()[ord(letter)]]
        pen = SVGPathPen(glyphs, ntos=lambda number: str(round(number)))
        left = 28 - scale * glyph.width / 2
        glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, left, 83)))
        paths[letter] = f'd="{pen.getCommands()}" fill="{INK}" stroke-width="2"'
    symbols = "".join(
        f'<symbol id="{ord(letter)}" viewBox="0 0 56 100" overflow="visible">'
        f'<path {path} stroke="{INK}" stroke-linecap="round" stroke-linejoin="round"/></symbol>\n'
        for letter, path in paths.items()
    )
    credit = "<!-- From Signika, under the licence in public/app/fonts/. -->"
    return f'{credit}\n<svg xmlns="http://www.w3.org/2000/svg">\n{symbols}</svg>\n'


for family, weights in WEIGHTS.items():
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(
            ["npm", "pack", "--silent", f"@fontsource/{family}@{VERSION}"],
            cwd=scratch,
            check=True,
        )
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            archive.extractall(scratch)
        package = Path(scratch, "package")
        shutil.copy(package / "LICENSE", FOLDER / f"{family}-licence.txt")
        for weight in weights:
            cut(
                package / f"files/{family}-latin-{weight}-normal.woff2",
                FOLDER / f"{family}-{weight}.woff2",
            )

sprite = numerals(TTFont(FOLDER / "signika-600.woff2"))
(FOLDER.parents[1] / "art/numerals.svg").write_text(sprite, encoding="utf-8")
