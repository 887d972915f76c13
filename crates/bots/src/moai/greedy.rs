//! The baseline: it feeds its clan, then takes wood and carves. It never looks ahead, swaps or
//! bluffs. Other players are measured against it, so it is frozen, and shares no code with them.

use cairn_core::Seat;
use cairn_moai::{
    Card, Cards, Clan, EpochId, EpochKind, FallenStatue, Move, Space, Strength, Target, View,
    Worker, Zone,
};

/// The first legal move of those that it likes best.
pub(super) fn greedy(view: &View) -> Option<Move> {
    let greedy = Greedy { view, seat: view.viewer()?, clan: view.own()? };
    view.legal_moves().into_iter().min_by_key(|&mv| -greedy.logit(mv))
}

struct Greedy<'a> {
    view: &'a View,
    seat: Seat,
    clan: &'a Clan,
}

impl Greedy<'_> {
    fn logit(&self, mv: Move) -> i32 {
        let strength = |strength: Strength| i32::from(strength.get());
        let last_round = self.view.island().last_round;
        match mv {
            Move::Bid(cards) => (cards == self.spare_card()).into(),
            Move::Rank(seat) | Move::Award(seat) if seat == self.seat => 1,
            Move::Rank(seat) | Move::Award(seat) => -self.points(seat),
            Move::Choose(id, target) => self.epoch_card(id, target),
            Move::Place(worker, space) => self.placement(strength(worker), space),
            Move::Carve(space) => self.statue(self.total(space)) - 2,
            Move::Raid(card, victim) => 10 * self.points(victim) - strength(card),
            Move::Lose(worker) | Move::Withdraw(worker) => -self.usefulness(worker),
            Move::Birth(lower, higher) if last_round || self.surplus() > 0 => {
                3 * strength(lower) - strength(higher) + 1
            }
            Move::Build if !last_round && self.surplus() <= 0 => 1,
            Move::Pass | Move::End => 0,
            Move::Swap(..) | Move::Birth(..) | Move::Build | Move::Deal(_) | Move::Draw(_) => -1,
        }
    }

    /// Its lowest card, if that has no partner for a birth.
    fn spare_card(&self) -> Cards {
        let numbered = || self.clan.hand.pieces().filter(|&card| card != Card::Raid);
        numbered().take(numbered().count() % 2).collect()
    }

    fn epoch_card(&self, id: EpochId, target: Option<Target>) -> i32 {
        let card = self.view.island().offered().find(|card| card.id == id);
        let cards = card.map_or(0, |card| i32::from(card.cards));
        let boat = id.kind == EpochKind::Boat && self.surplus() <= 0;
        let harm = match target {
            Some(Target::Statue(_, height)) => match self.view.island().rules.numbers.fallen_statue
            {
                FallenStatue::Half => i32::from(height / 2),
                FallenStatue::Nothing => height.into(),
            },
            Some(Target::Wood(_) | Target::Boat(_)) => 3,
            Some(Target::Farmer(_, strength)) => strength.get().into(),
            Some(Target::Workers(..)) => 2,
            Some(Target::EmptyField) | None => 0,
        };
        let leader = target.and_then(Target::victim).map_or(0, |victim| self.points(victim));
        1000 * (cards + harm + 3 * i32::from(boat)) + leader
    }

    /// Food while the clan is short of it, then wood until it has some in hand or in sight, then
    /// the biggest crew that can still carve a taller statue.
    fn placement(&self, strength: i32, space: Space) -> i32 {
        let total = self.total(space);
        let island = self.view.island();
        match space.zone() {
            Zone::Boats | Zone::Fields if self.surplus() < 0 => 400 + strength,
            Zone::Forest if island.wood.has(space) && self.takes_wood(space, strength) => {
                let in_sight = island.wood.filter(|&space| self.leads(space, 0)).count();
                let wanted = usize::from(self.clan.holdings.wood) + in_sight < 2;
                (if wanted { 300 } else { 100 }) - strength
            }
            Zone::Volcano if self.statue(total) < self.statue(i32::from(u8::MAX)) => {
                200 + 4 * total + strength
            }
            Zone::Boats | Zone::Fields => 50 + strength,
            Zone::Forest | Zone::Volcano => 0,
        }
    }

    fn takes_wood(&self, space: Space, strength: i32) -> bool {
        !self.leads(space, 0) && self.leads(space, strength)
    }

    /// Whether it looks the strongest on `space` with `more`, taking a face-down rival for a 2.
    fn leads(&self, space: Space, more: i32) -> bool {
        let rivals = self.view.island().players.seats().filter(|&seat| seat != self.seat);
        let seen = |rival| {
            let rival = self.view.clan(rival);
            i32::from(rival.shown[space].total() + 2 * rival.face_down(space))
        };
        self.total(space) + more > rivals.map(seen).max().unwrap_or(0)
    }

    fn usefulness(&self, worker: Worker) -> i32 {
        let zone = match worker.space.zone() {
            Zone::Forest => 0,
            Zone::Volcano => 1,
            Zone::Boats | Zone::Fields => 10,
        };
        2 * i32::from(worker.strength.get()) + zone
    }

    fn surplus(&self) -> i32 {
        i32::from(self.clan.board.food()) - i32::from(self.clan.living())
    }

    fn total(&self, space: Space) -> i32 {
        self.clan.board.at(space).total().into()
    }

    fn statue(&self, total: i32) -> i32 {
        self.view.island().statues.tallest_up_to(total as u8).map_or(0, i32::from)
    }

    fn points(&self, seat: Seat) -> i32 {
        self.view.clan(seat).score().total().into()
    }
}
