//! Which relays a table is on. Anybody can change them, and no device contacts one before it has
//! been named to its owner.

use super::{Table, add_new};
use crate::LiveGame;
use crate::address::{MOST_RELAYS, is_relay};
use crate::shared::RelayList;

impl RelayList {
    pub(super) fn is_sound(&self) -> bool {
        [&self.addresses, &self.dropped].into_iter().all(|list| {
            list.len() <= MOST_RELAYS && list.iter().all(|address| is_relay(address, true))
        })
    }
}

impl<G: LiveGame> Table<G> {
    /// What an invitation names.
    pub(crate) fn relays(&self) -> &[String] {
        match &self.shared.relays.addresses[..] {
            [] => self.invitation.relays(),
            addresses => addresses,
        }
    }

    /// Those, and the ones on which somebody may still be listening.
    pub(crate) fn relays_in_use(&self) -> Vec<String> {
        let mut relays = self.relays().to_vec();
        let dropped =
            self.shared.relays.dropped.iter().filter(|_| self.stragglers().next().is_some());
        dropped.chain(&self.memo.leads).for_each(|relay| add_new(&mut relays, relay));
        relays
    }

    /// The chairs of the people who are not known to use the latest relays.
    pub(crate) fn stragglers(&self) -> impl Iterator<Item = usize> {
        let (list, chairs) = (&self.shared.relays, &self.shared.chairs);
        (0..chairs.len()).filter(move |&chair| {
            list.revision > 0 && chairs[chair].device.is_some() && !list.followed[chair]
        })
    }

    /// `addresses` were typed or read by this device's owner.
    pub(crate) fn set_relays(&mut self, addresses: &[String]) {
        self.agree_to(addresses);
        self.memo.leads.clear();
        if addresses.is_empty() || addresses == self.relays() {
            return;
        }
        let mut dropped = self.relays_in_use();
        dropped.retain(|relay| !addresses.contains(relay));
        dropped.truncate(MOST_RELAYS);
        let revision = self.shared.relays.revision.saturating_add(1);
        let addresses = addresses.to_vec();
        self.shared.relays = RelayList { revision, addresses, dropped, ..RelayList::default() };
        self.is_unsent = true;
        self.follow_relays();
    }

    pub(crate) fn agree_to(&mut self, relays: &[String]) {
        relays.iter().for_each(|relay| add_new(&mut self.memo.agreed, relay));
        self.follow_relays();
    }

    /// An invitation to this table has come, perhaps from somebody who has moved it while none of
    /// its relays worked.
    pub(crate) fn take_leads(&mut self, relays: &[String]) {
        let known = self.relays_in_use();
        self.memo.leads.extend(relays.iter().filter(|relay| !known.contains(relay)).cloned());
        self.memo.leads.drain(..self.memo.leads.len().saturating_sub(MOST_RELAYS));
    }

    /// Call it when `relay` has all that is known here. If the table has left it, the invitation
    /// that named it was an old one.
    pub(crate) fn drop_lead_if_old(&mut self, relay: &str) {
        if self.shared.relays.dropped.iter().any(|dropped| dropped == relay) {
            self.memo.leads.retain(|lead| lead != relay);
        }
    }

    pub(super) fn follow_relays(&mut self) {
        let list = &self.shared.relays;
        self.memo.leads.retain(|lead| !list.addresses.contains(lead));
        if !list.addresses.iter().all(|relay| self.memo.agreed.contains(relay)) {
            return;
        }
        for chair in self.stragglers().collect::<Vec<_>>() {
            if self.shared.chairs[chair].is_at(self.device()) {
                (self.shared.relays.followed[chair], self.is_unsent) = (true, true);
            }
        }
    }
}
