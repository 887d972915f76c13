//! The pace of what happens by itself, in beats.

use cairn_moai::{Event, Move, Phase, View};

/// How long to wait before a move that needs nobody at the device. A flight takes longer than most
/// of these, so that several pieces are on their way together.
pub fn pause_before(mv: Move, view: &View, is_mine: bool) -> f32 {
    match (mv, view.island().phase) {
        (_, Phase::OpeningDeal { .. }) => 0.0,
        // A clan's workers come home together.
        (_, Phase::Withdraw { given, .. }) if given != [0; 4] => 0.0,
        (Move::Deal(_), _) => 0.1,
        (Move::Bid(_) | Move::Pass | Move::End, _) => 0.2,
        (Move::Draw(_), _) => 0.3,
        (Move::Place(..) | Move::Withdraw(_), _) => 0.5,
        _ if is_mine => 0.8,
        _ => 1.0,
    }
}

/// One move's events, shown one at a time: the last bid or placement sets off many.
#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    events: Vec<Event>,
    current: usize,
}

impl Playback {
    /// None if the events can be taken in at once.
    pub fn new(events: &[Event]) -> Option<Self> {
        let is_outcome = |event: &Event| {
            use Event::{Ate, BidShown, ForestTied, WoodTaken};
            matches!(event, BidShown { .. } | WoodTaken { .. } | ForestTied { .. } | Ate { .. })
        };
        events.iter().any(is_outcome).then(|| Self { events: events.to_vec(), current: 0 })
    }

    pub fn current(&self) -> Event {
        self.events[self.current]
    }

    /// Those that have happened but are not shown yet.
    pub fn unshown(&self) -> &[Event] {
        &self.events[self.current + 1..]
    }

    /// How long the current event stays on show.
    pub fn beats(&self) -> f32 {
        match self.current() {
            Event::OrderSet { .. } => 2.5,
            Event::Ate { food, mouths, .. } if food < mouths => 2.5,
            Event::WoodTaken { .. } | Event::ForestTied { .. } => 2.0,
            Event::Ate { .. } | Event::TurnedUp { .. } | Event::BidShown { .. } => 1.4,
            _ => 1.0,
        }
    }

    /// Moves on to the next event worth a pause, if there is one.
    pub fn advanced(self) -> Option<Self> {
        let is_silent =
            |event: &Event| matches!(event, Event::StepBegan(_) | Event::DeckRemade { .. });
        let silent = self.unshown().iter().position(|event| !is_silent(event))?;
        Some(Self { current: self.current + 1 + silent, ..self })
    }
}
