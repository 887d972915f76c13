use std::fmt;

use js_sys::{Date, JSON};
use leptos::prelude::window;

use crate::platform::words::{language, t};

/// It displays as `2026-12-25`.
pub(crate) struct Day {
    pub(crate) year: u32,
    pub(crate) month: u32,
    pub(crate) day: u32,
}

impl Day {
    /// By this device's calendar.
    pub(crate) fn today() -> Self {
        let now = Date::new_0();
        Self { year: now.get_full_year(), month: now.get_month() + 1, day: now.get_date() }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// The page's language, in the browser's variety of it.
fn locale() -> String {
    let locale = window().navigator().language().filter(|tag| tag.starts_with(language()));
    // Some systems give a tag such as `en-US@posix`, which is none.
    locale.filter(|tag| tag.len() <= "en-GB".len()).unwrap_or_else(|| language().to_owned())
}

fn in_style(milliseconds: u64, style: &str) -> String {
    let date = Date::new(&(milliseconds as f64).into());
    date.to_locale_string(&locale(), &JSON::parse(style).unwrap_or_default()).into()
}

pub(crate) fn date_and_time(milliseconds: u64) -> String {
    in_style(milliseconds, r#"{"dateStyle":"medium","timeStyle":"short"}"#)
}

/// Such as "Tuesday 14:05", and with its date once the day's name could be this week's or last's.
pub(crate) fn day_and_time(milliseconds: u64) -> String {
    const SIX_DAYS: u64 = 6 * 24 * 60 * 60 * 1000;
    let day = |date: Date| String::from(date.to_date_string());
    if day(Date::new(&(milliseconds as f64).into())) == day(Date::new_0()) {
        return t!("today-at", time = in_style(milliseconds, r#"{"timeStyle":"short"}"#));
    }
    match (Date::now() as u64).abs_diff(milliseconds) < SIX_DAYS {
        true => in_style(milliseconds, r#"{"weekday":"long","hour":"numeric","minute":"2-digit"}"#),
        false => date_and_time(milliseconds),
    }
}
