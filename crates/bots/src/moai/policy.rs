//! Playing and judging by the net alone.

use arrayvec::ArrayVec;
use cairn_core::{BySeat, Next, Random, Seat};
use cairn_moai::{Move, Phase, Position};

use super::net::{Evaluator, Head};
use super::options::{MOST_OPTIONS, MoveList, list_options, spots};
use super::situation::Situation;
use crate::forecast::{decay, place_at};

/// The net's liking for each of a decision's options, with room for the next decision.
#[derive(Default)]
pub(super) struct Ratings {
    pub(super) options: MoveList,
    /// The logarithms of the options' odds.
    pub(super) logits: ArrayVec<f32, MOST_OPTIONS>,
}

impl Ratings {
    /// Rates the options of `seat`, which is next.
    pub(super) fn rate(&mut self, net: Evaluator, position: &Position, seat: Seat) {
        self.options.clear();
        list_options(position, seat, &mut self.options);
        self.logits.clear();
        if self.options.len() == 1 {
            return self.logits.push(0.0);
        }
        let (head, situation) = (Head::deciding(position, seat), Situation::new(position, seat));
        self.logits.extend(net.logits(head, &situation, &self.options));
    }

    /// Drops the options that `allows` refuses, unless it refuses all.
    pub(super) fn keep(&mut self, allows: impl Fn(Move) -> bool) {
        if self.options.iter().any(|&mv| allows(mv)) {
            let mut options = self.options.iter();
            self.logits.retain(|_| options.next().is_some_and(|&mv| allows(mv)));
            self.options.retain(|mv| allows(*mv));
        }
    }

    /// Each option's odds, against 1 for the favourite.
    pub(super) fn odds(&self) -> impl Iterator<Item = f32> + Clone {
        let most = self.logits.iter().copied().fold(f32::MIN, f32::max);
        self.logits.iter().map(move |logit| decay(most - logit))
    }

    /// The place of an option, drawn by its odds.
    pub(super) fn draw(&self, random: &mut Random) -> usize {
        place_at(random.fraction() * self.odds().sum::<f32>(), self.odds()).unwrap_or(0)
    }

    /// The net's favourite, but a bid by its odds: a bid that could be foreseen would be outbid.
    pub(super) fn playout_move(
        &mut self,
        net: Evaluator,
        position: &Position,
        seat: Seat,
        random: &mut Random,
    ) -> Move {
        self.rate(net, position, seat);
        match position.island().phase {
            Phase::Bid { .. } => self.options[self.draw(random)],
            _ => self.favourite(position, seat),
        }
    }

    /// A tie goes by what lies on the spaces. Their numbers decide only between those that look alike.
    pub(super) fn favourite(&self, position: &Position, seat: Seat) -> Move {
        let spots = |place: usize| spots(position, seat, self.options[place]);
        let better = |best: usize, place: usize| {
            let order = self.logits[place].total_cmp(&self.logits[best]);
            if order.then_with(|| spots(place).cmp(&spots(best))).is_gt() { place } else { best }
        };
        self.options[(1..self.options.len()).fold(0, better)]
    }
}

/// Plays until the next round begins or the game ends, and returns how many moves that took.
pub(super) fn play_round(
    position: &mut Position,
    random: &mut Random,
    mut decide: impl FnMut(&Position, Seat) -> Move,
) -> u32 {
    // Draws and deals have a generator each, so that all candidates meet the same epoch cards
    // however many cards their clans are dealt.
    let [mut draws, mut deals] = [(); 2].map(|()| Random::new(random.next_u64()));
    let round = position.island().round;
    let mut moves = 0;
    while position.island().round == round {
        let mv = match (position.next(), position.island().phase) {
            (Next::Seat(seat), _) => Some(decide(position, seat)),
            (_, Phase::Draw { .. }) => position.random_chance_move(&mut draws),
            _ => position.random_chance_move(&mut deals),
        };
        let Some(mv) = mv else { break };
        position.play_unchecked(mv);
        moves += 1;
    }
    moves
}

/// [`play_round`] as in a playout.
pub(super) fn finish_round(net: Evaluator, position: &mut Position, random: &mut Random) -> u32 {
    let (mut bluffs, mut ratings) = (Random::new(random.next_u64()), Ratings::default());
    play_round(position, random, |position, seat| {
        ratings.playout_move(net, position, seat, &mut bluffs)
    })
}

/// Each seat's expected final points, but for a constant, as a round begins.
pub(super) fn expected_points(net: Evaluator, position: &Position) -> BySeat<f32> {
    let mut points = BySeat::default();
    for seat in position.seats() {
        let situation = Situation::new(position, seat);
        points[seat] = f32::from(situation.points[seat]) + net.points_to_come(&situation);
    }
    points
}
