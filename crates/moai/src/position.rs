use cairn_core::{BySeat, Next, PlayerCount, Seat};

use crate::event::Log;
use crate::{Cards, Clan, Island, Move, Phase, Rules};

/// The whole state of a game, secrets too: flat, and cheap to copy. Nothing here allocates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub(crate) island: Island,
    pub(crate) clans: BySeat<Clan>,
    pub(crate) deck: Cards,
}

impl Position {
    pub fn new(players: PlayerCount, rules: Rules) -> Self {
        let numbers = rules.numbers;
        let clan = |seat| if players.has(seat) { Clan::new(&rules, seat) } else { Clan::default() };
        let island = Island::new(players, rules);
        let mut position = Self { island, clans: BySeat::from_fn(clan), deck: numbers.cards };
        position.continue_opening_deal(Seat::FIRST, rules.hand(Seat::FIRST), &mut ());
        position
    }

    #[inline]
    pub fn island(&self) -> &Island {
        &self.island
    }

    #[inline]
    pub fn clan(&self, seat: Seat) -> &Clan {
        &self.clans[seat]
    }

    #[inline]
    pub fn deck(&self) -> Cards {
        self.deck
    }

    #[inline]
    pub fn next(&self) -> Next {
        self.island.next()
    }

    #[inline]
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.island.players.seats()
    }

    #[inline]
    pub fn rivals(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.seats().filter(move |&other| other != seat)
    }

    /// For a sampled world: takes the sealed bid of `seat`, if it has made one, to be `cards`.
    pub fn suppose_bid(&mut self, seat: Seat, cards: Cards) {
        let clan = &mut self.clans[seat];
        if matches!(self.island.phase, Phase::Bid { .. }) && clan.hand.includes(cards) {
            clan.bid = clan.bid.map(|_| cards);
        }
    }

    /// The fast path: no check and no events. `mv` must be legal; any other may panic or leave
    /// nonsense.
    pub fn play_unchecked(&mut self, mv: Move) {
        self.apply(mv, &mut ());
    }

    pub(crate) fn apply(&mut self, mv: Move, log: &mut impl Log) {
        match (self.island.phase, mv) {
            (Phase::OpeningDeal { seat, left }, Move::Deal(card)) => {
                self.deal(seat, card, log);
                self.continue_opening_deal(seat, left - 1, log);
            }
            (Phase::Draw { left }, Move::Draw(id)) => self.draw(id, left, log),
            (Phase::Bid { seat }, Move::Bid(cards)) => self.bid(seat, cards, log),
            (Phase::Rank { settled }, Move::Rank(seat)) => self.rank(seat, settled, log),
            (Phase::Choose { seat }, Move::Choose(id, target)) => {
                self.choose(seat, id, target, log);
            }
            (Phase::Sickness { taker, victim, .. }, Move::Lose(worker)) => {
                self.succumb(taker, victim, worker, log);
            }
            (Phase::Place { seat }, Move::Place(strength, space)) => {
                self.place(seat, strength, space, log);
            }
            (Phase::Place { seat }, Move::Swap(one, other)) => self.swap(seat, one, other, log),
            (Phase::Place { seat }, Move::Pass) => self.pass_placing(seat, log),
            (Phase::Award { space }, Move::Award(seat)) => self.award(seat, space, log),
            (Phase::Carve { seat, unused }, Move::Carve(space)) => {
                self.carve(seat, space, unused, log);
            }
            (Phase::Carve { seat, .. }, Move::Pass) => self.pass_carving(seat, log),
            (Phase::Feed { seat, hunger }, Move::Lose(worker)) => {
                self.starve(seat, worker, hunger, log);
            }
            (Phase::Feed { seat, hunger }, Move::Raid(strength, victim)) => {
                self.raid(seat, victim, strength, hunger, log);
            }
            (Phase::Raided { raider, hunger, victim, .. }, Move::Lose(worker)) => {
                self.fall_to_raid(victim, worker, log);
                self.continue_feeding(raider, hunger, log);
            }
            (Phase::Deal { seat, left }, Move::Deal(card)) => {
                self.deal(seat, card, log);
                self.continue_dealing(seat, left - 1, log);
            }
            (Phase::Withdraw { seat, left, given }, Move::Withdraw(worker)) => {
                self.withdraw(seat, worker, left, given, log);
            }
            (Phase::Grow { seat }, Move::Birth(one, other)) => self.birth(seat, one, other, log),
            (Phase::Grow { seat }, Move::Build) => self.build(seat, log),
            (Phase::Grow { seat }, Move::End) => self.end_upkeep(seat, log),
            _ => debug_assert!(false, "{mv} is not a move of {:?}", self.island.phase),
        }
    }
}
