//! The conversation with one relay, for all tables that are on it: when to connect, ask, publish,
//! and try again. One thing is asked of it at a time.

mod hearing;
mod rest;
mod slot;
mod wire;

use std::collections::BTreeMap;

pub(crate) use hearing::{Heard, Origin};
pub(crate) use rest::Rest;
use rest::{Trouble, back_off};
pub(crate) use slot::{Holdings, Outbox};
use slot::{Slot, Urgency};

use crate::envelope::{KIND, OLD_KIND};
use crate::{HOUR, MINUTE, SECOND, Time};

/// A socket that owes an answer for this long is dead, as after a phone's sleep.
const ANSWER_TIME: Time = 10 * SECOND;
/// A relay may leave the subscription to the old kind unanswered.
const OLD_KIND_TIME: Time = 2 * SECOND;
/// A connection that lasted this long was a good one.
const STEADY: Time = 30 * SECOND;

/// What to do with the socket of a relay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Open,
    Send(String),
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reach {
    /// The first or second try is under way.
    Connecting,
    Connected,
    /// It takes events, but only a few a minute.
    Slow,
    /// It answers, but refuses for the reason that it gives.
    Refusing(String),
    /// It takes events, and does not give them back.
    KeepsNothing,
    Unreachable,
}

/// An event on its way, until it has been read back.
struct Sent {
    table: String,
    id: String,
    stamp: u64,
    is_here: bool,
    is_back: bool,
    reads: u32,
}

enum Step {
    Closed,
    Opening,
    Idle,
    /// Which of the two subscriptions have yet to bring their stored events.
    Listing {
        lacks_new: bool,
        lacks_old: bool,
    },
    Publishing(Sent),
    /// The event is asked for at this time.
    Taken(Sent, Time),
    ReadingBack(Sent),
}

impl Step {
    fn sent(&self) -> Option<&Sent> {
        match self {
            Self::Publishing(sent) | Self::Taken(sent, _) | Self::ReadingBack(sent) => Some(sent),
            _ => None,
        }
    }
}

pub(crate) struct Relay {
    step: Step,
    step_since: Time,
    pub rest: Rest,
    slots: BTreeMap<String, Slot>,
    /// Numbers the subscriptions, so that a late answer to one is not taken for the next one's.
    questions: u32,
    /// The number of the subscriptions to the tables, and whether the old kind is among them.
    subscribed: Option<(u32, bool)>,
    to_close: Vec<String>,
    /// Why it closed the subscription.
    refusal: Option<String>,
    listed_at: Option<Time>,
    ask_at: Time,
    /// Connections in a row that failed or did not last.
    failures: u32,
    /// Connections in a row that brought no answer.
    misses: u32,
    connected_at: Time,
    connect_at: Time,
    /// How often it has lost an event that it had given back.
    losses: u32,
    refill_at: Time,
}

impl Relay {
    pub(crate) fn new(rest: Rest) -> Self {
        Self {
            step: Step::Closed,
            step_since: 0,
            rest,
            slots: BTreeMap::new(),
            questions: 0,
            subscribed: None,
            to_close: Vec::new(),
            refusal: None,
            listed_at: None,
            ask_at: 0,
            failures: 0,
            misses: 0,
            connected_at: 0,
            connect_at: 0,
            losses: 0,
            refill_at: 0,
        }
    }

    /// `None` until this connection has brought all that it has stored of the table.
    pub(crate) fn holdings(&self, table: &str) -> Option<&Holdings> {
        self.slots.get(table)?.held.as_ref()
    }

    pub(crate) fn reach(&self, table: &str) -> Reach {
        match (&self.refusal, &self.rest.trouble) {
            (Some(reason), _) => Reach::Refusing(reason.clone()),
            _ if self.holdings(table).is_none() && self.misses < 2 => Reach::Connecting,
            _ if self.holdings(table).is_none() => Reach::Unreachable,
            (_, Some(Trouble::RateLimit)) => Reach::Slow,
            (_, Some(Trouble::Refusal(reason))) => Reach::Refusing(reason.clone()),
            (_, Some(Trouble::KeepsNothing)) => Reach::KeepsNothing,
            (_, None) => Reach::Connected,
        }
    }

    /// Whether an event awaits its answer. Relays drop what a closed socket has sent.
    pub(crate) fn is_publishing(&self, now: Time) -> bool {
        matches!(self.step, Step::Publishing(_)) && !self.is_overdue(now)
    }

