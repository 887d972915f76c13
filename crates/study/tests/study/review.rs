use cairn_core::{Game, Record, Seat};
use cairn_games::{GlenMore, Moai};
use cairn_study::{Grade, Question, Review, Verdict, turns};

use crate::{ask, greedy_game, names, said};

#[test]
fn the_same_game_gives_the_same_review_in_any_order() {
    let game = greedy_game::<GlenMore>(4);
    let turns = turns(&game);
    let verdict = |start| ask::<Verdict>(&Question::review(&game, start)).unwrap();
    let mut review = Review::default();
    turns.iter().rev().step_by(2).for_each(|turn| review.add(verdict(turn.start)));
    let kept = serde_json::to_string(&review).unwrap();
    let mut review = serde_json::from_str::<Review>(&kept).unwrap().or_fresh();
    assert_eq!(review.missing(&turns).len(), turns.len() / 2);
    review.missing(&turns).into_iter().for_each(|turn| review.add(verdict(turn.start)));

    for (turn, kept) in review.judged(&turns).step_by(5) {
        assert_eq!(&verdict(turn.start), kept);
    }
    for (turn, verdict) in review.judged(&turns) {
        assert_eq!(verdict.better.is_some(), verdict.grade.is_error());
        assert!(!verdict.grade.is_error() || verdict.cost(turn.seat) > 0.038);
        assert!(verdict.luck.iter().sum::<f32>().abs() < 0.01);
    }
    assert!(review.judged(&turns).any(|(_, verdict)| verdict.grade.is_error()));
    assert!(review.summary(&game, &turns, &names).iter().map(said).count() >= 2);
}

#[test]
fn a_summary_counts_what_the_size_of_a_territory_cost() {
    let (game, tiles) = (1..)
        .map(greedy_game::<GlenMore>)
        .find_map(|game| {
            let end = game.position();
            let [one, other] = [0, 1].map(|seat| end.clan(Seat::ALL[seat]).plots.len());
            let tiles = other.checked_sub(one).filter(|&tiles| tiles >= 4)?;
            (end.winners() == [Seat::FIRST]).then_some((game, tiles))
        })
        .unwrap();
    let summary = Review::default().summary(&game, &turns(&game), &names);
    let wanted = format!("Having {tiles} tiles more than Clan 1 cost Clan 2 {} points.", 3 * tiles);
    assert!(summary.iter().map(said).any(|sentence| sentence == wanted), "{summary:?}");
}

#[test]
fn moai_counts_rounds_and_leaves_out_forced_moves() {
    let game = greedy_game::<Moai>(1);
    let turns = turns(&game);
    assert_eq!(said(&turns[0].label), "Round 1 (Bids)");
    assert_eq!(turns.last().unwrap().stage, game.position().position().island().round);
    let choices = |start| game.truncated(start).position().legal_moves().len();
    assert!(turns.iter().step_by(7).all(|turn| choices(turn.start) > 1));
}

#[test]
fn luck_that_needs_secrets_waits_for_the_end() {
    let game = greedy_game::<Moai>(1);
    let first = &turns(&game)[0];
    let luck = |record: &Record<Moai>| ask::<Verdict>(&Question::review(record, first.start));
    assert_eq!(luck(&game).unwrap().luck.len(), 2);
    assert!(luck(&game.truncated(first.end)).unwrap().luck.is_empty());
}

#[test]
fn accuracy_falls_with_the_points_given_up() {
    let turns = turns(&greedy_game::<GlenMore>(1));
    let accuracy = |lost| {
        let mut review = Review::default();
        review.add(Verdict {
            start: turns[0].start,
            lost,
            grade: Grade::Good,
            ..Verdict::default()
        });
        assert_eq!(review.accuracy::<GlenMore>(&turns, Seat::ALL[1]), None);
        review.accuracy::<GlenMore>(&turns, Seat::FIRST).unwrap()
    };
    assert_eq!([0.0, 2.5, 50.0].map(accuracy), [100, 50, 0]);
}

#[test]
fn the_review_of_another_coach_is_made_again() {
    let old: Review = serde_json::from_str(r#"{"coach":0,"verdicts":[{"start":11}]}"#).unwrap();
    assert!(old.verdict(11).is_some());
    assert_eq!(old.or_fresh(), Review::default());
}
