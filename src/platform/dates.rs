use std::fmt;

use js_sys::{Date, JSON};
use leptos::prelude::window;

use crate::platform::words::language;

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

/// In the page's language, and the browser's variety of it.
pub(crate) fn date_and_time(milliseconds: u64) -> String {
    let locale = window().navigator().language().filter(|tag| tag.starts_with(language()));
    // Some systems give a tag such as `en-US@posix`, which is none.
    let locale = locale.filter(|tag| tag.len() <= "en-GB".len());
    let style = JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    let date = Date::new(&(milliseconds as f64).into());
    date.to_locale_string(locale.as_deref().unwrap_or(language()), &style).into()
}
