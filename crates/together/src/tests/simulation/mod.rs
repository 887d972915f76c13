//! Whole games between devices on a bad network. A failure names its seed.

mod people;
mod world;

use cairn_glen_more::GlenMore;
use cairn_moai::Moai;
use world::{Tally, World};

use super::SKIPS_SIGNATURES;

fn simulate(seeds: std::ops::Range<u64>) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        SKIPS_SIGNATURES.set(seed % 100 > 1);
        match seed % 2 {
            0 => World::<GlenMore>::new(seed, &mut tally).run(),
            _ => World::<Moai>::new(seed, &mut tally).run(),
        }
    }
    tally
}

/// `TABLES=10000` runs that many, and `FIRST=N` starts at that seed.
#[test]
fn all_devices_end_on_the_same_game_and_no_move_is_lost_untold() {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (first, count) = (number("FIRST", 0), number("TABLES", 60));
    let tally = simulate(first..first + count);
    println!("{tally:#?}");
    let Tally { kept, taken_back, seats_moved, rematches, restarts, .. } = tally;
    let happened = [kept, taken_back, seats_moved, rematches, restarts];
    assert!(count < 60 || !happened.contains(&0), "the simulation has become too tame");
}
