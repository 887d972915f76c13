//! What a seat may not know, and what it remembers.

mod play;

use std::collections::BTreeSet;

use cairn_core::{Game, Options, PlayerCount, Random, Seat};
use cairn_moai::{Clan, Crew, Event, Moai, Move, Space, Spaces};
use play::random_game;

const ME: Option<Seat> = Some(Seat::ALL[0]);
const RIVAL: Seat = Seat::ALL[1];

/// A two-player game after these moves, and the events as seat 1 saw them.
fn played(moves: &str) -> (Moai, Vec<Event>) {
    let mut game = Moai::new(PlayerCount::ALL[0], Options::default());
    let play = |text: &str| game.play(text.trim().parse().unwrap()).expect(text);
    let events = moves.split(',').flat_map(play).map(|event| event.seen_by(ME)).collect();
    (game, events)
}

/// Seat 1 holds `3 3 2 raid raid`, and the rival five of `card`.
fn opening(card: &str) -> String {
    let rivals = format!("deal {card}, ").repeat(5);
    format!(
        "deal 3, deal 3, deal 2, deal raid, deal raid, {rivals} draw calm-1e, draw calm-1d, draw boat-1d"
    )
}

/// The first round up to the placing, with the rival first. Both will withdraw six workers.
fn placing(card: &str) -> String {
    format!("{}, bid, bid, choose calm-1d, choose calm-1e", opening(card))
}

/// Seat 1 answers each of the rival's nine placements, and ends three short of food.
fn placements(rivals: [&str; 9]) -> String {
    let mine = ["3 field", "3 field", "3 forest6", "2 forest6", "2 forest6", "2 forest6"];
    let mine = mine.into_iter().chain(["1 forest6"; 3]);
    let pairs =
        rivals.iter().zip(mine).map(|(theirs, mine)| format!("place {theirs}, place {mine}"));
    pairs.collect::<Vec<_>>().join(", ")
}

/// Every value that `fact` takes over many worlds drawn from seat 1's view.
fn worlds<T: Ord>(game: &Moai, fact: impl Fn(&Clan) -> T) -> Vec<T> {
    let (view, mut random) = (game.view(ME), Random::new(5));
    let facts = (0..300).map(|_| fact(view.sample_position(&mut random).clan(RIVAL)));
    facts.collect::<BTreeSet<T>>().into_iter().collect()
}

fn total_on(name: &str) -> impl Fn(&Clan) -> u8 {
    let space: Space = name.parse().unwrap();
    move |clan| clan.board.at(space).total()
}

fn assert_alike(one: &str, other: &str) {
    let ((one, one_events), (other, other_events)) = (played(one), played(other));
    assert_ne!(one.position(), other.position());
    assert_eq!(one.view(ME), other.view(ME));
    assert_eq!(one.view(None), other.view(None));
    assert_eq!(one_events, other_events);
}

#[test]
fn a_rivals_hand_leaves_no_trace() {
    assert_alike(&opening("1"), &opening("2"));
}

#[test]
fn a_sealed_bid_leaves_no_trace_not_even_its_size() {
    let bidding = |bid| played(&format!("{}, {bid}", opening("1"))).0.view(Some(RIVAL));
    assert_eq!(bidding("bid"), bidding("bid 2 3 raid"));
}

#[test]
fn a_face_down_worker_leaves_no_trace() {
    let placed = |strength| format!("{}, place {strength} forest1", placing("1"));
    assert_alike(&placed(1), &placed(3));
}

#[test]
fn worlds_that_look_alike_go_on_looking_alike_until_something_is_shown() {
    let mut random = Random::new(2);
    let mut hidden_differences = 0;
    for (game, mv) in (0..24).flat_map(random_game) {
        let Some(mover) = game.next().seat() else { continue };
        let viewer = game.players().seats().find(|&seat| seat != mover);
        let world = Moai::sample(&game.view(viewer), &mut random);
        let outcome = |mut game: Moai, mv| {
            let events: Vec<_> = game.play(mv).unwrap().iter().map(|e| e.seen_by(viewer)).collect();
            (events, game.view(viewer))
        };
        let (events, view) = outcome(game, mv);
        let is_hidden =
            matches!(mv, Move::Place(..) | Move::Swap(..) | Move::Lose(_) | Move::Withdraw(_));
        for other in world.legal_moves().into_iter().filter(|_| is_hidden).take(30) {
            let (other_events, other_view) = outcome(world, other);
            if other_events == events {
                assert_eq!(other_view, view, "{mv} against {other} in\n{game}");
                hidden_differences += usize::from(other != mv);
            }
        }
    }
    assert!(hidden_differences > 1000);
}

