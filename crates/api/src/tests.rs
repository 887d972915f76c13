//! Runs the real rustdoc on a small crate, before and after a change.

use std::fs;
use std::process::Command;

use crate::promises::Promises;
use crate::{JSON, WITH_HIDDEN};

const RELEASED: &str = "
    mod inner { #[derive(Clone)] pub struct Seat { pub name: String } }
    pub use inner::Seat;
    pub struct Pair(pub u8);
    pub struct Marker;
    pub struct Opaque { secret: u8 }
    impl Opaque { pub fn size(&self) -> u8 { 0 } }
    pub enum Bot { Easy, Timed { ms: u32 } }
    #[non_exhaustive] pub enum Open { First }
    pub trait Game { fn play(&self); fn undo(&self) {} }
    pub fn deal(seat: &Seat) -> u8 { 0 }
    #[doc(hidden)] pub fn for_the_page() {}
";

fn promises(source: &str, flags: &str) -> Promises {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("cairn_sample.rs"), source).unwrap();
    let mut rustdoc = Command::new("rustdoc");
    rustdoc.args(["cairn_sample.rs", "--crate-type=lib", "--edition=2024"]);
    rustdoc.args(flags.split(' ')).env("RUSTC_BOOTSTRAP", "1").current_dir(&folder);
    assert!(rustdoc.status().unwrap().success(), "{source}");
    Promises::read(&folder.path().join("doc/cairn_sample.json")).unwrap()
}

/// Asserts of each change that it breaks a promise which names `Some(item)`, or none at all.
fn judge(changes: &[(&str, &str, Option<&str>)]) {
    let released = promises(RELEASED, JSON).to_string();
    for (old, new, item) in changes {
        assert!(RELEASED.contains(old), "{old}");
        let now = promises(&RELEASED.replace(old, new), &format!("{JSON} {WITH_HIDDEN}"));
        let broken = now.broken(&released);
        match item {
            Some(item) => assert!(broken.iter().any(|it| it.contains(item)), "{new}: {broken:?}"),
            None => assert!(broken.is_empty(), "{new}: {broken:?}"),
        }
    }
}

#[test]
fn a_removed_or_changed_item_is_named() {
    judge(&[
        ("pub fn deal", "fn deal", Some("deal")),
        ("&Seat) -> u8", "&Seat) -> u16", Some("deal")),
        ("size(&self)", "size(&mut self)", Some("size")),
        ("#[derive(Clone)]", "", Some("Clone for")),
        ("secret: u8", "secret: std::rc::Rc<u8>", Some("Send for")),
        ("fn undo(&self) {}", "", Some("undo")),
    ]);
}

#[test]
fn a_closed_type_cannot_grow() {
    judge(&[
        ("Easy,", "Easy, Hard,", Some("Bot")),
        ("Easy,", "Easy, #[doc(hidden)] Hard,", Some("Bot")),
        ("ms: u32", "ms: u32, depth: u8", Some("Timed")),
        ("pub enum Bot", "#[non_exhaustive] pub enum Bot", Some("Bot")),
        ("name: String", "name: String, pub age: u8", Some("Seat")),
        ("name: String", "name: String, age: u8", Some("Seat")),
        ("(pub u8)", "(pub u8, u8)", Some("Pair")),
        ("Marker;", "Marker { size: u8 }", Some("Marker")),
    ]);
}

#[test]
fn a_trait_cannot_require_more() {
    judge(&[
        ("fn play(&self);", "fn play(&self); fn pass(&self);", Some("Game")),
        ("fn play(&self);", "fn play(&self); #[doc(hidden)] type Move;", Some("Game")),
        ("fn undo(&self) {}", "fn undo(&self);", Some("Game")),
        ("trait Game", "trait Game: Clone", Some("Game")),
    ]);
}

#[test]
fn compatible_changes_pass() {
    judge(&[
        ("inner", "seats", None),
        ("seat: &Seat", "to: &Seat", None),
        ("pub fn deal", "pub fn shuffle() {} pub const fn deal", None),
        ("secret: u8", "secret: u8, more: String", None),
        ("First", "First, Second", None),
        ("fn play(&self);", "fn play(&self) {} fn pass(&self) {}", None),
        ("#[doc(hidden)] pub fn for_the_page() {}", "", None),
    ]);
}
