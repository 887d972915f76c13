//! The legal moves. Links and saves store places in this list, so its order never changes.

use cairn_core::Seat;

use crate::{Card, Cards, Move, Phase, Position, Spaces, Strength};

impl Position {
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.visit_moves(|mv| moves.push(mv));
        moves
    }

    /// Visits every legal move once, without allocating. A large hand has thousands of bids;
    /// no other decision has more than a few hundred moves.
    #[inline]
    pub fn visit_moves(&self, mut visit: impl FnMut(Move)) {
        let board = |seat| &self.clans[seat].board;
        match self.island.phase {
            Phase::OpeningDeal { .. } | Phase::Deal { .. } => {
                self.deck.kinds().map(Move::Deal).for_each(visit);
            }
            Phase::Draw { .. } => {
                self.island.drawable().for_each(|card| visit(Move::Draw(card.id)))
            }
            Phase::Bid { seat } => visit_bids(self.clans[seat].hand, visit),
            Phase::Rank { settled } => {
                self.tied_in_bidding(settled).map(Move::Rank).for_each(visit)
            }
            Phase::Choose { seat } => self.visit_choices(seat, visit),
            Phase::Sickness { victim, space, .. } => {
                board(victim).visit(space.into(), |worker| visit(Move::Lose(worker)));
            }
            Phase::Place { seat } => self.visit_placements(seat, visit),
            Phase::Award { space } => self.strongest_on(space).map(Move::Award).for_each(visit),
            Phase::Carve { seat, unused } => {
                visit(Move::Pass);
                let able = unused.filter(|&space| self.statue_for(seat, space).is_some());
                able.map(Move::Carve).for_each(visit);
            }
            Phase::Feed { seat, .. } => {
                board(seat).visit(Spaces::ALL, |worker| visit(Move::Lose(worker)));
                self.visit_raids(seat, visit);
            }
            Phase::Raided { victim, strength, .. } => {
                board(victim).visit(Spaces::INLAND, |worker| {
                    if worker.strength == strength {
                        visit(Move::Lose(worker));
                    }
                })
            }
            Phase::Withdraw { seat, given, .. } => {
                let spaces = self.spaces_to_withdraw_from(seat, given);
                board(seat).visit(spaces, |worker| visit(Move::Withdraw(worker)));
            }
            Phase::Grow { seat } => self.visit_growth(seat, visit),
            Phase::Over => {}
        }
    }

    fn visit_choices(&self, seat: Seat, mut visit: impl FnMut(Move)) {
        for card in self.island.offered() {
            let mut aimed = false;
            self.visit_targets(seat, card.kind(), |target| {
                aimed = true;
                visit(Move::Choose(card.id, Some(target)));
            });
            if !aimed {
                visit(Move::Choose(card.id, None));
            }
        }
    }

    fn visit_placements(&self, seat: Seat, mut visit: impl FnMut(Move)) {
        let clan = &self.clans[seat];
        if clan.reserve.is_empty() {
            visit(Move::Pass);
            let mut later = clan.board.occupied();
            while let Some(space) = later.next() {
                clan.board.visit(space.into(), |one| {
                    clan.board.visit(later, |other| visit(Move::swap(one, other)));
                });
            }
        } else {
            let open = self.open_spaces(seat);
            for strength in clan.reserve.kinds() {
                open.for_each(|space| visit(Move::Place(strength, space)));
            }
        }
    }

    fn visit_raids(&self, seat: Seat, mut visit: impl FnMut(Move)) {
        let hand = self.clans[seat].hand;
        if hand.has(Card::Raid) {
            for strength in hand.kinds().filter_map(Card::strength) {
                self.rivals(seat).for_each(|victim| visit(Move::Raid(strength, victim)));
            }
        }
    }

    fn visit_growth(&self, seat: Seat, mut visit: impl FnMut(Move)) {
        let clan = &self.clans[seat];
        visit(Move::End);
        for lower in clan.supply.kinds() {
            for &higher in &Strength::ALL[lower as usize..] {
                if clan.hand.includes(Cards::pair(lower, higher)) {
                    visit(Move::Birth(lower, higher));
                }
            }
        }
        if clan.holdings.can_build() {
            visit(Move::Build);
        }
    }
}

/// Counts up like an odometer, the ones fastest.
fn visit_bids(hand: Cards, mut visit: impl FnMut(Move)) {
    let mut bid = Cards::EMPTY;
    loop {
        visit(Move::Bid(bid));
        let Some(raised) = Card::ALL.iter().position(|&card| bid[card] < hand[card]) else {
            return;
        };
        bid[Card::ALL[raised]] += 1;
        Card::ALL[..raised].iter().for_each(|&card| bid[card] = 0);
    }
}
