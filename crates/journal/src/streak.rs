//! How many days in a row a daily deal was played on its day. It goes by the deals' own dates, so a
//! date that comes twice to a traveller is one day, and the order of play does not matter.

use std::collections::{BTreeMap, BTreeSet};

use cairn_games::GameId;

use crate::{Date, Journal, Moment};

/// A clock that jumps ahead by so many minutes has travelled, and not just gone to summer time.
const JOURNEY: i32 = 3 * 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// It lasts while today can still prolong it.
    pub current: usize,
    pub best: usize,
    /// Those that count, in any streak.
    pub days: BTreeSet<Date>,
    /// Those that a journey cut short or skipped. They neither count nor break a streak.
    pub travelled: BTreeSet<Date>,
}

/// A date that breaks no streak.
#[derive(Default)]
struct Link {
    /// If not, it still may.
    counts: bool,
    zones: Vec<i32>,
}

impl Journal {
    /// A day counts if either game's deal was begun on it, and ended before the next day did.
    pub fn streak(&self, now: Moment) -> Streak {
        let (mut streak, mut run) = (Streak::default(), 0);
        let (links, mut before) = (self.links(now), None::<(Date, &Link)>);
        let mut is_current = false;
        for (&date, link) in &links {
            match before {
                Some((last, _)) if last + 1 == date => {}
                Some((last, earlier)) if last + 2 == date && has_travelled(earlier, link) => {
                    streak.travelled.insert(last + 1);
                }
                _ => (run, is_current) = (0, false),
            }
            if link.counts {
                run += 1;
                streak.days.insert(date);
            }
            is_current |= date == now.date();
            streak.best = streak.best.max(run);
            if is_current {
                streak.current = run;
            }
            before = Some((date, link));
        }
        streak
    }

    fn links(&self, now: Moment) -> BTreeMap<Date, Link> {
        let (today, mut links) = (now.date(), BTreeMap::<Date, Link>::new());
        links.entry(today).or_default().zones.push(now.zone.into());
        for game in GameId::ALL {
            let results = self.daily_results(game);
            let is_open = |date: &Date| {
                !results.contains_key(date) && self.has_begun_daily(game, &date.to_string())
            };
            let open = [today - 2, today - 1].into_iter().filter(is_open);
            let ended = results.iter().map(|(&date, &(time, _))| (date, Some(time)));
            for (date, end) in ended.chain(open.map(|date| (date, None))) {
                let begun = self.daily_beginning(game, date);
                let is_in_time = |zone| end.unwrap_or(now.time) < (date + 2).start(zone);
                let holds = match begun {
                    Some(begun) => begun.date() == date && is_in_time(begun.zone),
                    // Its release offered only the day's own deal, and may have dated its end later.
                    None => end.is_some() || is_in_time(now.zone),
                };
                if holds {
                    let link = links.entry(date).or_default();
                    link.counts |= end.is_some();
                    link.zones.extend(begun.map(|begun| i32::from(begun.zone)));
                }
            }
        }
        links
    }
}

fn has_travelled(earlier: &Link, later: &Link) -> bool {
    earlier.zones.iter().any(|from| later.zones.iter().any(|to| to - from >= JOURNEY))
}
