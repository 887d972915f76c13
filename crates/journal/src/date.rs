//! The calendar, as a device's clock has it.

use std::fmt;
use std::ops::{Add, RangeInclusive, Sub};

use datealgo::{date_to_rd, days_in_month, rd_to_date, rd_to_weekday};
use serde::{Deserialize, Serialize};

const YEARS: RangeInclusive<i32> = 2000..=2999;
const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;

/// In days since 1970. It displays as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Date(i32);

/// A time, and the zone that a device's clock was in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// In milliseconds since 1970.
    pub time: u64,
    /// In minutes ahead of UTC.
    pub zone: i16,
}

impl Moment {
    pub fn date(self) -> Date {
        Date((self.time as i64 + i64::from(self.zone) * MINUTE).div_euclid(DAY) as i32)
    }
}

impl Date {
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        let is_month = YEARS.contains(&year) && (1..=12).contains(&month);
        (is_month && (1..=days_in_month(year, month)).contains(&day))
            .then(|| Self(date_to_rd((year, month, day))))
    }

    /// What it displays as.
    pub fn read(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    }

    /// The year, the month and the day, each from 1.
    pub fn parts(self) -> (i32, u8, u8) {
        rd_to_date(self.0)
    }

    pub fn days_since_1970(self) -> u32 {
        self.0 as u32
    }

    /// The time at which it begins in a `zone`.
    pub fn start(self, zone: i16) -> u64 {
        (i64::from(self.0) * DAY - i64::from(zone) * MINUTE) as u64
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> u8 {
        rd_to_weekday(self.0) - 1
    }

    pub fn first_of_month(self) -> Self {
        self - (i32::from(self.parts().2) - 1)
    }

    pub fn first_of_next_month(self) -> Self {
        (self.first_of_month() + 31).first_of_month()
    }

    /// Each day of its month.
    pub fn month(self) -> impl Iterator<Item = Self> {
        (self.first_of_month().0..self.first_of_next_month().0).map(Self)
    }
}

impl Add<i32> for Date {
    type Output = Self;

    fn add(self, days: i32) -> Self {
        Self(self.0 + days)
    }
}

impl Sub<i32> for Date {
    type Output = Self;

    fn sub(self, days: i32) -> Self {
        Self(self.0 - days)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}
