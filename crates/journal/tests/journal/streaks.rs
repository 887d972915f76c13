//! Dates, and the streak of a person who travels.

use cairn_games::GameId;
use cairn_journal::{DailyFact, Date, Deal, Fact, GameResult, Journal, Moment};

use crate::{GAME, note, result};

const HOUR: u64 = 3_600_000;
/// In hours ahead of UTC.
const LONDON: i16 = 0;
const SYDNEY: i16 = 11;
const AUCKLAND: i16 = 13;
const HONOLULU: i16 = -10;

fn march(day: u8) -> Date {
    Date::new(2026, 3, day).unwrap()
}

/// That hour of a day in March, by the clock of a `zone`.
fn at(day: u8, hour: u64, zone: i16) -> Moment {
    Moment { time: march(day).start(zone * 60) + hour * HOUR, zone: zone * 60 }
}

fn begin(journal: &mut Journal, day: u8, when: Moment) {
    note(journal, Fact::Daily(GAME, march(day), DailyFact::Begun { zone: when.zone }), when.time);
    note(journal, Fact::DailyDeal(GAME, march(day).to_string()), when.time);
}

fn result_of(day: u8) -> GameResult {
    let daily = Some(march(day).to_string());
    GameResult { daily, ..result(day.into(), &[("me", 40), ("medium", 30), ("hard", 50)]) }
}

fn end(journal: &mut Journal, day: u8, when: Moment) {
    note(journal, Fact::Result(result_of(day)), when.time);
}

/// Each day's deal at noon on its day, in its zone.
fn played(days: &[(u8, i16)]) -> Journal {
    let mut journal = Journal::default();
    for &(day, zone) in days {
        begin(&mut journal, day, at(day, 12, zone));
        end(&mut journal, day, at(day, 13, zone));
    }
    journal
}

#[test]
fn dates_follow_the_calendar_and_the_zone() {
    assert_eq!(Date::read("2028-02-29").map(|date| (date + 1).to_string()).unwrap(), "2028-03-01");
    for text in ["2026-02-29", "2026-13-01", "2026-00-01", "1999-12-31", "99999999-01-01", "x", ""]
    {
        assert_eq!(Date::read(text), None, "{text}");
    }
    assert_eq!((march(1).weekday(), march(2).weekday(), march(9).month().count()), (6, 0, 31));
    assert_eq!(march(1).days_since_1970(), 20_513);
    let time = at(2, 8, AUCKLAND).time;
    assert_eq!(Moment { time, zone: HONOLULU * 60 }.date(), march(1));
}

#[test]
fn a_daily_deal_has_its_date_for_a_seed_and_is_known_again() {
    for game in GameId::ALL {
        let deal = Deal::daily(game, march(9));
        let mut header = deal.header(&Default::default());
        assert_eq!((header.seed.unwrap().0, deal.date()), (20_260_309, Some(march(9))));
        header.players.swap(1, 2);
        assert_eq!(Deal::of(game, &header).unwrap().date(), None);
    }
}

#[test]
fn a_streak_lasts_through_the_next_day_and_ends_with_a_missed_one() {
    let journal = played(&[(1, LONDON), (2, LONDON), (3, LONDON), (5, LONDON)]);
    let streak = |day, hour| journal.streak(at(day, hour, LONDON));
    assert_eq!([streak(5, 20), streak(6, 23), streak(7, 0)].map(|it| it.current), [1, 1, 0]);
    assert_eq!(streak(7, 0).best, 3);
    assert_eq!(Journal::default().streak(at(1, 0, LONDON)), Default::default());
}

#[test]
fn a_date_that_a_flight_skips_breaks_no_streak() {
    for (from, to) in [(HONOLULU, AUCKLAND), (LONDON, SYDNEY)] {
        let landed = played(&[(1, from), (2, from)]);
        assert_eq!([6, 23].map(|hour| landed.streak(at(4, hour, to)).current), [2, 2]);
        assert_eq!(landed.streak(at(5, 6, to)).current, 0, "only one date is forgiven");

        let streak = played(&[(1, from), (2, from), (4, to), (5, to)]).streak(at(5, 20, to));
        assert_eq!((streak.current, streak.travelled), (4, [march(3)].into()));
    }
}

