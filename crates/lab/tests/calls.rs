//! Each of the lab's commands, on a few games.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const GLEN_MORE: &str = "glen-more";
const MOAI: &str = "moai";

fn command(game: &str, call: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cairn-lab"));
    command.arg(game).args(call.split(' ')).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
}

/// Its standard output and standard error.
fn run(game: &str, call: &str) -> [String; 2] {
    let output = command(game, call).output().unwrap();
    assert!(output.status.success(), "{call}: {output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

/// The cells of the Markdown table that Moai's lab prints, without its headings.
fn rows(call: &str) -> Vec<Vec<String>> {
    let [table, _] = run(MOAI, call);
    let cells = |row: &str| row.trim_matches(['|', ' ']).split(" | ").map(String::from).collect();
    table.lines().skip(2).map(cells).collect()
}

fn number(text: &str) -> f64 {
    text.split('%').next().unwrap().parse().unwrap()
}

#[test]
fn an_untrained_net_learns_to_score() {
    let [_, log] = run(MOAI, "train --games 400 --rate 0.01 --to moai-net.bin");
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
    let rows = rows("calibrate --games 2 --players 2");
    assert!(!rows.is_empty());
    for row in rows {
        let from = number(row[0].split('-').next().unwrap());
        assert!((from..=from + 10.0).contains(&number(&row[2])), "{row:?}");
    }
}

#[test]
fn training_glen_more_writes_weights_that_fit_the_net_and_follow_the_seed() {
    let weights = |seed: u32| {
        run(GLEN_MORE, &format!("train --to weights-{seed}.bin --games 5 --seed {seed}"));
        fs::read(format!("{}/weights-{seed}.bin", env!("CARGO_TARGET_TMPDIR"))).unwrap()
    };
    let first = weights(1);
    assert_eq!(first.len(), include_bytes!("../../../public/app/weights/glen-more.bin").len());
    assert!(first == weights(1) && first != weights(2));
}

/// A file in the folder that the lab runs in, which is not there yet.
fn fresh(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_file(&path).ok();
    path
}

fn refusal(game: &str, call: &str) -> String {
    let output = command(game, call).output().unwrap();
    assert!(!output.status.success(), "{call}: {output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn training_that_is_interrupted_goes_on_to_the_same_weights() {
    let [whole, resumed, _] = ["whole.bin", "resumed.bin", "run.checkpoint"].map(fresh);
    run(MOAI, "train --games 20 --to whole.bin");

    let call = "train --games 20 --to resumed.bin --checkpoint run.checkpoint";
    let mut lab = command(MOAI, call).stderr(Stdio::piped()).spawn().unwrap();
    // The first checkpoint is written before the second report.
    BufReader::new(lab.stderr.take().unwrap()).lines().nth(1).unwrap().unwrap();
    lab.kill().unwrap();
    lab.wait().unwrap();
    let [_, log] = run(MOAI, call);
    assert!(log.lines().count() < 20, "{log}");
    assert!(fs::read(whole).unwrap() == fs::read(resumed).unwrap());

    let cause = refusal(MOAI, &format!("{call} --seed 2"));
    assert!(cause.contains("run.checkpoint: this is not a checkpoint of the same call"), "{cause}");
    let cause = refusal(GLEN_MORE, "match hard hard+whole.bin");
    assert!(cause.contains("whole.bin: these weights fit another net"), "{cause}");
}

#[test]
fn a_match_goes_on_from_its_checkpoint_to_the_same_figures() {
    let checkpoint = fresh("match.checkpoint");
    let figures = |call: &str| {
        let [report, _] = run(GLEN_MORE, &format!("match greedy random {call}"));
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
fn the_bank_finds_random_turns_worse_and_remembers_what_it_has_valued() {
    let checkpoint = fresh("bank.checkpoint");
    let call =
        "bank hard hard random --games 2 --players 2 --playouts 2 --checkpoint bank.checkpoint";
    let [table, _] = run(GLEN_MORE, call);
    let cell = |row: usize, place| table.lines().nth(row).unwrap().split(" | ").nth(place).unwrap();
    assert_eq!([cell(2, 3), cell(2, 4)], ["0%", "+0.000 ± 0.000"]);
    assert!(number(cell(3, 4).split(' ').next().unwrap()) < -2.0, "{table}");

    let noted = fs::read(&checkpoint).unwrap();
    assert_eq!(run(GLEN_MORE, call)[0], table);
    assert_eq!(fs::read(checkpoint).unwrap(), noted);
}

#[test]
fn a_seat_plays_with_its_own_weights_and_the_others_with_the_shipped_ones() {
    run(GLEN_MORE, "train --games 1 --to untrained.bin");
    let [report, _] = run(GLEN_MORE, "match hard+untrained.bin hard --games 4");
    assert_eq!(number(report.split_whitespace().nth(1).unwrap()), 0.0, "{report}");
}

#[test]
fn the_coach_finds_blunders_in_random_play() {
    let [report, _] = run(MOAI, "mistakes --player random --games 1 --players 2");
    assert!(report.contains("blunder: ") && report.contains("best: "), "{report}");
}

#[test]
fn hard_beats_greedy_on_varied_sets() {
    let wins = |flag| run(MOAI, &format!("match hard greedy --games 12{flag}"))[0].clone();
    let (varied, standard) = (wins(" --varied"), wins(""));
    assert!(number(varied.split_whitespace().nth(1).unwrap()) >= 90.0, "{varied}");
    assert_ne!(varied.lines().nth(1), standard.lines().nth(1));
}

/// The calls in the docs, inline or in a block, cut down to one game.
fn documented_calls() -> Vec<String> {
    let docs = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs")).unwrap();
    let pages: String =
        docs.filter_map(|page| fs::read_to_string(page.ok()?.path()).ok()).collect();
    let pages = pages.replace("\\\n", "");
    let calls =
        pages.split(['`', '\n', '|']).filter_map(|code| code.trim().strip_prefix("cairn-lab "));
    let of_one_game = |call: &str| {
        let mut words: Vec<&str> = call.split(['#', '>', '<']).next()?.split_whitespace().collect();
        let flag = words.iter().position(|&word| word == "--games")?;
        words[flag + 1] = "1";
        Some(words.join(" "))
    };
    calls.filter_map(of_one_game).collect()
}

#[test]
fn the_recipes_of_the_shipped_weights_run_as_they_are_written() {
    let calls = documented_calls();
    for game in [GLEN_MORE, MOAI] {
        let file = format!("public/app/weights/{game}.bin");
        // Training writes into the repository, so it gets a stand-in.
        let written = fresh(&file);
        fs::create_dir_all(written.parent().unwrap()).unwrap();
        for call in calls.iter().filter_map(|call| call.strip_prefix(&format!("{game} train "))) {
            run(game, &format!("train {call}"));
        }
        let shipped = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(file);
        assert_eq!(fs::read(written).unwrap().len(), fs::read(shipped).unwrap().len());
    }
}

#[test]
fn the_quick_studies_in_the_docs_run_as_they_are_written() {
    let is_quick = |call: &&String| {
        let slow = [" train ", " grades ", " rungs order ", " calibrate ", "expert", "@", "+"];
        !slow.iter().any(|word| call.contains(word))
    };
    let calls = documented_calls();
    assert!(calls.iter().filter(is_quick).count() >= 5, "{calls:?}");
    for (game, call) in calls.iter().filter(is_quick).filter_map(|call| call.split_once(' ')) {
        run(game, call);
    }
}

#[test]
#[cfg(unix)]
fn another_binary_is_handed_the_record_and_its_failure_ends_the_match() {
    // It answers an opening bid, and then has no more to say.
    let script = "#!/bin/sh\ncat > asked.cairn; echo \"$@\" > asked.txt; grep -q '^bid' asked.cairn || echo bid\n";
    let [asked, arguments, _] = ["asked.cairn", "asked.txt", "other-cairn"].map(fresh);
    let mut writer = Command::new("sh");
    writer.args(["-c", "printf %s \"$0\" > other-cairn && chmod +x other-cairn", script]);
    assert!(writer.current_dir(env!("CARGO_TARGET_TMPDIR")).status().unwrap().success());

    let cause = refusal(MOAI, "match expert:5@./other-cairn greedy --games 1");
    assert!(cause.contains("./other-cairn: it gave no turn"), "{cause}");
    let record = fs::read_to_string(asked).unwrap();
    assert!(record.contains("option standard") && record.contains("\nbid\n"), "{record}");
    assert!(fs::read_to_string(arguments).unwrap().starts_with("think - --bot expert:5 --seed "));
}

#[test]
fn head_starts_are_played_and_fitted() {
    let [report, _] = run(MOAI, "head-starts --games 4 --pairs 1:3");
    let lines: Vec<&str> = report.lines().collect();
    assert!(
        lines[2].starts_with("| 1 and 3 | ") && lines[4].starts_with("[(600, 0.0), ("),
        "{report}"
    );
}

#[test]
fn a_challenge_is_found_proved_and_graded() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("proofs");
    fs::create_dir_all(&folder).unwrap();
    let files = ["starts.txt", "witnesses.txt", "grades.txt"].map(|name| folder.join(name));
    files.iter().for_each(|file| fs::write(file, "").unwrap());
    let read = || files.each_ref().map(|file| fs::read_to_string(file).unwrap());
    run(GLEN_MORE, "challenges find market-day --starts 2 --proofs proofs");
    let found = read();
    assert!(found.iter().all(|text| text.starts_with("market-day ") && text.lines().count() == 1));
    run(GLEN_MORE, "challenges prove market-day --proofs proofs");
    assert_eq!(read(), found);
    assert!(run(GLEN_MORE, "challenges table --proofs proofs")[0].contains("| 1 | `market-day` |"));
}
