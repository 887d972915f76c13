//! Undoes what mail, chat apps and link scanners do to a link: wrapping, quoting and escaping.

use percent_encoding::percent_decode_str;

use crate::text::is_invisible;

/// The address bar escapes a link once, and each scanner on its way once more.
const MOST_ESCAPINGS: usize = 4;
/// In mail's quoted-printable encoding: a line's end other than the bare `=`.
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
        let mut text = text.to_owned();
        for _ in 0..MOST_ESCAPINGS {
            text = QUOTED_LINE_ENDS.iter().fold(text, |text, end| text.replace(end, " "));
            if text.contains('%') {
                text = unescaped(&text);
            }
        }
        let mut pasted = Self { squeezed: String::new(), after_gap: Vec::new() };
        let mut after_gap = true;
        for character in text.chars() {
            if is_gap(character) {
                after_gap = true;
            } else {
                pasted.squeezed.push(if character.is_ascii() { character } else { '?' });
                pasted.after_gap.push(std::mem::take(&mut after_gap));
            }
        }
        pasted
    }

    /// For each character, the text before it and the rest from it on.
    pub(super) fn places(&self) -> impl Iterator<Item = (&str, Rest<'_>)> {
        (0..self.squeezed.len()).map(|start| {
            let (before, text) = self.squeezed.split_at(start);
            (before, Rest { text, after_gap: &self.after_gap[start..] })
        })
    }
}

/// With each `%2F` as its character, even if a line broke inside it.
fn unescaped(text: &str) -> String {
    let mut whole = String::with_capacity(text.len());
    for character in text.chars() {
        if character == '%' {
            whole.truncate(whole.trim_end_matches(char::is_whitespace).len());
        }
        if !(is_gap(character) && whole.bytes().rev().take(2).any(|byte| byte == b'%')) {
            whole.push(character);
        }
    }
    percent_decode_str(&whole).decode_utf8_lossy().into_owned()
}

/// Space, what mail puts at a quoted line's start or a broken line's end, or nothing visible.
fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, '>' | '=') || is_invisible(character)
}

/// What is left to read of a [`Pasted`] text.
#[derive(Clone, Copy)]
pub(super) struct Rest<'a> {
    text: &'a str,
    after_gap: &'a [bool],
}

impl<'a> Rest<'a> {
    pub(super) fn text(self) -> &'a str {
        self.text
    }

    pub(super) fn is_after_gap(self) -> bool {
        self.after_gap.first() == Some(&true)
    }

    /// Passes `word`, in any letter case, if it comes next.
    pub(super) fn skip(&mut self, word: &str) -> bool {
        let is_next = self.text.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
        if is_next {
            self.advance(word.len());
        }
        is_next
    }

    /// The next `count` characters, if they are all letters and digits.
    pub(super) fn take(&mut self, count: usize) -> Option<&'a str> {
        let is_whole = self.text.get(..count)?.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_whole.then(|| self.advance(count))
    }

    /// Takes characters for as long as they are `wanted`, across any gaps.
    pub(super) fn take_while(&mut self, wanted: impl Fn(&u8) -> bool) -> &'a str {
        self.advance(self.text.bytes().take_while(wanted).count())
    }

    /// The letters and digits that follow with no gap.
    pub(super) fn unbroken(self) -> &'a str {
        let characters = self.text.bytes().zip(self.after_gap);
        let joined = characters.take_while(|&(byte, &gap)| byte.is_ascii_alphanumeric() && !gap);
        &self.text[..joined.count()]
    }

    fn advance(&mut self, count: usize) -> &'a str {
        let (taken, text) = self.text.split_at(count);
        *self = Self { text, after_gap: &self.after_gap[count..] };
        taken
    }
}
