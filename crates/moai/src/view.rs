use cairn_core::{BySeat, Next, Random, Seat};

use crate::memory::{HiddenWorkers, Memory};
use crate::{
    BySpace, Cards, Clan, Crew, Face, Holdings, Island, Move, Phase, Position, Refusal, Score,
    Sighting, Space, Spaces,
};

/// All that one seat, or an onlooker, has seen so far.
///
/// Besides the table as it lies, it remembers the cards that cannot be in the deck, and bounds on
/// the strengths in each reserve and under each face-down group, from every worker shown, born,
/// moved or lost and every raid that missed.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub(crate) island: Island,
    pub(crate) clans: BySeat<ClanView>,
    pub(crate) own: Option<Own>,
    pub(crate) deck_size: u8,
}

/// The viewer's secrets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Own {
    pub(crate) seat: Seat,
    pub(crate) clan: Clan,
    /// Since the deck was last made.
    pub(crate) dealt: Cards,
}

/// A clan as everyone sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ClanView {
    pub holdings: Holdings,
    pub hand_size: u8,
    /// This round's, once all are shown.
    pub bid: Option<Cards>,
    /// The face-up workers.
    pub shown: BySpace<Crew>,
    pub(crate) hidden: HiddenWorkers,
    score: Score,
}

impl ClanView {
    pub fn reserve_size(&self) -> u8 {
        self.hidden.reserve.count
    }

    pub fn face_down(&self, space: Space) -> u8 {
        self.hidden.board[space].count
    }

    /// The fewest and the most of each strength that can lie face down on `space`.
    pub fn bounds_on(&self, space: Space) -> [Crew; 2] {
        [self.hidden.board[space].least, self.hidden.board[space].most]
    }

    pub fn bounds_on_reserve(&self) -> [Crew; 2] {
        [self.hidden.reserve.least, self.hidden.reserve.most]
    }

    /// For the reserve and all face-down workers together.
    pub fn bounds_on_unseen(&self) -> [Crew; 2] {
        [self.hidden.all.least, self.hidden.all.most]
    }

    pub fn count_on(&self, space: Space) -> u8 {
        self.shown[space].count() + self.face_down(space)
    }

    /// Workers on the board and in the reserve.
    pub fn living(&self) -> u8 {
        Spaces::ALL.map(|space| self.count_on(space)).sum::<u8>() + self.reserve_size()
    }

    pub fn score(&self) -> Score {
        self.score
    }
}

/// A clan's food against its mouths, as far as the viewer can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Larder {
    /// From the farmers and fishers whose strength is seen.
    pub food: u8,
    /// Each brings 1 to 3 more.
    pub unseen_fishers: u8,
    /// Every living worker, since those in the reserve must be placed before the next meal.
    pub mouths: u8,
}

impl View {
    pub(crate) fn new(position: &Position, memory: &Memory, viewer: Option<Seat>) -> Self {
        let sealed = matches!(position.island.phase, Phase::Bid { .. });
        let clans = BySeat::from_fn(|seat| {
            let clan = position.clan(seat);
            ClanView {
                holdings: clan.holdings,
                hand_size: clan.hand.count(),
                bid: clan.bid.filter(|_| !sealed),
                shown: BySpace::from_fn(|space| clan.board.at(space).up),
                hidden: memory.workers[seat],
                score: position.score(seat),
            }
        });
        let own = viewer.filter(|&seat| position.island.players.has(seat)).map(|seat| Own {
            seat,
            clan: *position.clan(seat),
            dealt: memory.dealt[seat],
        });
        Self { island: position.island, clans, own, deck_size: position.deck.count() }
    }

    pub fn island(&self) -> &Island {
        &self.island
    }

    pub fn viewer(&self) -> Option<Seat> {
        self.own.as_ref().map(|own| own.seat)
    }

    /// The viewer's clan, with its secrets.
    pub fn own(&self) -> Option<&Clan> {
        self.own.as_ref().map(|own| &own.clan)
    }

    pub fn clan(&self, seat: Seat) -> &ClanView {
        &self.clans[seat]
    }

    /// The viewer's cards since the deck was last made, which are therefore not in it.
    pub fn dealt(&self) -> Cards {
        self.own.as_ref().map_or(Cards::EMPTY, |own| own.dealt)
    }

    pub fn deck_size(&self) -> u8 {
        self.deck_size
    }

    /// Whether the viewer makes the next move.
    pub fn is_to_move(&self) -> bool {
        self.viewer().is_some_and(|seat| self.island.next() == Next::Seat(seat))
    }

    /// Whether `seat` has made a bid that is not shown yet.
    pub fn has_sealed_bid(&self, seat: Seat) -> bool {
        matches!(self.island.phase, Phase::Bid { seat: next } if seat < next)
    }

    /// Every worker of `seat` on `space`: those face up, then those face down.
    pub fn workers(&self, seat: Seat, space: Space) -> Vec<Sighting> {
        let sighting = |strength, face| Sighting { strength, space, face };
        let clan = &self.clans[seat];
        let mut workers: Vec<_> =
            clan.shown[space].pieces().map(|strength| sighting(Some(strength), Face::Up)).collect();
        let own = self.own().filter(|_| self.viewer() == Some(seat));
        let mut strengths = own.map_or(Crew::EMPTY, |own| own.board.at(space).down).pieces();
        workers.extend((0..clan.face_down(space)).map(|_| sighting(strengths.next(), Face::Down)));
        workers
    }

    pub fn larder(&self, seat: Seat) -> Larder {
        let mut larder = Larder { food: 0, unseen_fishers: 0, mouths: self.clans[seat].living() };
        for worker in [Space::FIELD, Space::BOAT].into_iter().flat_map(|at| self.workers(seat, at))
        {
            match worker.strength {
                Some(strength) => larder.food += strength.get(),
                None => larder.unseen_fishers += 1,
            }
        }
        larder
    }

    /// The viewer's legal moves: none unless it is to move.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.is_to_move() { self.any_position().legal_moves() } else { Vec::new() }
    }

    /// Whether the viewer may play `mv` now.
    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        if self.is_to_move() {
            self.any_position().check(mv)
        } else {
            Err(Refusal::NotNow(self.island.phase))
        }
    }

    /// What the viewer may do depends on no rival's secret, so any position will tell.
    pub(crate) fn any_position(&self) -> Position {
        self.sample_position(&mut Random::new(0))
    }
}
