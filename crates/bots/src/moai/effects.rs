//! What one move would change, as inputs of the net.

use cairn_core::Seat;
use cairn_moai::{Card, Cards, EpochId, Move, Space, Spaces, Strength, Target, Worker, Zone};
use cairn_neural::Inputs;

use super::situation::{Situation, apparent, apparent_best_crew, apparent_surplus, claim, held};

/// The inputs that [`Situation::shift`] writes, and those of [`Situation::worker`].
const SHIFT: usize = 32;
const WORKER: usize = SHIFT + 5;

impl Situation<'_> {
    pub(super) fn describe_move(&self, mv: Move, inputs: &mut Inputs) {
        match mv {
            Move::Bid(cards) => self.bid(cards, inputs),
            Move::Rank(seat) | Move::Award(seat) => {
                inputs.flag(seat == self.seat);
                self.rival(seat, inputs);
            }
            Move::Choose(id, target) => self.choice(id, target, inputs),
            Move::Place(strength, space) => self.worker(strength, space, 1, inputs),
            Move::Lose(Worker { strength, space, .. })
            | Move::Withdraw(Worker { strength, space, .. }) => {
                self.worker(strength, space, -1, inputs);
            }
            Move::Swap(weaker, stronger) => {
                let change = stronger.strength as i8 - weaker.strength as i8;
                self.shift(weaker.space, change, inputs);
                self.shift(stronger.space, -change, inputs);
            }
            Move::Carve(space) => self.carving(space, inputs),
            Move::Raid(strength, victim) => {
                inputs.part(WORKER, 16, |inputs| self.raid(strength, victim, inputs));
            }
            Move::Birth(lower, higher) => {
                inputs.case(lower as usize, 3);
                inputs.case(higher as usize, 3);
                inputs.flag(self.surplus <= 0);
            }
            Move::Build => inputs.part(7, 1, |inputs| inputs.flag(true)),
            // Doing nothing is what the others are measured against.
            Move::Pass | Move::End | Move::Deal(_) | Move::Draw(_) => {}
        }
    }

    fn bid(&self, cards: Cards, inputs: &mut Inputs) {
        inputs.case(cards.total().into(), 9);
        inputs.scaled(cards.total(), 4);
        let kept = self.clan.hand - cards;
        for card in Strength::ALL.map(Card::from) {
            inputs.scaled(cards[card], 1);
            inputs.scaled(kept[card] / 2, 1);
        }
        inputs.flag((kept.count() - kept[Card::Raid]) % 2 == 1);
    }

    fn rival(&self, seat: Seat, inputs: &mut Inputs) {
        let clan = self.position.clan(seat);
        inputs.scaled(f32::from(self.points[seat]) - f32::from(self.best_rival_points), 15);
        inputs.scaled(clan.holdings.wood.min(4), 2);
        inputs.scaled(apparent_best_crew(clan), 8);
        inputs.scaled(apparent_surplus(clan).clamp(-4, 4), 3);
        inputs.scaled(clan.living(), 10);
    }

    fn choice(&self, id: EpochId, target: Option<Target>, inputs: &mut Inputs) {
        let Some(card) = self.position.island().offered().find(|card| card.id == id) else {
            return;
        };
        inputs.case(id.kind as usize, 6);
        inputs.scaled(card.cards, 2);
        inputs.case(card.withdraw.into(), 8);
        inputs.scaled(card.withdraw, 4);
        let Some(target) = target else { return };
        inputs.part(0, 5, |inputs| {
            target.victim().into_iter().for_each(|seat| self.rival(seat, inputs))
        });
        let mut harm = |place, size: u8, typical| {
            inputs.part(2 * place, 2, |inputs| {
                inputs.flag(true);
                inputs.scaled(size, typical);
            });
        };
        match target {
            Target::Wood(seat) => harm(0, apparent_best_crew(self.position.clan(seat)), 8),
            Target::Boat(seat) => {
                harm(1, apparent(self.position.clan(seat).board.at(Space::BOAT)), 3)
            }
            Target::EmptyField => harm(2, self.position.empty_fields(), 3),
            Target::Farmer(_, strength) => harm(3, strength.get(), 2),
            Target::Statue(_, height) => harm(4, height, 6),
            Target::Workers(seat, space) => {
                let group = self.position.clan(seat).board.at(space);
                let unseen = (!group.down.is_empty()).then_some(Strength::Two);
                let weakest = group.up.kinds().chain(unseen).min().map_or(0, Strength::get);
                harm(5 + space.zone() as usize, weakest, 2);
            }
        }
    }

    /// A worker that comes to `space` (`sign` 1) or leaves it (-1).
    fn worker(&self, strength: Strength, space: Space, sign: i8, inputs: &mut Inputs) {
        self.shift(space, sign * strength.get() as i8, inputs);
        inputs.case(strength as usize, 3);
        // Withdrawals are spread over the zones, so weak workers shield the others of theirs.
        let groups = held(self.clan, space.zone()).map(|space| self.clan.board.at(space).all());
        let zone = groups.reduce(|sum, group| sum + group).unwrap_or_default();
        inputs.scaled(zone.count(), 3);
        inputs.scaled(zone[Strength::One], 2);
    }

    /// A change in the clan's total on `space`.
    fn shift(&self, space: Space, change: i8, inputs: &mut Inputs) {
        let before = self.clan.board.at(space).total();
        let totals = [before, before.saturating_add_signed(change)];
        let (start, room) = match space.zone() {
            Zone::Boats | Zone::Fields => (0, 7),
            Zone::Forest if self.position.island().wood.has(space) => (7, 7),
            Zone::Forest => (14, 7),
            Zone::Volcano => (21, 11),
        };
        inputs.part(0, SHIFT, |inputs| {
            inputs.part(start, room, |inputs| {
                inputs.flag(true);
                inputs.scaled(change, 2);
                match space.zone() {
                    Zone::Boats | Zone::Fields => self.food_shift(space, change, inputs),
                    Zone::Forest => self.forest_shift(space, totals, inputs),
                    Zone::Volcano => self.volcano_shift(totals, inputs),
                }
            });
        });
    }

    fn food_shift(&self, space: Space, change: i8, inputs: &mut Inputs) {
        let after = self.surplus + change;
        inputs.flag(space == Space::BOAT);
        inputs.scaled(after.min(0) - self.surplus.min(0), 2);
        inputs.scaled(after.clamp(-6, 0), 3);
        inputs.scaled(after.clamp(0, 6), 3);
        inputs.scaled(self.position.empty_fields().min(4), 2);
    }

    fn forest_shift(&self, space: Space, [before, after]: [u8; 2], inputs: &mut Inputs) {
        let opposition = self.opposition[space];
        inputs.fraction(2.0 * (claim(after, opposition) - claim(before, opposition)));
        inputs.fraction(claim(after, opposition));
        inputs.scaled(after, 3);
        inputs.scaled(opposition, 3);
        // The weights have a row here for the number of the space. Every space gives the same one.
        inputs.scaled(2_u8, 3);
    }

    fn volcano_shift(&self, [before, after]: [u8; 2], inputs: &mut Inputs) {
        let rank = self.crews.iter().filter(|&&crew| crew > before).count();
        let tallest = self.tallest[rank.min(2)];
        let statues = self.position.island().statues;
        let height = |total: u8| f32::from(statues.tallest_up_to(total.min(tallest)).unwrap_or(0));
        let gain = height(after) - height(before);
        let wood_for_it = (self.expected_wood - rank as f32).clamp(0.0, 1.0);
        inputs.scaled(gain, 2);
        inputs.scaled(gain * wood_for_it, 2);
        inputs.fraction(wood_for_it);
        inputs.scaled(height(after), 8);
        inputs.scaled(after, 8);
        inputs.scaled(after.saturating_sub(tallest).min(4), 2);
        inputs.flag(rank >= 1);
        inputs.flag(rank >= 2);
        inputs.flag(before == 0 || after == 0);
    }

    fn carving(&self, space: Space, inputs: &mut Inputs) {
        let total = self.clan.board.at(space).total();
        let height = self.position.statue_for(self.seat, space).unwrap_or(0);
        inputs.flag(true);
        inputs.scaled(height, 4);
        inputs.scaled(total - height, 3);
        inputs.scaled(self.tallest[0] - height, 6);
        inputs.flag(total == self.crews[0]);
    }

    fn raid(&self, strength: Strength, victim: Seat, inputs: &mut Inputs) {
        let board = &self.position.clan(victim).board;
        let inland = (board.occupied() & Spaces::INLAND).map(|space| board.at(space));
        let (seen, unseen) = inland.fold((false, 0), |(seen, unseen), group| {
            (seen || group.up.has(strength), unseen + group.down.count())
        });
        inputs.case(strength as usize, 3);
        inputs.flag(seen);
        inputs.scaled(unseen.min(4), 2);
        self.rival(victim, inputs);
    }
}
