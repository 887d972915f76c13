use cairn_arena::Played;
use cairn_bots::Leaning;
use cairn_bots::training::Course;
use cairn_coach::{Studied, Theme};
use cairn_core::{Game, Options, Random, Record, Seat};

pub(crate) type Moves<G> = Vec<<G as Game>::Move>;

/// What the lab needs to know of a game.
pub(crate) trait Subject: Studied + Course {
    /// What a match counts, to tell how each side played.
    const MEASURES: &[&str];
    /// The steps of a playout that values a turn in the bank.
    const DEEP_HORIZON: u32;

    /// Other numbers than the usual ones, in a game that has sets of them.
    fn varied(_random: &mut Random) -> Option<Options> {
        None
    }

    /// A count for each of the [measures](Self::MEASURES).
    fn measure(played: &Played<Self>, seat: Seat) -> Vec<usize>;

    /// How much `seat` did of what a player with `leaning` likes, such as tiles taken or cards bid.
    fn indulgence(leaning: Leaning, played: &Played<Self>, seat: Seat) -> usize;

    fn theme(&self, solution: &[Self::Move]) -> Theme;

    /// What it adds to a puzzle's rating that there is much to choose from, or much to do.
    fn intricacy(&self, solution: &[Self::Move]) -> f32;

    /// The finished `game` or a variation of it, up to a puzzle that can be proven, and its solution.
    fn provable(game: Record<Self>) -> Option<(Record<Self>, Option<Moves<Self>>)> {
        Some((game, None))
    }

    /// Whether `turn` is as good as `solution`, at a glance.
    fn solves(&self, solution: &[Self::Move], turn: &[Self::Move]) -> bool {
        Self::alike(solution, &turn[..if Self::HAS_SECRETS { 1 } else { turn.len() }])
    }

    /// The ids of the pieces whose owners' wins are counted.
    fn pieces(&self, _seat: Seat) -> Vec<&'static str> {
        Vec::new()
    }
}

/// Each move of `seat`, with the position before it.
pub(crate) fn moves_of<G: Game>(
    played: &Played<G>,
    seat: Seat,
) -> impl Iterator<Item = (G, G::Move)> {
    let own = played.record.replay().filter(move |step| step.before.next().seat() == Some(seat));
    own.map(|step| (step.before, step.mv))
}
