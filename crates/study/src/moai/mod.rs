//! Studying Moai.

mod compare;

use cairn_bots::Playable;
use cairn_core::{Game, Message, Next, Random, Record, Seat, message};
use cairn_moai::{Moai, Move, Score, Step, View};
use cairn_moai_table::{describe_move, step_name};

use crate::comparison::Comparison;
use crate::summary::Shortfall;
use crate::weighing::Effort;
use crate::{Claim, Names, Studied};

impl Studied for Moai {
    const EFFORT: Effort = Effort { candidates: 6, rounds: 12 };
    const HALF_ACCURATE: f32 = 0.6;
    const LUCK_SAMPLES: usize = 128;

    fn stage(&self) -> u8 {
        self.position().island().round
    }

    fn stage_name(stage: u8) -> Message {
        message!("moai-coach-round", round = stage)
    }

    fn turn_label(&self, _: usize) -> Message {
        let step = self.position().island().phase.step().unwrap_or(Step::Bidding);
        message!("moai-coach-turn", round = self.stage(), step = step_name(step))
    }

    fn title(&self, moves: &[Move], names: Names) -> Message {
        let mv = moves.first().copied().unwrap_or(Move::Pass);
        describe_move(&self.view(self.next().seat()), mv, names)
    }

    fn compare(view: &View, one: &[Move], other: &[Move]) -> Comparison {
        compare::compare(view, [one, other])
    }

    fn shortfalls(record: &Record<Self>, winner: Seat, loser: Seat) -> Vec<Shortfall> {
        let [won, lost] = [winner, loser].map(|seat| record.position().position().score(seat));
        let shortfall = |key: &'static str, points: fn(Score) -> u16| Shortfall {
            points: i32::from(points(won)) - i32::from(points(lost)),
            words: message!(key, one = points(won), other = points(lost)),
        };
        vec![
            shortfall("moai-coach-short-statues", |score| score.standing + score.fallen),
            shortfall("moai-coach-short-workers", |score| score.workers),
            shortfall("moai-coach-short-wood", |score| score.wood),
        ]
    }

    fn guide() -> Vec<Claim> {
        Vec::new()
    }

    fn play_to_forecast(&mut self, random: &mut Random) {
        if self.next() != Next::Over {
            self.play_on(random);
        }
    }
}
