use cairn_core::{Header, PackedRecord, Seat};
use cairn_games::GameId;
use cairn_session::Notes;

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

impl Entry {
    pub(crate) fn read(key: &Key, value: &str) -> Self {
        if key.is_of_other_version() {
            return Self::Later;
        }
        let Some(record) = salvage_record(value) else { return Self::Damaged(None) };
        let Some(game) = game_of(&record) else { return Self::Later };
        let header = record.header().clone();
        let Some(Save { updated, details, .. }) = Save::read(value) else {
            return Self::Damaged(Some((game, header)));
        };
        let (notes, state) = (details.notes(), details.state());
        let (key, title, daily) = (key.clone(), details.title, details.daily);
        Self::Game(Summary { key, game, header, title, daily, notes, updated, state })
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
