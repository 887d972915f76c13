//! A table that is being looked after: what it hears from its relays, and what follows from that.

mod actions;
mod computers;
mod keeping;
mod saving;
mod showing;

use std::cell::RefCell;
use std::collections::BTreeMap;

pub use actions::{Action, Play};
use cairn_core::{Next, checksum};
use cairn_games::{GlenMore, Moai};
pub use computers::Thought;
use keeping::Keeping;

use crate::address::is_relay;
use crate::envelope::{Event, KIND};
use crate::presence::Presence;
use crate::relay::{Holdings, Origin, Outbox, Relay};
use crate::shared::{Report, Unreadable};
use crate::{Contacts, DAY, Freshness, LiveGame, MINUTE, Reach, SECOND, Table, Time};

/// A table stays on its relays this long after its game's end, for a rematch, and a lobby this long
/// after its last change.
const LINGERS_FOR: Time = 14 * DAY;
/// A lobby that no relay can be asked about goes after this long.
const UNCHECKED_LOBBY_TIME: Time = 60 * DAY;
/// How long the first relay that answers waits for slower ones, which may know more.
const SECOND_OPINION_TIME: Time = 3 * SECOND / 2;
/// A check is noted this seldom, since it has to be stored.
const CHECK_STEP: Time = MINUTE;
const MOST_REMEMBERED_EVENTS: usize = 16;

/// All that a table needs to know of the rest of its device.
pub(crate) struct Surroundings {
    pub now: Time,
    pub relays: BTreeMap<String, Relay>,
    pub contacts: Contacts,
    pub is_on_loopback: bool,
    /// Whether this is the tab that talks to relays.
    pub leads: bool,
}

pub(crate) struct Client<G: LiveGame> {
    pub table: Table<G>,
    /// The relays that it may contact.
    pub addresses: Vec<String>,
    presence: Presence,
    /// Each relay brings the same events again and again, and checking a signature is slow.
    opened: Vec<(Event, Report)>,
    last_sealed: RefCell<Option<(Report, Event)>>,
    /// The game's point, and since when it has been watched to stand there.
    standstill: (computers::Point, Time),
    witnessed_since: Option<Time>,
    has_heard_later_version: bool,
    keeping: Keeping<G>,
}

pub(crate) enum AnyClient {
    GlenMore(Client<GlenMore>),
    Moai(Client<Moai>),
}

/// `with_client!(any, client => …)`: an expression, with `client` as the [`Client`] in `any`.
macro_rules! with_client {
    ($any:expr, $client:pat => $body:expr) => {
        match $any {
            $crate::client::AnyClient::GlenMore($client) => $body,
            $crate::client::AnyClient::Moai($client) => $body,
        }
    };
}
pub(crate) use with_client;

impl From<Client<GlenMore>> for AnyClient {
    fn from(client: Client<GlenMore>) -> Self {
        Self::GlenMore(client)
    }
}

impl From<Client<Moai>> for AnyClient {
    fn from(client: Client<Moai>) -> Self {
        Self::Moai(client)
    }
}

impl<G: LiveGame> Client<G> {
    pub(crate) fn new(table: Table<G>) -> Self {
        Self {
            table,
            addresses: Vec::new(),
            presence: Presence::default(),
            opened: Vec::new(),
            last_sealed: RefCell::default(),
            standstill: Default::default(),
            witnessed_since: None,
            has_heard_later_version: false,
            keeping: Keeping::default(),
        }
    }

    pub(crate) fn name(&self) -> &str {
        &self.table.keys.table_name
    }

    /// The report in a sound event of this table.
    pub(crate) fn open(&mut self, event: &Event) -> Option<Report> {
        if let Some((_, report)) = self.opened.iter().find(|(known, _)| known == event) {
            return Some(report.clone());
        }
        if let Some((report, own)) = &*self.last_sealed.borrow()
            && own == event
        {
            return Some(report.clone());
        }
        let report = Report::read(&self.table.keys.open(event)?);
        self.has_heard_later_version |= matches!(report, Err(Unreadable::LaterVersion));
        let report = report.ok()?;
        self.opened.retain(|(known, _)| (&known.pubkey, known.kind) != (&event.pubkey, event.kind));
        self.opened.truncate(MOST_REMEMBERED_EVENTS - 1);
        self.opened.insert(0, (event.clone(), report.clone()));
        Some(report)
    }

