//! A table and its relays.

use cairn_core::{Game, checksum};

use crate::presence::{HEARTBEAT, Presence};
use crate::relay::{Heard, Outbox, Relay};
use crate::shared::{Report, Unreadable};
use crate::{Command, Delivery, Occupant, Place, Reach, SECOND, Status, Table, Time};

/// How long the device whose turn it is to play the computers may be silent, if it is connected.
const THINKING_TIME: Time = 20 * SECOND;

pub struct Client<G: Game> {
    pub table: Table<G>,
    /// In the invitation's order, which is how commands and messages name them.
    relays: Vec<Relay>,
    presence: Presence,
    now: Time,
    /// The shared game's number, undos and length, and since when it has been watched to stand.
    standstill: ((u32, u32, usize), Time),
    has_heard_later_version: bool,
}

impl<G: Game> Client<G> {
    pub fn new(table: Table<G>, now: Time) -> Self {
        Self {
            relays: table.invitation.relays().iter().map(|_| Relay::new()).collect(),
            table,
            presence: Presence::default(),
            now,
            standstill: ((0, 0, 0), now),
            has_heard_later_version: false,
        }
    }

    /// What to do with the sockets now. Call it after every change, and about once a second.
    pub fn poll(&mut self, now: Time) -> Vec<(usize, Command)> {
        self.set_clock(now);
        let table = &mut self.table;
        table.is_unsent =
            table.is_unsent && !self.relays.iter().any(|relay| relay.holds.covers(&table.shared));
        let line = table.shared.game.as_ref();
        let point = line.map_or((0, 0, 0), |line| (line.number, line.undos, line.choices.0.len()));
        if point != self.standstill.0 || !self.is_caught_up() {
            self.standstill = (point, now);
        }
        let outbox = outbox(&self.table);
        let relays = self.relays.iter_mut().enumerate();
        relays.filter_map(|(place, relay)| Some((place, relay.poll(now, &outbox)?))).collect()
    }

    pub fn opened(&mut self, relay: usize) {
        self.relays[relay].opened();
    }

    pub fn closed(&mut self, relay: usize, now: Time) {
        self.relays[relay].closed(now);
    }

    /// Takes a relay's message. Returns false if it was an event that changes nothing, or junk:
    /// then nothing needs to be polled, stored or drawn.
    pub fn hear(&mut self, relay: usize, text: &str, now: Time) -> bool {
        let relay = &mut self.relays[relay];
        let event = match relay.hear(text, now) {
            Some(Heard::Event(event)) => event,
            Some(Heard::Answer) => return true,
            None => return false,
        };
        let report = match self.table.keys.open(&event).map(|bytes| Report::read(&bytes)) {
            Some(Ok(report)) => report,
            Some(Err(Unreadable::LaterVersion)) => {
                return !std::mem::replace(&mut self.has_heard_later_version, true);
            }
            Some(Err(Unreadable::Malformed)) | None => return false,
        };
        let is_news = !self.table.shared.covers(&report.table);
        if is_news && self.table.merge(&report.table).is_none() {
            return false;
        }
        let mut is_sighting = false;
        if event.author() == self.table.keys.device() {
            relay.saw_own(event.created_at, &report);
        } else {
            let published =
                if relay.is_live() { now } else { event.created_at.saturating_mul(SECOND) };
            let seen_at = if report.here { published.min(now) } else { 0 };
            is_sighting = self.presence.note(event.author(), event.created_at, seen_at);
        }
        relay.holds.merge(&report.table);
        is_news || is_sighting
    }

    /// The device is in use again, or back on a network.
    pub fn wake(&mut self) {
        self.relays.iter_mut().for_each(Relay::wake);
    }

    /// The last messages before the sockets are closed.
    pub fn leave(&mut self, now: Time) -> Vec<(usize, Command)> {
        let outbox = outbox(&self.table);
        let open = self.relays.iter_mut().enumerate().filter(|(_, relay)| relay.is_caught_up);
        open.map(|(place, relay)| (place, relay.publish(now, &outbox, false))).collect()
    }

