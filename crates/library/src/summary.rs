use cairn_core::{Header, PackedRecord, PlayerKind, Seat};
use cairn_games::GameId;
use cairn_sitting::{Holding, Unrated};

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
    pub assisted: bool,
    /// A try at a challenge, all of it played here. It earns stars, and has no result.
    pub is_challenge: bool,
    /// Its moves came by a record or a link, even if [`Self::unrated`] tells of another cause.
    pub is_from_elsewhere: bool,
    /// `None` if the game is rated.
    pub unrated: Option<Unrated>,
    pub holding: Holding,
    /// Some moves have not gone to the people elsewhere.
    pub is_unsent: bool,
    /// Nobody has said yet that a seat of it is theirs.
    pub is_unclaimed: bool,
    /// In the order in which they did.
    pub resigned: Vec<Seat>,
    /// Tells its moves from those of any other variant.
    pub(crate) course: u32,
    /// In milliseconds since 1970.
    pub updated: u64,
    pub state: State,
}

/// What a game with people elsewhere waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    /// `points` and `places` are in seat order.
    Over { points: Vec<i32>, winners: Vec<Seat>, places: Vec<usize> },
}

impl State {
    /// A seat's points and its place, from 1, once the game is over.
    pub fn result_of(&self, seat: Seat) -> Option<(i32, usize)> {
        let Self::Over { points, places, .. } = self else { return None };
        Some((*points.get(seat.index())?, *places.get(seat.index())?))
    }
}

impl Summary {
    /// The seats whose results are this device's. None in a game that was only looked at.
    pub fn played_seats(&self) -> Vec<Seat> {
        if self.is_unclaimed { Vec::new() } else { self.holding.seats(&self.header) }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.state, State::Over { .. })
    }

    /// Whether all the people at this device have resigned.
    pub fn is_given_up(&self) -> bool {
        let own = self.holding.seats(&self.header);
        !own.is_empty() && own.iter().all(|seat| self.resigned.contains(seat))
    }

    /// Whether it is unfinished, and rated so far.
    pub fn is_at_stake(&self) -> bool {
        !self.is_over() && self.unrated.is_none()
    }

    /// Whether it is a finished game of people, none of whom is known to be here.
    pub fn is_uncounted(&self) -> bool {
        self.is_over()
            && self.played_seats().is_empty()
            && !Holding::Everyone.seats(&self.header).is_empty()
    }

    /// `None` if all its people are here, or if nothing is left to do.
    pub fn waiting(&self) -> Option<Waiting> {
        let players = &self.header.players;
        let is_friend = |seat: &Seat| {
            players.get(seat.index()).is_some_and(|player| player.kind == PlayerKind::Human)
                && !self.holding.holds(*seat)
        };
        Seat::ALL.iter().find(|seat| is_friend(seat))?;
        match self.state {
            State::Playing { .. } if self.is_given_up() => {
                self.is_unsent.then_some(Waiting::ToBeSent)
            }
            State::Over { .. } => self.is_unsent.then_some(Waiting::ToBeSent),
            State::Playing { .. } if self.holding == Holding::Unchosen => Some(Waiting::ForMe),
            State::Playing { next, .. } => {
                Some(match next.filter(is_friend).filter(|seat| !self.resigned.contains(seat)) {
                    Some(_) if self.is_unsent => Waiting::ToBeSent,
                    Some(friend) => Waiting::ForFriend(friend),
                    None => Waiting::ForMe,
                })
            }
        }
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
        let Some(save) = Save::read(value) else { return Self::Damaged(Some((game, header))) };
        let (course, Save { updated, details, .. }) = (save.course(), save);
        Self::Game(Summary {
            key: key.clone(),
            game,
            unrated: details.notes(0).why_unrated(&header),
            header,
            resigned: record.resignations().iter().map(|made| made.seat).collect(),
            course,
            assisted: details.assisted,
            is_from_elsewhere: details.unrated == Some(Unrated::Elsewhere),
            is_challenge: details.is_challenge(),
            holding: details.holding(),
            is_unsent: details.unsent > 0,
            is_unclaimed: details.unclaimed,
            updated,
            state: details.state(),
            title: details.title,
            daily: details.daily,
        })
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
