//! The conversation with one relay (NIP-01): when to connect, ask, publish, and try again.

use serde_json::value::RawValue;

use crate::envelope::{Event, KIND, Keys};
use crate::presence::HEARTBEAT;
use crate::shared::{Report, Shared, VERSION};
use crate::{SECOND, Time};

/// Many times the size of the longest game's event.
const LONGEST_MESSAGE: usize = 64 * 1024;
const SUBSCRIPTION: &str = "table";
/// A socket that owes an answer for this long is dead, as after a phone's sleep.
const ANSWER_TIME: Time = 10 * SECOND;
/// Asking again finds a dead socket, and events that the relay has dropped.
const REFRESH: Time = 45 * SECOND;
/// How long a relay that limited the rate is spared all that can wait.
const SPARED_FOR: Time = 180 * SECOND;

/// What to do with the socket of a relay.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    Open,
    Send(String),
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reach {
    /// The first or second try is under way.
    Connecting,
    Connected,
    /// It takes events, but only a few a minute.
    Slow,
    /// It answers, but refuses for the reason that it gives.
    Refusing(String),
    Unreachable,
}

#[derive(Clone, Copy, PartialEq)]
enum Socket {
    Closed,
    Opening,
    Open,
}

pub(crate) enum Heard {
    Event(Event),
    /// The relay answered a subscription or an event.
    Answer,
}

/// An event that the relay has not answered yet.
struct Pending {
    id: String,
    table: Shared,
    stamp_before: u64,
    sent_at: Time,
}

/// What a device has to say, and how soon.
pub(crate) struct Outbox<'a> {
    pub keys: &'a Keys,
    pub table: &'a Shared,
    /// How long the relay may lack part of `table`. What others did, they will likely bring.
    pub patience: Time,
}

pub(crate) struct Relay {
    socket: Socket,
    /// Failed connections since the last good one.
    failures: u32,
    connect_at: Time,
    /// When the socket was opened or the subscription sent, while the answer is due.
    asked_at: Option<Time>,
    ask_at: Time,
    /// Whether this connection has brought all stored events.
    pub is_caught_up: bool,
    /// All that the relay is known to hold.
    pub holds: Shared,
    lacks_since: Option<Time>,
    pending: Option<Pending>,
    /// Refused events since the last accepted one.
    refusals: u32,
    refusal: Option<String>,
    publish_at: Time,
    heartbeat_at: Time,
    spared_until: Time,
    /// The time on this device's latest event there, which the next has to exceed.
    stamp: u64,
    /// The seconds by which this device's clock seems to be ahead of the relay's.
    clock_lead: u64,
}

impl Relay {
    pub(crate) fn new() -> Self {
        Self {
            socket: Socket::Closed,
            failures: 0,
            connect_at: 0,
            asked_at: None,
            ask_at: 0,
            is_caught_up: false,
            holds: Shared::default(),
            lacks_since: None,
            pending: None,
            refusals: 0,
            refusal: None,
            publish_at: 0,
            heartbeat_at: 0,
            spared_until: 0,
            stamp: 0,
            clock_lead: 0,
        }
    }

    pub(crate) fn reach(&self, now: Time) -> Reach {
        match &self.refusal {
            Some(reason) if self.socket == Socket::Open => Reach::Refusing(reason.clone()),
            _ if self.is_caught_up && now < self.spared_until => Reach::Slow,
            _ if self.is_caught_up => Reach::Connected,
            _ if self.failures < 2 => Reach::Connecting,
            _ => Reach::Unreachable,
        }
    }

    pub(crate) fn opened(&mut self) {
        (self.socket, self.asked_at, self.ask_at) = (Socket::Open, None, 0);
    }

    pub(crate) fn closed(&mut self, now: Time) {
        self.failures += 1;
        self.connect_at = now + back_off(SECOND / 2, self.failures, 20 * SECOND);
        (self.socket, self.is_caught_up) = (Socket::Closed, false);
        (self.asked_at, self.pending) = (None, None);
    }

    /// Tries at once whatever was put off.
    pub(crate) fn wake(&mut self) {
        (self.connect_at, self.ask_at, self.publish_at) = (0, 0, 0);
    }

    /// After the clock was set back, no deadline may lie further ahead than it did.
    pub(crate) fn clock_went_back(&mut self, by: Time) {
        let pending = self.pending.as_mut().map(|pending| &mut pending.sent_at);
        let optional = [self.asked_at.as_mut(), self.lacks_since.as_mut(), pending];
        let fixed = [&mut self.heartbeat_at, &mut self.spared_until];
        for time in optional.into_iter().flatten().chain(fixed) {
            *time = time.saturating_sub(by);
        }
        self.wake();
    }

    pub(crate) fn poll(&mut self, now: Time, outbox: &Outbox) -> Option<Command> {
        let owed = [self.asked_at, self.pending.as_ref().map(|pending| pending.sent_at)];
        if owed.into_iter().flatten().any(|since| now > since + ANSWER_TIME) {
            self.failures += 1;
            self.closed(now);
            return Some(Command::Close);
        }
        match self.socket {
            Socket::Closed if now >= self.connect_at => {
                (self.socket, self.asked_at) = (Socket::Opening, Some(now));
                Some(Command::Open)
            }
            Socket::Open if self.asked_at.is_none() && self.pending.is_none() => {
                if now >= self.ask_at {
                    return Some(self.subscribe(now, outbox.keys));
                }
                self.is_due(now, outbox).then(|| self.publish(now, outbox, true))
            }
            _ => None,
        }
    }

