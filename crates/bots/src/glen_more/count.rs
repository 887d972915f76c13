//! Judges without a net: what a clan has, times what each thing is taken to be worth.

use cairn_core::{Game, Seat};
use cairn_glen_more::{GlenMore, Move};

use super::outlook::tiles_at_next_turn;
use super::planner::{Plan, best_plans};

/// Worth in points. Points, coins and the cards of the final scoring count as they stand.
#[derive(Clone, Copy)]
pub(super) struct Heuristic {
    /// A point that the next scoring would give now.
    pub(super) scoring: f32,
    /// A point of the size penalty as it stands.
    pub(super) size: f32,
    pub(super) cube: f32,
    pub(super) barrel: f32,
    /// A clan member. Without any, a clan can place no tile.
    pub(super) member: f32,
}

/// The loss in having no clan member while turns are left.
const STRANDED: f32 = 20.0;
/// How many turns `greedy` polishes, and `flat` plays out.
const SHORT_LIST: usize = 16;

impl Heuristic {
    /// Frozen.
    pub(super) const GREEDY: Self =
        Self { scoring: 1.0, size: 1.0, cube: 1.25, barrel: 1.0, member: 0.75 };

    pub(super) fn of(&self, game: &GlenMore, seat: Seat) -> f32 {
        let (clan, reckoning) = (game.clan(seat), game.reckoning_now(seat));
        let mut count = f32::from(reckoning.total() - reckoning.size)
            + self.size * f32::from(reckoning.size)
            + self.scoring * f32::from(game.scoring_now().total(seat));
        if tiles_at_next_turn(game, seat) > 0 {
            let members = game.territory(seat).member_count();
            count += self.cube * f32::from(clan.cubes.total())
                + self.barrel * f32::from(clan.barrels)
                + if members == 0 { -STRANDED } else { self.member * f32::from(members) };
        }
        count
    }

    /// The turns that look best by this count, the best first.
    pub(super) fn short_list(&self, game: &GlenMore) -> Vec<Plan> {
        best_plans(game, SHORT_LIST, &|after| lead(after, |seat| self.of(after, seat)))
    }
}

/// The mover's `worth` over the mean of its rivals'.
pub(super) fn lead(game: &GlenMore, worth: impl Fn(Seat) -> f32) -> f32 {
    let rivals = game.players().seats().filter(|&seat| seat != game.mover());
    worth(game.mover()) - rivals.map(&worth).sum::<f32>() / (game.players().get() - 1) as f32
}

pub(super) fn greedy(game: &GlenMore) -> Vec<Move> {
    Heuristic::GREEDY.short_list(game)[0].moves(game)
}