    pub(crate) fn reaches(&self) -> Vec<Reach> {
        self.relays.iter().map(|relay| relay.reach(self.now)).collect()
    }

    pub(crate) fn delivery(&self) -> Delivery {
        let (reaches, is_unsent) = (self.reaches(), self.table.is_unsent);
        if reaches.iter().any(|reach| matches!(reach, Reach::Connected | Reach::Slow)) {
            if is_unsent { Delivery::Sending } else { Delivery::Sent }
        } else if reaches.contains(&Reach::Connecting) {
            Delivery::Connecting
        } else {
            Delivery::Offline { is_unsent }
        }
    }

    /// Whether a relay has sent all that it has stored.
    pub(crate) fn is_caught_up(&self) -> bool {
        self.relays.iter().any(|relay| relay.is_caught_up)
    }

    pub fn status(&self) -> Status {
        let (table, present) = (&self.table, self.present());
        let places = table.places();
        let is_connected = |place: &&Place| match &place.occupant {
            Occupant::Elsewhere(device) => {
                self.is_caught_up() && present.contains(&device.as_str())
            }
            _ => false,
        };
        let connected = places.iter().filter(is_connected).map(|place| place.seat).collect();
        Status {
            is_known: table.is_known(),
            is_caught_up: self.is_caught_up(),
            game_number: table.game_number(),
            places,
            connected,
            options: table.options().names::<G>().collect(),
            delivery: self.delivery(),
            reaches: self.reaches(),
            plays_computers: self.plays_computers(),
            undo: table.undo_request(),
            notices: table.notices().to_vec(),
            needs_update: self.has_heard_later_version,
        }
    }

    /// The other devices that are connected.
    pub(crate) fn present(&self) -> Vec<&str> {
        let window = (2 * HEARTBEAT + 30 * SECOND) * self.slowness();
        self.presence.seen_after(self.now.saturating_sub(window)).collect()
    }

    /// Whether this device plays the computers now. It falls to the one that sent the last
    /// decision; if that is gone or silent, the others step in one after another.
    pub(crate) fn plays_computers(&self) -> bool {
        let (table, Some(line)) = (&self.table, &self.table.shared.game) else { return false };
        let next = table.next().seat().map(|seat| table.places().swap_remove(seat.index()));
        let is_computer_next =
            next.is_some_and(|place| matches!(place.occupant, Occupant::Computer(_)));
        if !is_computer_next
            || table.undo_request().is_some_and(|request| request.refusers.is_empty())
        {
            return false;
        }
        let (device, present) = (table.keys.device(), self.present());
        let ahead = present.iter().filter(|&&other| other < device && other != line.by).count();
        let grace = if present.contains(&line.by.as_str()) { THINKING_TIME } else { 2 * SECOND };
        let wait = (grace + ahead as Time * THINKING_TIME / 2) * self.slowness();
        line.by == device || self.is_caught_up() && self.now >= self.standstill.1 + wait
    }

    /// Through relays that limit the rate, silence means less.
    fn slowness(&self) -> Time {
        let reaches = self.reaches();
        if reaches.contains(&Reach::Slow) && !reaches.contains(&Reach::Connected) { 4 } else { 1 }
    }

    fn set_clock(&mut self, now: Time) {
        if now < self.now {
            self.relays.iter_mut().for_each(|relay| relay.clock_went_back(self.now - now));
        }
        // After a sleep, the game may have moved on unseen.
        if now.abs_diff(self.now) > THINKING_TIME || now < self.standstill.1 {
            self.standstill.1 = now;
        }
        self.now = now;
    }
}

fn outbox<G: Game>(table: &Table<G>) -> Outbox<'_> {
    // Devices differ in this, so that one passes on what all have heard.
    let delay = 2 * SECOND + Time::from(checksum(table.keys.device())) % (3 * SECOND);
    Outbox {
        keys: &table.keys,
        table: &table.shared,
        patience: if table.is_unsent { 0 } else { delay },
    }
}
