//! Turns a folder of compiled and static files into the site: links the stylesheets, and gives the
//! page its art and its words. Of a release, it also seals all files under one version.

use std::path::Path;
use std::{env, fs};

use sha2::{Digest, Sha256};

use crate::build::Build;
use crate::files::{self, at};
use crate::words::{self, BootWords};
use crate::{Result, art};

/// Later style sheets build on earlier ones. Those with the same beginning go by their names.
const CASCADE: [&str; 6] =
    ["kit/tokens.css", "kit/base.css", "kit/", "table/", "games/", "screens/"];
/// The start page's. `public/app/later.js` adds the rest after them.
const FIRST_SHEETS: [&str; 5] =
    ["kit/", "platform/", "screens/home.", "screens/library.", "screens/naming."];
/// Only chat apps fetch it, so it is not kept offline.
const PREVIEW: &str = "preview.jpg";

pub(crate) fn finish(site: &Path, build: Build) -> Result {
    let release = build == Build::Release;
    let [art, later_art] = art::blocks(&site.join("art"))?;
    files::write(&site.join("app/sprites.txt"), &later_art)?;
    at(site, fs::remove_dir_all(site.join("art")))?;
    let sheets = in_cascade_order(files::below(&site.join("style"))?);
    let is_first = |sheet: &String| FIRST_SHEETS.iter().any(|first| sheet.starts_with(first));
    let (first, later): (Vec<_>, Vec<_>) = sheets.into_iter().partition(is_first);
    let links = |sheets: &[String], joined| match release {
        true => join_styles(site, sheets, joined),
        false => Ok(sheets.iter().map(|it| stylesheet_link(&format!("style/{it}"))).collect()),
    };
    let locales = files::root().join("locales");
    words::write_catalogues(&locales, &site.join("app/words"))?;
    let mut words = BootWords::read(&locales)?;
    fill_page(&site.join("404.html"), &[("not-found", words.take_paragraphs("boot-not-found"))])?;
    let marks = [
        ("styles", links(&first, "app/style.css")?),
        ("later-styles", links(&later, "app/later.css")?),
        ("no-script", words.take_paragraphs("boot-no-script")),
        ("slow", words.take_paragraphs("boot-slow")),
        ("words", words.into_block()?),
        ("art", art),
        ("preview", preview_tag(&env::var("CAIRN_URL").unwrap_or_default())?),
    ];
    fill_page(&site.join("index.html"), &marks)?;

    if !release {
        return at(site, fs::remove_file(site.join("sw.js")));
    }
    at(site, fs::remove_dir_all(site.join("style")))?;
    seal(site)
}

fn fill_page(file: &Path, marks: &[(&str, String)]) -> Result {
    let page = without_build_notes(&files::read(file)?);
    let filled = marks.iter().try_fold(page, |page, (mark, content)| fill(&page, mark, content));
    files::write(file, &filled.map_err(|error| format!("{}: {error}", file.display()))?)
}

/// Comments and Trunk's links, each of which takes one line.
fn without_build_notes(page: &str) -> String {
    let is_note = |line: &str| line.starts_with("<!--") || line.contains("data-trunk");
    let kept = page.lines().map(str::trim).filter(|line| !line.is_empty() && !is_note(line));
    kept.flat_map(|line| [line, "\n"]).collect()
}

fn in_cascade_order(mut sheets: Vec<String>) -> Vec<String> {
    sheets.retain(|sheet| sheet.ends_with(".css"));
    sheets.sort_by_key(|sheet| {
        let place = CASCADE.iter().position(|beginning| sheet.starts_with(beginning));
        (place.unwrap_or(CASCADE.len()), sheet.clone())
    });
    sheets
}

/// Many chat apps load a link's picture only from a whole address, which only the host knows.
fn preview_tag(site: &str) -> Result<String> {
    let is_plain = |letter: char| letter.is_ascii_graphic() && !"\"<>&?#".contains(letter);
    let is_address = site.starts_with("https://") || site.starts_with("http://");
    let folder = match site.trim_end_matches('/') {
        "" => String::new(),
        site if is_address && site.chars().all(is_plain) => format!("{site}/"),
        _ => {
            return Err(
                format!("CAIRN_URL is `{site}`, not like https://example.org/cairn/").into()
            );
        }
    };
    Ok(format!("<meta property=\"og:image\" content=\"{folder}{PREVIEW}\">"))
}

