//! Records and links that have passed through mail programs, link scanners and editors.

use cairn_core::Record;
use cairn_games::{AnyRecord, GlenMore};

use crate::{refusal, sample};

fn text() -> String {
    sample("games/faults/expected.cairn")
}

fn assert_is_the_game(input: &str) {
    assert_eq!(AnyRecord::read(input.as_bytes()), Ok(game().into()), "{input:?}");
}

fn game() -> Record<GlenMore> {
    text().parse().unwrap()
}

#[test]
fn a_link_is_read_through_quoted_printable() {
    assert_is_the_game(&sample("games/faults/link-quoted-printable.txt"));
}

#[test]
fn invisible_characters_change_nothing() {
    assert_is_the_game(&sample("games/faults/record-zero-width.cairn"));
    let beside_each = |text: &str, mark: char| -> String {
        text.chars().flat_map(|letter| [mark, letter]).chain([mark]).collect()
    };
    for mark in
        "\u{ad}\u{200b}\u{200c}\u{200d}\u{200e}\u{202a}\u{202c}\u{2060}\u{2066}\u{fe0f}".chars()
    {
        let line = |line: &str| match line.strip_prefix("seat human ") {
            Some(name) => format!("{mark} {} {name}\n", beside_each("seat human", mark)),
            None => beside_each(line, mark) + "\n",
        };
        assert_is_the_game(&text().lines().map(line).collect::<String>());
    }
    assert_is_the_game(&text().replace(' ', " \u{200b} ").replace('\n', "\u{200b}\n"));
}

#[test]
fn a_name_keeps_the_invisible_characters_that_spell_it() {
    for name in ["👨‍👩‍👧", "❤\u{fe0f}", "علی\u{200c}رضا", "\u{200f}דנה!\u{200f}", "\u{202e}auR"]
    {
        let record: Record<GlenMore> = text().replace("Jörg", name).parse().unwrap();
        assert_eq!(record.header().players[1].name.as_str(), name);
    }
}

#[test]
fn a_document_is_refused_by_its_kind() {
    let rtf = format!("{{\\rtf1\\ansi\n\\f0 {}}}", text().replace('\n', "\\\n"));
    let html = format!("\u{feff}\n<!DOCTYPE html><pre>\n{}</pre>", text());
    let large = [&b"PK\x03\x04"[..], &[7; 2_000_000]].concat();
    for (bytes, format) in [
        (rtf.as_bytes(), "RTF"),
        (html.as_bytes(), "HTML"),
        (b"%PDF-1.7\n\xe2\xe3", "PDF"),
        (b"\xd0\xcf\x11\xe0\xa1", "DOC"),
        (&large, "DOCX"),
    ] {
        let refusal = refusal(bytes);
        assert!(refusal.contains(format) && refusal.contains("plain text"), "{refusal}");
    }
    assert_is_the_game(&format!("<html><a href=\"{}\">", game().link("https://ailsa.example/")));
}

#[test]
fn a_spoiled_record_is_refused_with_what_was_done_to_it() {
    let each_line = |line: fn(&str) -> String| text().lines().map(line).collect::<String>();
    for (input, cause) in [
        (format!("“{}”", text().trim_end()), "quotation marks"),
        (each_line(|line| format!("\"{line}\"\n")), "quotation marks"),
        (each_line(|line| format!("• {line}\n")), "bullets"),
        (each_line(|line| format!("{line}<br>\n")), "markup"),
        (text().replace('\n', " "), "line breaks"),
        (text().chars().flat_map(|letter| [letter, '\0']).collect(), "save it as UTF-8"),
        ("I like cairn 1 a lot.\nAnd you?".into(), "there is no game here"),
    ] {
        assert!(refusal(&input).contains(cause), "{}", refusal(&input));
    }
}
