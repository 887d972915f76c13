//! The catalogue, in the language of the user's locale.

use std::env;
use std::io::{self, Write};

use cairn_core::Message;
use cairn_text::Catalogue;

pub(crate) fn say(message: Message) -> String {
    thread_local!(static CATALOGUE: Catalogue = Catalogue::new([language().as_str()]));
    CATALOGUE.with(|catalogue| catalogue.say(&message))
}

/// Writes to standard error. If that is closed, there is nobody to tell.
pub(crate) fn tell(message: Message) {
    let _ = writeln!(io::stderr(), "cairn: {}", say(message));
}

/// `fr` for `fr_CA.UTF-8`, from the first of POSIX's variables that is set.
fn language() -> String {
    let values = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(env::var);
    let locale = values.into_iter().find(|value| !value.is_empty()).unwrap_or_default();
    locale.chars().take_while(char::is_ascii_alphabetic).collect()
}

/// Lines up `rows`: the first column to the left, and the others to the right.
pub(crate) fn table<const COLUMNS: usize>(
    headings: [Message; COLUMNS],
    rows: impl IntoIterator<Item = [String; COLUMNS]>,
) -> String {
    let rows: Vec<_> = [headings.map(say)].into_iter().chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let cell = |(column, text): (usize, &String)| {
        let width = width(column).unwrap_or(0);
        if column == 0 { format!("{text:<width$}") } else { format!("  {text:>width$}") }
    };
    crate::lines(rows.iter().map(|row| row.iter().enumerate().map(cell).collect::<String>()))
}

pub(crate) fn json(value: &impl serde::Serialize) -> String {
    crate::lines([serde_json::to_string(value).expect("reports hold only plain data")])
}
