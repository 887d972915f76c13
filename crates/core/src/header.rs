use crate::{Message, Options, Player, Seed, message};

/// All of a record but its game and its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    /// In seat order.
    pub players: Vec<Player>,
    pub options: Options,
    pub seed: Option<Seed>,
    /// Tells one game from another with the same start.
    pub id: Option<u64>,
}

/// A player's name: trimmed, perhaps empty, with no control characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// In Unicode scalar values.
    pub const MAX_LENGTH: usize = 40;

    pub fn new(text: &str) -> Result<Self, Message> {
        let text = text.trim();
        if text.chars().any(char::is_control) {
            Err(message!("name-has-control-character"))
        } else if text.chars().count() > Self::MAX_LENGTH {
            Err(message!("name-too-long", limit = Self::MAX_LENGTH))
        } else {
            Ok(Self(text.to_owned()))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
