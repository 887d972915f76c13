//! Keeps a name's writing direction from reordering the sentence around it.

pub(crate) const FIRST_STRONG_ISOLATE: char = '\u{2068}';
pub(crate) const POP_ISOLATE: char = '\u{2069}';
/// It ends every isolate early.
const PARAGRAPH_SEPARATOR: char = '\u{2029}';

/// `text` between Unicode's isolating marks, if it has right-to-left letters or characters that
/// change direction. Any other text comes back as it is.
///
/// ```
/// assert_eq!(cairn_text::isolated("Benoît"), "Benoît");
/// assert_eq!(cairn_text::isolated("דנה"), "\u{2068}דנה\u{2069}");
/// ```
pub fn isolated(text: &str) -> String {
    if !can_reorder(text) {
        return text.to_owned();
    }
    let mut isolated = String::from(FIRST_STRONG_ISOLATE);
    let mut open = 0;
    for character in text.chars() {
        match character {
            '\u{2066}'..=FIRST_STRONG_ISOLATE => open += 1,
            POP_ISOLATE if open == 0 => continue,
            POP_ISOLATE => open -= 1,
            _ => {}
        }
        isolated.push(if character == PARAGRAPH_SEPARATOR { ' ' } else { character });
    }
    // Closing an isolate also ends every embedding and override in it.
    isolated.extend(std::iter::repeat_n(POP_ISOLATE, open + 1));
    isolated
}

/// Not by what is isolated already, so that a name may pass through several sentences.
fn can_reorder(text: &str) -> bool {
    let mut open = 0;
    for character in text.chars() {
        match character {
            '\u{2066}'..=FIRST_STRONG_ISOLATE => open += 1,
            POP_ISOLATE if open > 0 => open -= 1,
            POP_ISOLATE | PARAGRAPH_SEPARATOR => return true,
            _ if open == 0 && has_direction(character) => return true,
            _ => {}
        }
    }
    open > 0
}

/// The blocks that Unicode keeps for right-to-left scripts, and its embeddings and overrides.
fn has_direction(character: char) -> bool {
    matches!(
        character,
        '\u{590}'..='\u{8ff}'
            | '\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{fefe}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
    )
}
