//! Which devices are at the table, as far as their events tell.

use crate::{MINUTE, Time};

/// A device with the table on its screen publishes at least this often.
pub(crate) const HEARTBEAT: Time = 3 * MINUTE;
/// Far more than any table has. The device that was heard from longest ago makes room.
const MOST_DEVICES: usize = 64;

struct Sighting {
    device: String,
    /// The time on its latest event, by its own clock.
    stamp: u64,
    /// When it published that, by this device's clock.
    at: Time,
    is_here: bool,
}

#[derive(Default)]
pub(crate) struct Presence(Vec<Sighting>);

impl Presence {
    /// An event that is no later than the device's last, such as a replayed one, tells nothing.
    /// Returns whether this one did.
    pub(crate) fn note(&mut self, device: &str, stamp: u64, at: Time, is_here: bool) -> bool {
        let known = self.0.iter().position(|sighting| sighting.device == device);
        if known.is_some_and(|place| self.0[place].stamp >= stamp) {
            return false;
        }
        if known.is_some() || self.0.len() == MOST_DEVICES {
            self.0.remove(known.unwrap_or(0));
        }
        self.0.push(Sighting { device: device.to_owned(), stamp, at, is_here });
        true
    }

    /// The devices that have the table on their screens.
    pub(crate) fn at_table(&self, now: Time) -> impl Iterator<Item = &str> {
        let is_present = move |seen: &&Sighting| seen.is_here && seen.at + HEARTBEAT + MINUTE > now;
        self.0.iter().filter(is_present).map(|sighting| sighting.device.as_str())
    }

    /// Whether `device` seems to have Cairn open, on any screen.
    pub(crate) fn is_about(&self, device: &str, now: Time) -> bool {
        self.0.iter().any(|seen| seen.device == device && seen.at + MINUTE / 2 > now)
            || self.at_table(now).any(|present| present == device)
    }
}
