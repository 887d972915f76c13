use std::collections::BTreeSet;

use cairn_bots::greedy;
use cairn_core::{Game, Next, Record, Seed};
use cairn_games::{GlenMore, Moai};
use cairn_study::{Judgement, Progress, Proof, Puzzle, Puzzles, Studied, read_moves};

use crate::{ask, play, said};

fn puzzles<G: Game>() -> Puzzles {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../public/app/puzzles");
    let text = std::fs::read_to_string(format!("{folder}/{}.txt", G::NAME)).unwrap();
    let puzzles = Puzzles::read(&text);
    assert_eq!(puzzles.all().len(), text.lines().filter(|line| line.starts_with(' ')).count());
    puzzles
}

fn proven() -> Vec<Puzzle> {
    let all = puzzles::<GlenMore>();
    all.all().iter().filter(|puzzle| puzzle.proof == Proof::Proven).cloned().collect()
}

fn are_sound<G: Studied>(least: usize) {
    let puzzles = puzzles::<G>();
    let ids: BTreeSet<_> = puzzles.all().iter().map(|puzzle| &puzzle.id).collect();
    assert!(ids.len() >= least && ids.len() == puzzles.all().len());
    let days = (0..ids.len() as u32).map(|day| &puzzles.daily(20_000 + day).unwrap().id);
    assert_eq!(days.collect::<BTreeSet<_>>(), ids);
    for puzzle in puzzles.all() {
        play(&mut puzzle.record::<G>().unwrap(), &read_moves::<G>(&puzzle.solution).unwrap());
    }
    for claim in G::guide() {
        assert_ne!(said(&claim.title), said(&claim.text));
        let puzzle = puzzles.for_theme(claim.theme).unwrap();
        let judgement: Judgement = ask(&puzzle.question::<G>(&[]).unwrap()).unwrap();
        assert_eq!(judgement.solution.moves, puzzle.solution);
        assert!(!said(&judgement.solution.reason).is_empty());
    }
    assert!(G::guide().len() >= 5);
}

#[test]
fn every_puzzle_has_a_legal_solution_and_every_claim_a_puzzle() {
    are_sound::<GlenMore>(300);
    are_sound::<Moai>(50);
}

fn wins(mut record: Record<GlenMore>, turn: &[<GlenMore as Game>::Move]) -> bool {
    let mover = record.position().mover();
    play(&mut record, turn);
    while let Some(chance) = record.position().chance_move(Seed(0)) {
        play(&mut record, &[chance]);
    }
    assert_eq!(record.position().next(), Next::Over);
    record.position().winners().contains(&mover)
}

#[test]
fn a_proven_solution_wins_and_the_obvious_turn_does_not() {
    assert!(proven().len() >= 100);
    for puzzle in proven() {
        let record = puzzle.record::<GlenMore>().unwrap();
        assert!(wins(record.clone(), &read_moves::<GlenMore>(&puzzle.solution).unwrap()));
        assert!(!wins(record.clone(), &greedy::<GlenMore>(record.position())), "{}", puzzle.id);
    }
}

#[test]
fn any_winning_answer_is_right_and_no_other() {
    let mut others_accepted = 0;
    for puzzle in proven().iter().take(12) {
        let record = puzzle.record::<GlenMore>().unwrap();
        let mut wasteful = read_moves::<GlenMore>(&puzzle.solution).unwrap();
        wasteful.remove(wasteful.len() - 2);
        for answer in [greedy::<GlenMore>(record.position()), wasteful] {
            let Some(judgement) = ask::<Judgement>(&puzzle.question::<GlenMore>(&answer).unwrap())
            else {
                continue;
            };
            let attempt = judgement.attempt.unwrap();
            assert_eq!(judgement.is_right, attempt.win_chance == 1.0);
            assert_eq!(attempt.win_chance > 0.0, wins(record.clone(), &answer));
            assert!(said(&judgement.solution.reason).contains("Ends in a win"));
            assert!(judgement.is_right || !said(&attempt.reason).contains("instead"));
            others_accepted += usize::from(judgement.is_right);
        }
    }
    assert!(others_accepted > 0);
}

#[test]
fn only_first_tries_move_the_rating_and_devices_merge() {
    let puzzles = puzzles::<GlenMore>();
    let (mut here, mut there) = (Progress::default(), Progress::default());
    let first = puzzles.next_for(&here).unwrap();
    here.note(first, false);
    let fallen = here.rating();
    here.note(first, true);
    assert!(fallen < there.rating() && here.rating() == fallen);

    let second = puzzles.next_for(&here).unwrap();
    assert!(second.id != first.id && second.rating < first.rating);
    there.note(second, true);
    there.note(first, true);
    here.merge(there.clone());
    here.merge(there);
    assert_eq!((here.tried(), here.solved(), here.result(&first.id)), (2, 1, Some(false)));
    assert!(here.rating() > fallen);
}

#[test]
fn once_all_are_tried_the_missed_come_first_and_none_twice_in_a_row() {
    let (puzzles, mut progress) = (puzzles::<Moai>(), Progress::default());
    let missed = &puzzles.all()[7];
    puzzles.all().iter().for_each(|puzzle| progress.note(puzzle, puzzle != missed));
    assert_eq!(puzzles.next_for(&progress), Some(missed));
    progress.note(missed, false);
    assert_ne!(puzzles.next_for(&progress), Some(missed));
}
