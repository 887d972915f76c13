use cairn_journal::Moment;
use js_sys::{Date, JSON};
use leptos::prelude::window;

use crate::platform::words::{language, t};

/// By this device's clock.
pub(crate) fn now() -> Moment {
    let now = Date::new_0();
    Moment { time: now.get_time() as u64, zone: -now.get_timezone_offset() as i16 }
}

pub(crate) fn today() -> cairn_journal::Date {
    now().date()
}

/// The `parts` of a date, as the options of JavaScript's `Intl.DateTimeFormat` name them.
pub(crate) fn date_in_words(date: cairn_journal::Date, parts: &str) -> String {
    in_style(date.start(0), &format!(r#"{{"timeZone":"UTC",{parts}}}"#))
}

pub(crate) fn day_and_month(date: cairn_journal::Date) -> String {
    date_in_words(date, r#""day":"numeric","month":"long""#)
}

/// Not every browser tells, so this goes by the largest countries whose calendars do.
pub(crate) fn weeks_begin_on_sunday() -> bool {
    ["-US", "-CA", "-IN"].iter().any(|region| locale().ends_with(region))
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
