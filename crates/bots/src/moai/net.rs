//! Moai's net has a head for each kind of decision, one that tells how likely a guess at a clan's
//! secrets is, and a wider one that judges positions. Each head has units of its own.

use cairn_core::{Random, Seat};
use cairn_moai::{Move, Phase, Position};
use cairn_neural::{BLOCK, Inputs, Net};

use super::situation::Situation;
use crate::weights::{Weights, shipped};

const BLOCKS: usize = 2;
const JUDGE_BLOCKS: usize = 3;
// A head's rows: its output, then its inputs about the situation, and those about one move or, for
// the judge, about the clan's prospects. Each of the two has a second part, which looks closer.
const SITUATION: usize = 1;
const CLOSER: usize = 64;
const DETAILS: usize = 128;
const CLOSER_DETAILS: usize = 192;
const HEAD_ROWS: usize = 240;
/// The first of the judge's rows, which follow those of the other heads.
pub(super) const JUDGE: usize = (Head::Likelihood as usize + 1) * HEAD_ROWS * BLOCKS / JUDGE_BLOCKS;
/// Each decision sets most inputs before this row. Later ones start at 0, so unused ones stay so.
const BUSY_ROWS: usize = 44;
/// The input before it is always 1.
const FIRST_FEATURE: usize = SITUATION + 1;
/// The judge's outputs count in this many points.
pub(super) const JUDGE_SCALE: f32 = 3.0;
/// The other outputs count in this much of a logarithm of odds.
const LOGIT_SCALE: f32 = 2.0;
/// The points that a move costs for each factor e less in its odds.
pub(super) const POINTS_PER_LOGIT: f32 = 0.1;

pub(super) type Layer = cairn_neural::Layer<BLOCKS>;
pub(super) type JudgeLayer = cairn_neural::Layer<JUDGE_BLOCKS>;

pub(super) fn is_judges(index: usize) -> bool {
    index >= JUDGE * JUDGE_BLOCKS * BLOCK
}

/// The weight at `index` of an untrained net.
pub(super) fn first_weight(index: usize, random: &mut Random) -> f32 {
    let judges_row = (index / (JUDGE_BLOCKS * BLOCK)).checked_sub(JUDGE);
    match judges_row.unwrap_or(index / (BLOCKS * BLOCK) % HEAD_ROWS) {
        0 => [0.2, -0.2][index % 2],
        SITUATION => 0.2,
        FIRST_FEATURE..BUSY_ROWS => 0.3 * (random.fraction() - 0.5),
        _ => 0.0,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Head {
    Bid,
    /// The Birdman's ties.
    BreakTie,
    Choose,
    Place,
    Swap,
    Carve,
    Lose,
    Withdraw,
    Grow,
    Likelihood,
}

impl Head {
    pub(super) fn deciding(position: &Position, seat: Seat) -> Self {
        match position.island().phase {
            Phase::Bid { .. } => Self::Bid,
            Phase::Rank { .. } | Phase::Award { .. } => Self::BreakTie,
            Phase::Choose { .. } => Self::Choose,
            Phase::Place { .. } if position.clan(seat).reserve.is_empty() => Self::Swap,
            Phase::Place { .. } => Self::Place,
            Phase::Carve { .. } => Self::Carve,
            Phase::Sickness { .. } | Phase::Feed { .. } | Phase::Raided { .. } => Self::Lose,
            Phase::Withdraw { .. } => Self::Withdraw,
            _ => Self::Grow,
        }
    }

    /// Its first row, which is its output's.
    #[inline]
    pub(super) fn row(self) -> usize {
        self as usize * HEAD_ROWS
    }

    #[inline]
    pub(super) fn describe_move(self, situation: &Situation, mv: Move, inputs: &mut Inputs) {
        inputs.restart_at(self.row() + DETAILS);
        inputs.part(0, CLOSER_DETAILS - DETAILS, |inputs| situation.describe_move(mv, inputs));
        inputs.part(0, HEAD_ROWS - CLOSER_DETAILS, |inputs| situation.look_closer_at(mv, inputs));
    }
}

/// What the head that begins at `row` is told, whatever the move.
#[inline]
pub(super) fn describe(row: usize, situation: &Situation, inputs: &mut Inputs) {
    inputs.restart_at(row + SITUATION);
    inputs.part(0, CLOSER - SITUATION, |inputs| situation.describe(inputs));
    inputs.part(0, DETAILS - CLOSER, |inputs| situation.look_closer(inputs));
}

/// All that a head is told that rates no moves.
pub(super) fn describe_prospects(row: usize, situation: &Situation) -> Inputs {
    let mut inputs = Inputs::starting_at(0);
    describe(row, situation, &mut inputs);
    inputs.part(0, CLOSER_DETAILS - DETAILS, |inputs| situation.describe_prospects(inputs));
    inputs.part(0, HEAD_ROWS - CLOSER_DETAILS, |inputs| situation.look_ahead(inputs));
    inputs
}

pub(super) static WEIGHTS: Weights = shipped!("moai", (JUDGE + HEAD_ROWS) * JUDGE_BLOCKS * BLOCK);

#[derive(Clone, Copy)]
pub(super) struct Evaluator<'a>(pub(super) &'a Net);

impl Evaluator<'_> {
    #[inline]
    pub(super) fn in_use() -> Self {
        Self(WEIGHTS.in_use())
    }

    /// The logarithm of the odds that a good player's clan is like this one, against a clan whose
    /// secrets were drawn evenly, but for a constant.
    pub(super) fn likelihood(self, situation: &Situation) -> f32 {
        let inputs = describe_prospects(Head::Likelihood.row(), situation);
        self.logit(Head::Likelihood, &self.0.feed(&Layer::ZERO, inputs.active()))
    }

    #[inline]
    pub(super) fn logit(self, head: Head, layer: &Layer) -> f32 {
        LOGIT_SCALE * self.0.output(head.row(), layer)
    }

    /// The logarithm of the odds of each of `options`.
    pub(super) fn logits(
        self,
        head: Head,
        situation: &Situation,
        options: &[Move],
    ) -> impl Iterator<Item = f32> {
        let mut inputs = Inputs::starting_at(0);
        describe(head.row(), situation, &mut inputs);
        let shared = self.0.feed(&Layer::ZERO, inputs.active());
        options.iter().map(move |&mv| {
            head.describe_move(situation, mv, &mut inputs);
            self.logit(head, &self.0.feed(&shared, inputs.active()))
        })
    }

    /// The points that the clan will still gain, but for a constant, as a round begins.
    pub(super) fn points_to_come(self, situation: &Situation) -> f32 {
        let layer = self.0.feed(&JudgeLayer::ZERO, describe_prospects(JUDGE, situation).active());
        JUDGE_SCALE * self.0.output(JUDGE, &layer)
    }
}
