//! Merging, damage, size, and the released lines.

use cairn_core::checksum;
use cairn_games::GameId;
use cairn_journal::{Entry, Fact, GameRef, GameResult, Journal, Line, Scale, Variation};
use cairn_sitting::Unrated;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{GAME, note, result};

const SAMPLE: &str = include_str!("../../../../tests/formats/journal-1.txt");

/// Every kind of fact, with `id` in its identity and `version` in the rest.
fn facts(id: u64, version: u8) -> Vec<Fact> {
    let (puzzle, flag) = (format!("{id:08x}"), version % 2 == 1);
    let seats = [("me", version.into()), ("rung-12", -3), ("greedy", 200), ("friend", 7)];
    let text = flag.then(|| "4 1234 take forest-0a 0,-1;end".to_owned());
    vec![
        Fact::Owner(id),
        Fact::Name(format!("Jörg {version}")),
        Fact::Result(GameResult { course: 0xdead_beef, ..result(id, &seats) }),
        Fact::Struck { of: GameRef { id, deal: 5 }, is_struck: flag },
        Fact::FreshStart(GAME, Scale::Games),
        Fact::FreshStart(GameId::Moai, Scale::Puzzles),
        Fact::FirstTry { game: GAME, puzzle: puzzle.clone(), is_solved: flag },
        Fact::LaterTry { game: GameId::Moai, puzzle },
        Fact::Variation(Variation { id, course: 7, name: 9, text }),
        Fact::Accuracy { id, course: 7, percent: version },
        Fact::DailyDeal(GAME, format!("2026-03-0{}", id % 10)),
    ]
}

fn of_a_later_cairn(number: u64) -> Line {
    let body = format!("AH8{number}");
    Line::all_in(&format!("{:08x}.{body}", checksum(&body))).remove(0)
}

fn text_of(lines: &[Line]) -> String {
    lines.iter().map(|line| line.text() + "\n").collect()
}

/// If this fails, the code is wrong: the samples never change.
#[test]
fn the_released_lines_are_read_and_written_again() {
    let unrated = Unrated::ALL.into_iter().take(15).zip(2..).map(|(cause, id)| {
        let (unrated, daily) =
            (Some(cause), (cause == Unrated::Daily).then(|| "2026-03-01".into()));
        let result = result(id, &[("rung-1", 4), ("me", 4)]);
        Fact::Result(GameResult { unrated, assisted: cause.is_help(), daily, ..result })
    });
    let facts = facts(1, 85).into_iter().chain(unrated).zip(1_790_000_000_000..);
    let lines: Vec<Line> = facts.map(|(fact, time)| Line::Entry(Entry { time, fact })).collect();
    assert_eq!((Line::all_in(SAMPLE), text_of(&lines)), (lines, SAMPLE.to_owned()));
}

#[test]
fn the_released_line_of_habits_is_read_and_written_again() {
    let sample = include_str!("../../../../tests/formats/journal-1-habits.txt");
    let habits = [("no-trade".into(), (2, 31)), ("long-jumps".into(), (1, 200))].into();
    let fact = Fact::Habits { id: 1, course: 7, habits };
    let lines = vec![Line::Entry(Entry { time: 1_790_000_000_000, fact })];
    assert_eq!((text_of(&lines), Line::all_in(sample)), (sample.to_owned(), lines));
}

#[test]
fn damage_to_any_character_costs_at_most_its_own_entry_and_is_noticed() {
    let text: String = SAMPLE.split_inclusive('\n').take(4).collect();
    let whole = Line::all_in(&text);
    for place in 0..text.len() {
        for junk in ["", "x", ".", "\n", "é", " "] {
            let lines = Line::all_in(&[&text[..place], junk, &text[place + 1..]].concat());
            let lost = whole.iter().filter(|line| !lines.contains(line)).count();
            let is_damaged = |line: &Line| matches!(line, Line::Damaged(_));
            assert!(lines.iter().all(|line| whole.contains(line) || is_damaged(line)));
            assert!(lost <= usize::from(lines.iter().any(is_damaged)), "{junk:?} at {place}");
        }
    }
}

#[test]
fn a_line_of_a_later_cairn_is_kept_and_passed_on() {
    let line = of_a_later_cairn(1);
    assert!(matches!(line, Line::Unknown(_)));
    assert_eq!(Journal::from_iter([line.clone()]).lines().collect::<Vec<_>>(), [line]);
}

#[test]
fn a_result_and_a_first_try_are_written_once_and_a_name_changes() {
    let mut journal = Journal::default();
    for (version, now) in [(1, 50), (2, 60), (4, 40)] {
        facts(1, version).into_iter().for_each(|fact| note(&mut journal, fact, now));
    }
    assert_eq!(journal.results_with_id(1).next().unwrap().own().unwrap().points, 1);
    assert_eq!(journal.puzzle_progress(GAME, [("00000001", None)]).result("00000001"), Some(true));
    assert_eq!(journal.name(), "Jörg 4");
}

fn any_lines() -> impl Strategy<Value = Vec<Line>> {
    let line = |(kind, id, version, time): (usize, u64, u8, u64)| {
        let fact = facts(id, version).into_iter().nth(kind);
        fact.map_or_else(|| of_a_later_cairn(id), |fact| Line::Entry(Entry { time, fact }))
    };
    vec((0..12usize, 0..2u64, 0..3u8, 0..3u64).prop_map(line), 0..30)
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn merging_is_commutative_associative_and_idempotent(a in any_lines(), b in any_lines(), c in any_lines()) {
        let [a, b, c] = [a, b, c].map(Journal::from_iter);
        // Through the text, as between tabs and devices.
        let merge = |one: &Journal, other: &Journal| -> Journal {
            one.lines().chain(Line::all_in(&text_of(&other.lines().collect::<Vec<_>>()))).collect()
        };
        prop_assert_eq!(merge(&a, &b), merge(&b, &a));
        prop_assert_eq!(merge(&merge(&a, &b), &c), merge(&a, &merge(&b, &c)));
        prop_assert_eq!(merge(&a, &a), a);
    }
}
