//! Each of the labs' commands, on a few games.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const GLEN_MORE_LAB: &str = env!("CARGO_BIN_EXE_glen-more-lab");
const MOAI_LAB: &str = env!("CARGO_BIN_EXE_moai-lab");

fn command(lab: &str, call: &str) -> Command {
    let mut command = Command::new(lab);
    command.args(call.split(' ')).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
}

/// Its standard output and standard error.
fn run(lab: &str, call: &str) -> [String; 2] {
    let output = command(lab, call).output().unwrap();
    assert!(output.status.success(), "{call}: {output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

/// The cells of the Markdown table that Moai's lab prints, without its headings.
fn rows(call: &str) -> Vec<Vec<String>> {
    let [table, _] = run(MOAI_LAB, call);
    let cells = |row: &str| row.trim_matches(['|', ' ']).split(" | ").map(String::from).collect();
    table.lines().skip(2).map(cells).collect()
}

fn number(text: &str) -> f64 {
    text.split('%').next().unwrap().parse().unwrap()
}

#[test]
fn an_untrained_net_learns_to_score() {
    let [_, log] =
        run(MOAI_LAB, "train --games 400 --rate 0.01 --temperature 0.1 0.1 --to moai-net.bin");
    let points: Vec<f64> =
        log.lines().map(|line| number(line.split(' ').nth(3).unwrap())).collect();
    let [first, last] = [&points[..2], &points[18..]].map(|part| part.iter().sum::<f64>() / 2.0);
    assert!(last > first + 3.0, "{log}");
}

#[test]
fn the_shares_of_the_balance_study_add_up() {
    let [row] = &rows("balance --games 4 --players 3 --option tuned")[..] else { panic!() };
    for shares in [&row[1], &row[6]] {
        let shares: Vec<f64> = shares.split(", ").map(number).collect();
        assert!(shares.len() == 3 && (shares.iter().sum::<f64>() - 100.0).abs() <= 1.5, "{row:?}");
    }
    assert!((8.0..=9.0).contains(&number(&row[2])), "36 cards, four a round: {row:?}");
}

#[test]
fn a_clan_that_never_carves_loses_among_five() {
    let [row] = &rows("plans --games 3 --players 5 --option tuned")[..] else { panic!() };
    assert_eq!([&row[1], &row[3], &row[4]].map(|cell| number(cell)), [20.0, 0.0, 0.0]);
}

#[test]
fn a_study_plays_the_standard_set_unless_it_is_given_another() {
    let study = |options: &str| rows(&format!("balance --games 1 --players 2{options}"));
    let usual = study("");
    assert_eq!(study(" --option standard"), usual);
    assert_ne!(study(" --option plain"), usual);
    assert_eq!(study(" --option mercy"), study(" --option standard,mercy"));
}

#[test]
fn each_win_chance_is_counted_in_its_own_tenth() {
    let rows = rows("calibration --games 2 --players 2");
    assert!(!rows.is_empty());
    for row in rows {
        let from = number(row[0].split('-').next().unwrap());
        assert!((from..=from + 10.0).contains(&number(&row[2])), "{row:?}");
    }
}

#[test]
fn training_glen_more_writes_weights_that_fit_the_net_and_follow_the_seed() {
    let weights = |seed: u32| {
        run(GLEN_MORE_LAB, &format!("train weights-{seed}.bin --games 5 --seed {seed}"));
        fs::read(format!("{}/weights-{seed}.bin", env!("CARGO_TARGET_TMPDIR"))).unwrap()
    };
    let first = weights(1);
    assert_eq!(first.len(), include_bytes!("../src/glen_more/net/weights.bin").len());
    assert!(first == weights(1) && first != weights(2));
}

/// A file in the folder that the labs run in, which is not there yet.
fn fresh(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_file(&path).ok();
    path
}

fn refusal(lab: &str, call: &str) -> String {
    let output = command(lab, call).output().unwrap();
    assert!(!output.status.success(), "{call}: {output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn training_that_is_interrupted_goes_on_to_the_same_weights() {
    let [whole, resumed, _] = ["whole.bin", "resumed.bin", "run.checkpoint"].map(fresh);
    run(MOAI_LAB, "train --games 20 --to whole.bin");

    let call = "train --games 20 --to resumed.bin --checkpoint run.checkpoint";
    let mut lab = command(MOAI_LAB, call).stderr(Stdio::piped()).spawn().unwrap();
    // The first checkpoint is written before the second report.
    BufReader::new(lab.stderr.take().unwrap()).lines().nth(1).unwrap().unwrap();
    lab.kill().unwrap();
    lab.wait().unwrap();
    let [_, log] = run(MOAI_LAB, call);
    assert!(log.lines().count() < 20, "{log}");
    assert!(fs::read(whole).unwrap() == fs::read(resumed).unwrap());

    let cause = refusal(MOAI_LAB, &format!("{call} --seed 2"));
    assert!(cause.contains("run.checkpoint: this is not a checkpoint of the same call"), "{cause}");
    let cause = refusal(GLEN_MORE_LAB, "match hard hard --weights whole.bin");
    assert!(cause.contains("whole.bin: these weights fit another net"), "{cause}");
}

#[test]
fn a_match_goes_on_from_its_checkpoint_to_the_same_figures() {
    let checkpoint = fresh("match.checkpoint");
    let figures = |call: &str| {
        let [report, _] = run(GLEN_MORE_LAB, &format!("match greedy random {call}"));
        report
            .lines()
            .map(|line| line.split(" points").next().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    figures("--games 3 --checkpoint match.checkpoint");
    assert_eq!(figures("--games 8 --checkpoint match.checkpoint"), figures("--games 8"));
    assert_eq!(fs::read_to_string(checkpoint).unwrap().lines().count(), 1 + 8);
}

#[test]
fn both_labs_time_their_expert_beside_the_released_one() {
    for lab in [GLEN_MORE_LAB, MOAI_LAB] {
        let [report, _] = run(lab, "bench --ms 0 --rounds 1");
        let figure = |line: &str| number(line.split_whitespace().nth(1).unwrap());
        let figures: Vec<f64> = report.lines().map(figure).collect();
        assert!((figures[0] / figures[1] - figures[2]).abs() < 0.02, "{report}");
    }
}

#[test]
fn the_whisky_check_makes_more_barrels_than_the_fairs_check() {
    let [report, _] = run(GLEN_MORE_LAB, "match whisky fairs --games 10");
    let barrels: Vec<f64> =
        report.split(", ").filter_map(|part| part.strip_suffix(" barrels")).map(number).collect();
    assert!(barrels[0] > barrels[1] + 1.0, "{report}");
}

/// The calls of `lab` in a page of the docs, inline or in a block, cut down to one game.
fn documented_calls(page: &str, lab: &str) -> Vec<String> {
    let calls =
        page.split(['`', '\n']).filter_map(|code| code.strip_prefix(lab)?.strip_prefix(' '));
    let of_one_game = |call: &str| {
        let mut words: Vec<&str> = call.split_whitespace().collect();
        if let Some(flag) = words.iter().position(|&word| word == "--games") {
            words.drain(flag..=flag + 1);
        }
        words.join(" ") + " --games 1"
    };
    calls.map(of_one_game).collect()
}

#[test]
fn the_calls_in_the_docs_run_as_they_are_written() {
    // Training reads and writes weights, so it gets a stand-in for the repository.
    let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join("crates/bots/src");
    for folder in ["glen_more/net", "moai/weights"] {
        fs::create_dir_all(source.join(folder)).unwrap();
    }
    let weights = include_bytes!("../src/moai/weights/standard.bin");
    fs::write(source.join("moai/weights/standard.bin"), weights).unwrap();
    fs::write(source.join("moai/weights/plain-and-tuned.bin"), weights).unwrap();

    let docs = [
        include_str!("../../../docs/computer-players.md"),
        include_str!("../../../docs/moai-numbers.md"),
        include_str!("../../../docs/moai-players.md"),
    ];
    let docs = docs.concat().replace("\\\n", "");
    for (name, lab) in [("glen-more-lab", GLEN_MORE_LAB), ("moai-lab", MOAI_LAB)] {
        let calls = documented_calls(&docs, name);
        assert!(calls.iter().any(|call| call.starts_with("train")), "{calls:?}");
        for call in calls {
            run(lab, &call);
        }
    }
}
