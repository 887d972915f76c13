//! One table on one relay: what the relay has of it, and whether it has to be told more.

use std::cell::RefCell;
use std::collections::BTreeSet;

use crate::envelope::{Event, KIND, Keys};
use crate::presence::HEARTBEAT;
use crate::shared::{Report, Shared, VERSION};
use crate::{DAY, SECOND, Time};

/// An event is published again after so many seconds, long before it expires.
const RENEWED_AFTER: u64 = 60 * DAY / SECOND;

/// What a table has to say to a relay, and how soon.
pub(crate) struct Outbox<'a> {
    pub keys: &'a Keys,
    pub table: &'a Shared,
    pub last_sealed: &'a RefCell<Option<(Report, Event)>>,
    pub is_unsent: bool,
    /// Whether the table is on screen, and this device has a seat.
    pub is_here: bool,
    /// Whether this relay is the one that is told of that.
    pub gets_heartbeats: bool,
    /// How long the relay may lack what others did, who will likely bring it themselves.
    pub patience: Time,
    pub is_seated: bool,
    pub reads_old_kind: bool,
}

impl Outbox<'_> {
    /// One event serves all relays where it can, since signing is slow. It is dated after `stamp`.
    pub(super) fn seal(&self, now: Time, clock_lead: u64, stamp: u64) -> Event {
        let report = Report { version: VERSION, here: self.is_here, table: self.table.clone() };
        let mut created_at = (now / SECOND).saturating_sub(clock_lead).max(stamp.saturating_add(1));
        let mut last = self.last_sealed.borrow_mut();
        if let Some((known, event)) = last.as_ref().filter(|_| clock_lead == 0) {
            if *known == report && event.created_at >= created_at {
                return event.clone();
            }
            // Friends tell a device's latest word by its date, whichever relay brings it.
            created_at = created_at.max(event.created_at.saturating_add(1));
        }
        let plaintext = serde_json::to_vec(&report).expect("a report is plain data");
        let event = self.keys.seal(plaintext, created_at);
        *last = (clock_lead == 0).then(|| (report, event.clone()));
        event
    }
}

/// What a relay has given of a table.
#[derive(Default)]
pub(crate) struct Holdings {
    pub table: Shared,
    /// The devices whose events it has.
    pub authors: BTreeSet<String>,
}

impl Holdings {
    /// What comes under the old kind is published again under the new.
    pub(super) fn add(&mut self, event: &Event, report: &Report, is_own: bool) {
        if event.kind == KIND {
            self.table.merge(&report.table);
        }
        if event.kind == KIND || !is_own {
            self.authors.insert(event.author().to_owned());
        }
    }
}

#[derive(Default)]
pub(super) struct Slot {
    /// `None` until this connection has brought all stored events.
    pub held: Option<Holdings>,
    /// What the subscription that is being answered has brought so far.
    pub coming: Option<Holdings>,
    /// The time on this device's latest event there, which the next has to exceed.
    pub stamp: u64,
    /// When it was last told that the table is on screen, unless it has had a goodbye since.
    pub greeted_at: Option<Time>,
    lacks_since: Option<Time>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Urgency {
    /// What others did, or what the relay has lost.
    Refill,
    Presence,
    OwnChange,
}

impl Slot {
    pub(super) fn urgency(&mut self, now: Time, outbox: &Outbox) -> Option<Urgency> {
        let (held, device) = (self.held.as_ref()?, outbox.keys.device());
        let is_own_move = outbox.table.game.as_ref().is_some_and(|line| line.by == device);
        // Friends know by this device's own event that the relay has its latest word.
        let lacks_own = outbox.is_seated
            && (!held.authors.contains(device)
                || self.stamp.saturating_add(RENEWED_AFTER) < now / SECOND);
        let lacks = !held.table.covers(outbox.table);
        self.lacks_since = (lacks || lacks_own).then(|| self.lacks_since.unwrap_or(now).min(now));
        let is_presence_due = match self.greeted_at {
            Some(at) => !outbox.is_here || now.abs_diff(at) >= HEARTBEAT,
            None => outbox.is_here,
        };
        if lacks && (outbox.is_unsent || is_own_move && held.table.game < outbox.table.game) {
            Some(Urgency::OwnChange)
        } else if outbox.gets_heartbeats && is_presence_due {
            Some(Urgency::Presence)
        } else {
            self.lacks_since
                .filter(|&since| now >= since + outbox.patience)
                .map(|_| Urgency::Refill)
        }
    }
}
