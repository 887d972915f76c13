use crate::{Argument, Message, message};

/// Why a record or a link was refused. As a [`Message`] it names the line too.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadError {
    pub line: Option<Line>,
    pub cause: Message,
}

/// A line of the input, fit to be shown: short, and without control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
}

impl ReadError {
    pub(super) fn at(number: usize, text: &str, cause: Message) -> Self {
        Self { line: Some(Line { number, text: excerpt(text.trim()) }), cause: tamed(cause) }
    }
}

impl From<Message> for ReadError {
    fn from(cause: Message) -> Self {
        Self { line: None, cause }
    }
}

impl From<ReadError> for Message {
    fn from(ReadError { line, cause }: ReadError) -> Self {
        match line {
            Some(Line { number, text }) => {
                message!("record-at-line", number = number, text = text, cause = cause)
            }
            None => cause,
        }
    }
}

/// A cause may quote a word of the line, which may be as long and as strange as the line.
fn tamed(mut cause: Message) -> Message {
    for (_, argument) in &mut cause.arguments {
        if let Argument::Text(text) = argument {
            *text = excerpt(text);
        }
    }
    cause
}

fn excerpt(text: &str) -> String {
    const LONGEST: usize = 160;
    let mut characters = text.chars().map(|character| match character {
        '\t' => ' ',
        control if control.is_control() => char::REPLACEMENT_CHARACTER,
        other => other,
    });
    let mut excerpt: String = characters.by_ref().take(LONGEST).collect();
    excerpt.extend(characters.next().map(|_| '…'));
    excerpt
}
