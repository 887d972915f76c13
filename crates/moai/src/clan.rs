use cairn_core::Seat;

use crate::{
    BySpace, Cards, Crew, EpochCard, EpochKind, Face, Rules, Space, Spaces, Statues, Strength,
    Worker,
};

/// All that one player has, secrets too.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clan {
    pub holdings: Holdings,
    /// With the cards of a sealed bid, so that its size gives nothing away.
    pub hand: Cards,
    /// This round's, once it is made.
    pub bid: Option<Cards>,
    pub reserve: Crew,
    pub supply: Crew,
    pub board: Board,
}

impl Clan {
    pub(crate) fn new(rules: &Rules, seat: Seat) -> Self {
        let reserve = rules.numbers.starting_workers;
        let holdings = Holdings { wood: rules.head_starts[seat].wood, ..Holdings::default() };
        Self { holdings, reserve, supply: rules.numbers.workers - reserve, ..Self::default() }
    }

    /// Workers on the board and in the reserve.
    #[inline]
    pub fn living(&self) -> u8 {
        self.board.count() + self.reserve.count()
    }

    #[inline]
    pub fn has_free_boat(&self) -> bool {
        self.board.at(Space::BOAT).count() < self.holdings.boats
    }
}

/// What lies open in front of a player.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Holdings {
    pub wood: u8,
    pub boats: u8,
    pub standing: Statues,
    pub fallen: Statues,
    /// The epoch card taken this round, until it is built as a boat or the upkeep ends.
    pub card: Option<EpochCard>,
    /// Whether a disaster has struck this round.
    pub struck: bool,
}

impl Holdings {
    pub(crate) fn has_boat_card(&self) -> bool {
        self.card.is_some_and(|card| card.kind() == EpochKind::Boat)
    }

    #[inline]
    pub fn can_build(&self) -> bool {
        self.has_boat_card() && self.wood > 0
    }
}

/// One clan's workers on one space.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Group {
    pub down: Crew,
    pub up: Crew,
}

impl Group {
    #[inline]
    pub fn all(self) -> Crew {
        self.down + self.up
    }

    #[inline]
    pub fn count(self) -> u8 {
        self.down.count() + self.up.count()
    }

    #[inline]
    pub fn total(self) -> u8 {
        self.down.total() + self.up.total()
    }

    #[inline]
    pub(crate) fn facing(self, face: Face) -> Crew {
        match face {
            Face::Down => self.down,
            Face::Up => self.up,
        }
    }
}

/// One clan's workers on the island.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Board {
    groups: BySpace<Group>,
    occupied: Spaces,
    count: u8,
}

impl Board {
    #[inline]
    pub fn at(&self, space: Space) -> Group {
        self.groups[space]
    }

    #[inline]
    pub fn occupied(&self) -> Spaces {
        self.occupied
    }

    /// Workers on the board: the mouths to feed.
    #[inline]
    pub fn count(&self) -> u8 {
        self.count
    }

    /// The strength of the farmers and fishers.
    #[inline]
    pub fn food(&self) -> u8 {
        self.at(Space::FIELD).total() + self.at(Space::BOAT).total()
    }

    #[inline]
    pub fn has(&self, worker: Worker) -> bool {
        self.at(worker.space).facing(worker.face).has(worker.strength)
    }

    /// Visits the workers on `spaces`, equal ones once: by space, then strength, face down first.
    #[inline]
    pub fn visit(&self, spaces: Spaces, mut visit: impl FnMut(Worker)) {
        for space in self.occupied & spaces {
            let group = self.at(space);
            for strength in Strength::ALL {
                for face in [Face::Down, Face::Up] {
                    if group.facing(face).has(strength) {
                        visit(Worker { strength, space, face });
                    }
                }
            }
        }
    }

    pub(crate) fn set(&mut self, space: Space, group: Group) {
        self.count = self.count - self.at(space).count() + group.count();
        self.groups[space] = group;
        self.occupied =
            if group.count() > 0 { self.occupied | space } else { self.occupied - space };
    }

    #[inline]
    pub(crate) fn add(&mut self, worker: Worker) {
        *self.copies(worker) += 1;
        self.count += 1;
        self.occupied = self.occupied | worker.space;
    }

    #[inline]
    pub(crate) fn remove(&mut self, worker: Worker) {
        *self.copies(worker) -= 1;
        self.count -= 1;
        if self.at(worker.space).count() == 0 {
            self.occupied = self.occupied - worker.space;
        }
    }

    /// Returns those that were face down.
    #[inline]
    pub(crate) fn turn_up(&mut self, space: Space) -> Crew {
        let group = &mut self.groups[space];
        group.up = group.all();
        std::mem::take(&mut group.down)
    }

    #[inline]
    fn copies(&mut self, worker: Worker) -> &mut u8 {
        let group = &mut self.groups[worker.space];
        match worker.face {
            Face::Down => &mut group.down[worker.strength],
            Face::Up => &mut group.up[worker.strength],
        }
    }
}
