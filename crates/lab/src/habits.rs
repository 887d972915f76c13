//! The guides' experiments: `hard` with one bad habit, in duels against `hard` without it.

use std::collections::BTreeMap;

use cairn_arena::{Contender, Match};
use cairn_bots::{Breadth, Limit, think};
use cairn_core::{Bot, Game, Random, Seat};

use crate::deals::{play, seeds};
use crate::rival::Rival;
use crate::subject::{Moves, Subject};

/// Enough that one of them usually keeps to the habit.
const CANDIDATES: usize = 60;

/// `hard` with a bad habit: each turn as the habit would play it, or `None` if it would not.
pub(crate) struct Habit<G: Game>(pub(crate) fn(&G, Moves<G>) -> Option<Moves<G>>);

impl<G: Subject> Contender<G> for Habit<G> {
    fn think(&self, view: &G::View, _: Seat, random: &mut Random) -> Vec<G::Move> {
        let (world, usual) =
            (G::sample(view, random), think::<G>(view, Bot::Hard, Limit::Work, random));
        let bend = |turn| (self.0)(&world, turn);
        let other =
            || world.candidates(CANDIDATES, Breadth::Any, random).into_iter().find_map(bend);
        bend(usual.clone()).or_else(other).unwrap_or(usual)
    }
}

/// Prints for each habit its share of wins in percent, and the mean points that it ends behind.
/// Then the pieces whose owners win most often when both play well, each with that share.
pub(crate) fn figures<G: Subject>(series: Match) {
    let (hard, games, seeds) = (Rival::from(Bot::Hard), f64::from(series.games), seeds(series));
    let duel = |one: &dyn Contender<G>, seed: u64| {
        let mut players = [one, &hard];
        players.rotate_left(seed as usize % 2);
        play(&players, series.options, seed)
    };
    println!("games {games}");
    for lesson in G::LESSONS {
        let (mut wins, mut behind) = (0.0, 0.0);
        for seed in seeds.clone() {
            let [own, rival] = [seed, seed + 1].map(|place| Seat::ALL[place as usize % 2]);
            let played = duel(&Habit(lesson.bend), seed);
            wins += played.win_share(own);
            behind += f64::from(played.end().points(rival) - played.end().points(own));
        }
        println!("{} {:.0} {:.0}", lesson.id, 100.0 * wins / games, behind / games);
    }

    let mut owners = BTreeMap::<&str, (f64, f64)>::new();
    for played in seeds.map(|seed| duel(&hard, seed)) {
        for seat in played.end().players().seats() {
            for piece in played.end().pieces(seat) {
                let (wins, count) = owners.entry(piece).or_default();
                (*wins, *count) = (*wins + played.win_share(seat), *count + 1.0);
            }
        }
    }
    let common = owners.into_iter().filter(|(_, (_, count))| *count >= games / 3.0);
    let mut shares: Vec<_> = common.map(|(piece, (wins, count))| (piece, wins / count)).collect();
    shares.sort_by(|one, other| other.1.total_cmp(&one.1));
    for (piece, share) in shares.into_iter().take(3) {
        println!("piece {piece} {:.0}", 100.0 * share);
    }
}
