use cairn_bots::{Breadth, Playable};
use cairn_coach::{Grade, Habits, Question, Review, Studied, Verdict, turns};
use cairn_core::{Game, Random, Record, Seat, Seed};
use cairn_games::{GlenMore, Moai};

use crate::{ask, greedy_game, names, play, said};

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

#[test]
fn in_an_unfinished_game_of_moai_a_seats_turn_numbers_count_no_rivals_choice() {
    let game = greedy_game::<Moai>(1);
    let unfinished = turns(&game.truncated(game.moves().len() - 1));
    let own = unfinished.iter().filter(|turn| turn.seat == Seat::FIRST);
    assert!(own.clone().count() > 50 && own.zip(1..).all(|(turn, number)| turn.number == number));
    assert!(turns(&game).iter().zip(1..).all(|(turn, number)| turn.number == number));
}

#[test]
fn a_resigned_seat_has_no_chance_and_is_not_graded_for_its_stand_in() {
    let mut game: Record<GlenMore> =
        include_str!("../../../../tests/games/glen-more/3-3-players.cairn").parse().unwrap();
    let (all, moves) = (turns(&game), game.moves().to_vec());
    game = game.truncated(all[6].start);
    game.resign(Seat::FIRST).unwrap();
    play(&mut game, &moves[all[6].start..]);
    let judged = turns(&game);
    assert!(
        judged.iter().all(|turn| turn.seat != Seat::FIRST || turn.number <= 6) && judged.len() > 20
    );
    let verdict: Verdict = ask(&Question::review(&game, judged[10].start)).unwrap();
    assert_eq!(verdict.chances[0], 0.0);
}

/// A game in which the first seat always takes the nearest tile, and that seat's review.
fn game_with_a_habit(seed: u64) -> (Record<GlenMore>, Review) {
    let (mut game, mut random) = (greedy_game::<GlenMore>(seed).truncated(0), Random::new(0));
    let habit = GlenMore::LESSONS.iter().find(|lesson| lesson.id == "nearest-tile").unwrap();
    while game.position().progress() < 50 {
        let position = *game.position();
        let moves = position.chance_move(Seed(seed)).map(|mv| vec![mv]).unwrap_or_else(|| {
            let turns = position.candidates(60, Breadth::Any, &mut random);
            let keeps_to_it = |turn: &&Vec<_>| !habit.is_heeded_by(&position, turn);
            let bad = turns.iter().find(keeps_to_it).filter(|_| position.mover() == Seat::FIRST);
            bad.unwrap_or(&turns[0]).clone()
        });
        play(&mut game, &moves);
    }
    let mut review = Review::default();
    for turn in turns(&game).iter().filter(|turn| turn.seat == Seat::FIRST) {
        review.add(ask(&Question::review(&game, turn.start)).unwrap());
    }
    (game, review)
}

#[test]
fn a_review_picks_the_costliest_errors_and_finds_the_habit_behind_them() {
    let habits =
        [1, 2].map(|seed| {
            let (game, review) = game_with_a_habit(seed);
            let turns = turns(&game);
            let (highlights, errors) =
                (review.highlights(&turns, Seat::FIRST), review.mistakes(&turns, Seat::FIRST));
            let least =
                highlights.mattered.iter().map(|(_, it)| it.cost(Seat::FIRST)).fold(1.0, f32::min);
            assert_eq!(highlights.mattered.len(), errors.len().min(3));
            assert!(
                errors.iter().all(|error| highlights.mattered.contains(error)
                    || error.1.cost(Seat::FIRST) <= least)
            );
            let lessons = review.lessons(&turns, Seat::FIRST);
            assert!(lessons.starts_with(&highlights.mattered) && lessons.len() == errors.len());
            let worst = highlights.costliest.unwrap().1.cost(Seat::FIRST);
            assert!(errors.iter().all(|error| error.1.cost(Seat::FIRST) <= worst));
            assert!(!highlights.done_well.unwrap().1.grade.is_error());
            Habits::of(&review, &game, &turns, Seat::FIRST)
        });
    let (claim, evidence) = Habits::costliest::<GlenMore>(&habits).unwrap();
    assert_eq!(claim.topic, "nearest-tile");
    assert!(said(&evidence).starts_with("In 2 of your 2 reviewed games"));
    assert!(Habits::costliest::<GlenMore>(&[Habits::default()]).is_none());
}
