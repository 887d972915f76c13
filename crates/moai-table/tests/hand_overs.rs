//! How often two people at one device pass it on. Run with `--nocapture` for the figures.

use cairn_core::{Game, Header, Name, Player, PlayerKind, Record, Seed};
use cairn_moai::{Event, Moai, Move, View};
use cairn_moai_table::{Decision, Draft, Outcome, Tap};
use cairn_sitting::{Aids, Notes, Sitting, Upcoming};

const GAMES: u64 = 100;

/// The whole reserve, placed as `greedy` would if nobody else moved, and then passes.
fn queue(view: &View) -> Option<Vec<Move>> {
    let mut placements = Vec::new();
    while let Some(&mv @ Move::Place(..)) =
        cairn_bots::greedy::<Moai>(&view.after_placing(&placements)).first()
    {
        placements.push(mv);
    }
    let queue = Some(placements).filter(|placements| !placements.is_empty());
    let decision = Decision::new(view, Draft { queue, ..Draft::default() })?;
    [true, false].into_iter().find_map(|then_pass| match decision.tap(Tap::Queue { then_pass }) {
        Outcome::Queue(moves) => Some(moves),
        _ => None,
    })
}

/// Both people play as `greedy` does.
fn hand_overs(seed: u64, uses_queue: bool) -> u64 {
    let players = vec![Player { kind: PlayerKind::Human, name: Name::default() }; 2];
    let record =
        Record::<Moai>::new(Header { players, seed: Some(Seed(seed)), ..Header::default() });
    let aids = Aids {
        automatic_move: |view: &View, _| view.automatic_move(),
        is_openly_forced: View::is_openly_forced,
        reveals: Event::reveals,
    };
    let mut sitting = Sitting::new(record.unwrap(), Notes::default(), aids, true);
    let mut count = 0;
    loop {
        match sitting.upcoming() {
            Upcoming::Move(_) => sitting.advance(),
            Upcoming::Curtain(_) => {
                count += 1;
                sitting.lift_curtain();
            }
            Upcoming::Decision(seat) => {
                let view = sitting.record().position().view(Some(seat));
                match queue(&view).filter(|_| uses_queue) {
                    Some(moves) => sitting.set_queue(moves),
                    None => sitting.decide(&cairn_bots::greedy::<Moai>(&view)[..1]).unwrap(),
                }
            }
            other => {
                assert_eq!(other, Upcoming::Over);
                return count;
            }
        }
    }
}

#[test]
fn queueing_saves_over_a_third_of_the_hand_overs() {
    let mean =
        |uses_queue| (0..GAMES).map(|seed| hand_overs(seed, uses_queue)).sum::<u64>() / GAMES;
    let (one_by_one, queued) = (mean(false), mean(true));
    println!(
        "hand-overs a game, over {GAMES} games: {one_by_one} one by one, {queued} with queues"
    );
    assert!(3 * queued < 2 * one_by_one);
}
