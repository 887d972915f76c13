use std::collections::BTreeSet;

use cairn_bots::glen_more::{Finish, best_ending};
use cairn_coach::{Analysis, Grade, Question, Studied, Verdict, read_moves, turns};
use cairn_core::{Game, Random, Record, Seat};
use cairn_games::{GlenMore, Moai};
use cairn_glen_more::Move;

use crate::{ask, greedy_game, moai_after, moai_carving, names, play, said};

fn analyse<G: Studied>(record: &Record<G>, rate: &[Vec<G::Move>]) -> Option<Analysis> {
    ask(&Question::analyse(record, None, rate))
}

fn hints_are_legal_and_read_differently<G: Studied>(starts: &[usize], game: &Record<G>) {
    for &start in starts {
        let record = game.truncated(start);
        let Analysis { chances, best, .. } = analyse(&record, &[]).unwrap();
        assert!((chances.iter().sum::<f32>() - 1.0).abs() < 0.01);
        assert!(best.is_sorted_by(|one, next| one.win_chance >= next.win_chance));
        assert_eq!(best[0].grade, Grade::Best);
        let texts = best.iter().map(|turn| {
            let moves = read_moves::<G>(&turn.moves).unwrap();
            play(&mut record.clone(), &moves);
            (said(&record.position().title(&moves, &names)), said(&turn.in_words(&names)))
        });
        assert_eq!(texts.collect::<BTreeSet<_>>().len(), best.len(), "{best:#?}");
    }
}

#[test]
fn no_two_hints_read_alike() {
    let game = greedy_game::<GlenMore>(1);
    let starts = turns(&game).into_iter().step_by(4).flat_map(|turn| [turn.start, turn.end - 1]);
    hints_are_legal_and_read_differently(&Vec::from_iter(starts), &game);
    let game = greedy_game::<Moai>(1);
    let starts = turns(&game).into_iter().step_by(29).map(|turn| turn.start);
    hints_are_legal_and_read_differently(&Vec::from_iter(starts), &game);
}

fn agrees_with_the_review<G: Studied>() {
    let game = greedy_game::<G>(2);
    for turn in turns(&game).into_iter().step_by(3).take(3) {
        let played = game.moves()[turn.start..turn.end].to_vec();
        let verdict: Verdict = ask(&Question::review(&game, turn.start)).unwrap();
        let analysis = analyse(&game.truncated(turn.start), &[played]).unwrap();
        assert_eq!(analysis.chances, verdict.chances);
        let played = &analysis.rated[0];
        assert_eq!((played.win_chance, played.grade), (verdict.played, verdict.grade));
        assert!(verdict.better.is_none_or(|better| better.moves == analysis.best[0].moves));
    }
}

#[test]
fn an_analysis_gives_the_figures_of_the_review() {
    agrees_with_the_review::<GlenMore>();
    agrees_with_the_review::<Moai>();
}

#[test]
fn a_rivals_secret_changes_no_hint() {
    let game = greedy_game::<Moai>(3);
    let second_bid = turns(&game)[1].start;
    let hint = |choice: usize| {
        let mut record = game.truncated(second_bid - 1);
        let bid = record.position().legal_moves()[choice];
        play(&mut record, &[bid]);
        assert_eq!(record.position().next().seat(), Seat::from_number(2));
        analyse(&record, &[]).unwrap()
    };
    assert_eq!(hint(0), hint(2));
}

#[test]
fn a_viewer_is_not_shown_the_turns_of_a_rival_with_secrets() {
    let game = greedy_game::<Moai>(3);
    let record = game.truncated(turns(&game)[0].start);
    let analysis: Analysis = ask(&Question::analyse(&record, Seat::from_number(2), &[])).unwrap();
    assert_eq!((analysis.best.len(), analysis.chances.len()), (0, 2));
}

#[test]
fn a_finished_game_has_its_result_for_chances() {
    let game = greedy_game::<GlenMore>(1);
    let chances = analyse(&game, &[]).unwrap().chances;
    assert_eq!(chances[game.position().winners()[0].index()], 1.0);
}

#[test]
fn a_begun_turn_is_finished_and_an_illegal_one_refused() {
    let game = greedy_game::<GlenMore>(1);
    let record = game.truncated(turns(&game)[0].start);
    let take = *Random::new(1).choose(&record.position().legal_moves()).unwrap();
    let rated = analyse(&record, &[vec![take]]).unwrap().rated.remove(0);
    assert_eq!((&rated.moves[0], rated.moves.last().unwrap().as_str()), (&take.to_string(), "end"));
    assert_eq!(analyse(&record, &[vec![take, take]]), None);
    assert_eq!(analyse(&record, &[vec![]]), None);
    assert_eq!(cairn_coach::answer("{"), None);
}

#[test]
fn stranding_a_clan_and_leaving_a_statue_uncarved_are_errors() {
    let game = greedy_game::<GlenMore>(2);
    let (start, promotion) = game
        .replay()
        .find_map(|step| {
            let promotion =
                step.before.legal_moves().into_iter().find(|mv| matches!(mv, Move::Promote(_)));
            Some((step.place, promotion.filter(|_| step.before.own().member_count() == 1)?))
        })
        .unwrap();
    let stranding = analyse(&game.truncated(start), &[vec![promotion, Move::End]]).unwrap();
    assert!(stranding.best[0].win_chance > 2.0 * stranding.rated[0].win_chance, "{stranding:?}");

    let passing = analyse(&moai_after(&moai_carving()), &[vec![cairn_moai::Move::Pass]]).unwrap();
    assert_eq!(passing.best[0].moves, ["carve volcano1"]);
    assert!(
        stranding.rated[0].grade.is_error() && passing.rated[0].grade.is_error(),
        "{passing:?}"
    );
}

#[test]
fn a_hint_leaves_no_point_in_a_last_turn() {
    let text = include_str!("../../../../tests/games/faults/expert-leaves-a-point.cairn");
    let mut record: Record<GlenMore> = text.parse().unwrap();
    let best = best_ending(record.position(), u32::MAX).unwrap().finish;
    let hint = analyse(&record, &[]).unwrap().best.remove(0);
    play(&mut record, &read_moves::<GlenMore>(&hint.moves).unwrap());
    assert_eq!(Finish::after_turn(record.position()), Some(best));
}

#[test]
fn a_lead_is_less_sure_at_a_table_of_beginners() {
    let game = greedy_game::<GlenMore>(1);
    let turns = turns(&game);
    let position = game.truncated(turns[turns.len() * 3 / 4].start).to_string();
    let [beginners, strong] = ["easy", "hard"].map(|rival| {
        let record = position.replacen("seat human", &format!("seat {rival}"), 1);
        let chances = analyse::<GlenMore>(&record.parse().unwrap(), &[]).unwrap().chances;
        chances.into_iter().fold(0.0, f32::max)
    });
    assert!(0.5 < beginners && beginners < strong, "{beginners} and {strong}");
}
