//! Spending movement points.

use cairn_glen_more::{Action, Move, Phase, Plot};

use super::{Guide, Routine};

/// With fewer tiles left than this, one clan member is enough.
const LATE: u8 = 14;

impl<G: Guide> Routine<'_, G> {
    #[inline]
    pub(super) fn move_people(&mut self) {
        while self.game.steps() > 0 {
            let (usual, own) = (self.usual_step(), self.game.own());
            let may_promote = self.game.phase() == Phase::Activate;
            let steps = own.manned().iter().flat_map(|from| {
                let walks = own.around(from).iter().map(move |to| Move::Walk { from, to });
                walks.chain(may_promote.then_some(Move::Promote(from)))
            });
            let others = steps.map(Some).chain([None]).filter(|&other| other != usual);
            let Some(step) = self.guide.choose(usual, others) else { break };
            self.act(step);
        }
    }

    /// Promotes a spare member, or else follows the newest tile.
    #[inline]
    fn usual_step(&self) -> Option<Action> {
        let own = self.game.own();
        let needed = if self.is_last_turn() { 0 } else { 1 + u8::from(self.tiles_left >= LATE) };
        if own.member_count() > needed && self.game.phase() == Phase::Activate {
            let hemmed_in = |&plot: &Plot| own.around(plot).len() + 8 * own.members(plot) as usize;
            return own.manned().iter().max_by_key(hemmed_in).map(Move::Promote);
        }
        let to = own.plots().newest().filter(|&newest| own.members(newest) == 0)?;
        let from = (own.around(to) & own.manned()).oldest()?;
        Some(Move::Walk { from, to })
    }
}
