//! What a table can do for its players, from a view alone.

use cairn_core::{Next, Seat};

use crate::{Event, Move, Phase, Space, Spaces, Strength, View};

impl View {
    /// The viewer's move, if it has only one.
    pub fn automatic_move(&self) -> Option<Move> {
        match self.legal_moves()[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// The height of the statue that the viewer's workers on `space` would carve.
    pub fn statue_for(&self, space: Space) -> Option<u8> {
        self.island.statues.tallest_up_to(self.own()?.board.at(space).total())
    }

    /// Whether the next seat has just one move whatever its secrets are.
    pub fn is_openly_forced(&self) -> bool {
        let Next::Seat(seat) = self.island.next() else { return false };
        let clan = &self.clans[seat];
        let has_no_pair = clan.hand_size < 2;
        match self.island.phase {
            Phase::Bid { .. } => clan.hand_size == 0,
            Phase::Choose { .. } => self.any_position().legal_moves().len() == 1,
            Phase::Sickness { space, .. } => self.most_options(seat, space.into(), None) == 1,
            Phase::Place { .. } => {
                let held = Spaces::ALL.filter(|&space| clan.count_on(space) > 0);
                clan.reserve_size() == 0 && held.count() < 2
            }
            Phase::Carve { mut unused, .. } => unused.all(|space| {
                let most =
                    clan.shown[space].total() + Strength::Three.get() * clan.face_down(space);
                self.island.statues.tallest_up_to(most).is_none()
            }),
            Phase::Feed { .. } => has_no_pair && self.most_options(seat, Spaces::ALL, None) == 1,
            Phase::Raided { strength, .. } => {
                self.most_options(seat, Spaces::INLAND, Some(strength)) == 1
            }
            Phase::Withdraw { given, .. } => {
                let spaces = self.any_position().spaces_to_withdraw_from(seat, given);
                self.most_options(seat, spaces, None) == 1
            }
            Phase::Grow { .. } => has_no_pair && !clan.holdings.can_build(),
            _ => false,
        }
    }

    /// How many different workers, perhaps only of one strength, `seat` might have on `spaces`.
    fn most_options(&self, seat: Seat, spaces: Spaces, only: Option<Strength>) -> usize {
        let clan = &self.clans[seat];
        let options = |space: Space| {
            let hidden = usize::from(clan.face_down(space));
            match only {
                Some(strength) => usize::from(clan.shown[space].has(strength)) + hidden.min(1),
                None => clan.shown[space].kinds().count() + hidden,
            }
        };
        spaces.map(options).sum()
    }

    /// The view once the viewer has made the placements among `moves`, up to an illegal one, with
    /// nobody else moving. It shows a queue before it is played.
    #[must_use]
    pub fn after_placing(&self, moves: &[Move]) -> Self {
        let mut view = self.clone();
        let Some(seat) = self.viewer().filter(|_| !moves.is_empty()) else { return view };
        let (mut position, mut memory) = (self.any_position(), self.memory());
        for &mv in moves {
            let Move::Place(strength, space) = mv else { continue };
            if position.check_placement(seat, strength, space).is_err() {
                break;
            }
            let mut events = Vec::new();
            position.put(seat, strength, space, &mut events);
            memory.observe(&events, &position);
            view = Self::new(&position, &memory, Some(seat));
        }
        view
    }
}

impl Event {
    /// Whether it tells someone what was a secret.
    pub fn reveals(&self) -> bool {
        matches!(self, Self::BidShown { .. } | Self::TurnedUp { .. } | Self::Raided { .. })
    }
}
