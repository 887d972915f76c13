"""Cuts the fonts of public/app/fonts/ from their @fontsource packages.

pip install fonttools brotli
python crates/xtask/subset-fonts.py
"""

import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from fontTools import subset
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
