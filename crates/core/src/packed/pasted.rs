//! Finds fragments in what people paste: sentences, brackets, wrapped and quoted lines.

use crate::text::is_invisible;

/// How every fragment starts.
pub(super) const MARK: &str = "cairn";
/// So that a text of nothing but marks is refused as quickly as any other.
const MOST_CANDIDATES: usize = 16;
/// A line's end in mail's quoted-printable encoding, other than the bare `=`.
const QUOTED_LINE_ENDS: [&str; 3] = ["=0D=0A", "=20\r", "=20\n"];

/// A text without the gaps that wrapping may have put into a link.
pub(super) struct Pasted {
    /// In ASCII: any other character became a `?`.
    squeezed: String,
    /// For each character, whether a gap stood before it.
    after_gap: Vec<bool>,
}

impl Pasted {
    pub(super) fn new(text: &str) -> Self {
        let mut pasted = Self { squeezed: String::new(), after_gap: Vec::new() };
        let mut after_gap = true;
        let text =
            QUOTED_LINE_ENDS.iter().fold(text.to_owned(), |text, end| text.replace(end, " "));
        for character in text.replace("%23", "#").chars() {
            if is_gap(character) {
                after_gap = true;
            } else {
                pasted.squeezed.push(if character.is_ascii() { character } else { '?' });
                pasted.after_gap.push(std::mem::take(&mut after_gap));
            }
        }
        pasted
    }

    /// What follows each mark: first those after a `#`, then those that start a word.
    pub(super) fn candidates(&self) -> impl Iterator<Item = Candidate<'_>> {
        let marks = || self.squeezed.match_indices(MARK).map(|(start, _)| start);
        let after_hash = marks().filter(|&start| self.squeezed[..start].ends_with('#'));
        let bare = marks().filter(|&start| self.is_bare_fragment(start));
        after_hash.chain(bare).take(MOST_CANDIDATES).map(|start| self.after_mark(start))
    }

    /// Not the word in a sentence, nor a folder such as `/cairn2024/`.
    fn is_bare_fragment(&self, start: usize) -> bool {
        let joins = |before: char| before.is_ascii_alphanumeric() || matches!(before, '/' | '#');
        let rest = self.after_mark(start);
        let before = &self.squeezed[..start];
        // Link scanners write a `#` as its code, 23, after all kinds of escape character.
        (self.after_gap[start] || !before.ends_with(joins) || before.ends_with("23"))
            && rest.text.starts_with(|version: char| version.is_ascii_digit())
            && rest.unbroken_length() > 0
    }

    fn after_mark(&self, start: usize) -> Candidate<'_> {
        let end = start + MARK.len();
        Candidate { text: &self.squeezed[end..], after_gap: &self.after_gap[end..] }
    }
}

/// Space, what mail puts at a quoted line's start or a broken line's end, or nothing visible.
fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, '>' | '=') || is_invisible(character)
}

/// The rest of a text, from somewhere in a fragment.
pub(super) struct Candidate<'a> {
    text: &'a str,
    after_gap: &'a [bool],
}

impl<'a> Candidate<'a> {
    /// The next `count` characters, if they are all letters and digits.
    pub(super) fn take(&mut self, count: usize) -> Option<&'a str> {
        let (taken, rest) = self.text.split_at_checked(count)?;
        (self.text, self.after_gap) = (rest, &self.after_gap[count..]);
        taken.bytes().all(|byte| byte.is_ascii_alphanumeric()).then_some(taken)
    }

    /// How many letters and digits follow with no gap.
    pub(super) fn unbroken_length(&self) -> usize {
        let characters = self.text.bytes().zip(self.after_gap);
        characters.take_while(|&(byte, &gap)| byte.is_ascii_alphanumeric() && !gap).count()
    }
}
