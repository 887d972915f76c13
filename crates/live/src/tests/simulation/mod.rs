//! Several tables between people who open and close their pages at any moment, on devices whose
//! storage fills up, through relays that swallow, forget, refuse or die. A failure names its seed.

mod checks;
mod mishaps;
mod people;

use std::collections::BTreeMap;

use cairn_games::GameId;

use super::SKIPS_SIGNATURES;
use super::rig::Rig;
use crate::{HOUR, Time};

/// Far more than any run takes.
const MOST_STEPS: usize = 400_000;

/// How often each thing happened, to show that the runs are not tame.
type Tally = BTreeMap<&'static str, usize>;

/// What the people know of a table, whatever their devices do.
struct Plan {
    game: GameId,
    name: String,
    /// The latest that anybody has sent round.
    invitation: String,
    people: Vec<usize>,
    /// The last game's number.
    games: u32,
    /// Somebody resigns after about so many moves.
    patience: usize,
}

struct World<'a> {
    seed: u64,
    rig: Rig,
    tally: &'a mut Tally,
    plans: Vec<Plan>,
    /// For each device, whose it is.
    owners: Vec<usize>,
    ledger: checks::Ledger,
    /// Whether things have stopped going wrong.
    is_calm: bool,
}

impl World<'_> {
    fn run(seed: u64, tally: &mut Tally) {
        let people = 2 + seed as usize % 3;
        let mut rig = Rig::new(seed, people, 4);
        (rig.loss, rig.latency) = ([0, 0, 5, 20][rig.random.below(4)], 300);
        let (plans, owners, ledger) =
            (Vec::new(), (0..people).collect(), checks::Ledger::default());
        let mut world = World { seed, rig, tally, plans, owners, ledger, is_calm: false };
        for _ in 0..=world.rig.random.below(3) {
            world.open_table();
        }
        let mut steps = 0;
        while !world.has_ended() {
            for _ in 0..50 + world.rig.random.below(400) {
                world.step();
                steps += 1;
            }
            assert!(steps < MOST_STEPS, "seed {seed}: a game is stuck");
            world.check_that_nobody_waits_in_vain();
        }
        world.check_the_end();
    }

    fn step(&mut self) {
        self.go_wrong();
        self.come_and_go();
        for page in self.rig.pages.keys().copied().collect::<Vec<_>>() {
            self.act(page);
        }
        let pause =
            self.rig.random.below(if self.rig.pages.is_empty() { 3 * HOUR as usize } else { 1500 });
        self.rig.step(200 + pause as Time);
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.rig.random.below(count) == 0
    }

    fn count(&mut self, what: &'static str) {
        *self.tally.entry(what).or_default() += 1;
    }
}

/// `RUNS=10000` runs that many, and `FIRST=N` starts at that seed.
#[test]
fn nobody_waits_in_vain_all_agree_and_no_move_is_lost_untold() {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (first, count, mut tally) = (number("FIRST", 0), number("RUNS", 60), Tally::new());
    for seed in first..first + count {
        SKIPS_SIGNATURES.set(seed % 100 > 0);
        World::run(seed, &mut tally);
    }
    println!("{tally:#?}");
    let expected = [
        "backups restored",
        "games",
        "moves kept as variants",
        "moves taken back",
        "pages killed",
        "relay lists changed",
        "rematches",
        "stall checks",
        "tables unstored",
    ];
    let missing: Vec<_> = expected.into_iter().filter(|what| !tally.contains_key(what)).collect();
    assert!(count < 60 || missing.is_empty(), "the simulation has become too tame: {missing:?}");
}
