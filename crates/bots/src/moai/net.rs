//! Moai's net has a head for each kind of decision, three that add up to the judge of positions,
//! and one that tells how likely a guess at a clan's secrets is. Each head has units of its own.

use std::sync::LazyLock;

use cairn_core::Seat;
use cairn_moai::{Move, Phase, Position};
use cairn_neural::{Inputs, Net};

use super::situation::Situation;

pub(super) const BLOCKS: usize = 1;
// A head's rows: its output, then its inputs about the situation, and those about one move or, for
// a judge, about the clan's prospects. Each of the two has a second part, which looks closer.
pub(super) const SITUATION: usize = 1;
const CLOSER: usize = 64;
const DETAILS: usize = 128;
const CLOSER_DETAILS: usize = 192;
pub(super) const HEAD_ROWS: usize = 240;
pub(super) const ROWS: usize = (Head::Likelihood as usize + 1) * HEAD_ROWS;
/// The judge's outputs count in this many points.
pub(super) const JUDGE_SCALE: f32 = 3.0;
/// The other outputs count in this much of a logarithm of odds.
const LOGIT_SCALE: f32 = 2.0;

pub(super) type Layer = cairn_neural::Layer<BLOCKS>;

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
    FirstJudge,
    SecondJudge,
    ThirdJudge,
    Likelihood,
}

impl Head {
    pub(super) const JUDGES: [Self; 3] = [Self::FirstJudge, Self::SecondJudge, Self::ThirdJudge];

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
    pub(super) fn describe(self, situation: &Situation, inputs: &mut Inputs) {
        inputs.restart_at(self.row() + SITUATION);
        inputs.part(0, CLOSER - SITUATION, |inputs| situation.describe(inputs));
        inputs.part(0, DETAILS - CLOSER, |inputs| situation.look_closer(inputs));
    }

    #[inline]
    pub(super) fn describe_move(self, situation: &Situation, mv: Move, inputs: &mut Inputs) {
        inputs.restart_at(self.row() + DETAILS);
        inputs.part(0, CLOSER_DETAILS - DETAILS, |inputs| situation.describe_move(mv, inputs));
        inputs.part(0, HEAD_ROWS - CLOSER_DETAILS, |inputs| situation.look_closer_at(mv, inputs));
    }

    /// All that a head is told that rates no moves.
    pub(super) fn describe_prospects(self, situation: &Situation, inputs: &mut Inputs) {
        self.describe(situation, inputs);
        inputs.part(0, CLOSER_DETAILS - DETAILS, |inputs| situation.describe_prospects(inputs));
        inputs.part(0, HEAD_ROWS - CLOSER_DETAILS, |inputs| situation.look_ahead(inputs));
    }
}

#[derive(Clone, Copy)]
pub(super) struct Evaluator<'a>(pub(super) &'a Net<BLOCKS>);

pub(super) static SHIPPED: LazyLock<Evaluator> = LazyLock::new(|| {
    static NET: LazyLock<Net<BLOCKS>> =
        LazyLock::new(|| crate::training::net_in_use(ROWS, include_bytes!("weights.bin")));
    Evaluator(&NET)
});

impl Evaluator<'_> {
    /// The logarithm of the odds that a good player's clan is like this one, against a clan whose
    /// secrets were drawn evenly, but for a constant.
    pub(super) fn likelihood(self, situation: &Situation) -> f32 {
        let mut inputs = Inputs::starting_at(0);
        Head::Likelihood.describe_prospects(situation, &mut inputs);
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
        head.describe(situation, &mut inputs);
        let shared = self.0.feed(&Layer::ZERO, inputs.active());
        options.iter().map(move |&mv| {
            head.describe_move(situation, mv, &mut inputs);
            self.logit(head, &self.0.feed(&shared, inputs.active()))
        })
    }

    /// The points that the clan will still gain, but for a constant, as a round begins.
    pub(super) fn points_to_come(self, situation: &Situation) -> f32 {
        let mut inputs = Inputs::starting_at(0);
        Head::FirstJudge.describe_prospects(situation, &mut inputs);
        let opinion = |head: Head| {
            let opinion = self.0.output(head.row(), &self.0.feed(&Layer::ZERO, inputs.active()));
            inputs.shift(HEAD_ROWS);
            opinion
        };
        JUDGE_SCALE * Head::JUDGES.into_iter().map(opinion).sum::<f32>()
    }
}
