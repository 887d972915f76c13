//! Two moves of one decision are played out to the end of the round, against the same luck. The
//! net learns to rate them as far apart as they end, which has far less noise than crediting a
//! round's result to all of its moves.

use cairn_core::{Next, Random, Seat};
use cairn_moai::{Move, Position};
use cairn_neural::{Inputs, Learner, Slopes};

use super::episode::{final_points, leads};
use crate::forecast::place_at;
use crate::moai::net::{Evaluator, Head, Layer, POINTS_PER_LOGIT, describe};
use crate::moai::policy::{Ratings, expected_points, finish_round};
use crate::moai::situation::Situation;

/// The chance of a duel for each move that the net likes as much as the one played.
const EAGERNESS: f32 = 0.07;
/// Even a move that the net dislikes is challenger now and then, in case it is wrong.
const LEAST_ODDS: f32 = 0.01;

pub(super) struct Duel {
    position: Position,
    seat: Seat,
    moves: [Move; 2],
}

impl Duel {
    /// Perhaps one between the option that was `played` and another: the closer, the likelier.
    pub(super) fn draw(
        &position: &Position,
        seat: Seat,
        ratings: &Ratings,
        played: usize,
        random: &mut Random,
    ) -> Option<Self> {
        let odds = ratings.odds().enumerate().map(|(place, odds)| match place == played {
            true => 0.0,
            false => odds.sqrt().sqrt().max(LEAST_ODDS),
        });
        let scale = odds.clone().sum::<f32>().max(1.0 / EAGERNESS);
        let other = place_at(random.fraction() * scale, odds)?;
        Some(Self { position, seat, moves: [played, other].map(|place| ratings.options[place]) })
    }

    pub(super) fn study(&self, learner: &mut Learner, random: &mut Random) {
        let (net, luck) = (Evaluator(learner.net()), Random::new(random.next_u64()));
        let [one, other] = self.moves.map(|mv| self.lead_after(net, mv, luck.clone()));

        let head = Head::deciding(&self.position, self.seat);
        let (situation, mut common) =
            (Situation::new(&self.position, self.seat), Inputs::starting_at(0));
        describe(head.row(), &situation, &mut common);
        let shared = net.0.feed(&Layer::ZERO, common.active());
        let passes = self.moves.map(|mv| {
            let mut inputs = Inputs::starting_at(0);
            head.describe_move(&situation, mv, &mut inputs);
            (net.0.feed(&shared, inputs.active()), inputs)
        });
        let expected = net.logit(head, &passes[0].0) - net.logit(head, &passes[1].0);
        let miss = one - other - POINTS_PER_LOGIT * expected;

        let mut asked = Slopes::ZERO;
        for ((layer, inputs), delta) in passes.iter().zip([miss, -miss]) {
            let slopes = learner.raise_output(head.row(), layer, delta);
            learner.raise_units(inputs.active(), &slopes);
            asked.add(&slopes, 1.0);
        }
        learner.raise_units(common.active(), &asked);
    }

    fn lead_after(&self, net: Evaluator, mv: Move, mut luck: Random) -> f32 {
        let mut position = self.position;
        position.play_unchecked(mv);
        if position.island().round == self.position.island().round {
            finish_round(net, &mut position, &mut luck);
        }
        let is_over = position.next() == Next::Over;
        let points =
            if is_over { final_points(&position) } else { expected_points(net, &position) };
        leads(&position, points)[self.seat]
    }
}
