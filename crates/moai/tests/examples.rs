//! Whole games played by a separate referee, with its count of legal moves at every step.

use cairn_core::{Game, Next, Options, PlayerCount};
use cairn_moai::{Moai, Move};
use serde_json::{Value, json};

fn replay(name: &str) {
    let path = format!("{}/../../tests/games/moai/{name}.cairn", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let (header, rest) = text.split_once("\n\n").unwrap();
    let (moves, result) = rest.split_once("\n# result ").unwrap();

    let seats = header.lines().filter(|line| line.starts_with("seat ")).count();
    let options = header.lines().filter_map(|line| line.strip_prefix("option "));
    let options = options.fold(Options::default(), |set, name| set.with::<Moai>(name).unwrap());
    let mut game = Moai::new(PlayerCount::new(seats).unwrap(), options);
    for line in moves.lines() {
        let (written, count) = line.split_once('#').unwrap();
        let mv: Move = written.trim().parse().unwrap();
        let legal = game.legal_moves();
        assert_eq!(mv.to_string(), written.trim());
        assert_eq!(legal.len().to_string(), count.trim(), "before {mv} in\n{game}");
        assert!(legal.contains(&mv), "{mv} in\n{game}");
        game.play(mv).unwrap();
    }

    assert_eq!(game.next(), Next::Over);
    let seats: Vec<_> = game.players().seats().map(|seat| game.standing(seat)).collect();
    let reached = json!({"over": true, "next": null, "winners": game.winners(), "seats": seats});
    assert_eq!(reached, serde_json::from_str::<Value>(result).unwrap());
}

#[test]
fn two_players() {
    replay("1-2-players");
}

#[test]
fn three_players_with_mercy() {
    replay("2-3-players");
}

#[test]
fn four_players() {
    replay("3-4-players");
}

#[test]
fn four_players_with_open_workers() {
    replay("4-4-players");
}

#[test]
fn five_players() {
    replay("5-5-players");
}
