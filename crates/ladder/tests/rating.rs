//! The rating, from the summaries of saves.

use cairn_core::{Header, Name, Player, Seat};
use cairn_games::GameId;
use cairn_ladder::{Career, Opposition, Rung, chosen_player, results_by_opposition};
use cairn_library::{Key, LocalSummary, State, Summary};
use cairn_session::Notes;

const GAME: GameId = GameId::GlenMore;

/// The `id`th game to be finished, in which the seats got these points.
fn finished(id: u64, seats: &[(&str, i32)]) -> LocalSummary {
    let players: Vec<Player> =
        seats.iter().map(|(who, _)| chosen_player(who, Name::default())).collect();
    let points: Vec<i32> = seats.iter().map(|&(_, points)| points).collect();
    let won = |seat: &Seat| points.get(seat.index()) == points.iter().max();
    let winners = Seat::ALL.into_iter().filter(won).collect();
    LocalSummary::from(Summary {
        key: Key::of_id(id),
        game: GAME,
        header: Header { players, id: Some(id), ..Header::default() },
        title: String::new(),
        daily: None,
        notes: Notes::default(),
        updated: id,
        state: State::Over { points, winners },
    })
}

fn rating(seats: &[(&str, i32)]) -> i32 {
    Career::of(GAME, [finished(1, seats)]).rating
}

#[test]
fn a_first_win_is_worth_what_glicko_2_says() {
    // By hand from Glickman's paper: g = 0.992, v = 4.064, a new deviation of 1.655.
    let career = Career::of(GAME, [finished(1, &[("human", 9), ("rung-1", 5)])]);
    assert_eq!((career.history(), career.deviation), (vec![600, 836], 288));
    assert!(career.is_provisional() && career.even_rung() > Rung::LOWEST);
}

#[test]
fn each_rung_at_a_table_counts_by_its_place() {
    assert_eq!(rating(&[("human", 5), ("rung-1", 5)]), 600);
    assert_eq!(rating(&[("rung-1", 9), ("human", 7), ("rung-1", 5), ("greedy", 20)]), 600);
    assert!(rating(&[("human", 5), ("rung-1", 9)]) < rating(&[("human", 5), ("expert", 9)]));
}

#[test]
fn only_a_lone_persons_unassisted_game_against_a_rung_is_rated() {
    let win = |id| finished(id, &[("human", 9), ("easy", 5)]);
    let (mut assisted, mut unplayed, mut open, mut other, mut variant) =
        (win(2), win(3), win(4), win(5), win(1));
    assisted.summary.notes.assisted = true;
    unplayed.is_unplayed = true;
    open.summary.state = State::Playing { progress: 50, next: None };
    other.summary.game = GameId::Moai;
    (variant.summary.key, variant.summary.updated) = (Key::named("variant"), 9);
    let shared = finished(6, &[("human", 9), ("human", 7), ("easy", 5)]);
    let baseline = finished(7, &[("human", 9), ("greedy", 5)]);
    let saves = [variant, assisted, unplayed, open, other, shared, baseline, win(1)];
    assert_eq!(Career::of(GAME, saves), Career::of(GAME, [win(1)]));
}

#[test]
fn whoever_plays_the_offered_rung_soon_meets_their_match() {
    for strength in [2, 6, 11] {
        let (mut saves, mut offered) = (Vec::new(), Rung::LOWEST);
        for id in 0..24 {
            let points = 5 + strength - i32::from(offered.number());
            saves.push(finished(id, &[("human", points), (&offered.to_string(), 5)]));
            offered = Career::of(GAME, saves.clone()).even_rung();
        }
        assert!(i32::from(offered.number()).abs_diff(strength) <= 1, "{offered} for {strength}");
    }
}

#[test]
fn a_long_run_of_losses_stops_at_the_floor() {
    let losses = (0..200).map(|id| finished(id, &[("human", 1), ("rung-1", 5)]));
    assert_eq!(Career::of(GAME, losses).rating, 300);
}

#[test]
fn results_are_grouped_by_the_strongest_rung() {
    let saves = [
        finished(1, &[("human", 9), ("rung-2", 5), ("rung-1", 5)]),
        finished(2, &[("human", 1), ("rung-2", 5)]),
        finished(3, &[("human", 9), ("rung-1", 5), ("greedy", 5)]),
    ];
    let rows = results_by_opposition(GAME, &saves).into_iter();
    let rows: Vec<_> =
        rows.map(|(rivals, results)| (rivals, results.played, results.won)).collect();
    let rung = |number| Opposition::Rung(Rung::new(number).unwrap());
    assert_eq!(rows, [(rung(1), 1, 1), (rung(2), 2, 1)]);
}
