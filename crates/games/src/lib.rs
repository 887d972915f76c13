//! The list of Cairn's games, and a reader for a record or link of any of them.
//! A new game is added here, and what is generic over [`Game`] follows.

mod rungs;

use cairn_core::{
    Game, Link, LinkText, ReadError, Record, RecordText, message, not_plain_text, spoiled_record,
};
pub use cairn_glen_more::GlenMore;
pub use cairn_moai::Moai;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GameId {
    GlenMore,
    Moai,
}

/// `with_game!(id, G => G::NAME)`: an expression, with `G` as the game that a [`GameId`] names.
#[macro_export]
macro_rules! with_game {
    ($id:expr, $game:ident => $body:expr) => {
        match $id {
            $crate::GameId::GlenMore => {
                type $game = $crate::GlenMore;
                $body
            }
            $crate::GameId::Moai => {
                type $game = $crate::Moai;
                $body
            }
        }
    };
}

impl GameId {
    pub const ALL: [Self; 2] = [Self::GlenMore, Self::Moai];

    /// The name in a record's `game` line.
    pub fn name(self) -> &'static str {
        with_game!(self, G => G::NAME)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.name() == name)
    }

    /// # Panics
    /// If `G` is none of Cairn's games.
    pub fn of<G: Game>() -> Self {
        Self::from_name(G::NAME).expect("every game is listed")
    }
}

/// A record of whichever game.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "one is read at a time, and taken apart at once")]
pub enum AnyRecord {
    GlenMore(Record<GlenMore>),
    Moai(Record<Moai>),
}

/// `with_record!(any, record => record.to_string())`: an expression, with `record` as the
/// [`Record`] in an [`AnyRecord`], or in a reference to one.
#[macro_export]
macro_rules! with_record {
    ($any:expr, $record:pat => $body:expr) => {
        match $any {
            $crate::AnyRecord::GlenMore($record) => $body,
            $crate::AnyRecord::Moai($record) => $body,
        }
    };
}

/// The form that a game came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Record,
    Link,
}

impl AnyRecord {
    pub fn game(&self) -> GameId {
        match self {
            Self::GlenMore(_) => GameId::GlenMore,
            Self::Moai(_) => GameId::Moai,
        }
    }

    /// A copy of `record`.
    ///
    /// # Panics
    /// If `G` is none of Cairn's games.
    pub fn of<G: Game>(record: &Record<G>) -> Self {
        let record: &dyn std::any::Any = record;
        let copy = with_game!(GameId::of::<G>(), H => record.downcast_ref::<Record<H>>().cloned().map(Into::into));
        copy.expect("a game's name is its own")
    }

    /// Reads a record, a link, or a link's fragment alone.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::read_with_form(bytes).map(|(record, _)| record)
    }

    pub fn read_with_form(bytes: &[u8]) -> Result<(Self, Form), ReadError> {
        Self::find(bytes).map_err(|error| not_plain_text(bytes).map_or(error, Into::into))
    }

    fn find(bytes: &[u8]) -> Result<(Self, Form), ReadError> {
        if let Some(text) = RecordText::find(bytes)? {
            let game = GameId::from_name(text.game()).ok_or_else(|| text.unknown_game())?;
            return Ok((with_game!(game, G => text.replay::<G>()?.into()), Form::Record));
        }
        let not_found = || spoiled_record(bytes).unwrap_or(message!("input-not-found").into());
        let link = LinkText::of(Link::find(bytes)?.ok_or_else(not_found)?)?;
        let game = GameId::from_name(link.game()).ok_or_else(|| link.unknown_game())?;
        Ok((with_game!(game, G => link.replay::<G>()?.into()), Form::Link))
    }
}

/// The link in `bytes`, unless they hold a record, in which a link is only a comment.
pub fn link_in(bytes: &[u8]) -> Option<Link> {
    Link::find(bytes).ok()?.filter(|_| matches!(RecordText::find(bytes), Ok(None)))
}

impl From<Record<GlenMore>> for AnyRecord {
    fn from(record: Record<GlenMore>) -> Self {
        Self::GlenMore(record)
    }
}

impl From<Record<Moai>> for AnyRecord {
    fn from(record: Record<Moai>) -> Self {
        Self::Moai(record)
    }
}
