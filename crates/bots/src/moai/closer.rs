//! A closer look at a situation, as inputs of the net: the thresholds that a plain count blurs, and
//! the strongest rival. Like the first look, it reads no rival's secret.

use cairn_moai::{
    Card, Clan, EpochKind, FallenStatue, Move, Numbers, Space, Strength, Worker, Zone,
};
use cairn_neural::Inputs;

use super::situation::{Situation, apparent, apparent_surplus, held, rounds_to_come};

/// The inputs that [`Situation::margin`] writes.
const MARGIN: usize = 24;

/// How far a number lies above the standard set's, but no further than training has seen.
fn unusual(numbers: &Numbers, number: impl Fn(&Numbers) -> u8) -> i16 {
    let usual = i16::from(number(&Numbers::STANDARD));
    (i16::from(number(numbers)) - usual).min(usual / 2)
}

impl Situation<'_> {
    /// The first of those with the most points.
    fn chief_rival(&self) -> &Clan {
        let mut rivals = self.position.rivals(self.seat);
        let chief = rivals.find(|&rival| self.points[rival] == self.best_rival_points);
        self.position.clan(chief.unwrap_or(self.seat))
    }

    fn statue_for(&self, crew: u8) -> u8 {
        self.position.island().statues.tallest_up_to(crew).unwrap_or(0)
    }

    pub(super) fn look_closer(&self, inputs: &mut Inputs) {
        let (island, clan, rival) = (self.position.island(), self.clan, self.chief_rival());
        inputs.flag(island.rules.numbers.fallen_statue == FallenStatue::Nothing);
        inputs.amount(unusual(island.rules.numbers, |set| set.volcano_spaces), 4);
        inputs.one_of(rounds_to_come(island) as i32, 0, 8);
        inputs.one_of(self.surplus, -3, 3);
        inputs.one_of(clan.holdings.wood, 0, 3);
        inputs.one_of(clan.reserve.count(), 0, 4);
        inputs.one_of(self.position.empty_fields(), 0, 2);
        inputs.amount(self.statue_for(self.crews[0]), 8);
        Strength::ALL.into_iter().for_each(|strength| inputs.flag(clan.supply[strength] == 0));

        inputs.one_of(rival.reserve.count(), 0, 4);
        inputs.one_of(rival.holdings.wood, 0, 2);
        inputs.one_of(rival.hand.count(), 0, 5);
        inputs.amount(apparent_surplus(rival).clamp(0, 4), 4);
        inputs.amount(rival.holdings.boats, 2);
        inputs.amount(rival.holdings.card.map_or(0, |card| card.withdraw), 4);
        inputs.amount(rival.holdings.standing.tallest().unwrap_or(0), 8);

        // The wood that nobody, only the clan, only rivals, or both are after.
        let mut wood = [0_u8; 4];
        for space in island.wood {
            let is_held = clan.board.occupied().has(space);
            wood[usize::from(is_held) + 2 * usize::from(self.opposition[space] > 0)] += 1;
        }
        wood.into_iter().for_each(|count| inputs.amount(count, 2));

        let numbers = island.rules.numbers;
        inputs.amount(unusual(numbers, |set| set.forest_spaces), 4);
        for card in Card::ALL {
            inputs.amount(unusual(numbers, |set| set.cards[card]), 8);
        }
        inputs.amount(unusual(numbers, |set| set.workers.total()), 8);
    }

    pub(super) fn look_closer_at(&self, mv: Move, inputs: &mut Inputs) {
        match mv {
            Move::Place(strength, space) => self.margin(space, strength.get() as i8, inputs),
            Move::Lose(Worker { strength, space, .. })
            | Move::Withdraw(Worker { strength, space, .. }) => {
                self.margin(space, -(strength.get() as i8), inputs);
            }
            Move::Swap(weaker, stronger) => {
                let change = stronger.strength as i8 - weaker.strength as i8;
                self.margin(weaker.space, change, inputs);
                self.margin(stronger.space, -change, inputs);
            }
            _ => {}
        }
    }

    /// By how much the clan's total on `space` would meet its need there after a `change`.
    fn margin(&self, space: Space, change: i8, inputs: &mut Inputs) {
        let total = self.clan.board.at(space).total().saturating_add_signed(change);
        let opposition = || self.opposition[space] as i8;
        inputs.part(0, MARGIN, |inputs| match space.zone() {
            Zone::Boats | Zone::Fields => inputs.one_of(self.surplus + change, -3, 3),
            Zone::Forest if opposition() == 0 => inputs.part(7, 4, |it| it.one_of(total, 0, 3)),
            Zone::Forest => inputs.part(11, 7, |it| it.one_of(total as i8 - opposition(), -3, 3)),
            Zone::Volcano => {
                let statue = self.statue_for(total);
                let waste = if statue == 0 { -1 } else { (total - statue) as i8 };
                inputs.part(18, 6, |inputs| inputs.one_of(waste, -1, 4));
            }
        });
    }

    /// What the rest of the game holds, and how the strongest rival is set for it.
    pub(super) fn look_ahead(&self, inputs: &mut Inputs) {
        let (island, rival) = (self.position.island(), self.chief_rival());
        let mut kinds = [0_u8; EpochKind::ALL.len()];
        island.cards_to_come().for_each(|card| kinds[card.kind() as usize] += 1);
        kinds.into_iter().for_each(|count| inputs.amount(count, 8));
        for zone in Zone::ALL {
            let groups = held(rival, zone).map(|space| apparent(rival.board.at(space)));
            inputs.amount(groups.sum::<u8>(), 8);
        }
        inputs.one_of(self.clan.living(), 4, 15);
        inputs.one_of(self.crews[0] / 2, 0, 6);
        inputs.amount(self.crews[2], 4);
        inputs.amount(island.statues.shortest().unwrap_or(0), 8);
        inputs.amount(island.statues.heights().count() as u8, 8);
        // The strengths of lone workers in the forest, with wood and without.
        for space in held(self.clan, Zone::Forest) {
            let total = usize::from(self.clan.board.at(space).total()).min(4) - 1;
            let state = if island.wood.has(space) { 1 + self.opposition[space].min(1) } else { 0 };
            inputs.mark(4 * usize::from(state) + total, true);
        }
    }
}