    /// Takes in an [opened](Self::open) event, and returns whether it told anything. `None`, with
    /// nothing changed, if its report is against the rules.
    pub(crate) fn hear(&mut self, event: &Event, report: &Report, origin: Origin) -> Option<bool> {
        let (now, table) = (self.table.now, &mut self.table);
        let is_news = !table.shared.covers(&report.table);
        if is_news {
            table.merge(&report.table)?;
            self.note_activity();
        }
        if event.author() == self.table.device() {
            return Some(is_news);
        }
        let dated = event.created_at.saturating_mul(SECOND).min(now);
        let published = if origin == Origin::Live { now } else { dated };
        // A device of version 1 cannot see this one, so it does not count as being at the table.
        let is_here = report.here && event.kind == KIND;
        Some(self.presence.note(event.author(), event.created_at, published, is_here) || is_news)
    }

    fn note_activity(&mut self) {
        if self.table.game_number() == 0 {
            self.table.memo.idle_since = self.table.now;
        }
    }

    /// Does all that follows from the time and from what the relays hold. Returns the ntfy topics to
    /// post to.
    pub(crate) fn advance(&mut self, around: &Surroundings) -> Vec<String> {
        let contacts = &around.contacts;
        self.find_addresses(around);
        if !around.leads {
            return Vec::new();
        }
        let freshness = self.watch_freshness(around);
        let is_caught_up = self.is_caught_up(around);
        let table = &mut self.table;
        if is_caught_up && freshness != Freshness::Checking && table.has_arrivals() {
            table.seat_arrivals();
        }
        // A finished table is not woken for a new topic.
        if table.game_number() == 0 || table.next() != Next::Over || contacts.topic.is_none() {
            table.offer_topic(contacts.topic.as_deref());
        }
        table.take_on_calls(|topic| contacts.may_post_to(topic, around.is_on_loopback));
        let is_playing = table.game_number() > 0 && table.next() != Next::Over;
        if is_playing || table.memo.idle_since == 0 {
            table.memo.idle_since = if is_playing { 0 } else { around.now };
        }
        self.watch_delivery(around);
        self.watch_standstill(around);
        if self.table.is_unsent || self.table.memo.calls.is_empty() {
            return Vec::new();
        }
        let mut topics = self.table.take_calls();
        topics.retain(|topic| contacts.may_post_to(topic, around.is_on_loopback));
        topics
    }

    /// A relay that was named to the owner at any table needs no naming again.
    pub(crate) fn find_addresses(&mut self, around: &Surroundings) {
        let mut addresses = self.table.relays_in_use();
        let agreed = &self.table.memo.agreed;
        addresses.retain(|address| {
            agreed.contains(address) || around.contacts.named_relays.contains(address)
        });
        if addresses != self.addresses {
            self.table.agree_to(&addresses);
            addresses.retain(|address| is_relay(address, around.is_on_loopback));
            self.addresses = addresses;
        }
    }

    fn watch_freshness(&mut self, around: &Surroundings) -> Freshness {
        let since = self.witnessed_since.unwrap_or(around.now).min(around.now);
        self.witnessed_since = self.is_witnessed(around).then_some(since);
        let (freshness, checked) = (self.freshness(around), &mut self.table.memo.checked);
        if freshness == Freshness::Current && around.now.abs_diff(*checked) >= CHECK_STEP {
            *checked = around.now;
        }
        freshness
    }

    /// What was done here counts as sent once a relay has given it back. A move counts as unsent
    /// again if every relay in reach has lost it.
    fn watch_delivery(&mut self, around: &Surroundings) {
        let shared = &self.table.shared;
        let is_kept = self.holdings(around).any(|held| held.table.covers(shared));
        let is_lost = shared.game.as_ref().is_some_and(|line| line.by == self.table.device())
            && self.is_caught_up(around)
            && !self.reaches(around).any(|reach| reach == Reach::Connecting)
            && self.holdings(around).all(|held| held.table.game < shared.game);
        self.table.is_unsent = is_lost || self.table.is_unsent && !is_kept;
        for lead in self.table.memo.leads.clone() {
            let held = around.relays.get(&lead).and_then(|relay| relay.holdings(self.name()));
            if held.is_some_and(|held| held.table.covers(&self.table.shared)) {
                self.table.drop_lead_if_old(&lead);
            }
        }
    }

