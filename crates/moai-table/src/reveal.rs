//! What a last bid or placement sets off, in a few stages: all that is alike is shown together, and
//! what turns over comes before what it decides.

use cairn_core::{Message, Names, Seat, message};
use cairn_moai::{Event, Space, Spaces, Zone};

use crate::describe;

/// In the order that they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    /// The move itself.
    Move,
    Bids,
    Order,
    ForestWorkers,
    Wood,
    Meals,
}

/// One move's events, at one of their stages.
#[derive(Clone, Debug, PartialEq)]
pub struct Reveal {
    events: Vec<(Stage, Event)>,
    stage: Stage,
}

/// A clan's bid, as it lies while the bids are turned over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShownBid {
    pub seat: Seat,
    /// None while it is face down.
    pub total: Option<u8>,
    pub has_won: bool,
}

impl Reveal {
    /// None if the events can be taken in at once.
    pub fn new(events: &[Event]) -> Option<Self> {
        use Event::{Ate, BidShown, ForestTied, WoodTaken};
        events.iter().find(|event| {
            matches!(event, BidShown { .. } | WoodTaken { .. } | ForestTied { .. } | Ate { .. })
        })?;
        let mut latest = Stage::Move;
        let staged = |(place, &event): (usize, &Event)| {
            latest = match event {
                _ if place == 0 => Stage::Move,
                Event::BidShown { .. } => Stage::Bids,
                Event::OrderSet { .. } => Stage::Order,
                Event::TurnedUp { space, .. } if space.zone() == Zone::Forest => {
                    Stage::ForestWorkers
                }
                Event::WoodTaken { .. } | Event::ForestTied { .. } => Stage::Wood,
                Event::TurnedUp { space: Space::BOAT, .. } | Event::Ate { .. } => Stage::Meals,
                _ => latest,
            };
            (latest, event)
        };
        Some(Self { events: events.iter().enumerate().map(staged).collect(), stage: Stage::Move })
    }

    /// This stage, and each one after it.
    pub fn stages(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |now| {
            let later = now.events.iter().map(|&(stage, _)| stage).filter(|&it| it > now.stage);
            later.min().map(|stage| Self { stage, ..now.clone() })
        })
    }

    /// The events of this stage.
    pub fn shown(&self) -> Vec<Event> {
        let is_shown = |event: &Event| !matches!(event, Event::StepBegan(_));
        self.of(|stage| stage == self.stage).filter(is_shown).collect()
    }

    /// Those that have happened but are not shown yet. A step begins with the next stage.
    pub fn unshown(&self) -> Vec<Event> {
        let begun = self.of(|stage| stage == self.stage);
        let begun = begun.filter(|event| matches!(event, Event::StepBegan(_)));
        begun.chain(self.of(|stage| stage > self.stage)).collect()
    }

    /// How long this stage stays on show.
    pub fn beats(&self) -> f32 {
        let is_short =
            |event: &Event| matches!(event, Event::Ate { food, mouths, .. } if food < mouths);
        match self.stage {
            Stage::Move => 0.6,
            Stage::Meals if !self.shown().iter().any(is_short) => 1.4,
            Stage::Order | Stage::Meals => 1.6,
            Stage::Bids | Stage::ForestWorkers | Stage::Wood => 2.0,
        }
    }

    /// A heading, and a sentence for each event if the heading is not that of the only one.
    pub fn captions(&self, names: Names) -> (Option<Message>, Vec<Message>) {
        let mut told: Vec<_> = self.shown().iter().filter_map(|it| describe(it, names)).collect();
        let heading = match self.stage {
            Stage::Bids => return (Some(message!("moai-reveal-bids")), Vec::new()),
            Stage::ForestWorkers => message!("moai-reveal-forest"),
            Stage::Wood if told.len() > 1 => message!("moai-reveal-wood"),
            Stage::Meals if told.len() > 1 => message!("moai-reveal-meals"),
            _ => return (told.pop(), told),
        };
        (Some(heading), told)
    }

    /// Empty unless the move was the last bid.
    pub fn bids(&self) -> Vec<ShownBid> {
        let first = self.shown().into_iter().find_map(|event| match event {
            Event::OrderSet { order } => Some(order[0]),
            _ => None,
        });
        let bid = |&(stage, event): &(Stage, Event)| match event {
            Event::BidShown { seat, cards } => Some(ShownBid {
                seat,
                total: (stage <= self.stage).then(|| cards.total()),
                has_won: first == Some(seat),
            }),
            _ => None,
        };
        self.events.iter().filter_map(bid).collect()
    }

    /// Whether the turn order would give away what the bids are about to show.
    pub fn holds_back_order(&self) -> bool {
        self.stage < Stage::Order && self.of(|stage| stage == Stage::Bids).next().is_some()
    }

    /// Where workers turn over at this stage.
    pub fn turning(&self) -> Spaces {
        self.shown().into_iter().fold(Spaces::NONE, |spaces, event| match event {
            Event::TurnedUp { space, .. } => spaces | space,
            _ => spaces,
        })
    }

    fn of(&self, is_wanted: impl Fn(Stage) -> bool) -> impl Iterator<Item = Event> {
        self.events.iter().filter(move |(stage, _)| is_wanted(*stage)).map(|&(_, event)| event)
    }
}
