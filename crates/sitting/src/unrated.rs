//! Why a game does not count for its player's rating.

use cairn_core::{Header, Message, Player};
use serde::{Deserialize, Serialize};

use crate::Notes;

/// Saves store the name and the journal the place in this list: only ever append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unrated {
    /// Other people played too.
    People,
    NoRung,
    Daily,
    /// Help of a kind that was not noted.
    Help,
    Hint,
    /// An undo went past a draw, a roll or a secret.
    Undo,
    Analysis,
    SeatChange,
    Branch,
    Tutorial,
    /// Another game had the same deal.
    KnownDeal,
    /// A worker failed, and `greedy` played in a rival's place.
    StandIn,
    /// Some of the person's moves were not made at this device.
    Elsewhere,
    /// The person's seat was set up under another name than the owner's.
    Guest,
    /// The game was taken back after its end, and its first result stands.
    Ended,
    /// It has a head start or changed numbers.
    OwnRules,
    /// Its deal was chosen by its number.
    ChosenDeal,
    /// It is one of the journey's challenges.
    Challenge,
}

impl Unrated {
    pub const ALL: [Self; 18] = [
        Self::People,
        Self::NoRung,
        Self::Daily,
        Self::Help,
        Self::Hint,
        Self::Undo,
        Self::Analysis,
        Self::SeatChange,
        Self::Branch,
        Self::Tutorial,
        Self::KnownDeal,
        Self::StandIn,
        Self::Elsewhere,
        Self::Guest,
        Self::Ended,
        Self::OwnRules,
        Self::ChosenDeal,
        Self::Challenge,
    ];

    /// Whether it also marks the game as assisted.
    pub fn is_help(self) -> bool {
        (Self::Help..=Self::Tutorial).contains(&self)
    }

    /// The cause, as a sentence.
    pub fn reason(self) -> Message {
        Message::new(match self {
            Self::People => "unrated-people",
            Self::NoRung => "unrated-no-rung",
            Self::Daily => "unrated-daily",
            Self::Help => "unrated-help",
            Self::Hint => "unrated-hint",
            Self::Undo => "unrated-undo",
            Self::Analysis => "unrated-analysis",
            Self::SeatChange => "unrated-seat-change",
            Self::Branch => "unrated-branch",
            Self::Tutorial => "unrated-tutorial",
            Self::KnownDeal => "unrated-known-deal",
            Self::StandIn => "unrated-stand-in",
            Self::Elsewhere => "unrated-elsewhere",
            Self::Guest => "unrated-guest",
            Self::Ended => "unrated-ended",
            Self::OwnRules => "unrated-own-rules",
            Self::ChosenDeal => "unrated-chosen-deal",
            Self::Challenge => "unrated-challenge",
        })
    }
}

impl Notes {
    /// The first cause is the one that is told.
    pub fn mark(&mut self, cause: Unrated) {
        self.unrated.get_or_insert(cause);
        self.assisted |= cause.is_help();
    }

    /// `None` while the game of `header` is rated: one person has played all of their seat here,
    /// without help and on a new deal, against the rungs that it names and by the usual rules.
    pub fn why_unrated(&self, header: &Header) -> Option<Unrated> {
        let has = |test: fn(&Player) -> bool| header.players.iter().filter(|it| test(it)).count();
        let causes = [
            // It comes first, as the statistics leave such a game's score out by this cause.
            header.options.has_own_rules().then_some(Unrated::OwnRules),
            (has(Player::is_person) > 1).then_some(Unrated::People),
            self.unrated,
            self.assisted.then_some(Unrated::Help),
            (self.unclaimed || self.holding.seats(header).is_empty()).then_some(Unrated::Elsewhere),
            (has(|player| player.kind.rung().is_some()) == 0).then_some(Unrated::NoRung),
        ];
        causes.into_iter().flatten().next()
    }
}
