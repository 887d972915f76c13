//! Where a name is cut if it has too little room.

use crate::isolate::{FIRST_STRONG_ISOLATE, POP_ISOLATE};

/// In bytes. Names that part this soon differ even when their ends are cut off.
const ALWAYS_SEEN: usize = 3;

/// `names[index]` in two parts, of which the first is the one to shorten. The second begins where
/// the name parts from the one most like it, so that "Computer 2" becomes "Comp…2".
///
/// ```
/// let names = ["Computer 1", "Computer 2", "Alexandre", "Alexandrà", "Colin"].map(String::from);
/// let ends = [0, 1, 2, 3, 4].map(|index| cairn_text::split_name(&names, index).1);
/// assert_eq!(ends, ["1", "2", "e", "à", ""]);
/// ```
pub fn split_name(names: &[String], index: usize) -> (String, String) {
    // Each part stands in a box of its own, which isolates it without these marks.
    let bare = |name: &String| name.replace([FIRST_STRONG_ISOLATE, POP_ISOLATE], "");
    let mut name = bare(&names[index]);
    let shared = |other: String| {
        let alike = name.chars().zip(other.chars()).take_while(|(own, other)| own == other);
        alike.map(|(letter, _)| letter.len_utf8()).sum::<usize>()
    };
    let cut = names.iter().map(bare).filter(|other| *other != name).map(shared).max();
    let end = name.split_off(cut.filter(|&cut| cut > ALWAYS_SEEN).unwrap_or(name.len()));
    (name, end)
}