    fn subscribe(&mut self, now: Time, keys: &Keys) -> Command {
        (self.asked_at, self.ask_at, self.holds) = (Some(now), now + REFRESH, Shared::default());
        let filter = format!(r##"{{"kinds":[{KIND}],"#d":["{}"]}}"##, keys.table_name);
        Command::Send(format!(r#"["REQ","{SUBSCRIPTION}",{filter}]"#))
    }

    fn is_due(&mut self, now: Time, outbox: &Outbox) -> bool {
        let is_spared = now < self.spared_until;
        let patience = outbox.patience * if is_spared { 10 } else { 1 };
        let lacks = !self.holds.covers(outbox.table);
        self.lacks_since = lacks.then(|| self.lacks_since.unwrap_or(now));
        let has_news = self.lacks_since.is_some_and(|since| now >= since + patience);
        let has_heartbeat = now >= self.heartbeat_at && !is_spared;
        self.is_caught_up && now >= self.publish_at && (has_news || has_heartbeat)
    }

    pub(crate) fn publish(&mut self, now: Time, outbox: &Outbox, here: bool) -> Command {
        let report = Report { version: VERSION, here, table: outbox.table.clone() };
        let stamp =
            (now / SECOND).saturating_sub(self.clock_lead).max(self.stamp.saturating_add(1));
        let plaintext = serde_json::to_vec(&report).expect("a report is plain data");
        let event = outbox.keys.seal(plaintext, stamp);
        let message = serde_json::to_string(&("EVENT", &event)).expect("an event is plain data");
        let stamp_before = std::mem::replace(&mut self.stamp, stamp);
        self.pending =
            Some(Pending { id: event.id, table: report.table, stamp_before, sent_at: now });
        Command::Send(message)
    }

    /// Whether an event that comes now was just published, rather than stored.
    pub(crate) fn is_live(&self) -> bool {
        self.is_caught_up && self.asked_at.is_none()
    }

    /// This device's key signed `report`, perhaps in another tab or before a reload.
    pub(crate) fn saw_own(&mut self, stamp: u64, report: &Report) {
        let is_echo = self.pending.as_ref().is_some_and(|pending| pending.table == report.table);
        if stamp > self.stamp
            || stamp == self.stamp && !is_echo && !report.table.covers(&self.holds)
        {
            // It may have replaced an event that said more.
            self.holds = Shared::default();
            if let Some(pending) = &mut self.pending {
                (pending.table, pending.stamp_before) = (Shared::default(), stamp);
            }
        }
        if stamp >= self.stamp && !report.here {
            self.heartbeat_at = 0;
        }
        self.stamp = self.stamp.max(stamp);
    }

    /// `None` for a message that means nothing here.
    pub(crate) fn hear(&mut self, text: &str, now: Time) -> Option<Heard> {
        (text.len() <= LONGEST_MESSAGE && self.socket == Socket::Open).then_some(())?;
        let parts: Vec<&RawValue> = serde_json::from_str(text).ok()?;
        let word = |place: usize| serde_json::from_str::<String>(parts.get(place)?.get()).ok();
        match (word(0)?.as_str(), word(1)?.as_str()) {
            ("EVENT", SUBSCRIPTION) => {
                return serde_json::from_str(parts.get(2)?.get()).ok().map(Heard::Event);
            }
            ("EOSE", SUBSCRIPTION) if self.asked_at.is_some() => {
                self.refusal.take_if(|_| self.refusals == 0);
                (self.is_caught_up, self.asked_at, self.failures) = (true, None, 0);
            }
            ("CLOSED", SUBSCRIPTION) if self.is_caught_up || self.asked_at.is_some() => {
                self.failures += 1;
                self.ask_at = now + back_off(SECOND, self.failures, REFRESH);
                (self.is_caught_up, self.asked_at) = (false, None);
                self.refusal = Some(excerpt(&word(2).unwrap_or_default()));
            }
            ("OK", id) => {
                // Some relays name no event when they refuse one.
                let pending = self.pending.take_if(|pending| pending.id == id || id.is_empty())?;
                let reason = word(3).unwrap_or_default();
                if parts.get(2)?.get() == "true" || reason.starts_with("duplicate") {
                    self.holds.merge(&pending.table);
                    (self.refusals, self.refusal, self.heartbeat_at) = (0, None, now + HEARTBEAT);
                } else {
                    self.stamp = pending.stamp_before;
                    self.refused(&reason, now);
                }
            }
            _ => return None,
        }
        Some(Heard::Answer)
    }

    fn refused(&mut self, reason: &str, now: Time) {
        const QUARTER_HOUR: u64 = 15 * 60;
        self.refusals += 1;
        let longest = if reason.starts_with("rate-limited") {
            (self.spared_until, self.refusal) = (now + SPARED_FOR, None);
            15 * SECOND
        } else {
            self.refusal = Some(excerpt(reason));
            60 * SECOND
        };
        if reason.starts_with("invalid") {
            // The usual cause is a date in the relay's future. Past days are no matter to it.
            self.clock_lead = (self.clock_lead * 4).clamp(QUARTER_HOUR, 256 * QUARTER_HOUR);
        }
        self.publish_at = now + back_off(SECOND, self.refusals, longest);
    }
}

fn back_off(first: Time, tries: u32, longest: Time) -> Time {
    (first << tries.saturating_sub(1).min(16)).min(longest)
}

fn excerpt(reason: &str) -> String {
    reason.chars().filter(|letter| !letter.is_control()).take(120).collect()
}
