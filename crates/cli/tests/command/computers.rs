//! `play`, `think`, `arena` and `bench`.

use serde_json::{Value, json};

use super::*;

const BOTS: [&str; 6] = ["random", "greedy", "easy", "medium", "hard", "expert"];

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn play_prints_a_whole_game_and_one_seed_gives_one_game() {
    for game in GAMES {
        for seats in ["easy,greedy", "random,greedy,easy,random,greedy"] {
            let play =
                |seed| answer(&format!("play --game {game} --seats {seats} --seed {seed}"), "");
            let record = play(u64::MAX);
            assert_eq!(json("replay -", &record)["over"], true);
            assert_eq!(answer("record -", &record), record);
            assert_eq!(play(u64::MAX), record);
            assert_ne!(play(1).split_once("\n\n").unwrap().1, record.split_once("\n\n").unwrap().1);
        }
    }
}

#[test]
fn the_header_of_a_played_game_has_its_options_and_seed_but_no_times() {
    let record = answer("play --game moai --seats hard:0.1,greedy --option mercy --seed 7", "");
    let header = "cairn 1\ngame moai\nseat hard\nseat greedy\noption mercy\nseed 7\n\n";
    assert!(record.starts_with(header), "{record}");
}

#[test]
fn a_rung_is_recorded_as_its_nearest_level_and_a_level_plays_as_its_rung() {
    for game in GAMES {
        let play = |seats| answer(&format!("play --game {game} --seats {seats} --seed 7"), "");
        let (rungs, levels) = (play("rung-3,RUNG-1"), play("easy,rung-1"));
        assert!(rungs.contains("seat easy Cog (rung 3)\nseat easy Pip (rung 1)\n"), "{rungs}");
        assert_eq!(rungs.replace(" Cog (rung 3)", ""), levels);
        assert_ne!(
            play("easy,easy").split_once("\n\n").unwrap().1,
            levels.split_once("\n\n").unwrap().1
        );
    }
}

#[test]
fn think_makes_a_legal_turn_that_the_records_seed_never_changes() {
    for game in GAMES {
        let (record, _) = midgame(game);
        let mover = &json("replay -", &record)["next"];
        for bot in BOTS.into_iter().chain((game == "glen-more").then_some("flat")) {
            let think = |seed| {
                let seeded = record.replacen("\n\n", &format!("\nseed {seed}\n\n"), 1);
                answer(&format!("think - --bot {bot} --seed 3"), seeded)
            };
            let turn = think(1);
            assert_eq!(think(2), turn, "{bot}");
            let next = &json("replay -", &(record.clone() + &turn))["next"];
            assert!(next != mover || turn.ends_with("end\n"), "{bot} stopped after {turn}");
        }
    }
}

#[test]
fn think_goes_on_through_an_upkeep_to_its_end() {
    let turn = answer("think - --bot hard --ms 1", example_until("moai", "withdraw", 0).0);
    assert!(turn.starts_with("withdraw ") && turn.ends_with("\nend\n"), "{turn}");
    assert_eq!(turn.matches("end\n").count(), 1);
}

#[test]
fn the_calls_seed_gives_a_player_its_whims() {
    for game in GAMES {
        let think = |seed| answer(&format!("think - --bot random --seed {seed}"), midgame(game).0);
        assert!((1..6).any(|seed| think(seed) != think(0)));
    }
}

#[test]
fn think_prints_nothing_unless_a_seat_is_next() {
    for game in GAMES {
        assert_eq!(answer("think - --bot hard", example(game)), "");
        assert_eq!(answer("think - --bot hard", example_until(game, "draw", 1).0), "");
    }
}

#[test]
fn an_arena_keeps_the_order_of_its_seats_and_shares_out_every_win() {
    for game in GAMES {
        let report =
            json(&format!("arena --game {game} --seats random,greedy,random --games 30"), "");
        let players = report["players"].as_array().unwrap();
        let column =
            |key: &str| players.iter().map(|player| number(&player[key])).collect::<Vec<_>>();
        assert_eq!(report["games"], 30);
        assert_eq!(
            players.iter().map(|player| &player["bot"]).collect::<Vec<_>>(),
            ["random", "greedy", "random"]
        );
        let [low, share, high] = ["low", "win_share", "high"].map(column);
        assert!((share.iter().sum::<f64>() - 1.0).abs() < 1e-9 && share[1] > 0.8, "{share:?}");
        assert!(
            (0..3).all(|at| low[at] <= share[at] && share[at] <= high[at] && low[at] < high[at])
        );
        assert!(column("mean_points")[1] > column("mean_points")[0]);
        assert!(column("ms_per_turn")[1] > 0.0);
    }
}

#[test]
fn players_without_whims_tie_exactly_since_they_swap_seats_on_each_deal() {
    for game in GAMES {
        let report = json(&format!("arena --game {game} --seats greedy,greedy --games 10"), "");
        let [one, other] = [0, 1].map(|place| &report["players"][place]);
        assert_eq!((&one["win_share"], &one["mean_points"]), (&json!(0.5), &other["mean_points"]));
    }
}

#[test]
fn one_seed_gives_one_match_on_any_number_of_cores() {
    for game in GAMES {
        let results = |seed, cores| {
            let call =
                format!("arena --game {game} --seats random,easy --games 6 --seed {seed} --json");
            let output = run(command(&call).env("RAYON_NUM_THREADS", cores), "");
            let report: Value = serde_json::from_slice(&output.stdout).unwrap();
            [0, 1].map(|place| {
                ["win_share", "mean_points"].map(|key| number(&report["players"][place][key]))
            })
        };
        assert_eq!(results(5, "1"), results(5, "3"));
        assert_ne!(results(5, "1"), results(6, "1"));
    }
}

#[test]
fn a_players_own_time_comes_before_the_calls() {
    let table = answer("arena --game moai --seats expert:0.2,hard --ms 0.1 --games 2", "");
    let names: Vec<_> = table.lines().filter_map(|row| row.split(' ').next()).collect();
    assert_eq!(names, ["Player", "expert:0.2", "hard:0.1"]);
}

#[test]
fn bench_counts_whole_games_of_both() {
    let report = json("bench --ms 1", "");
    for game in GAMES {
        let moves =
            number(&report[game]["moves_per_second"]) / number(&report[game]["games_per_second"]);
        assert!((150.0..1500.0).contains(&moves), "{moves} moves in a game of {game}");
    }
}
