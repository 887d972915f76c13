//! `replay`, `moves`, `record` and `link`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::*;

#[test]
fn each_example_game_replays_to_its_result() {
    for game in GAMES {
        for file in std::fs::read_dir(format!("{EXAMPLES}/{game}")).unwrap().map(Result::unwrap) {
            let text = std::fs::read_to_string(file.path()).unwrap();
            let result: Value =
                serde_json::from_str(text.rsplit_once("# result").unwrap().1).unwrap();
            assert_eq!(json(&format!("replay {game}/{}", file.file_name().display()), ""), result);
        }
    }
}

#[test]
fn replay_plays_no_chance_move_of_its_own() {
    for game in GAMES {
        let report =
            json("replay -", &format!("cairn 1\ngame {game}\nseat human\nseat hard\nseed 1"));
        assert_eq!((&report["over"], &report["next"]), (&json!(false), &json!("chance")));
        assert_eq!(report["winners"], json!([]));
    }
}

#[test]
fn seats_count_from_one() {
    assert_eq!(json("replay -", &example_until("moai", "bid", 0).0)["next"], 1);
    assert_eq!(json("replay -", &example_until("moai", "bid", 2).0)["next"], 3);
}

#[test]
fn the_text_of_a_replay_names_the_players_and_draws_the_position() {
    for game in GAMES {
        let (early, late) =
            (answer("replay -", midgame(game).0), answer("replay -", example(game)));
        assert!(early.starts_with("Seat 1 (human): Ailsa\nSeat 2 (human): Benoît\n"), "{early}");
        assert_ne!(early, late);
    }
}

#[test]
fn moves_lists_each_legal_move_once() {
    for game in GAMES {
        for (record, line) in [midgame(game), example_until(game, "draw", 4)] {
            let (made, count) = line.split_once('#').unwrap();
            let moves = answer("moves -", record);
            let distinct: BTreeSet<&str> = moves.lines().collect();
            assert_eq!(
                [moves.lines().count(), distinct.len()],
                [count.trim().parse::<usize>().unwrap(); 2]
            );
            assert!(distinct.contains(made.trim()), "{made} is not among\n{moves}");
        }
        assert_eq!(answer("moves -", example(game)), "");
    }
}

#[test]
fn record_prints_the_plain_form_of_any_spelling() {
    for game in GAMES {
        let example = example(game);
        let bare: Vec<_> =
            example.lines().map(|line| line.split('#').next().unwrap().trim()).collect();
        let plain = bare.join("\n").trim_end().to_owned() + "\n";
        assert_eq!(answer("record -", &example), plain);

        let quoted = format!("\u{feff}Look:\r\n> {}", example.replace('\n', "\r\n> "));
        let utf16: Vec<u8> = quoted.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(answer("record -", utf16), plain);
    }
}

#[test]
fn every_call_reads_a_link_as_it_reads_the_record() {
    for game in GAMES {
        let (record, _) = midgame(game);
        let link = answer("link -", &record);
        let fragment = link.trim().split_once('#').unwrap().1;
        for call in
            ["replay -", "replay - --json", "moves -", "record -", "link -", "think - --bot easy"]
        {
            let expected = answer(call, &record);
            assert_eq!(answer(call, format!("Your turn: <{}>.", link.trim())), expected);
            assert_eq!(answer(call, fragment), expected);
        }
        assert_eq!(answer(&format!("link {link}"), ""), link);
    }
}

#[test]
fn a_link_opens_the_app_at_its_base() {
    let link = |base| answer(&format!("link - {base}"), example("moai"));
    let fragment = link("").strip_prefix("http://127.0.0.1:8080/#").unwrap().to_owned();
    let expected = format!("https://example.org/cairn/#{fragment}");
    assert_eq!(link("--base https://example.org/cairn/"), expected);
    assert_eq!(link("--base https://example.org/cairn/#/library"), expected);
}

#[test]
fn a_resignation_ends_a_game_of_two_and_is_never_a_legal_move() {
    let conceded = "../formats/record-2-glen-more.cairn";
    let report = json(&format!("replay {conceded}"), "");
    assert_eq!((&report["over"], &report["winners"]), (&json!(true), &json!([1])));
    assert_eq!(report["resigned"], json!([2]));
    assert!(answer(&format!("replay {conceded}"), "").contains("Seat 2 has resigned"));
    assert_eq!(answer(&format!("moves {conceded}"), ""), "");
    for game in GAMES {
        let before = midgame(game).0;
        let after = before.replace("cairn 1", "cairn 2") + "resign 1\n";
        assert_eq!(answer("moves -", &after), answer("moves -", &before));
        assert_eq!(answer("record -", answer("link -", &after)), answer("record -", &after));
    }
}
