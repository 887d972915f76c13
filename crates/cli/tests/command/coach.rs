//! `hint`, `review` and `puzzles`.

use serde_json::json as value;

use crate::{GAMES, answer, example, example_until, json, midgame};

#[test]
fn hints_are_legal_and_read_the_same_as_text_and_as_json() {
    for game in GAMES {
        let (record, _) = midgame(game);
        let (hints, text) = (json("hint -", &record), answer("hint -", &record));
        assert_eq!(hints.as_array().unwrap().len(), 3);
        for hint in hints.as_array().unwrap() {
            assert_eq!(text.matches(hint["text"].as_str().unwrap()).count(), 1, "{text}");
            assert!((0.0..=1.0).contains(&hint["win_chance"].as_f64().unwrap()));
            let moves: Vec<String> = serde_json::from_value(hint["moves"].clone()).unwrap();
            answer("replay -", format!("{record}{}", moves.join("\n")));
        }
        assert_eq!(json("hint -", &example(game)), value!([]));
    }
}

#[test]
fn a_review_grades_each_finished_turn_and_repeats_itself() {
    let (record, take) = example_until("glen-more", "take", 4);
    let record = record + &take;
    let review = json("review -", &record);
    assert_eq!(review["turns"].as_array().unwrap().len(), 4);
    assert_eq!(review["turns"][3]["label"], "Turn 4");
    assert_eq!(review["players"].as_array().unwrap().len(), 3);
    assert_eq!(json("review -", &record), review);
    assert!(answer("review -", &record).starts_with("Player"));
}

#[test]
fn a_puzzle_is_a_record_that_its_solution_continues() {
    let puzzles = json("puzzles --game moai", "");
    let puzzle = &puzzles[0];
    let (record, mv) =
        (puzzle["record"].as_str().unwrap(), puzzle["solution"][0].as_str().unwrap());
    assert!(answer("moves -", record).lines().any(|legal| legal == mv));
    assert_eq!((&puzzle["proven"], &puzzle["proof"]), (&value!(false), &value!("on-average")));
    assert!(answer("puzzles --game moai", "").contains(puzzle["id"].as_str().unwrap()));
}
