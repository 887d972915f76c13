//! The ratings, held to their targets by seeded players who take what is offered.
//! `cargo test -p cairn-journal ratings -- --nocapture` prints the figures of `docs/ladder.md`.

use cairn_core::{Random, Rung};
use cairn_games::GameId;
use cairn_journal::{Fact, GameResult, Journal, RATED_AFTER, Scale, SeatResult, Who};
use cairn_sitting::Unrated;

use crate::{GAME, journal_of, note, result};

fn wins(strength: i32, rival: i32, random: &mut Random) -> bool {
    random.fraction() < 1.0 / (1.0 + 10f32.powf((rival - strength) as f32 / 400.0))
}

fn against(game: GameId, id: u64, own_place: u8, rivals: &[(Rung, u8)]) -> GameResult {
    let rivals = rivals
        .iter()
        .map(|&(rung, place)| (Who::computer(cairn_core::Bot::Rung(rung), game), place));
    let seats = rivals.chain([(Who::Me, own_place)]);
    let seats = seats.map(|(who, place)| SeatResult { who, points: 0, place }).collect();
    GameResult { game, seats, ..result(id, &[]) }
}

/// The estimate after each game of someone whose strength in game `n` is `strength(n)`.
fn games(game: GameId, count: usize, seed: u64, strength: impl Fn(i32) -> i32) -> Vec<i32> {
    let (mut journal, random) = (Journal::default(), &mut Random::new(seed));
    let play = |number: usize| {
        let rung = journal.career(game).offered_rung();
        let is_won = wins(strength(number as i32), game.rating_of(rung), random);
        let result =
            against(game, number as u64, 2 - u8::from(is_won), &[(rung, 1 + u8::from(is_won))]);
        note(&mut journal, Fact::Result(result), number as u64);
        journal.career(game).estimate.value
    };
    (0..count).map(play).collect()
}

/// The same for puzzles, of which there are 400 from 700 to 2,100.
fn puzzles(count: usize, seed: u64, strength: impl Fn(i32) -> i32) -> Vec<i32> {
    let book: Vec<(String, u16)> = (0..400).map(|at| (at.to_string(), 700 + at * 7 / 2)).collect();
    let (mut journal, random) = (Journal::default(), &mut Random::new(seed));
    let progress = |journal: &Journal| {
        journal.puzzle_progress(GAME, book.iter().map(|(id, rating)| (id.as_str(), Some(*rating))))
    };
    let mut now = progress(&journal);
    let answer = |number: usize| {
        let (id, rating) = book.iter().min_by_key(|(id, rating)| now.turn_of(id, *rating)).unwrap();
        let fact =
            journal.try_at(GAME, id, wins(strength(number as i32), (*rating).into(), random));
        note(&mut journal, fact, number as u64);
        now = progress(&journal);
        now.estimate.value
    };
    (0..count).map(answer).collect()
}

fn share_of(mut errors: Vec<i32>, percent: usize) -> i32 {
    errors.sort_unstable();
    errors[errors.len() * percent / 100]
}

type Run<'a> = &'a dyn Fn(usize, u64, &dyn Fn(i32) -> i32) -> Vec<i32>;

fn meets_the_targets(name: &str, players: u64, run: Run) {
    let (mut errors, mut moves) = (Vec::new(), Vec::new());
    for seed in 0..players {
        let ratings = run(250, seed, &|_| 1400);
        errors.extend(ratings[100..].iter().map(|rating| (rating - 1400).abs()));
        moves.extend(ratings[99..].windows(2).map(|pair| (pair[1] - pair[0]).abs()));
    }
    let (steady, step) =
        (share_of(errors, 95), moves.iter().sum::<i32>() as f32 / moves.len() as f32);
    let median_error = |count: usize, strength: &dyn Fn(i32) -> i32| {
        let truth = strength(count as i32);
        let error = |seed| (run(count, seed, strength)[count - 1] - truth).abs();
        share_of((0..4 * players).map(error).collect(), 50)
    };
    let (newcomer, learner) = (median_error(15, &|_| 1700), median_error(60, &|n| 600 + 10 * n));
    let first_shown = median_error(RATED_AFTER, &|_| 1400);
    println!(
        "{name}: steady {steady}, step {step:.1}, newcomer {newcomer}, learner {learner}, first shown {first_shown}"
    );
    assert!(steady <= 120 && step <= 20.0 && newcomer < 100 && learner < 180);
}

