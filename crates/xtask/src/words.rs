//! The words of `locales/`, in the forms that the site needs.

use std::collections::BTreeMap;
use std::path::Path;

use crate::{Result, files};

/// Files with one of these in their names have nothing that the start page says.
const LATER: [&str; 6] = ["-table.", "-coach.", "rules-", "lessons.", "journal.", "setting-up."];
/// By this `public/app/words.js` tells a catalogue from a host's error page.
const HEADING: &str = "### Cairn\n\n";

/// Writes each language's catalogue to `TAG.txt` and `TAG-later.txt` in `folder`. Hosts compress
/// that ending.
pub(crate) fn write_catalogues(locales: &Path, folder: &Path) -> Result {
    let mut catalogues = BTreeMap::<String, String>::new();
    for file in files::below(locales)? {
        let Some((language, name)) = file.split_once('/') else { continue };
        // The boot script has its own words, and the command's are not the page's.
        if name.ends_with(".ftl") && !["boot.ftl", "cli.ftl"].contains(&name) {
            let source = files::read(&locales.join(&file))?;
            let lines = source.lines().filter(|line| !line.starts_with('#'));
            let part = if LATER.iter().any(|mark| name.contains(mark)) { "-later" } else { "" };
            let catalogue =
                catalogues.entry(format!("{language}{part}.txt")).or_insert_with(|| HEADING.into());
            catalogue.extend(lines.flat_map(|line| [line, "\n"]));
        }
    }
    catalogues.iter().try_for_each(|(file, source)| files::write(&folder.join(file), source))
}

/// Each language's `boot.ftl`, for when there is no wasm to read it.
pub(crate) struct BootWords(BTreeMap<String, BTreeMap<String, String>>);

impl BootWords {
    pub(crate) fn read(locales: &Path) -> Result<Self> {
        let mut languages = BTreeMap::new();
        for file in files::below(locales)? {
            let Some(language) = file.strip_suffix("/boot.ftl") else { continue };
            languages.insert(language.into(), plain_messages(&files::read(&locales.join(&file))?)?);
        }
        Ok(Self(languages))
    }

    /// Takes out a message, as a paragraph in every language, for when no script runs to choose.
    pub(crate) fn take_paragraphs(&mut self, key: &str) -> String {
        let paragraph = |(language, messages): (&String, &mut BTreeMap<String, String>)| {
            Some(format!("<p lang=\"{language}\">{}</p>", messages.remove(key)?))
        };
        self.0.iter_mut().filter_map(paragraph).collect()
    }

    /// The rest, as `boot.js` reads it.
    pub(crate) fn into_block(self) -> Result<String> {
        let json = serde_json::to_string(&self.0)?;
        Ok(format!("<script type=\"application/json\" id=\"boot-words\">{json}</script>"))
    }
}

fn plain_messages(source: &str) -> Result<BTreeMap<String, String>> {
    let lines = source.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines
        .map(|line| {
            let (key, text) = (line.split_once(" = ").filter(|_| !line.contains(['{', '<'])))
                .ok_or_else(|| format!("boot.ftl takes one plain message a line: {line}"))?;
            Ok((key.to_owned(), text.to_owned()))
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boot_words_that_need_fluent_are_refused() {
        assert_eq!(plain_messages("# note\n\na = b = c").unwrap()["a"], "b = c");
        assert!(plain_messages("a = { $count } games").is_err());
        assert!(plain_messages("a =\n    continued").is_err());
    }
}