#[test]
fn summer_time_or_a_longer_day_forgives_nothing() {
    for (from, to) in [(LONDON, LONDON + 1), (AUCKLAND, HONOLULU)] {
        assert_eq!(played(&[(1, from), (2, from), (4, to)]).streak(at(4, 20, to)).current, 1);
    }
}

#[test]
fn a_date_that_comes_twice_is_one_day_and_tomorrow_may_be_played_already() {
    let mut journal = played(&[(1, AUCKLAND), (2, AUCKLAND), (3, AUCKLAND)]);
    let current = |journal: &Journal, day| journal.streak(at(day, 20, HONOLULU)).current;
    assert_eq!([2, 3, 4, 5].map(|day| current(&journal, day)), [3, 3, 3, 0]);
    begin(&mut journal, 4, at(4, 9, HONOLULU));
    end(&mut journal, 4, at(4, 10, HONOLULU));
    assert_eq!(current(&journal, 4), 4);

    // The second of March was missed in Auckland, and comes again in Honolulu.
    let mut journal = played(&[(1, AUCKLAND), (3, AUCKLAND)]);
    begin(&mut journal, 2, at(2, 19, HONOLULU));
    end(&mut journal, 2, at(2, 20, HONOLULU));
    assert_eq!(current(&journal, 2), 3);
}

#[test]
fn a_game_begun_before_midnight_counts_for_its_day_if_it_ends_by_the_next() {
    let mut journal = played(&[(1, LONDON)]);
    begin(&mut journal, 2, at(2, 23, LONDON));
    let current = |journal: &Journal, day, hour| journal.streak(at(day, hour, LONDON)).current;
    assert_eq!([current(&journal, 3, 0), current(&journal, 4, 0)], [1, 0]);

    let mut late = journal.clone();
    end(&mut journal, 2, at(3, 1, LONDON));
    assert_eq!(current(&journal, 3, 2), 2);
    end(&mut late, 2, at(4, 1, LONDON));
    assert_eq!(late.streak(at(4, 2, LONDON)).days, [march(1)].into());
}

#[test]
fn a_past_day_has_its_result_outside_the_streak() {
    let mut journal = played(&[(1, LONDON), (3, LONDON)]);
    begin(&mut journal, 2, at(3, 14, LONDON));
    end(&mut journal, 2, at(3, 15, LONDON));
    assert_eq!(journal.streak(at(3, 16, LONDON)).current, 1);
    assert_eq!(journal.daily_results(GAME).into_keys().collect::<Vec<_>>(), [1, 2, 3].map(march));
}

#[test]
fn two_devices_make_one_streak_and_a_later_replay_takes_nothing_from_it() {
    let (phone, mut tablet) = (played(&[(1, LONDON), (3, LONDON)]), played(&[(2, LONDON)]));
    begin(&mut tablet, 1, at(2, 18, LONDON));
    for [one, other] in [[&phone, &tablet], [&tablet, &phone]] {
        let merged: Journal = one.lines().chain(other.lines()).collect();
        assert_eq!(merged.streak(at(4, 9, LONDON)).current, 3);
    }
}

#[test]
fn results_without_a_zone_count_and_a_struck_one_or_a_wrong_clock_does_not() {
    let mut journal = played(&[(28, LONDON)]);
    (1..=3).for_each(|day| end(&mut journal, day, at(day, 23, HONOLULU)));
    assert_eq!(journal.streak(at(4, 9, HONOLULU)).current, 3);
    note(&mut journal, Fact::Struck { of: result_of(2).of, is_struck: true }, 0);
    assert_eq!(journal.streak(at(4, 9, HONOLULU)).current, 1);
}

#[test]
fn a_puzzle_is_a_day_s_if_it_was_tried_as_that_or_on_that_day() {
    let mut journal = Journal::default();
    let first = journal.try_at(GAME, "0000000a", true);
    note(&mut journal, first, at(1, 23, SYDNEY).time);
    let outcome = |journal: &Journal, day| journal.puzzle_of_day(GAME, march(day), "0000000a", 660);
    assert_eq!([outcome(&journal, 1), outcome(&journal, 2)], [Some(true), None]);
    for (is_solved, time) in [(false, 1), (true, 2)] {
        note(&mut journal, Fact::Daily(GAME, march(2), DailyFact::Puzzle { is_solved }), time);
    }
    assert_eq!(outcome(&journal, 2), Some(false));
}
