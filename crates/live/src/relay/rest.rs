//! Leaving a relay alone that does not want this device's events. Relays ban those who insist.

use serde::{Deserialize, Serialize};

use crate::address::excerpt;
use crate::{HOUR, SECOND, Time};

/// In seconds. Events are dated this much earlier, in turn, while a relay calls them invalid.
const CLOCK_LEADS: [u64; 4] = [0, 3600, 25 * 3600, 72 * 3600];
/// So many refusals may be the clock's fault, and are tried again at once.
const QUICK_TRIES: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Trouble {
    RateLimit,
    Refusal(String),
    /// It takes events, and does not give them back.
    KeepsNothing,
}

/// It is stored, so that opening the page again does not cut it short.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rest {
    /// What went wrong last, unless an event has been given back since.
    pub trouble: Option<Trouble>,
    pub until: Time,
    strikes: u32,
    /// How often the relay has called an event invalid.
    invalid: u32,
}

impl Rest {
    pub(super) fn strike(&mut self, trouble: Trouble, now: Time) {
        self.strikes += 1;
        (self.trouble, self.until) =
            (Some(trouble), now + back_off(30 * SECOND, self.strikes, HOUR));
    }

    pub(super) fn refused(&mut self, reason: &str, now: Time) {
        if reason.starts_with("rate-limited") {
            return self.strike(Trouble::RateLimit, now);
        }
        // The usual cause is a date in the relay's future. Past days are no matter to it.
        let is_invalid = reason.starts_with("invalid");
        self.invalid += u32::from(is_invalid);
        if !is_invalid || self.invalid > QUICK_TRIES {
            self.strike(Trouble::Refusal(excerpt(reason)), now);
        }
    }

    pub(super) fn end(&mut self) {
        let invalid = self.invalid % CLOCK_LEADS.len() as u32;
        *self = Self { invalid, ..Self::default() };
    }

    /// A rest that lies further ahead than the longest was set by another clock.
    pub(super) fn is_over(&self, now: Time) -> bool {
        now >= self.until || self.until > now + HOUR
    }

    /// The seconds by which this device's clock seems to be ahead of the relay's.
    pub(super) fn clock_lead(&self) -> u64 {
        CLOCK_LEADS[self.invalid as usize % CLOCK_LEADS.len()]
    }
}

pub(super) fn back_off(first: Time, tries: u32, longest: Time) -> Time {
    (first << tries.saturating_sub(1).min(16)).min(longest)
}
