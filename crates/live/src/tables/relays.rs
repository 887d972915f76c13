//! The relays that the tables share: one socket each, while any table needs it.

use std::collections::{BTreeMap, BTreeSet};

use cairn_library::{Device, Library};

use super::{Errand, Tables};
use crate::client::{Surroundings, with_client};
use crate::relay::{Outbox, Relay};
use crate::{Command, SECOND, Time};

/// JSON: for each relay that is being left alone, why and until when.
pub(super) const RESTS: &str = "cairn.relay-rests.1";
/// Without a poll for this long, the device may have slept. Hidden tabs are polled once a minute.
const NAP: Time = 20 * SECOND;
const SLEEP: Time = 90 * SECOND;

impl Tables {
    pub(super) fn set_clock(&mut self, now: Time) {
        let before = std::mem::replace(&mut self.around.now, now);
        if now < before {
            self.around.relays.values_mut().for_each(|relay| relay.clock_went_back(before - now));
        } else if before > 0 && now > before + NAP {
            self.has_napped = true;
            if now > before + SLEEP {
                self.connect_afresh();
            }
        }
    }

    /// After a sleep, a socket can look open and be dead.
    pub(super) fn connect_afresh(&mut self) {
        self.has_napped = false;
        for (address, relay) in &mut self.around.relays {
            relay.disconnect();
            self.errands.push(Errand::Socket(address.clone(), Command::Close));
        }
    }

    pub(super) fn poll_relays(&mut self) {
        let Surroundings { now, leads, .. } = self.around;
        let mut outboxes: BTreeMap<&str, Vec<Outbox>> = BTreeMap::new();
        let mut watched = BTreeSet::new();
        for (name, client) in self.clients.iter().filter(|_| leads) {
            let is_shown = self.shown.as_ref() == Some(name);
            with_client!(client, client => {
                if !is_shown && client.quiet_after().is_some_and(|time| now >= time) {
                    continue;
                }
                let heartbeat_relay = client.heartbeat_relay(&self.around);
                for address in client.addresses.iter().map(String::as_str) {
                    let outbox = client.outbox(is_shown && self.is_visible, heartbeat_relay == Some(address));
                    if self.is_visible && (is_shown || outbox.is_unsent) {
                        watched.insert(address);
                    }
                    outboxes.entry(address).or_default().push(outbox);
                }
            });
        }
        let (relays, errands) = (&mut self.around.relays, &mut self.errands);
        relays.retain(|address, relay| {
            let is_needed =
                outboxes.contains_key(address.as_str()) || leads && relay.is_publishing(now);
            errands.extend((!is_needed).then(|| Errand::Socket(address.clone(), Command::Close)));
            is_needed
        });
        for (address, tables) in outboxes {
            let rest = || self.rests.get(address).cloned().unwrap_or_default();
            let relay = relays.entry(address.to_owned()).or_insert_with(|| Relay::new(rest()));
            let commands = relay.poll(now, &tables, watched.contains(address)).into_iter();
            errands.extend(commands.map(|command| Errand::Socket(address.to_owned(), command)));
        }
    }

    pub(super) fn store_rests<D: Device>(&mut self, library: &Library<D>) {
        let mut has_changed = false;
        for (address, relay) in &self.around.relays {
            let rest = Some(&relay.rest).filter(|rest| rest.trouble.is_some());
            if rest != self.rests.get(address) {
                has_changed = true;
                self.rests.remove(address);
                self.rests.extend(rest.map(|rest| (address.clone(), rest.clone())));
            }
        }
        if has_changed && self.rests.is_empty() {
            library.forget(RESTS);
        } else if has_changed {
            // Without room, a rest lasts as long as the page.
            let _ = library.offer(RESTS, &serde_json::to_string(&self.rests).expect("plain data"));
        }
    }
}