fn stylesheet_link(url: &str) -> String {
    format!("<link rel=\"stylesheet\" href=\"{url}\">\n")
}

/// Writes the sheets as one `file`, and returns the link to it.
fn join_styles(site: &Path, sheets: &[String], file: &str) -> Result<String> {
    let folder = site.join("style");
    let mut joined = String::new();
    for sheet in sheets {
        let is_comment = |line: &str| line.starts_with("/*") && line.ends_with("*/");
        for line in files::read(&folder.join(sheet))?.lines().map(str::trim) {
            if !line.is_empty() && !is_comment(line) {
                joined.extend([line, "\n"]);
            }
        }
    }
    files::write(&site.join(file), &joined)?;
    Ok(stylesheet_link(file))
}

/// Replaces `<meta name="cairn:MARK">`.
fn fill(page: &str, mark: &str, content: &str) -> Result<String> {
    let (before, after) = page
        .split_once(&format!("<meta name=\"cairn:{mark}\""))
        .and_then(|(before, rest)| Some((before, rest.split_once('>')?.1)))
        .ok_or_else(|| format!("the mark cairn:{mark} is missing"))?;
    Ok([before, content, after].concat())
}

/// Names the code's folder by a hash of the whole site, so that no page can meet another release's
/// code, and tells the service worker what each file must hash to.
fn seal(site: &Path) -> Result {
    let version = hex_digest(format!("{:?}", digests(site)?).as_bytes())[..12].to_owned();
    let folder = format!("app-{version}");
    at(site, fs::rename(site.join("app"), site.join(&folder)))?;

    let index = site.join("index.html");
    let page = files::read(&index)?
        .replace("\"app/", &format!("\"{folder}/"))
        .replace(" data-app=", &format!(" data-version=\"{version}\" data-app="));
    files::write(&index, &page)?;

    let listed: String = digests(site)?
        .iter()
        .filter(|(file, _)| {
            !file.ends_with(".html") && !["sw.js", PREVIEW].contains(&file.as_str())
        })
        .map(|(file, digest)| format!("  {file:?}: \"{digest}\",\n"))
        .collect();
    let worker = site.join("sw.js");
    let release = format!("const RELEASE = {{ version: \"{version}\", files: {{\n{listed}}} }};\n");
    files::write(&worker, &(release + &files::read(&worker)?))
}

fn digests(site: &Path) -> Result<Vec<(String, String)>> {
    let digest = |file: String| {
        let path = site.join(&file);
        Ok((file, hex_digest(&at(&path, fs::read(&path))?)))
    };
    files::below(site)?.into_iter().map(digest).collect()
}

fn hex_digest(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_and_base_come_first_and_screens_after_what_they_use() {
        let order = [
            "kit/tokens.css",
            "kit/base.css",
            "kit/art.css",
            "table/dock.css",
            "games/moai/desk.css",
            "screens/home.css",
        ];
        let found = order.iter().rev().chain(&["notes.md"]).map(ToString::to_string);
        assert_eq!(in_cascade_order(found.collect()), order);
    }

    #[test]
    fn the_previews_picture_has_the_sites_address_if_that_is_known() {
        assert!(files::root().join("public").join(PREVIEW).is_file());
        assert!(preview_tag("").unwrap().contains("\"preview.jpg\""));
        for site in ["https://a.example/cairn", "https://a.example/cairn/"] {
            assert!(preview_tag(site).unwrap().contains("\"https://a.example/cairn/preview.jpg\""));
        }
        for site in ["a.example", "https://a.example/\">"] {
            assert!(preview_tag(site).unwrap_err().to_string().contains(site));
        }
    }

    #[test]
    fn a_missing_mark_is_named() {
        assert_eq!(fill("a<meta name=\"cairn:x\" />b", "x", "-").unwrap(), "a-b");
        assert!(fill("ab", "x", "-").unwrap_err().to_string().contains("cairn:x"));
    }
}