#[test]
fn a_resampled_world_gives_the_same_view_and_has_all_its_pieces() {
    let mut random = Random::new(3);
    for (game, _) in (0..24).flat_map(random_game) {
        for viewer in game.players().seats().map(Some).chain([None]) {
            let view = game.view(viewer);
            let world = Moai::sample(&view, &mut random);
            assert_eq!(world.view(viewer), view);
            assert!(!world.legal_moves().is_empty(), "{world}");
            let (position, numbers) = (world.position(), view.island().rules.numbers);
            let mut cards = position.deck() + view.island().discards;
            for seat in position.seats() {
                let clan = position.clan(seat);
                let placed = Spaces::ALL.fold(Crew::EMPTY, |sum, at| sum + clan.board.at(at).all());
                assert_eq!(placed + clan.reserve + clan.supply, numbers.workers);
                assert_eq!(clan.reserve.count(), view.clan(seat).reserve_size());
                assert_eq!(clan.living(), view.clan(seat).living());
                cards = cards + clan.hand;
            }
            assert_eq!(cards, numbers.cards);
        }
    }
}

#[test]
fn workers_that_were_shown_are_not_also_hidden() {
    let fields = "place 3 field, place 1 forest6, ".repeat(3);
    let (game, _) = played(&format!("{}, {fields} place 2 forest1", placing("1")));
    assert_eq!(worlds(&game, total_on("forest1")), [1, 2]);
}

const SPREAD: [&str; 9] = [
    "3 field",
    "3 field",
    "3 field",
    "2 field",
    "2 field",
    "2 forest1",
    "1 volcano1",
    "1 volcano1",
    "1 volcano2",
];

#[test]
fn a_raid_that_misses_tells_what_is_not_there() {
    let mut rivals = SPREAD;
    (rivals[2], rivals[5]) = ("3 forest1", "2 field");
    let start = format!("{}, {}", placing("1"), placements(rivals));
    assert_eq!(worlds(&played(&start).0, total_on("forest1")), [1, 3]);
    let hit = played(&format!("{start}, pass, raid 3 2, lose 3@forest1")).0;
    assert_eq!(worlds(&hit, total_on("volcano1")), [2]);

    // With one worker starved unseen, only the raid tells that it was the last 3.
    let rivals = [
        "3 field",
        "3 field",
        "2 field",
        "3 forest1",
        "2 forest2",
        "2 forest2",
        "1 volcano1",
        "1 volcano1",
        "1 volcano2",
    ];
    let start = format!("{}, {}, pass, lose 3@forest1", placing("1"), placements(rivals));
    assert_eq!(worlds(&played(&start).0, total_on("volcano2")), [1, 2, 3]);
    assert_eq!(worlds(&played(&format!("{start}, raid 3 2")).0, total_on("volcano2")), [1, 2]);
}

#[test]
fn workers_seen_going_into_the_reserve_are_remembered() {
    let starve = "lose 1@forest6, ".repeat(3);
    let start = format!("{}, {}, pass, {starve} deal 1", placing("1"), placements(SPREAD));
    let home = format!("{start}, withdraw 3@field, withdraw 2@forest1");
    let reserves = |moves: &str| worlds(&played(moves).0, |clan| clan.reserve.total());
    assert_eq!(reserves(&home), [4, 5]);
    let rest = "withdraw 1@volcano2, withdraw 1@volcano1, withdraw 3@field, withdraw 1@volcano1";
    assert_eq!(reserves(&format!("{home}, {rest}")), [11]);
    assert_eq!(reserves(&format!("{home}, {rest}, birth 1 1")), [12]);
}

#[test]
fn a_remade_deck_gives_away_the_only_rivals_hand() {
    let mut remakes = 0;
    for (mut game, mv) in (0..6).flat_map(|seed| random_game(4 * seed)) {
        if game.play(mv).unwrap().iter().any(|event| matches!(event, Event::DeckRemade { .. })) {
            let hand = |clan: &Clan| clan.hand.pieces().collect::<Vec<_>>();
            assert_eq!(worlds(&game, hand), [hand(game.position().clan(RIVAL))]);
            remakes += 1;
        }
    }
    assert!(remakes > 3);
}
