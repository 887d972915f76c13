use cairn_core::{Bot, BySeat, Game, Message, Random, Seat};

use crate::search::Method;
use crate::tree::{Lookahead, Tree};
use crate::{Forecast, Limit};

/// How hard a level searches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Level {
    /// How many turns it considers.
    pub candidates: usize,
    /// Its fixed work, over all candidates. With none, it judges each where it ends.
    pub playouts: u32,
    /// Steps of [`Playable::play_on`] in a playout, before [`Playable::forecast`] judges it.
    pub horizon: u32,
    /// How far it misjudges a turn, either way, in win chance.
    pub error: f32,
}

/// What search needs to know of a game. A *turn* is a seat's moves until another seat or chance is
/// next, or until a move that [ends the turn](Game::ends_turn). It may start in mid-turn.
///
/// Where a method takes `self`, that is a world made by [`Game::sample`], not the real position.
pub trait Playable: Game {
    /// What a point of lead is worth beside the win chance. It keeps a player trying when the game
    /// is all but won or lost.
    const POINT_WORTH: f32 = 0.002;

    /// The frozen baseline's turn. Called only when a seat is next.
    fn greedy(view: &Self::View) -> Vec<Self::Move>;

    /// Called only with the four [levels](Bot::LEVELS).
    fn level(bot: Bot) -> Level;

    /// From one to `count` turns for the seat that is next, the most promising first. Each must
    /// be legal in every world that gives this seat the same view.
    fn candidates(&self, count: usize, random: &mut Random) -> Vec<Vec<Self::Move>>;

    /// The [candidates](Self::candidates) that may be the best, so that a clear choice is quick.
    #[doc(hidden)]
    fn contenders(&self, count: usize, random: &mut Random) -> Vec<Vec<Self::Move>> {
        self.candidates(count, random)
    }

    /// A world for a playout: [`Game::sample`], with any better guess at what rivals did in secret.
    fn imagine(view: &Self::View, random: &mut Random) -> Self {
        Self::sample(view, random)
    }

    /// Plays a move that is known to be legal.
    fn apply(&mut self, mv: Self::Move) {
        let played = self.play(mv);
        debug_assert!(played.is_ok(), "{mv} is illegal");
    }

    /// One step of a playout, in a game that is not over: at least one move, by the playout policy
    /// or by chance. Returns how many moves it made. All candidates meet the same `random`, so the
    /// less its use depends on the position, the less luck there is in comparing them.
    fn play_on(&mut self, random: &mut Random) -> u32;

    /// A step of the coach's playouts, which grow no tree and so need good moves throughout.
    #[doc(hidden)]
    fn play_with_care(&mut self, random: &mut Random) -> u32 {
        self.play_on(random)
    }

    /// Judges a game that is not over.
    fn forecast(&self) -> Forecast;

    /// The win chances to show for the mean of some playouts' forecasts. It changes no move.
    fn calibrated(win_chances: BySeat<f32>) -> BySeat<f32> {
        win_chances
    }

    /// What speaks for `turn`, in numbers that the mover can see.
    fn reason(&self, turn: &[Self::Move]) -> Message;

    /// Whether two turns are too alike for a hint to show both.
    fn alike(one: &[Self::Move], other: &[Self::Move]) -> bool {
        one == other
    }

    /// For a game without secrets, where search can grow a tree of turns before each playout. Plays
    /// chance until a seat is next, shows `pick` that seat's branches, and plays the one at the
    /// place that it answers. With the place comes the memo that this returned when it last played
    /// that branch. A game that leaves this out gets playouts alone.
    fn play_branch(&mut self, _random: &mut Random, _pick: Pick) -> Memo {
        Memo::default()
    }

    /// An empty tree for one candidate.
    #[doc(hidden)]
    fn lookahead() -> Box<dyn Lookahead<Self>> {
        Box::new(Tree::new(Self::play_branch))
    }

    /// The turn of `flat` or of a level. Called only when a seat is next.
    fn search(view: &Self::View, bot: Bot, limit: Limit, random: &mut Random) -> Vec<Self::Move> {
        let level = Self::level(if bot == Bot::Flat { Bot::Medium } else { bot });
        Method::<Self>::of(level).best_turn(view, limit, random)
    }
}

/// A turn that a tree may try.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Branch {
    /// Tells it from the seat's other turns, and stays the same whatever chance has done.
    pub key: u8,
    /// The logarithm of the odds that it is the best, but for a constant.
    pub appeal: f32,
}

/// What a game wants to remember about a branch. It is all zeros at first.
pub type Memo = [u8; 16];

/// Chooses among a seat's branches.
pub type Pick<'a> = &'a mut dyn FnMut(Seat, &[Branch]) -> (usize, Memo);
