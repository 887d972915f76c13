use cairn_core::Seat;

use crate::{Card, Cards, Crew, EpochCard, Sighting, Space, Step, Strength, Target, TurnOrder};

/// Something that a move made happen. What is optional here is what rivals may not see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    RoundBegan {
        round: u8,
    },
    StepBegan(Step),
    /// The discards became the deck.
    DeckRemade {
        cards: Cards,
    },
    Dealt {
        seat: Seat,
        card: Option<Card>,
    },
    Drawn(EpochCard),
    WoodGrew(Space),
    /// A wood symbol found every forest space taken.
    ForestFull,
    BidSealed {
        seat: Seat,
        cards: Option<Cards>,
    },
    BidShown {
        seat: Seat,
        cards: Cards,
    },
    Ranked {
        birdman: Seat,
        seat: Seat,
    },
    /// The first of `order` is now the Birdman.
    OrderSet {
        order: TurnOrder,
    },
    Chose {
        seat: Seat,
        card: EpochCard,
    },
    Struck {
        seat: Seat,
        target: Target,
    },
    Placed {
        seat: Seat,
        worker: Sighting,
    },
    /// Each as it stood before, in the order of their spaces, which tells nothing of strengths.
    Swapped {
        seat: Seat,
        workers: [Sighting; 2],
    },
    Passed {
        seat: Seat,
    },
    TurnedUp {
        seat: Seat,
        space: Space,
        crew: Crew,
    },
    ForestTied {
        space: Space,
        total: u8,
    },
    WoodTaken {
        seat: Seat,
        space: Space,
        claim: Claim,
    },
    Carved {
        seat: Seat,
        space: Space,
        height: u8,
    },
    /// The clan is short by as much as `mouths` exceeds `food`.
    Ate {
        seat: Seat,
        food: u8,
        mouths: u8,
    },
    /// Unless it `hit`, the victim had no such worker inland.
    Raided {
        seat: Seat,
        victim: Seat,
        strength: Strength,
        hit: bool,
    },
    /// To the supply.
    Lost {
        seat: Seat,
        worker: Sighting,
        cause: Cause,
    },
    /// To the reserve: withdrawn, or driven from a burnt boat or a ruined field.
    Returned {
        seat: Seat,
        worker: Sighting,
    },
    Born {
        seat: Seat,
        strength: Strength,
        cards: Cards,
    },
    BoatBuilt {
        seat: Seat,
    },
    UpkeepEnded {
        seat: Seat,
    },
    GameOver,
}

/// Why a clan took a wood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Alone,
    Strongest { total: u8 },
    Awarded { birdman: Seat },
}

/// Why a worker died.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Sickness,
    Hunger,
    /// With the strength that the raid named.
    Raid(Strength),
}

impl Event {
    /// The same without what `viewer` may not see.
    #[must_use]
    pub fn seen_by(mut self, viewer: Option<Seat>) -> Self {
        let rival = |seat: &Seat| viewer != Some(*seat);
        match &mut self {
            Self::Dealt { seat, card } if rival(seat) => *card = None,
            Self::BidSealed { seat, cards } if rival(seat) => *cards = None,
            Self::Swapped { seat, workers } if rival(seat) => {
                *workers = workers.map(Sighting::masked);
            }
            Self::Placed { seat, worker }
            | Self::Lost { seat, worker, .. }
            | Self::Returned { seat, worker }
                if rival(seat) =>
            {
                *worker = worker.masked();
            }
            _ => {}
        }
        self
    }
}

/// Where the rules report events. Search passes `()`, and the reporting compiles to nothing.
pub(crate) trait Log {
    fn note(&mut self, event: Event);
}

impl Log for () {
    #[inline(always)]
    fn note(&mut self, _: Event) {}
}

impl Log for Vec<Event> {
    fn note(&mut self, event: Event) {
        self.push(event);
    }
}