    pub(crate) fn opened(&mut self, now: Time) {
        if matches!(self.step, Step::Opening) {
            self.go(Step::Idle, now);
        }
    }

    pub(crate) fn closed(&mut self, now: Time) {
        let was_steady = self.listed_at.is_some() && now > self.connected_at + STEADY;
        self.failures = if was_steady { 1 } else { self.failures + 1 };
        self.misses += 1;
        self.connect_at = now + back_off(SECOND / 2, self.failures, 5 * MINUTE);
        if matches!(self.step, Step::Publishing(_)) && !was_steady && self.failures > 2 {
            // Hanging up on every event is a refusal too.
            self.rest.strike(Trouble::KeepsNothing, now);
        }
        self.disconnect();
    }

    /// The socket is gone, and the relay is not to blame.
    pub(crate) fn disconnect(&mut self) {
        (self.step, self.subscribed, self.listed_at) = (Step::Closed, None, None);
        self.to_close.clear();
        self.slots.values_mut().for_each(|slot| (slot.held, slot.coming) = (None, None));
    }

    /// The device is in use again, or back on a network. A rest goes on.
    pub(crate) fn wake(&mut self, now: Time) {
        self.connect_at = self.connect_at.min(self.connected_at + 2 * SECOND);
        self.listed_at = self.listed_at.map(|at| if now > at + 5 * SECOND { 0 } else { at });
    }

    /// A person has asked for it.
    pub(crate) fn retry(&mut self) {
        (self.connect_at, self.ask_at, self.refill_at, self.rest.until) = (0, 0, 0, 0);
    }

    /// After the clock was set back, no deadline may lie further ahead than it did.
    pub(crate) fn clock_went_back(&mut self, by: Time) {
        let times = [
            &mut self.step_since,
            &mut self.ask_at,
            &mut self.connected_at,
            &mut self.connect_at,
            &mut self.refill_at,
            &mut self.rest.until,
        ];
        let reading = if let Step::Taken(_, at) = &mut self.step { Some(at) } else { None };
        for time in times.into_iter().chain(&mut self.listed_at).chain(reading) {
            *time = time.saturating_sub(by);
        }
    }

    /// `is_watched`: somebody sits at one of the tables, or waits for a move to leave.
    pub(crate) fn poll(&mut self, now: Time, tables: &[Outbox], is_watched: bool) -> Vec<Command> {
        if self.is_overdue(now) {
            self.misses += 1;
            self.closed(now);
            return vec![Command::Close];
        }
        if matches!(self.step, Step::Listing { lacks_new: false, .. })
            && now > self.step_since + OLD_KIND_TIME
        {
            self.finish_listing(now);
        }
        let mut messages = Vec::new();
        match std::mem::replace(&mut self.step, Step::Idle) {
            Step::Closed
                if now >= self.connect_at
                    || is_watched && now >= self.connected_at + 20 * SECOND =>
            {
                self.connected_at = now;
                self.go(Step::Opening, now);
                return vec![Command::Open];
            }
            Step::Idle if self.wants_listing(now, tables, is_watched) => {
                messages = self.list(now, tables)
            }
            Step::Idle => messages.extend(self.publish_what_is_due(now, tables)),
            Step::Taken(sent, at) if now >= at => {
                if let Some(outbox) = tables.iter().find(|it| it.keys.table_name == sent.table) {
                    self.questions += 1;
                    messages
                        .push(wire::ask_for_own_event(&read_back_id(self.questions), outbox.keys));
                    self.go(Step::ReadingBack(Sent { reads: sent.reads + 1, ..sent }), now);
                }
            }
            step => self.step = step,
        }
        let closings = self.to_close.drain(..).map(|subscription| wire::close(&subscription));
        closings.chain(messages).map(Command::Send).collect()
    }

    /// The page is about to go, and cannot wait its turn.
    pub(crate) fn last_word(&mut self, now: Time, outbox: &Outbox) -> Option<Command> {
        let table = &outbox.keys.table_name;
        let urgency = self.slots.get_mut(table)?.urgency(now, outbox);
        // What is on its way may be the goodbye already, or a greeting that needs one.
        let on_its_way = self.step.sent().filter(|sent| sent.table == *table);
        let is_due = on_its_way.map_or(urgency > Some(Urgency::Refill), |sent| sent.is_here);
        (is_due && self.rest.is_over(now)).then(|| Command::Send(self.publish(now, outbox)))
    }

    fn go(&mut self, step: Step, now: Time) {
        (self.step, self.step_since) = (step, now);
    }

