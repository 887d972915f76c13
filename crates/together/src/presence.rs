//! Which devices are connected, as far as their events tell.

use crate::{SECOND, Time};

/// A connected device publishes at least this often.
pub(crate) const HEARTBEAT: Time = 60 * SECOND;
/// Far more than any table has. The device that was heard from longest ago makes room.
const MOST_DEVICES: usize = 64;

struct Sighting {
    device: String,
    /// The time on its latest event, by its own clock.
    stamp: u64,
    /// By this device's clock; 0 after a goodbye.
    seen_at: Time,
}

#[derive(Default)]
pub(crate) struct Presence(Vec<Sighting>);

impl Presence {
    /// An event that is no later than the device's last, such as a replayed one, tells nothing.
    /// Returns whether this one did.
    pub(crate) fn note(&mut self, device: &str, stamp: u64, seen_at: Time) -> bool {
        let known = self.0.iter().position(|sighting| sighting.device == device);
        if known.is_some_and(|place| self.0[place].stamp >= stamp) {
            return false;
        }
        if known.is_some() || self.0.len() == MOST_DEVICES {
            self.0.remove(known.unwrap_or(0));
        }
        self.0.push(Sighting { device: device.to_owned(), stamp, seen_at });
        true
    }

    pub(crate) fn seen_after(&self, time: Time) -> impl Iterator<Item = &str> {
        let recent = self.0.iter().filter(move |sighting| sighting.seen_at > time);
        recent.map(|sighting| sighting.device.as_str())
    }
}
