//! Characters that editors, chat apps and web pages slip into a text unseen.

/// Unicode's default ignorable code points: zero-width spaces and joiners, soft hyphens, marks of
/// direction, variation selectors and the like.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'..='\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{ffa0}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}

/// Without space around it, be that of no width. Other invisible characters spell a name: joiners
/// in Persian and in emoji, marks of direction in Hebrew.
pub(super) fn trim_name(name: &str) -> &str {
    name.trim_matches(|character: char| {
        character.is_whitespace()
            || matches!(character, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}')
    })
}