    fn is_overdue(&self, now: Time) -> bool {
        let is_owed = !matches!(
            self.step,
            Step::Closed | Step::Idle | Step::Taken(..) | Step::Listing { lacks_new: false, .. }
        );
        is_owed && now > self.step_since + ANSWER_TIME
    }

    /// Asking again finds a dead socket, and events that the relay has dropped.
    fn wants_listing(&self, now: Time, tables: &[Outbox], is_watched: bool) -> bool {
        let refresh = if is_watched { MINUTE } else { 5 * MINUTE };
        let is_new = |outbox: &Outbox| self.holdings(&outbox.keys.table_name).is_none();
        now >= self.ask_at
            && !tables.is_empty()
            && (self.listed_at.is_none_or(|at| now >= at + refresh) || tables.iter().any(is_new))
    }

    fn list(&mut self, now: Time, tables: &[Outbox]) -> Vec<String> {
        let names = |wanted: fn(&Outbox) -> bool| -> Vec<&str> {
            tables.iter().filter(|it| wanted(it)).map(|it| it.keys.table_name.as_str()).collect()
        };
        let (all, old) = (names(|_| true), names(|outbox| outbox.reads_old_kind));
        self.slots.retain(|name, _| all.contains(&name.as_str()));
        for &name in &all {
            self.slots.entry(name.to_owned()).or_default().coming = Some(Holdings::default());
        }
        self.questions += 1;
        if let Some((number, had_old)) = self.subscribed.replace((self.questions, !old.is_empty()))
        {
            self.to_close.extend(
                [Some(tables_id(number)), had_old.then(|| old_kind_id(number))]
                    .into_iter()
                    .flatten(),
            );
        }
        self.go(Step::Listing { lacks_new: true, lacks_old: !old.is_empty() }, now);
        let asks =
            [(tables_id(self.questions), KIND, all), (old_kind_id(self.questions), OLD_KIND, old)];
        let asks = asks.into_iter().filter(|(.., names)| !names.is_empty());
        asks.map(|(id, kind, names)| wire::ask_for_tables(&id, kind, &names)).collect()
    }

    fn finish_listing(&mut self, now: Time) {
        let mut has_lost = false;
        for slot in self.slots.values_mut() {
            let (Some(coming), held) = (slot.coming.take(), slot.held.take()) else { continue };
            has_lost |= held.is_some_and(|held| !coming.authors.is_superset(&held.authors));
            slot.held = Some(coming);
        }
        if has_lost {
            // It is refilled at once the first time, and then ever more seldom.
            self.refill_at =
                now + back_off(MINUTE, self.losses, HOUR) * Time::from(self.losses > 0);
            self.losses += 1;
        }
        if self.refusal.take().is_some() {
            self.rest.end();
        }
        (self.listed_at, self.misses) = (Some(now), 0);
        self.go(Step::Idle, now);
    }

    fn publish_what_is_due(&mut self, now: Time, tables: &[Outbox]) -> Option<String> {
        let urgencies = tables.iter().filter_map(|outbox| {
            Some((self.slots.get_mut(&outbox.keys.table_name)?.urgency(now, outbox)?, outbox))
        });
        let (urgency, outbox) = urgencies.max_by_key(|(urgency, _)| *urgency)?;
        if !self.rest.is_over(now) || urgency == Urgency::Refill && now < self.refill_at {
            return None;
        }
        // Relays ban bursts.
        self.refill_at = self.refill_at.max(now + SECOND);
        Some(self.publish(now, outbox))
    }

    fn publish(&mut self, now: Time, outbox: &Outbox) -> String {
        let table = outbox.keys.table_name.clone();
        let on_its_way = self.step.sent().filter(|sent| sent.table == table).map(|sent| sent.stamp);
        let stamp =
            self.slots.get(&table).map(|slot| slot.stamp).max(on_its_way).unwrap_or_default();
        let event = outbox.seal(now, self.rest.clock_lead(), stamp);
        let (id, stamp, is_here) = (event.id.clone(), event.created_at, outbox.is_here);
        self.go(
            Step::Publishing(Sent { table, id, stamp, is_here, is_back: false, reads: 0 }),
            now,
        );
        wire::publish(&event)
    }
}

fn tables_id(number: u32) -> String {
    format!("tables-{number}")
}

fn old_kind_id(number: u32) -> String {
    format!("old-{number}")
}

fn read_back_id(number: u32) -> String {
    format!("own-{number}")
}
