use cairn_core::{Bot, Rung};
use cairn_journal::{Fact, GameResult, Opposition, Tally};

use crate::{GAME, journal_of, note, result};

fn counts(tally: &Tally) -> [usize; 5] {
    [tally.played, tally.contested, tally.won, tally.assisted, tally.won_assisted]
}

#[test]
fn results_go_by_player_count_and_strongest_computer() {
    let stats = journal_of([
        result(1, &[("me", 30), ("easy", 20)]),
        GameResult { assisted: true, ..result(2, &[("rung-3", 10), ("me", 45)]) },
        result(3, &[("hard", 50), ("me", 21), ("greedy", 5)]),
        result(4, &[("me", 8), ("me", 12)]),
        result(5, &[("me", 8), ("friend", 12), ("greedy", 1)]),
    ])
    .statistics(GAME);
    assert_eq!((counts(&stats.total), stats.total.mean_points()), ([5, 4, 2, 1, 1], Some(23)));
    let by_players: Vec<_> =
        stats.by_players.iter().map(|(key, row)| (*key, counts(row))).collect();
    assert_eq!(by_players, [(2, [3, 2, 2, 1, 1]), (3, [2, 2, 0, 0, 0])]);
    let rows: Vec<_> = stats.by_opposition.iter().map(|(key, row)| (*key, row.played)).collect();
    let (easy, hard) = (Opposition::Rung(Rung::EASY), Opposition::Rung(Rung::HARD));
    let greedy = Opposition::Baseline(Bot::Greedy);
    assert_eq!(rows, [(Opposition::People, 1), (greedy, 1), (easy, 2), (hard, 1)]);
}

#[test]
fn the_five_best_scores_are_kept() {
    let games =
        [3, 9, 1, 7, 5, 8, 2].map(|points| result(points as u64, &[("me", points), ("easy", 4)]));
    let best = journal_of(games).statistics(GAME).best;
    let points: Vec<i32> = best.iter().map(|(_, result)| result.own().unwrap().points).collect();
    assert_eq!(points, [9, 8, 7, 5, 3]);
}

#[test]
fn a_resigned_game_is_a_loss_without_a_score() {
    let resigned = GameResult { is_scored: false, ..result(1, &[("me", 90), ("easy", 99)]) };
    let stats = journal_of([resigned]).statistics(GAME);
    assert_eq!((counts(&stats.total), stats.total.mean_points()), ([1, 1, 0, 0, 0], None));
    assert_eq!(stats.best, []);
}

#[test]
fn a_result_that_is_struck_out_counts_nowhere_until_it_is_put_back() {
    let win = |id| result(id, &[("me", 9), ("easy", 5)]);
    let (mut journal, without) = (journal_of([win(1), win(2)]), journal_of([win(1)]));
    note(&mut journal, Fact::Accuracy { id: 2, course: 0, percent: 80 }, 9);
    note(
        &mut journal,
        Fact::Habits { id: 2, course: 0, habits: [("no-trade".into(), (2, 31))].into() },
        9,
    );
    let whole = journal.clone();
    assert_eq!(whole.statistics(GAME).accuracies, [80]);
    assert_eq!(whole.statistics(GAME).habits[0]["no-trade"], (2, 31));
    // The clock has gone back by the second change.
    for (is_struck, now, like) in [(true, 20, &without), (false, 10, &whole)] {
        note(&mut journal, Fact::Struck { of: win(2).of, is_struck }, now);
        assert_eq!(journal.statistics(GAME), like.statistics(GAME));
        assert_eq!(journal.career(GAME), like.career(GAME));
    }
}
