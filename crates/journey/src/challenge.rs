use cairn_core::{Message, Rung, Seat};
use cairn_games::GameId;
use cairn_sitting::{Notes, Unrated};

use crate::{Measure, Need, glen_more, moai};

/// A goal, to be reached from a prepared position against a rival that answers alike everywhere.
#[derive(Debug, PartialEq, Eq)]
pub struct Challenge {
    /// Unique over both games. Journals store it: it never changes.
    pub id: &'static str,
    pub game: GameId,
    /// From 1 to 12.
    pub stop: u8,
    /// What each star asks, on top of those before it. All is judged at the game's end.
    pub needs: [&'static [Need]; 3],
}

impl Challenge {
    /// In the order of the road.
    pub fn all(game: GameId) -> &'static [Self] {
        match game {
            GameId::GlenMore => glen_more::CHALLENGES,
            GameId::Moai => moai::CHALLENGES,
        }
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        GameId::ALL.into_iter().flat_map(Self::all).find(|challenge| challenge.id == id)
    }

    pub fn rival(&self) -> Rung {
        Rung::new(self.stop).unwrap_or(Rung::LOWEST)
    }

    /// The person's.
    pub fn seat(&self) -> Seat {
        Seat::FIRST
    }

    pub fn title(&self) -> Message {
        Message::new(["challenge-", self.id].concat())
    }

    /// The situation, and what the first star asks.
    pub fn goal(&self) -> Message {
        let counted = self.needs[0].iter().find(|need| need.measure != Measure::Win);
        self.sentence("-goal").with("count", counted.map_or(0, |need| need.bound))
    }

    /// How to go about it.
    pub fn idea(&self) -> Message {
        self.sentence("-idea")
    }

    fn sentence(&self, ending: &str) -> Message {
        Message::new(["challenge-", self.id, ending].concat())
    }

    /// The [needs](Self::needs) in words.
    pub fn conditions(&self) -> [Vec<Message>; 3] {
        self.needs.map(|needs| needs.iter().map(|need| need.condition()).collect())
    }

    /// For the save of a new try.
    pub fn notes(&self) -> Notes {
        let unrated = Some(Unrated::Challenge);
        Notes { alike: true, prepared: self.prepared(), unrated, ..Notes::default() }
    }
}
