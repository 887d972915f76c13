//! Studying Moai.

mod compare;
mod lessons;
mod reason;

use cairn_bots::Playable;
use cairn_core::{Game, Message, Names, Next, Random, Record, Rung, Seat, message};
use cairn_moai::{Moai, Move, Score, Step, View};
use cairn_moai_table::{describe_move, step_name};

use crate::comparison::Comparison;
use crate::guide::Figures;
use crate::studied::{Effort, Shortfall};
use crate::sureness::Sureness;
use crate::{Claim, Lesson, Studied};

impl Studied for Moai {
    const EFFORT: Effort = Effort { candidates: 5, rounds: 8 };
    const HALF_ACCURATE: f32 = 0.6;
    const LESSONS: &[Lesson<Self>] = lessons::LESSONS;
    const LUCK_SAMPLES: usize = 64;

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

    fn reason(&self, turn: &[Move]) -> Message {
        let seat = self.next().seat().unwrap_or_default();
        reason::reason(self.position(), seat, turn.first().copied().unwrap_or(Move::Pass))
    }

    fn sureness(_: Rung) -> Sureness {
        Sureness(5)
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
        Figures(include_str!("figures.txt")).claims("moai-guide", Self::LESSONS)
    }

    /// To the end of the round, or of the next in the upkeep. A second whole round
    /// would cost three times as much, and add more noise than it takes from the judge's errors.
    fn horizon(&self) -> u32 {
        1 + u32::from(self.position().island().phase.step() == Some(Step::Upkeep))
    }

    fn play_to_forecast(&mut self, random: &mut Random) {
        if self.next() != Next::Over {
            self.play_on(random);
        }
    }
}
