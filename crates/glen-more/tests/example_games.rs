//! The games of `tests/games/glen-more/`, recorded by a separate referee. After each move stands
//! the number of legal moves just before it, and the last line is the result.

use std::fs;
use std::path::Path;

use cairn_core::{Game, Next, Options, PlayerCount};
use cairn_glen_more::{GlenMore, Move};
use serde_json::{Value, json};

fn examples() -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/games/glen-more");
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    paths.sort();
    assert_eq!(paths.len(), 13);
    let read = |path: &Path| (path.display().to_string(), fs::read_to_string(path).unwrap());
    paths.iter().map(|path| read(path)).collect()
}

/// Calls `visit` before each move with the position, the move's text and its comment.
fn replay(text: &str, mut visit: impl FnMut(&GlenMore, &str, &str)) -> GlenMore {
    let (header, moves) = text.split_once("\n\n").unwrap();
    let players = header.lines().filter(|line| line.starts_with("seat ")).count();
    let options = header.lines().filter_map(|line| line.strip_prefix("option "));
    let options = options.fold(Options::default(), |set, name| set.with::<GlenMore>(name).unwrap());
    let mut game = GlenMore::new(PlayerCount::new(players).unwrap(), options);
    for (mv, comment) in moves.lines().filter_map(|line| line.split_once(" # ")) {
        visit(&game, mv.trim(), comment);
        game.play(mv.parse().unwrap()).unwrap_or_else(|why| panic!("{mv}: {why:?}\n{game}"));
    }
    game
}

#[test]
fn each_step_has_the_referees_number_of_legal_moves() {
    for (name, text) in examples() {
        replay(&text, |game, mv, count| {
            let moves = game.legal_moves();
            assert_eq!(moves.len().to_string(), count, "{name}, before {mv}\n{game}");
            assert!(moves.contains(&mv.parse().unwrap()), "{name}: {mv}");
        });
    }
}

#[test]
fn each_game_ends_with_the_referees_result() {
    for (name, text) in examples() {
        let game = replay(&text, |_, _, _| {});
        let result: Value = serde_json::from_str(text.split_once("# result ").unwrap().1).unwrap();
        let seats: Vec<_> = game.players().seats().map(|seat| game.standing(seat)).collect();
        assert_eq!(game.next(), Next::Over, "{name}");
        assert_eq!(json!(game.winners()), result["winners"], "{name}");
        assert_eq!(json!(seats), result["seats"], "{name}");
    }
}

#[test]
fn one_example_has_a_turn_that_must_begin_with_a_sale() {
    let (_, text) = examples().into_iter().find(|(name, _)| name.contains("forced-sale")).unwrap();
    let mut only_sales = Vec::new();
    replay(&text, |game, _, _| {
        only_sales.push(game.legal_moves().iter().all(|mv| matches!(mv, Move::Sell(..))));
    });
    assert_eq!(only_sales.iter().position(|&only| only), Some(207));
}

#[test]
fn each_move_is_written_as_the_referee_wrote_it() {
    for (_, text) in examples() {
        replay(&text, |_, mv, _| assert_eq!(mv.parse::<Move>().unwrap().to_string(), mv));
    }
}
