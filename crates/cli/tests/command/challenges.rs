//! `challenges` and `attempt`.

use serde_json::Value;

use crate::{answer, command, example, json, run};

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
fn a_challenge_is_a_start_that_its_witness_plays_to_three_stars() {
    for (game, count) in [("glen-more", 24), ("moai", 12)] {
        let call = format!("challenges --game {game}");
        let (challenges, listing) = (json(&call, ""), answer(&call, ""));
        assert_eq!(challenges.as_array().unwrap().len(), count);
        for challenge in challenges.as_array().unwrap() {
            assert!(text(&challenge["witness"]).starts_with(text(&challenge["record"])));
            assert!(listing.contains(text(&challenge["goal"])));
        }
        let last = &challenges[count - 1];
        assert_eq!(json("replay -", text(&last["record"]))["next"], last["seat"]);
        let (start, end) =
            (json("attempt -", text(&last["record"])), json("attempt -", text(&last["witness"])));
        assert_eq!((&start["id"], &start["stars"]), (&last["id"], &Value::Null));
        assert_eq!(end["stars"], 3);
    }
}

#[test]
fn an_attempt_answers_the_persons_moves_as_the_witness_has_it() {
    let challenge = &json("challenges --game glen-more", "")[0];
    let (start, witness) = (text(&challenge["record"]), text(&challenge["witness"]));
    let turn = &witness[start.len()..][..witness[start.len()..].find("\nend\n").unwrap() + 5];
    let answered = answer("attempt -", format!("{start}{turn}"));
    assert!(answered.contains("# ★   Score"), "{answered}");
    let record = answer("record -", &answered);
    assert!(witness.starts_with(&record) && record.len() > start.len() + turn.len());
    assert_eq!(json("replay -", &record)["next"], 1);
}

#[test]
fn another_game_is_no_attempt() {
    let output = run(&mut command("attempt -"), example("moai"));
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("no challenge"));
}
