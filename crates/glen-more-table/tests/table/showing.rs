//! The pace, the sounds and the counting up. Run with `--nocapture` for the waits.

use std::collections::BTreeSet;

use cairn_core::{Game, Next, Options, PlayerCount, Seat, Seed};
use cairn_glen_more::{Event, GlenMore, Move, Phase};
use cairn_glen_more_table::{final_lines, pause_before, running_total, sounds};

use crate::each_position;

const SECONDS_A_BEAT: f32 = 0.55;

/// The mean seconds between the first seat's turns, over games that `greedy` plays.
fn wait(players: PlayerCount) -> f32 {
    let (mut beats, mut turns) = (0.0, 0.0);
    for seed in 0..20 {
        let mut game = GlenMore::new(players, Options::default());
        while game.next() != Next::Over {
            let chance = game.chance_move(Seed(seed)).map(|mv| vec![mv]);
            for mv in chance.unwrap_or_else(|| cairn_bots::greedy::<GlenMore>(&game)) {
                if game.next() != Next::Seat(Seat::FIRST) {
                    beats += pause_before(mv, &game, false);
                } else if mv == Move::End {
                    turns += 1.0;
                }
                game.play(mv).unwrap();
            }
        }
    }
    beats * SECONDS_A_BEAT / turns
}

#[test]
fn the_wait_between_turns_is_within_its_budget() {
    for (players, budget) in PlayerCount::ALL.into_iter().zip([3.2, 4.6, 5.7, 7.8]) {
        let seconds = wait(players);
        println!("{} players: {seconds:.1} s", players.get());
        assert!(seconds <= budget);
    }
}

#[test]
fn tiles_and_the_die_are_always_heard_and_a_scoring_never_before_it_is_shown() {
    let mut heard = BTreeSet::new();
    each_position(8, |_, events| {
        for event in events {
            match event {
                Event::Took { coins: 0, .. } => assert_eq!(sounds(event), ["tile"]),
                Event::Took { .. } => assert_eq!(sounds(event), ["tile", "coins"]),
                Event::Rolled { .. } => assert_eq!(sounds(event), ["die"]),
                Event::Scored(_) | Event::Reckoned(_) => assert!(sounds(event).is_empty()),
                _ => {}
            }
            heard.extend(sounds(event));
        }
    });
    assert!(heard.is_superset(&["tile", "coins", "die", "barrel", "cube"].into()), "{heard:?}");
}

#[test]
fn the_running_total_starts_at_nothing_and_ends_at_the_result() {
    let mut so_far = Vec::new();
    each_position(4, |game, events| {
        so_far.extend_from_slice(events);
        if game.phase() == Phase::Over {
            let lines = final_lines(
                game,
                cairn_core::Options::default(),
                std::mem::take(&mut so_far).iter(),
            );
            for seat in game.players().seats() {
                assert_eq!(running_total(&lines, 0, seat), 0);
                assert_eq!(i32::from(running_total(&lines, lines.len(), seat)), game.points(seat));
            }
        }
    });
}