#[test]
fn the_rating_finds_a_steady_player_a_strong_newcomer_and_a_learner() {
    for game in GameId::ALL {
        meets_the_targets(game.name(), 100, &|count, seed, strength| {
            games(game, count, seed, strength)
        });
    }
}

#[test]
fn so_does_the_puzzle_rating() {
    meets_the_targets("puzzles", 40, &|count, seed, strength| puzzles(count, seed, strength));
}

#[test]
fn any_first_game_leaves_it_between_300_and_the_top_rung() {
    for game in GameId::ALL {
        let (mut lowest, mut highest) = (i32::MAX, 0);
        // The extremes are tables of one rung, since a stronger rival never lowers the rating.
        for (rung, rivals, place) in Rung::all().flat_map(|rung| {
            (1..=4).flat_map(move |rivals| (1..=3).map(move |at| (rung, rivals, at)))
        }) {
            let journal = journal_of([against(game, 1, place, &vec![(rung, 2); rivals])]);
            let rating = journal.career(game).estimate.value;
            (lowest, highest) = (lowest.min(rating), highest.max(rating));
        }
        println!("{}: a first game gives {lowest} to {highest}", game.name());
        assert!(300 <= lowest && highest <= game.rating_of(Rung::EXPERT));
    }
}

#[test]
fn coming_second_stays_below_the_winner() {
    let journal = journal_of([result(1, &[("me", 5), ("medium", 1), ("hard", 9)])]);
    assert!(journal.career(GAME).estimate.value < GAME.rating_of(Rung::HARD));
}

#[test]
fn a_win_never_lowers_it_a_loss_never_raises_it_and_losses_stop_at_the_floor() {
    let random = &mut Random::new(1);
    let rungs: Vec<Rung> = Rung::all().collect();
    let game =
        |id| against(GAME, id, 1 + 2 * (id % 2) as u8, &[(*random.choose(&rungs).unwrap(), 2)]);
    let journal = journal_of((0..500).map(game));
    for game in &journal.career(GAME).games {
        assert!(if game.of.id % 2 == 0 {
            game.after >= game.before
        } else {
            game.after <= game.before
        });
    }
    let losses = journal_of((0..200).map(|id| result(id, &[("me", 1), ("rung-1", 5)])));
    assert_eq!(losses.career(GAME).estimate.value, 300);
}

#[test]
fn no_figure_is_shown_at_first_and_a_fresh_start_forgets_only_the_rating() {
    let win = |id| result(id, &[("me", 9), ("easy", 5)]);
    let unrated = GameResult { unrated: Some(Unrated::Hint), ..win(99) };
    let mut journal = journal_of((1..RATED_AFTER as u64).map(win).chain([unrated]));
    assert_eq!((journal.career(GAME).rating(), journal.career(GAME).history()), (None, vec![]));
    note(&mut journal, Fact::Result(win(50)), 50);
    assert_eq!(journal.career(GAME).history(), [journal.career(GAME).rating().unwrap().value]);

    // With a clock that has gone back, and stays so.
    note(&mut journal, Fact::FreshStart(GAME, Scale::Games), 0);
    assert_eq!(journal.career(GAME), Journal::default().career(GAME));
    assert_eq!(journal.career(GAME).offered_rung(), Rung::LOWEST);
    note(&mut journal, Fact::Result(win(51)), 0);
    assert_eq!(journal.career(GAME).games.len(), 1);
    assert_eq!(journal.statistics(GAME).total.played, RATED_AFTER + 2);
}

#[test]
fn missed_puzzles_come_again_after_the_untried_and_only_first_tries_are_rated() {
    let book = [("a", 1200), ("b", 1300), ("c", 2000)];
    let (mut journal, mut offered) = (Journal::default(), String::new());
    let progress =
        |journal: &Journal| journal.puzzle_progress(GAME, book.map(|(id, it)| (id, Some(it))));
    for now in 0..6 {
        let before = progress(&journal);
        let (id, _) = book.into_iter().min_by_key(|&(id, it)| before.turn_of(id, it)).unwrap();
        let fact = journal.try_at(GAME, id, id != "c" || now > 2);
        note(&mut journal, fact, now);
        assert_eq!(progress(&journal).estimate == before.estimate, now > 2);
        offered += id;
    }
    assert_eq!((offered.as_str(), progress(&journal).solved()), ("abccba", 2));
}
