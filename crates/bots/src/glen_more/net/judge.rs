//! Rates many turns from one position, and works out again only what a turn has changed.

use arrayvec::ArrayVec;
use cairn_core::{BySeat, Game, MAX_SEATS, Seat};
use cairn_glen_more::{Chain, GlenMore, Market};
use cairn_neural::Inputs;

use super::holdings::Holdings;
use super::table::{Counts, Pace, describe_stacks};
use super::{Evaluator, HOLDINGS, Layer, PACE, STACKS, STANDING, banked, first_row, outputs};
use crate::glen_more::outlook::nobody_moves_again;

/// All that a turn changes for the rivals, beside the chain: the market, and the mover's counts.
type Bearing = (Market, [i16; 4]);

pub(super) struct TurnJudge<'a> {
    net: Evaluator<'a>,
    inputs: Inputs,
    /// Of the stacks, and of a rival's holdings.
    steady: ArrayVec<Layer, MAX_SEATS>,
    holdings: BySeat<Holdings>,
    /// After the turn that was rated last. What follows holds while this stays the same.
    chain: Option<Chain>,
    pace: Pace,
    is_over: bool,
    paced: ArrayVec<Layer, MAX_SEATS>,
    /// The mean of the rivals' points.
    rivals: ArrayVec<(Bearing, f32), 16>,
}

impl<'a> TurnJudge<'a> {
    pub(super) fn new(net: Evaluator<'a>, game: &GlenMore) -> Self {
        let (mut inputs, mut holdings) =
            (Inputs::starting_at(first_row(game) + STACKS), BySeat::default());
        describe_stacks(game, &mut inputs);
        let stacks = net.0.feed(&Layer::ZERO, inputs.active());
        let steady = game.players().seats().map(|seat| {
            inputs.restart_at(first_row(game) + HOLDINGS);
            if seat != game.mover() {
                holdings[seat] = Holdings::describe(game, seat, &mut inputs);
            }
            net.0.feed(&stacks, inputs.active())
        });
        let steady: ArrayVec<_, _> = steady.collect();
        let (pace, paced, rivals) = (Pace::default(), steady.clone(), ArrayVec::new());
        Self { net, inputs, steady, holdings, chain: None, pace, is_over: false, paced, rivals }
    }

    /// The points that the mover is expected to end above the mean of its rivals.
    pub(super) fn lead(&mut self, after: &GlenMore) -> f32 {
        let (mover, counts) = (after.mover(), Counts::of(after));
        if self.chain.as_ref() != Some(after.chain()) {
            self.set_pace(after);
        }
        let bearing = (after.market(), counts.of_seat(mover));
        let known = self.rivals.iter().find(|(known, _)| *known == bearing).map(|&(_, mean)| mean);
        let rivals = known.unwrap_or_else(|| {
            let rivals = after.players().seats().filter(|&seat| seat != mover);
            let total: f32 = rivals.map(|rival| self.points(after, &counts, rival)).sum();
            let mean = total / (after.players().get() - 1) as f32;
            // With no room left it is only worked out again.
            let _ = self.rivals.try_push((bearing, mean));
            mean
        });
        self.points(after, &counts, mover) - rivals
    }

    fn set_pace(&mut self, after: &GlenMore) {
        (self.chain, self.pace) = (Some(*after.chain()), Pace::of(after));
        self.is_over = nobody_moves_again(after);
        self.rivals.clear();
        for (seat, paced) in after.players().seats().zip(&mut self.paced) {
            self.inputs.restart_at(first_row(after) + PACE);
            self.pace.describe(after, seat, &mut self.inputs);
            *paced = self.net.0.feed(&self.steady[seat.index()], self.inputs.active());
        }
    }

    fn points(&mut self, after: &GlenMore, counts: &Counts, seat: Seat) -> f32 {
        let banked = banked(after, counts, seat);
        if self.is_over {
            return banked;
        }
        let inputs = &mut self.inputs;
        inputs.restart_at(first_row(after) + HOLDINGS);
        if seat == after.mover() {
            self.holdings[seat] = Holdings::describe(after, seat, inputs);
        }
        inputs.go_to(first_row(after) + STANDING);
        self.pace.describe_standing(after, seat, counts, &self.holdings[seat], inputs);
        let layer = self.net.0.feed(&self.paced[seat.index()], inputs.active());
        banked + self.net.to_come(&layer, outputs(after, self.pace.tiles_at(seat)))
    }
}
