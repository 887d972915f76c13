//! How the rungs play. These are coarse checks: `cairn-lab GAME rungs` has the figures.

use cairn_arena::Match;
use cairn_bots::Leaning;
use cairn_games::{GlenMore, Moai};

use super::matches::{indulgences, mean_counts, play};
use crate::deals::options;
use crate::subject::Subject;

fn series<G: Subject>(games: u32) -> Match {
    Match { games, seed: 1, options: options::<G>(&[]).unwrap() }
}

fn rungs_far_apart_are_in_order<G: Subject>() {
    for lower in [0, 4] {
        let standings = play::<G>(&[G::RUNGS[lower + 4], G::RUNGS[lower]], series::<G>(20), |_| {});
        assert!(standings[0].wins.mean > 0.7, "{} rung {}: {standings:?}", G::NAME, lower + 1);
    }
}

#[test]
fn a_rung_beats_one_four_below() {
    rungs_far_apart_are_in_order::<GlenMore>();
    rungs_far_apart_are_in_order::<Moai>();
}

fn leanings_show<G: Subject>(games: u32) {
    for manner in &G::RUNGS[..7] {
        let (leaning, [with, without]) = indulgences::<G>(*manner, series::<G>(games)).unwrap();
        let shows = match leaning {
            Leaning::SmallTerritory => with < without,
            _ => with > without,
        };
        assert!(shows, "{manner:?}: {with} against {without}");
    }
}

#[test]
fn each_leaning_shows_in_play() {
    leanings_show::<GlenMore>(30);
    // Its leanings are milder, and take more games to show.
    leanings_show::<Moai>(150);
}

/// The lowest rung's means, of the measures with these names.
fn lowest<G: Subject, const N: usize>(names: [&str; N]) -> [f64; N] {
    let [means, _] = mean_counts::<G>([G::RUNGS[0]; 2], series::<G>(20), G::measure).1;
    names.map(|name| means[G::MEASURES.iter().position(|known| *known == name).unwrap()])
}

#[test]
fn the_lowest_rung_takes_part() {
    let [scored, tiles, discards] =
        lowest::<GlenMore, _>(["points at the scorings", "tiles", "discards"]);
    assert!(scored > 5.0 && tiles > 10.0 && discards < 1.0, "{scored} {tiles} {discards}");
    let [statues, workers] = lowest::<Moai, _>(["statues", "workers"]);
    assert!(statues > 3.0 && workers > 6.0, "{statues} {workers}");
}

#[test]
fn five_rungs_finish_a_game() {
    fn finish<G: Subject>() {
        let table = [0, 2, 4, 6, 8].map(|place| G::RUNGS[place]);
        play::<G>(&table, series::<G>(5), |played| assert!(!played.end().winners().is_empty()));
    }
    finish::<GlenMore>();
    finish::<Moai>();
}
