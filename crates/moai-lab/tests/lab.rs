//! Each of the lab's commands, on a few games.

use std::process::Command;

/// Its standard output and standard error.
fn lab(call: &str) -> [String; 2] {
    let mut command = Command::new(env!("CARGO_BIN_EXE_moai-lab"));
    command.args(call.split(' ')).current_dir(env!("CARGO_TARGET_TMPDIR"));
    let output = command.output().unwrap();
    assert!(output.status.success(), "{call}: {output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

/// The cells of the Markdown table that `call` prints, without its headings.
fn rows(call: &str) -> Vec<Vec<String>> {
    let [table, _] = lab(call);
    let cells = |row: &str| row.trim_matches(['|', ' ']).split(" | ").map(String::from).collect();
    table.lines().skip(2).map(cells).collect()
}

fn number(text: &str) -> f64 {
    text.split('%').next().unwrap().parse().unwrap()
}

#[test]
fn an_untrained_net_learns_to_score() {
    let [_, log] = lab("train --games 400 --rate 0.03 --temperature 0.1 0.1 --to moai-net.bin");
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
fn each_win_chance_is_counted_in_its_own_tenth() {
    let rows = rows("calibration --games 2 --players 2");
    assert!(!rows.is_empty());
    for row in rows {
        let from = number(row[0].split('-').next().unwrap());
        assert!((from..=from + 10.0).contains(&number(&row[2])), "{row:?}");
    }
}
