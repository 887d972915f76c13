use cairn_core::{Game, PlayerCount, Random};

use crate::{Forecast, Leaning, Limit, Manner, Search, Weights};

/// What the computer players need to know of a game. A *turn* is a seat's moves until another seat
/// or chance is next, or until a move that [ends the turn](Game::ends_turn). It may start in mid-turn.
///
/// Where a method takes `self`, that is a world made by [`Game::sample`], not the real position.
/// One that takes a view is called only when that view's seat is next.
pub trait Playable: Game {
    /// How each rung plays, the weakest first.
    const RUNGS: [Manner; 12];
    /// The search of the highest rung.
    const EXPERT: Search;
    /// What a point of lead is worth beside the win chance. It keeps a player trying when the game
    /// is all but won or lost.
    const POINT_WORTH: f32;

    type Tree: Tree<Self>;

    fn weights() -> &'static Weights;

    /// The turn of the baseline `greedy`.
    fn greedy(view: &Self::View) -> Vec<Self::Move>;

    /// The turn of `flat`, in a game that has it among its [baselines](Game::BASELINES).
    fn flat(view: &Self::View, _limit: Limit, _random: &mut Random) -> Vec<Self::Move> {
        Self::greedy(view)
    }

    /// The turn of a [weak](Manner::Weak) player.
    fn weak_turn(
        view: &Self::View,
        weakness: f32,
        leaning: Option<Leaning>,
        random: &mut Random,
    ) -> Vec<Self::Move>;

    /// From one to `count` turns for the seat that is next, the most promising first. Each must
    /// be legal in every world that gives this seat the same view.
    fn candidates(
        &self,
        count: usize,
        breadth: Breadth,
        random: &mut Random,
    ) -> Vec<Vec<Self::Move>>;

    /// What the net thinks of a candidate before any playout, but for a constant: as the sum of
    /// the [worths](Forecast::worth) of as many playouts as that opinion is worth.
    fn hunch(&self, _turn: &[Self::Move]) -> f32 {
        0.0
    }

    /// A world for a playout: [`Game::sample`], with any better guess at what rivals did in secret.
    fn imagine(view: &Self::View, random: &mut Random) -> Self {
        Self::sample(view, random)
    }

    /// Plays a move that is known to be legal.
    fn apply(&mut self, mv: Self::Move);

    /// One step of a playout, in a game that is not over. All candidates meet the same `random`, so
    /// the less its use depends on the position, the less luck there is in comparing them.
    fn play_on(&mut self, random: &mut Random);

    /// What the net expects, or the result once the game is over.
    fn forecast(&self) -> Forecast;
}

/// Which candidates are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breadth {
    /// Poor ones too, to fill the count.
    Any,
    /// Only those that may be the best, so that a clear choice is quick.
    Promising,
}

/// What search has learnt about the turns that follow one candidate.
pub trait Tree<G>: Default {
    /// Plays down the tree, and one turn beyond it.
    fn descend(&mut self, game: &mut G, luck: &mut Random);

    /// Credits the last descent with how it ended. Returns what that says of the candidate.
    fn learn(&mut self, forecast: Forecast, players: PlayerCount) -> Forecast;

    /// A young tree misjudges in the same way in every descent, which their spread does not show.
    /// This is by how much win chance, after a single one.
    fn doubt(&self) -> f32 {
        0.0
    }
}

/// For a game whose search has playouts alone.
impl<G> Tree<G> for () {
    fn descend(&mut self, _: &mut G, _: &mut Random) {}

    fn learn(&mut self, forecast: Forecast, _: PlayerCount) -> Forecast {
        forecast
    }
}
