//! Holds the languages to each other, and to the source that speaks through them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use cairn_core::message;
use cairn_text::{Catalogue, languages};
use fluent_syntax::ast::Entry;
use regex_lite::Regex;

type Names = BTreeSet<String>;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn files(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found = |path: PathBuf| match path.is_dir() {
        true if path.ends_with("tests") => Vec::new(),
        true => files(&path, ending),
        false => Vec::from_iter(path.extension().is_some_and(|end| end == ending).then_some(path)),
    };
    paths.flat_map(found).collect()
}

fn captured(pattern: &Regex, text: &str) -> Names {
    pattern.captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// Each key of a language, with the variables that its message uses.
fn messages(language: &str) -> BTreeMap<String, Names> {
    let variable = Regex::new(r#"VariableReference \{ id: Identifier \{ name: "(\w+)""#).unwrap();
    let mut messages = BTreeMap::new();
    for path in files(&root().join("locales").join(language), "ftl") {
        let source = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, faults)| panic!("{}: {faults:?}", path.display()));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let variables = captured(&variable, &format!("{:?}", message.value));
                let earlier = messages.insert(message.id.name.to_owned(), variables);
                assert!(earlier.is_none(), "{language} has {} twice", message.id.name);
            }
        }
    }
    messages
}

/// Each Rust file of the product, without its comments.
fn sources() -> Vec<String> {
    let paths = ["src", "crates"].into_iter().flat_map(|folder| files(&root().join(folder), "rs"));
    let comment = Regex::new(r"(?m)^\s*//.*").unwrap();
    paths.map(|path| comment.replace_all(&fs::read_to_string(path).unwrap(), "").into()).collect()
}

/// `code` up to the bracket that closes the call that it begins inside.
fn rest_of_call(code: &str) -> &str {
    let mut depth = 1;
    let closes = |letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    };
    &code[..code.find(closes).unwrap()]
}

#[test]
fn every_language_has_every_message() {
    let english: Names = messages("en").into_keys().collect();
    for language in languages() {
        let keys: Names = messages(language).into_keys().collect();
        let differing: Vec<_> = keys.symmetric_difference(&english).collect();
        assert!(differing.is_empty(), "only one of en and {language} has {differing:?}");
    }
}

#[test]
fn a_translation_uses_the_values_that_english_does() {
    let english = messages("en");
    assert_eq!(english["list-and"], Names::from(["first".into(), "last".into()]));
    for language in languages() {
        let mut differing = messages(language);
        differing.retain(|key, used| english.get(key).is_some_and(|wanted| wanted != used));
        assert!(differing.is_empty(), "{language} differs from en in {differing:?}");
    }
}

#[test]
fn every_message_in_the_source_exists_and_is_given_its_values() {
    let english = messages("en");
    let call = Regex::new(r#"\b(?:t!|message!|Message::new)\(\s*"([^"]+)""#).unwrap();
    let argument = Regex::new(r",\s*(\w+) = ").unwrap();
    let addition = Regex::new(r#"\.with\(\s*"(\w+)""#).unwrap();
    let (mut calls, mut faults) = (0, Vec::new());
    for code in sources() {
        // A value may also be added after the message is made, in the same file.
        let added = captured(&addition, &code);
        for found in call.captures_iter(&code) {
            calls += 1;
            let given = captured(&argument, rest_of_call(&code[found.get(0).unwrap().end()..]));
            match english.get(&found[1]) {
                None => faults.push(format!("{} is missing", &found[1])),
                Some(wanted) if !wanted.is_subset(&(&given | &added)) => {
                    faults.push(format!("{} needs {wanted:?}", &found[1]));
                }
                Some(_) => {}
            }
        }
    }
    assert!(calls > 0 && faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_first_wish_with_a_catalogue_wins() {
    assert_eq!(Catalogue::new(["gd-GB", "FR-ca", "de"]).language(), "fr");
    assert_eq!(Catalogue::new(["gd"]).language(), "en");
}

#[test]
fn a_language_is_named_without_its_catalogue() {
    for tag in languages() {
        let name = Catalogue::new([tag]).say(&message!("language-name"));
        assert_eq!(cairn_text::language_name(tag), name);
    }
}

#[test]
fn plurals_and_lists_follow_the_language() {
    let say = |language, message| Catalogue::new([language]).say(&message);
    assert_eq!(say("en", message!("daily-share", points = 0)), "Share today’s 0 points");
    assert_eq!(say("fr", message!("daily-share", points = 0)), "Partager mon score\u{a0}: 0 point");
    let winners = message!("winners", count = 3, names = vec!["A", "B", "{ $C }"]);
    assert_eq!(say("de", winners), "A, B und { $C } teilen sich den Sieg");
}

#[test]
fn a_missing_message_shows_its_key() {
    assert_eq!(cairn_text::english(&message!("no-such-key")), "⟦no-such-key⟧");
}
