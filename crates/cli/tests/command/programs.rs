//! `exec:PATH` seats.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use super::*;

const EXAMPLE: &str = "exec:../../crates/cli/examples/bot.py";

/// The seat of a shell script with this `body`, and the script's path.
fn script(name: &str, body: &str) -> (String, String) {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    // By another process, since a file that any fork of this one holds open cannot be started.
    let mut writer = Command::new("tee");
    run(
        writer.arg(&path).stdin(Stdio::piped()).stdout(Stdio::null()),
        format!("#!/bin/sh\n{body}\n"),
    );
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    (format!("exec:{path}"), path)
}

/// Standard output and standard error of a call at a table of `seats`, which must succeed.
fn at_table(call: &str, seats: &str) -> [String; 2] {
    let output = run(command(call).args(["--seats", seats]), "");
    assert!(output.status.success(), "{output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn the_example_plays_whole_games_and_is_recorded_as_a_person() {
    for game in GAMES {
        let seats = format!("{EXAMPLE},random");
        let [report, messages] = at_table(&format!("arena --game {game} --games 4 --json"), &seats);
        let example = &serde_json::from_str::<Value>(&report).unwrap()["players"][0];
        assert_eq!((&example["bot"], messages.as_str()), (&json!(EXAMPLE), ""));
        assert!(game != "moai" || example["win_share"].as_f64() > Some(0.8), "{report}");

        let [record, _] = at_table(&format!("play --game {game} --seed 1"), &seats);
        assert!(record.contains("seat human bot.py\nseat random\n"), "{record}");
        assert_eq!(json("replay -", &record)["over"], true);
    }
}

#[test]
fn a_failing_bot_resigns_for_a_cause_and_the_match_goes_on() {
    let faults = [
        ("crash", "exit 3", "ended without an answer (exit status: 3)"),
        ("lines", "exec yes bid", "more than one short line"),
        ("endless", "exec cat /dev/zero", "more than one short line"),
        ("nonsense", "read -r question; echo dance", "played “dance”"),
        ("illegal", "read -r question; echo end", "played “end”"),
    ];
    for (name, body, cause) in faults {
        let seats = format!("{},random", script(name, body).0);
        let [report, messages] = at_table("arena --game moai --games 2 --json", &seats);
        assert_eq!(messages.matches(cause).count(), 2, "{name}: {messages}");
        assert_eq!(serde_json::from_str::<Value>(&report).unwrap()["players"][0]["win_share"], 0.0);
    }
}

#[test]
fn a_silent_bot_resigns_and_among_three_the_game_is_played_out() {
    let (silent, _) = script("silent one", "while read -r question; do :; done");
    for rivals in ["random", "random,random"] {
        let call = "play --game glen-more --seed 1 --patience-ms 50";
        let [record, messages] = at_table(call, &format!("{silent},{rivals}"));
        assert!(
            messages.contains("resigns from seat 1: it gave no answer within 0.05 s"),
            "{messages}"
        );
        assert!(
            record.contains("seat human silent one\n") && record.contains("\nresign 1\n"),
            "{record}"
        );
        assert_eq!(record.contains("\ntake "), rivals != "random");
        let result = json("replay -", &record);
        assert!(
            result["over"] == true && !result["winners"].as_array().unwrap().contains(&json!(1))
        );
    }
}

#[test]
fn a_bot_is_told_its_own_secrets_and_no_rivals() {
    // On one deal, two rivals that differ in their sealed bid.
    let first_question = |name: &str, pick: &str| {
        let bid =
            format!("python3 -c 'import json; print(json.loads(input())[\"moves\"][{pick}])'");
        let (listener, path) = script("listener", "head -n 1 > \"$0.json\"");
        let [record, _] =
            at_table("play --game moai --seed 1", &format!("{},{listener}", script(name, &bid).0));
        let bid = record.lines().find(|line| line.starts_with("bid")).unwrap().to_owned();
        (bid, serde_json::from_slice::<Value>(&fs::read(path + ".json").unwrap()).unwrap())
    };
    let [(low, question), (high, other)] =
        [first_question("low", "0"), first_question("high", "-1")];
    assert!(low != high && question == other, "{low}, {high}: {question}\n{other}");
    assert_eq!((&question["seat"], &question["moves"][0]), (&json!(2), &json!("bid")));
    assert_eq!(question["view"]["own"]["hand"].as_array().unwrap().len(), 5);
    assert_eq!(question["view"]["seats"][0]["hand_size"], 5);
}
