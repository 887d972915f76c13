//! Lays sentences out by Unicode's bidirectional algorithm, as a browser does.

use cairn_core::{Random, message};
use cairn_text::{Catalogue, isolated};
use unicode_bidi::{BidiInfo, Level};

/// The ASCII letters and digits of `text`, from left to right.
fn as_seen(text: &str) -> String {
    let bidi = BidiInfo::new(text, Some(Level::ltr()));
    let lines = bidi.paragraphs.iter().map(|part| bidi.reorder_line(part, part.range.clone()));
    lines.collect::<String>().chars().filter(char::is_ascii_alphanumeric).collect()
}

fn scores(first: &str, second: &str) -> String {
    format!("{first} 12, {second} 34 points")
}

#[test]
fn no_name_reorders_the_sentence_around_it() {
    assert_eq!(as_seen(&scores("דנה", "علي")), "3412points");
    assert_eq!(as_seen(&scores("\u{202e}", "")), "stniop4321");

    let letters: Vec<char> = "דع٣ é(!\u{61c}\u{200f}\u{2029}\u{1e900}\u{fb2a}"
        .chars()
        .chain('\u{202a}'..='\u{202e}')
        .chain('\u{2066}'..='\u{2069}')
        .collect();
    let mut random = Random::new(1);
    let mut name = || -> String {
        let length = 1 + random.below(8);
        (0..length).map(|_| *random.choose(&letters).unwrap()).collect()
    };
    for _ in 0..2000 {
        let (first, second) = (isolated(&name()), isolated(&name()));
        assert_eq!(as_seen(&scores(&first, &second)), "1234points", "{first:?} {second:?}");
        assert_eq!(isolated(&first), first);
    }
}

#[test]
fn other_names_stay_as_they_are() {
    for name in ["", "Jörg", "Ελένη", "山田", "👨‍👩‍👧"] {
        assert_eq!(isolated(name), name);
    }
}

#[test]
fn a_catalogue_isolates_only_when_asked() {
    let both = message!("list-and", first = vec!["דנה", "Rua"], last = "علي");
    assert_eq!(Catalogue::new(["en"]).say(&both), "דנה and Rua and علي");
    assert_eq!(
        Catalogue::new(["en"]).isolating().say(&both),
        "\u{2068}דנה\u{2069} and Rua and \u{2068}علي\u{2069}"
    );
}
