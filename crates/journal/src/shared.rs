//! The deals that a person shares with friends, and everybody's tries at them.

use cairn_core::checksum;
use cairn_games::GameId;
use serde::{Deserialize, Serialize};

use crate::entry::Identity;
use crate::result::GameCode;
use crate::{Entry, Fact, GameRef, Journal};

const LISTED: (u8, u64) = (0, 0);
const BEGUN: (u8, u64) = (1, 0);
const TRY_WITH_MOVES: u8 = 2;
const TRY_WITHOUT_MOVES: u8 = 3;
const AUDIT: u8 = 4;
const LAST: (u8, u64) = (u8::MAX, u64::MAX);
/// Two weeks, after which a challenge is taken as declined.
const WAITS_FOR: u64 = 14 * 24 * 60 * 60 * 1000;

/// Of one deal. Only ever append.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum SharedFact {
    /// It is among the person's deals, or was taken off them. `link` is the fragment of a link
    /// that holds the deal alone.
    Listed {
        #[serde(with = "GameCode")]
        game: GameId,
        link: String,
        is_listed: bool,
    },
    /// The owner has begun a game of it.
    Begun,
    Try(Try),
    /// Whether the rivals of the game with this checksum moved as they do here.
    Audit {
        moves: u32,
        agrees: bool,
    },
}

/// One person's finished game of a deal. It is the owner's if the journal has its result.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Try {
    /// The game's.
    #[serde(with = "postcard::fixint::le")]
    pub id: u64,
    pub name: String,
    /// `None` if they resigned.
    pub points: Option<i32>,
    /// Among the rivals, from 1.
    pub place: u8,
    pub marks: Marks,
    /// The game, packed as in a save. Without it the score is only somebody's word.
    pub moves: Option<String>,
}

/// What no replay can tell, and so is as its sender reports.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Marks {
    pub assisted: bool,
    /// They had finished a game with these tiles or cards before.
    pub is_repeat: bool,
    /// The rivals were set to answer alike on every device.
    pub is_alike: bool,
}

/// What a list shows of a deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedDeal {
    pub game: GameId,
    /// The fragment that opens it.
    pub link: String,
    /// Of the friends who have played it. Some may be empty.
    pub names: Vec<String>,
    pub is_begun: bool,
    pub is_played: bool,
    /// Of its latest news, in milliseconds since 1970.
    pub time: u64,
}

impl SharedFact {
    pub(crate) fn identity(&self) -> (u8, u64) {
        match self {
            Self::Listed { .. } => LISTED,
            Self::Begun => BEGUN,
            Self::Try(Try { id, moves: Some(_), .. }) => (TRY_WITH_MOVES, *id),
            Self::Try(Try { id, moves: None, .. }) => (TRY_WITHOUT_MOVES, *id),
            Self::Audit { moves, .. } => (AUDIT, (*moves).into()),
        }
    }
}

impl Try {
    /// Given the key of its `deal`. A friend's try is struck out by it, as the owner's result is.
    pub fn game_ref(&self, deal: u64) -> GameRef {
        GameRef { id: self.id, deal: deal as u32 }
    }

    /// What to record of a check of its rivals' moves.
    pub fn audit(&self, deal: u64, agrees: bool) -> Option<Fact> {
        Some(Fact::Shared(
            deal,
            SharedFact::Audit { moves: checksum(self.moves.as_ref()?), agrees },
        ))
    }
}

/// Each `deal` is a deal's key.
impl Journal {
    fn shared(&self, deal: u64, identity: (u8, u64)) -> Option<&SharedFact> {
        match &self.get(&Identity::Shared(deal, identity))?.fact {
            Fact::Shared(_, fact) => Some(fact),
            _ => None,
        }
    }

    pub fn is_listed(&self, deal: u64) -> bool {
        matches!(self.shared(deal, LISTED), Some(SharedFact::Listed { is_listed: true, .. }))
    }

    pub fn has_begun(&self, deal: u64) -> bool {
        self.shared(deal, BEGUN).is_some()
    }

    /// One for each game, with its moves if they have come, and its time. The earliest comes
    /// first, and those that are struck out are among them.
    pub fn tries(&self, deal: u64) -> Vec<(u64, &Try)> {
        let mut tries: Vec<(u64, &Try)> = Vec::new();
        for entry in self.between(Identity::Shared(deal, LISTED), Identity::Shared(deal, LAST)) {
            if let Fact::Shared(_, SharedFact::Try(new)) = &entry.fact {
                match tries.iter_mut().find(|(_, fuller)| fuller.id == new.id) {
                    Some((time, _)) => *time = entry.time.min(*time),
                    None => tries.push((entry.time, new)),
                }
            }
        }
        tries.sort_unstable_by_key(|(time, it)| (*time, it.id));
        tries
    }

    pub fn is_own_try(&self, deal: u64, it: &Try) -> bool {
        self.result(it.game_ref(deal)).is_some()
    }

    /// Until then, the friends' moves are hidden.
    pub fn has_played(&self, deal: u64) -> bool {
        let is_own = |it: &Try| self.is_own_try(deal, it) && !self.is_struck(it.game_ref(deal));
        self.tries(deal).into_iter().any(|(_, it)| is_own(it))
    }

    /// Whether its rivals moved as they do here. `None` until that has been checked.
    pub fn audit(&self, deal: u64, it: &Try) -> Option<bool> {
        match self.shared(deal, (AUDIT, checksum(it.moves.as_ref()?).into()))? {
            SharedFact::Audit { agrees, .. } => Some(*agrees),
            _ => None,
        }
    }

    /// The latest first.
    pub fn listed_deals(&self) -> Vec<ListedDeal> {
        let listed = |Entry { time, fact }: &Entry| {
            let Fact::Shared(deal, SharedFact::Listed { game, link, is_listed: true }) = fact
            else {
                return None;
            };
            let mut tries = self.tries(*deal);
            tries.retain(|(_, it)| !self.is_struck(it.game_ref(*deal)));
            let time = tries.last().map_or(*time, |(last, _)| *last.max(time));
            tries.retain(|(_, it)| !self.is_own_try(*deal, it) && !it.marks.is_repeat);
            let names = tries.into_iter().map(|(_, it)| it.name.clone()).collect();
            let (is_begun, is_played) = (self.has_begun(*deal), self.has_played(*deal));
            Some(ListedDeal { game: *game, link: link.clone(), names, is_begun, is_played, time })
        };
        let all = self.between(Identity::Shared(0, LISTED), Identity::Shared(u64::MAX, LAST));
        let mut deals: Vec<ListedDeal> = Vec::new();
        for deal in all.filter_map(listed) {
            deals.insert(deals.partition_point(|later| later.time > deal.time), deal);
        }
        deals
    }

    /// Those that the owner has not begun, and has had news of lately. The latest come first.
    pub fn waiting_deals(&self, now: u64) -> Vec<ListedDeal> {
        let waits = |deal: &ListedDeal| {
            !deal.is_played && !deal.is_begun && now.saturating_sub(deal.time) < WAITS_FOR
        };
        self.listed_deals().into_iter().filter(waits).collect()
    }
}
