//! How the rungs play. These are coarse checks: `ladder-lab` has the figures.

use cairn_arena::Played;
use cairn_bots::{Leaning, Manner, Mannered};
use cairn_core::Seat;
use cairn_games::{GlenMore, Moai};
use cairn_ladder::lab::{Habits, habit_counts, mean_counts, play};

fn rungs_far_apart_are_in_order<G: Habits>() {
    for lower in [0, 4] {
        let standings = play::<G>(&[G::RUNGS[lower + 4], G::RUNGS[lower]], 20, 1, |_| {});
        assert!(standings[0].wins.mean > 0.7, "{} rung {}: {standings:?}", G::NAME, lower + 1);
    }
}

#[test]
fn a_rung_beats_one_four_below() {
    rungs_far_apart_are_in_order::<GlenMore>();
    rungs_far_apart_are_in_order::<Moai>();
}

fn leanings_show<G: Habits>() {
    for manner in &G::RUNGS[..7] {
        let [with, without] = habit_counts::<G>(*manner, 30, 1);
        let shows = match manner.leaning {
            Some(Leaning::SmallTerritory) => with < without,
            _ => with > without,
        };
        assert!(shows, "{manner:?}: {with} against {without}");
    }
}

#[test]
fn each_leaning_shows_in_play() {
    leanings_show::<GlenMore>();
    leanings_show::<Moai>();
}

fn vitals<G: Habits>(manner: Manner) -> Vec<f64> {
    let count = |played: &Played<G>, seat: Seat| G::vitals(played, seat);
    let [vitals, _] = mean_counts::<G>([manner; 2], 20, 1, count).1;
    vitals
}

#[test]
fn the_lowest_rung_takes_part() {
    let [_, scored, tiles, discards] = vitals::<GlenMore>(GlenMore::RUNGS[0])[..] else { panic!() };
    assert!(scored > 5.0 && tiles > 10.0 && discards < 1.0, "{scored} {tiles} {discards}");
    let [_, statues, _, workers] = vitals::<Moai>(Moai::RUNGS[0])[..] else { panic!() };
    assert!(statues > 3.0 && workers > 6.0, "{statues} {workers}");
}

#[test]
fn five_rungs_finish_a_game() {
    fn finish<G: Habits>() {
        let table = [0, 2, 4, 6, 8].map(|place| G::RUNGS[place]);
        play::<G>(&table, 5, 1, |played| assert!(!played.end.winners().is_empty()));
    }
    finish::<GlenMore>();
    finish::<Moai>();
}