    /// What the connected relays hold.
    fn holdings<'a>(&'a self, around: &'a Surroundings) -> impl Iterator<Item = &'a Holdings> {
        self.addresses
            .iter()
            .filter_map(|address| around.relays.get(address)?.holdings(self.name()))
    }

    fn reach(&self, address: &str, around: &Surroundings) -> Reach {
        around.relays.get(address).map_or(Reach::Connecting, |relay| relay.reach(self.name()))
    }

    fn reaches<'a>(&'a self, around: &'a Surroundings) -> impl Iterator<Item = Reach> {
        self.addresses.iter().map(|address| self.reach(address, around))
    }

    /// Whether a relay has sent all that it has stored.
    fn is_caught_up(&self, around: &Surroundings) -> bool {
        self.holdings(around).next().is_some()
    }

    /// Whether the relays have the latest word of each friend whom the game waits for. One that has
    /// lost the table and was refilled from here has not: it may have lost their move.
    fn is_witnessed(&self, around: &Surroundings) -> bool {
        let has_spoken =
            |device: &str| self.holdings(around).any(|held| held.authors.contains(device));
        let is_heard =
            |(chair, _): (usize, _)| self.table.shared.chairs[chair].devices().any(has_spoken);
        self.holdings(around).any(|held| !held.authors.is_empty())
            && self.table.friends_due().into_iter().all(is_heard)
    }

    fn freshness(&self, around: &Surroundings) -> Freshness {
        let is_connecting =
            around.leads && self.reaches(around).any(|reach| reach == Reach::Connecting);
        let witnessed_since = self.witnessed_since.filter(|_| self.is_caught_up(around));
        match witnessed_since {
            Some(since) if !is_connecting || around.now >= since + SECOND_OPINION_TIME => {
                Freshness::Current
            }
            _ if is_connecting => Freshness::Checking,
            _ => Freshness::AsOf(Some(self.table.memo.checked).filter(|&time| time > 0)),
        }
    }

    /// When it stops using its relays, if its game is over and all is sent.
    pub(crate) fn quiet_after(&self) -> Option<Time> {
        let (table, since) = (&self.table, self.table.memo.idle_since);
        let is_done = table.game_number() > 0 && table.next() == Next::Over && !table.is_unsent;
        (is_done && since > 0).then(|| since.saturating_add(LINGERS_FOR))
    }

    /// Whether it is a lobby that was left, or in which nothing has happened for long.
    pub(crate) fn is_abandoned(&self, around: &Surroundings) -> bool {
        let (table, memo) = (&self.table, &self.table.memo);
        let idle = around.now.saturating_sub(memo.idle_since) * Time::from(memo.idle_since > 0);
        // The game may have started meanwhile, so a relay is asked first.
        let is_checked = self.is_caught_up(around) && self.freshness(around) != Freshness::Checking;
        match memo.leaving {
            true => !table.is_unsent || idle > DAY,
            false => {
                table.game_number() == 0
                    && (is_checked && idle > LINGERS_FOR || idle > UNCHECKED_LOBBY_TIME)
            }
        }
    }

    /// The relay that is told who is at the table: the first that works.
    pub(crate) fn heartbeat_relay(&self, around: &Surroundings) -> Option<&str> {
        let with = |wanted: fn(Reach) -> bool| {
            self.addresses.iter().find(|address| wanted(self.reach(address, around)))
        };
        let any_listed = |reach| !matches!(reach, Reach::Connecting | Reach::Unreachable);
        with(|reach| reach == Reach::Connected).or_else(|| with(any_listed)).map(String::as_str)
    }

    /// `is_shown`: the table is on a screen that can be seen.
    pub(crate) fn outbox(&self, is_shown: bool, gets_heartbeats: bool) -> Outbox<'_> {
        let (table, device) = (&self.table, self.table.device());
        let is_seated = table.shared.chairs.iter().any(|chair| chair.is_at(device));
        Outbox {
            keys: &table.keys,
            table: &table.shared,
            last_sealed: &self.last_sealed,
            is_unsent: table.is_unsent,
            is_here: is_shown && is_seated,
            gets_heartbeats,
            // Devices differ in this, so that one passes on what all have heard.
            patience: 2 * SECOND + Time::from(checksum(device)) % (3 * SECOND),
            is_seated,
            reads_old_kind: table.memo.reads_old_kind,
        }
    }
}
