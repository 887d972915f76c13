//! Turns Trunk's output into the site: links the stylesheets, and gives the page its art and the
//! boot script its words. Of a release, it also splits the page's wasm, and seals all files under
//! one version.

use std::path::{Path, PathBuf};
use std::{env, fs};

use sha2::{Digest, Sha256};

use crate::files::{self, at};
use crate::step::Step;
use crate::tools::WASM;
use crate::{Result, art};

/// Later style sheets build on earlier ones. Those with the same beginning go by their names.
const CASCADE: [&str; 6] =
    ["kit/tokens.css", "kit/base.css", "kit/", "table/", "games/", "screens/"];

/// Trunk's `post_build` hook.
pub(crate) fn after_trunk() -> Result {
    let site = env::var_os("TRUNK_STAGING_DIR").ok_or("only Trunk runs `assemble`")?;
    let site = PathBuf::from(site);
    let release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");

    let art = art::blocks(&site.join("art"))?;
    at(&site, fs::remove_dir_all(site.join("art")))?;
    if release {
        let page = files::target().join(WASM).join("page/cairn-app.wasm");
        Step::new("cargo run --quiet -p cairn-split").args([page, site.join("app")]).run()?;
    }
    let sheets = in_cascade_order(files::below(&site.join("style"))?);
    let links = if release {
        join_styles(&site, &sheets)?
    } else {
        sheets.iter().map(|sheet| stylesheet_link(&format!("style/{sheet}"))).collect()
    };
    let index = site.join("index.html");
    let page = fill(&without_build_notes(&files::read(&index)?), "styles", &links)?;
    let page = fill(&page, "art", &art)?;
    files::write(&index, &with_words(&page, &files::root().join("locales"))?)?;

    if release { seal(&site) } else { at(&site, fs::remove_file(site.join("sw.js"))) }
}

/// Trunk leaves comments in the page, and its own `<link>` too when it injects no script.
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

fn stylesheet_link(url: &str) -> String {
    format!("<link rel=\"stylesheet\" href=\"{url}\">\n")
}

/// Replaces `style/` by one file, and returns the link to it.
fn join_styles(site: &Path, sheets: &[String]) -> Result<String> {
    let folder = site.join("style");
    let mut joined = String::new();
    for sheet in sheets {
        for line in files::read(&folder.join(sheet))?.lines().map(str::trim) {
            joined.extend([line, "\n"]);
        }
    }
    files::write(&site.join("app/style.css"), &joined)?;
    at(&folder, fs::remove_dir_all(&folder))?;
    Ok(stylesheet_link("app/style.css"))
}

/// Replaces `<meta name="cairn:MARK">`.
fn fill(page: &str, mark: &str, content: &str) -> Result<String> {
    let (before, after) = page
        .split_once(&format!("<meta name=\"cairn:{mark}\""))
        .and_then(|(before, rest)| Some((before, rest.split_once('>')?.1)))
        .ok_or_else(|| format!("index.html lacks the mark cairn:{mark}"))?;
    Ok([before, content, after].concat())
}

/// Puts each language's `boot.ftl` into the page, for when there is no wasm to read it.
fn with_words(page: &str, locales: &Path) -> Result<String> {
    let (mut languages, mut no_script) = (Vec::new(), String::new());
    for file in files::below(locales)? {
        let Some(language) = file.strip_suffix("/boot.ftl") else { continue };
        let mut entries = Vec::new();
        for (key, text) in plain_messages(&files::read(&locales.join(&file))?)? {
            if key == "boot-no-script" {
                no_script += &format!("<p lang=\"{language}\">{text}</p>");
            } else {
                entries.push(format!("\"{key}\":\"{}\"", text.replace('"', "\\\"")));
            }
        }
        languages.push(format!("\"{language}\":{{{}}}", entries.join(",")));
    }
    let json = languages.join(",");
    let block = format!("<script type=\"application/json\" id=\"boot-words\">{{{json}}}</script>");
    fill(&fill(page, "words", &block)?, "no-script", &no_script)
}

fn plain_messages(source: &str) -> Result<Vec<(&str, &str)>> {
    let lines = source.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines
        .map(|line| {
            line.split_once(" = ")
                .filter(|_| !line.contains(['{', '<', '\\', '\t']))
                .ok_or_else(|| format!("boot.ftl takes one plain message a line: {line}").into())
        })
        .collect()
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
        .filter(|(file, _)| file != "index.html" && file != "sw.js")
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
    fn a_missing_mark_is_named() {
        assert_eq!(fill("a<meta name=\"cairn:x\" />b", "x", "-").unwrap(), "a-b");
        assert!(fill("ab", "x", "-").unwrap_err().to_string().contains("cairn:x"));
    }

    #[test]
    fn boot_words_that_need_fluent_are_refused() {
        assert_eq!(plain_messages("# note\n\na = b = c").unwrap(), [("a", "b = c")]);
        assert!(plain_messages("a = { $count } games").is_err());
        assert!(plain_messages("a =\n    continued").is_err());
    }
}
