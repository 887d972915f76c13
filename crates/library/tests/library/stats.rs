use cairn_core::{Bot, Header, Name, Player, PlayerKind, Seat};
use cairn_games::GameId;
use cairn_library::{Key, Results, State, Summary, statistics};
use cairn_session::{Notes, Seating};

/// A game of Moai between seats of these kinds, won by the most points.
fn finished(seats: &[(&str, i32)]) -> Summary {
    let player =
        |kind| Player { kind: PlayerKind::from_name(kind).unwrap(), name: Name::default() };
    let points: Vec<i32> = seats.iter().map(|&(_, points)| points).collect();
    let has_most = |seat: &Seat| points.get(seat.index()) == points.iter().max();
    Summary {
        key: Key::named("1"),
        game: GameId::Moai,
        header: Header {
            players: seats.iter().map(|seat| player(seat.0)).collect(),
            ..Header::default()
        },
        title: String::new(),
        daily: None,
        notes: Notes::default(),
        updated: 0,
        state: State::Over { winners: Seat::ALL.into_iter().filter(has_most).collect(), points },
    }
}

fn noted(assisted: bool, seating: Seating, game: Summary) -> Summary {
    Summary { notes: Notes { assisted, seating }, ..game }
}

fn counts(results: &Results) -> [usize; 5] {
    [results.played, results.contested, results.won, results.assisted, results.won_assisted]
}

#[test]
fn results_go_by_player_count_and_strongest_computer() {
    let [stats] = &statistics([
        finished(&[("human", 30), ("easy", 20)]),
        noted(true, Seating::Shared, finished(&[("easy", 10), ("human", 45)])),
        finished(&[("hard", 50), ("human", 21), ("easy", 5)]),
        finished(&[("human", 8), ("human", 12)]),
    ])[..] else {
        panic!("one game was played");
    };
    assert_eq!((counts(&stats.total), stats.total.mean_points()), ([4, 3, 2, 1, 1], 27));
    let by_players: Vec<_> =
        stats.by_players.iter().map(|(key, row)| (*key, counts(row))).collect();
    assert_eq!(by_players, [(2, [3, 2, 2, 1, 1]), (3, [1, 1, 0, 0, 0])]);
    let by_level: Vec<_> = stats.by_level.iter().map(|(key, row)| (*key, row.played)).collect();
    assert_eq!(by_level, [(None, 1), (Some(Bot::Easy), 2), (Some(Bot::Hard), 1)]);
    assert_eq!((stats.best[0].points, stats.best[0].game.notes.assisted), (45, true));
}

#[test]
fn in_a_game_by_link_only_my_seat_counts() {
    let game = finished(&[("human", 30), ("human", 20)]);
    let stats = statistics([noted(false, Seating::Own(Seat::ALL[1]), game)]);
    assert_eq!((counts(&stats[0].total), stats[0].best[0].points), ([1, 1, 0, 0, 0], 20));
}

#[test]
fn games_that_are_unfinished_or_were_only_watched_do_not_count() {
    let game = finished(&[("human", 30), ("easy", 20)]);
    let unfinished = Summary { state: State::Playing { progress: 9, next: None }, ..game.clone() };
    let computers = finished(&[("easy", 3), ("hard", 9)]);
    assert_eq!(statistics([unfinished, computers, noted(false, Seating::Unchosen, game)]), []);
}

#[test]
fn the_five_best_scores_are_kept() {
    let games = [3, 9, 1, 7, 5, 8, 2].map(|points| finished(&[("human", points), ("easy", 4)]));
    let best: Vec<i32> = statistics(games)[0].best.iter().map(|best| best.points).collect();
    assert_eq!(best, [9, 8, 7, 5, 3]);
}
