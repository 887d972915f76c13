use cairn_core::{Header, PackedRecord, PlayerKind, Seat};
use cairn_games::GameId;
use cairn_session::{Holding, Notes};

use crate::Key;
use crate::save::{Save, salvage_record};

/// What is under one of the library's keys.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Game(Summary),
    /// With its game and header, if some of it can be recovered.
    Damaged(Option<(GameId, Header)>),
    /// Written by a later Cairn.
    Later,
}

/// A sound save, as far as it is known without replaying it.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub key: Key,
    pub game: GameId,
    pub header: Header,
    /// Empty until the game is renamed.
    pub title: String,
    /// The date, if this is a daily deal.
    pub daily: Option<String>,
    pub notes: Notes,
    /// In milliseconds since 1970.
    pub updated: u64,
    pub state: State,
}

/// A [`Summary`], and this device's part in the game.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LocalSummary {
    pub summary: Summary,
    pub holding: Holding,
    /// Some moves have not gone to the people elsewhere.
    pub is_unsent: bool,
    /// The game came with moves, and nobody here has added one.
    pub is_unplayed: bool,
}

/// What a game with people elsewhere waits for.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Waiting {
    ToBeSent,
    /// For a move here, or to be told who is here.
    ForMe,
    ForFriend(Seat),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    /// `progress` runs from 0 to 100.
    Playing { progress: u8, next: Option<Seat> },
    /// `points` are in seat order.
    Over { points: Vec<i32>, winners: Vec<Seat> },
}

impl State {
    /// A seat's points and its place, from 1, once the game is over.
    pub fn result_of(&self, seat: Seat) -> Option<(i32, usize)> {
        let Self::Over { points, winners } = self else { return None };
        let rank = |seat: Seat| Some((winners.contains(&seat), *points.get(seat.index())?));
        let own = rank(seat)?;
        let ahead = Seat::ALL.into_iter().filter_map(rank).filter(|&other| other > own);
        Some((own.1, 1 + ahead.count()))
    }
}

impl LocalSummary {
    /// The error is what the value is instead.
    pub(crate) fn read(key: &Key, value: &str) -> Result<Self, Box<Entry>> {
        if key.is_of_other_version() {
            return Err(Entry::Later.into());
        }
        let record = salvage_record(value).ok_or(Entry::Damaged(None))?;
        let (game, header) = (game_of(&record).ok_or(Entry::Later)?, record.header().clone());
        let Some(Save { updated, details, .. }) = Save::read(value) else {
            return Err(Entry::Damaged(Some((game, header))).into());
        };
        let (holding, is_unsent, is_unplayed) =
            (details.holding(), details.unsent > 0, details.unplayed);
        let (notes, state) = (details.notes(), details.state());
        let (key, title, daily) = (key.clone(), details.title, details.daily);
        let summary = Summary { key, game, header, title, daily, notes, updated, state };
        Ok(Self { summary, holding, is_unsent, is_unplayed })
    }

    /// The seats whose results are this device's. None in a game that was only looked at.
    pub fn played_seats(&self) -> Vec<Seat> {
        if self.is_unplayed { Vec::new() } else { self.holding.seats(&self.summary.header) }
    }

    /// Whether it is a finished game between people that statistics leave out.
    pub fn is_uncounted(&self) -> bool {
        matches!(self.summary.state, State::Over { .. })
            && self.played_seats().is_empty()
            && !Holding::Everyone.seats(&self.summary.header).is_empty()
    }

    /// `None` if all its people are here, or if nothing is left to do.
    pub fn waiting(&self) -> Option<Waiting> {
        let players = &self.summary.header.players;
        let is_friend = |seat: &Seat| {
            players.get(seat.index()).is_some_and(|player| player.kind == PlayerKind::Human)
                && !self.holding.holds(*seat)
        };
        Seat::ALL.iter().find(|seat| is_friend(seat))?;
        match self.summary.state {
            State::Over { .. } => self.is_unsent.then_some(Waiting::ToBeSent),
            State::Playing { .. } if self.holding == Holding::Unchosen => Some(Waiting::ForMe),
            State::Playing { next, .. } => Some(match next.filter(is_friend) {
                Some(_) if self.is_unsent => Waiting::ToBeSent,
                Some(friend) => Waiting::ForFriend(friend),
                None => Waiting::ForMe,
            }),
        }
    }
}

#[doc(hidden)]
impl From<Summary> for LocalSummary {
    fn from(summary: Summary) -> Self {
        let holding = summary.notes.seating.into();
        Self { summary, holding, is_unsent: false, is_unplayed: false }
    }
}

impl Entry {
    pub(crate) fn read(key: &Key, value: &str) -> Self {
        LocalSummary::read(key, value).map_or_else(|other| *other, |game| Self::Game(game.summary))
    }

    pub fn summary(self) -> Option<Summary> {
        match self {
            Self::Game(summary) => Some(summary),
            Self::Damaged(_) | Self::Later => None,
        }
    }
}

pub(crate) fn game_of(record: &PackedRecord<'_>) -> Option<GameId> {
    GameId::from_name(record.game())
}
