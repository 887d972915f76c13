//! The `cairn` binary, called as a script would call it.

mod challenges;
mod coach;
mod computers;
mod faults;
mod headers;
#[cfg(unix)]
mod programs;
mod records;

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

const GAMES: [&str; 2] = ["glen-more", "moai"];
const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/games");

/// `cairn` with the words of `call`, in English, with all three streams piped.
fn command(call: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cairn"));
    command.args(call.split_whitespace()).current_dir(EXAMPLES).env("LC_ALL", "C");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = command.spawn().unwrap();
    // A wrong call ends before it reads anything.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap()
}

/// The output of a call that must succeed.
fn answer(call: &str, input: impl AsRef<[u8]>) -> String {
    let output = run(&mut command(call), input);
    assert!(output.status.success(), "{call}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn json(call: &str, input: &str) -> Value {
    serde_json::from_str(&answer(&format!("{call} --json"), input)).unwrap()
}

/// The three-player example game, with its comments.
fn example(game: &str) -> String {
    let number = if game == "moai" { 2 } else { 3 };
    std::fs::read_to_string(format!("{EXAMPLES}/{game}/{number}-3-players.cairn")).unwrap()
}

/// The example game up to the `nth` move that starts with `word`, from 0, and that move's line.
fn example_until(game: &str, word: &str, nth: usize) -> (String, String) {
    let example = example(game);
    let (start, _) = example.match_indices(&format!("\n{word}")).nth(nth).unwrap();
    let (before, rest) = example.split_at(start + 1);
    (before.to_owned(), rest.lines().next().unwrap().to_owned())
}

/// A game under way with a seat next, and the line of the move that was made there.
fn midgame(game: &str) -> (String, String) {
    example_until(game, if game == "moai" { "place" } else { "take" }, 12)
}
