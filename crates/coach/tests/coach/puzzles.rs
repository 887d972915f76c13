use std::collections::BTreeSet;

use cairn_bots::greedy;
use cairn_coach::{Against, Judgement, Proof, Puzzle, Puzzles, Studied, read_moves};
use cairn_core::{Game, Next, Record, Seed};
use cairn_games::{GlenMore, Moai};
use cairn_moai::Move;

use crate::{ask, names, play, said};

fn puzzles<G: Game>() -> Puzzles {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../public/app/puzzles");
    let text = std::fs::read_to_string(format!("{folder}/{}.txt", G::NAME)).unwrap();
    let puzzles = Puzzles::read(&text);
    assert_eq!(
        puzzles.all().len() + puzzles.retired().len(),
        text.lines().filter(|line| line.starts_with(' ')).count()
    );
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
    for puzzle in puzzles.all().iter().chain(puzzles.retired()) {
        play(&mut puzzle.record::<G>().unwrap(), &read_moves::<G>(&puzzle.solution).unwrap());
    }
    for claim in G::guide() {
        assert_ne!(said(&claim.title), said(&claim.text));
        let on_it = puzzles.on::<G>(claim.topic).unwrap();
        let puzzle = on_it.all().first().unwrap_or_else(|| panic!("none on {}", claim.topic));
        let judgement: Judgement = ask(&puzzle.question::<G>(&[]).unwrap()).unwrap();
        assert_eq!(
            (&judgement.solution.moves, &judgement.solution.contrast),
            (&puzzle.solution, &None)
        );
        assert!(!said(&judgement.solution.in_words(&names)).is_empty());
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
            assert!(said(&judgement.solution.in_words(&names)).contains("Ends in a win"));
            assert!(judgement.is_right || !said(&attempt.in_words(&names)).contains("instead"));
            assert_eq!(judgement.is_right, !attempt.grade.is_error());
            others_accepted += usize::from(judgement.is_right);
        }
    }
    assert!(others_accepted > 0);
}

#[test]
fn the_puzzles_against_overbidding_keep_a_numbered_card() {
    let puzzles = puzzles::<Moai>().on::<Moai>("all-in").unwrap();
    assert!(puzzles.find("08793e98").is_none() && !puzzles.all().is_empty());
    for puzzle in puzzles.all() {
        let game = *puzzle.record::<Moai>().unwrap().position();
        let [Move::Bid(bid)] = read_moves::<Moai>(&puzzle.solution).unwrap()[..] else { panic!() };
        assert!((game.position().clan(game.next().seat().unwrap()).hand - bid).total() > 0);
    }
}

#[test]
fn a_retired_puzzle_is_found_by_its_id_alone() {
    let puzzles = puzzles::<Moai>();
    let retired = puzzles.find("33e5119c").unwrap();
    assert!(!retired.is_rated() && !puzzles.all().contains(retired));
    assert!(said(&retired.proof.name()).starts_with("Unrated"));
}

#[test]
fn an_answer_is_wrong_just_when_its_grade_is_an_error_and_then_is_set_beside_the_solution() {
    let (puzzles, mut wrong) = (puzzles::<Moai>(), 0);
    let puzzle = puzzles.find("230523c6").unwrap();
    for mv in puzzle.record::<Moai>().unwrap().position().legal_moves().into_iter().take(12) {
        let Judgement { is_right, attempt, solution } =
            ask(&puzzle.question::<Moai>(&[mv]).unwrap()).unwrap();
        let attempt = attempt.unwrap();
        assert_eq!(is_right, !attempt.grade.is_error(), "{mv}");
        assert!(is_right || attempt.contrast.is_none());
        assert!(solution.contrast.is_none_or(|contrast| contrast.against == Against::Answer));
        wrong += usize::from(!is_right);
    }
    assert!(wrong > 0);
}
