//! The one owner of all of a device's tables.

mod loading;
mod opening;
mod relays;

use std::any::Any;
use std::collections::BTreeMap;

use cairn_library::{Device, Library};
pub use opening::Opening;
use relays::RESTS;

use crate::client::{AnyClient, Client, Surroundings, with_client};
use crate::relay::{Heard, Relay, Rest};
use crate::{Action, Command, Contacts, LiveGame, Play, Standing, Status, Table, Thought, listing};

/// What the page has to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    /// For the socket of the relay with this address.
    Socket(String, Command),
    /// Post "your turn" to the ntfy topic with this address.
    Call(String),
}

pub enum SocketNews {
    Opened,
    Message(String),
    Closed,
}

/// Call [`Self::load`] first, and whenever something else may have changed the storage. After any
/// other call, and about twice a second, call [`Self::poll`] and run its errands.
pub struct Tables {
    clients: BTreeMap<String, AnyClient>,
    around: Surroundings,
    /// The table on screen.
    shown: Option<String>,
    is_visible: bool,
    has_napped: bool,
    /// As they are stored.
    rests: BTreeMap<String, Rest>,
    errands: Vec<Errand>,
    random: Box<dyn FnMut() -> Option<[u8; 32]>>,
}

impl Tables {
    /// `random` has to be fit for keys. It talks to no relay until it [leads](Self::set_leading).
    pub fn new(
        is_page_on_loopback: bool,
        random: impl FnMut() -> Option<[u8; 32]> + 'static,
    ) -> Self {
        Self {
            clients: BTreeMap::new(),
            around: Surroundings {
                now: 0,
                relays: BTreeMap::new(),
                contacts: Contacts::default(),
                is_on_loopback: is_page_on_loopback,
                leads: false,
            },
            shown: None,
            is_visible: true,
            has_napped: false,
            rests: BTreeMap::new(),
            errands: Vec::new(),
            random: Box::new(random),
        }
    }

    /// Of a device's tabs, one talks to the relays. The others follow it through the storage.
    pub fn set_leading<D: Device>(&mut self, library: &Library<D>, leads: bool) {
        if leads && !self.around.leads {
            self.rests = library
                .kept(RESTS)
                .and_then(|json| serde_json::from_str(&json).ok())
                .unwrap_or_default();
        }
        self.around.leads = leads;
        self.load(library);
    }

    pub fn is_leading(&self) -> bool {
        self.around.leads
    }

    /// Whether the page can be seen.
    pub fn set_visible(&mut self, is_visible: bool) {
        self.is_visible = is_visible;
    }

    /// The device is in use again, or back on a network.
    pub fn wake<D: Device>(&mut self, library: &Library<D>) {
        self.set_clock(library.now());
        if self.has_napped {
            self.connect_afresh();
        }
        self.around.relays.values_mut().for_each(|relay| relay.wake(self.around.now));
    }

    /// A person asks that a table's relays be tried at once, resting or not.
    pub fn retry(&mut self, table: &str) {
        let Some(client) = self.clients.get(table) else { return };
        for address in with_client!(client, client => &client.addresses) {
            self.around.relays.get_mut(address).map(Relay::retry);
        }
    }

    pub fn act<D: Device>(&mut self, library: &Library<D>, table: &str, action: Action) {
        if let Action::AgreeTo(relays) | Action::SetRelays(relays) = &action {
            Contacts::note_named(library, relays);
            self.around.contacts = Contacts::read(library);
        }
        if let Some(client) = self.up_to_date(library, table) {
            with_client!(client, client => {
                client.act(action);
                client.store(library);
            });
        }
    }

    pub fn play<G: LiveGame, D: Device>(
        &mut self,
        library: &Library<D>,
        table: &str,
        play: Play<G>,
    ) {
        if let Some(client) = self.client::<G, D>(library, table) {
            client.play(play);
            client.store(library);
        }
    }

    /// Returns false for junk, and for an event that changes nothing: then nothing needs to be
    /// polled or drawn.
    pub fn hear<D: Device>(
        &mut self,
        library: &Library<D>,
        address: &str,
        news: SocketNews,
    ) -> bool {
        let (now, Some(relay)) = (library.now(), self.around.relays.get_mut(address)) else {
            return false;
        };
        let text = match news {
            SocketNews::Message(text) => text,
            SocketNews::Opened => {
                relay.opened(now);
                return true;
            }
            SocketNews::Closed => {
                relay.closed(now);
                return true;
            }
        };
        let (event, origin) = match relay.hear(&text, now) {
            Some(Heard::Event(event, origin)) => (event, origin),
            heard => return heard.is_some(),
        };
        let Some(client) = event.table_name().and_then(|name| self.clients.get_mut(name)) else {
            return false;
        };
        with_client!(client, client => {
            let Some(report) = client.open(&event) else { return false };
            let is_known = client.table.shared.covers(&report.table);
            client.table.now = now;
            if !is_known && !client.follow_storage(library) {
                let name = client.name().to_owned();
                return self.clients.remove(&name).is_some();
            }
            let Some(is_news) = client.hear(&event, &report, origin) else { return false };
            relay.note(&event, &report, origin, event.author() == client.table.device());
            if !is_known {
                client.store(library);
            }
            is_news
        })
    }

    pub fn poll<D: Device>(&mut self, library: &Library<D>) -> Vec<Errand> {
        self.set_clock(library.now());
        let (around, errands) = (&self.around, &mut self.errands);
        self.clients.retain(|name, client| with_client!(client, client => {
            if !client.follow_storage(library) {
                return false;
            }
            errands.extend(client.advance(around).into_iter().map(Errand::Call));
            if around.leads && self.shown.as_ref() != Some(name) && client.is_abandoned(around) {
                listing::forget(library, name);
                return false;
            }
            client.store(library);
            true
        }));
        self.poll_relays();
        self.store_rests(library);
        std::mem::take(&mut self.errands)
    }

    /// Brings the games' saves into step, which takes longer than a move may. Returns whether the
    /// library may have changed.
    pub fn save_games<D: Device>(&mut self, library: &Library<D>) -> bool {
        let mut has_saved = false;
        self.clients.retain(|name, client| {
            with_client!(client, client => {
                let is_ours = self.around.leads || self.shown.as_ref() == Some(name);
                if !is_ours || !client.needs_saving() {
                    return true;
                }
                let is_there = client.follow_storage(library);
                if is_there {
                    client.save(library);
                    has_saved |= !client.needs_saving();
                }
                is_there
            })
        });
        has_saved
    }

    /// The last errands before the page goes.
    pub fn leave<D: Device>(&mut self, library: &Library<D>) -> Vec<Errand> {
        self.save_games(library);
        let Some(client) = self.shown.as_ref().and_then(|name| self.clients.get(name)) else {
            return Vec::new();
        };
        with_client!(client, client => {
            let heartbeat_relay = client.heartbeat_relay(&self.around);
            let last_word = |address: &String| {
                let outbox = client.outbox(false, heartbeat_relay == Some(address));
                let command = self.around.relays.get_mut(address)?.last_word(library.now(), &outbox)?;
                Some(Errand::Socket(address.clone(), command))
            };
            client.addresses.iter().filter_map(last_word).collect()
        })
    }

    /// Of every table that is looked after. Those that wait for this device come first, the one that
    /// has waited longest at their head.
    pub fn standings(&self) -> Vec<Standing> {
        let standing = |client: &AnyClient| with_client!(client, client => (!client.table.memo.leaving).then(|| client.standing(&self.around)));
        let mut standings: Vec<_> = self.clients.values().filter_map(standing).collect();
        standings.sort_by_key(|table| (!table.turn.is_mine(), !table.is_unsent, table.moved_at));
        standings
    }

    /// The table on screen.
    pub fn shown(&self) -> Option<&str> {
        self.shown.as_deref()
    }

    pub fn status(&self, table: &str) -> Option<Status> {
        Some(with_client!(self.clients.get(table)?, client => client.status(&self.around)))
    }

    pub fn table<G: LiveGame>(&self, table: &str) -> Option<&Table<G>> {
        with_client!(self.clients.get(table)?, client => &client.table as &dyn Any).downcast_ref()
    }

    /// The computers' turns that this device has to play. [`Play::Computer`] takes the answers.
    pub fn thoughts(&self) -> Vec<Thought> {
        let thought =
            |client: &AnyClient| with_client!(client, client => client.thought(&self.around));
        self.clients.values().filter_map(thought).collect()
    }

    /// Whether closing the page now would lose something.
    pub fn has_unsent_in_memory(&self) -> bool {
        self.clients.values().any(|client| with_client!(client, client => client.refusal().is_some() && client.table.is_unsent))
    }

    fn up_to_date<D: Device>(
        &mut self,
        library: &Library<D>,
        table: &str,
    ) -> Option<&mut AnyClient> {
        if !with_client!(self.clients.get_mut(table)?, client => client.follow_storage(library)) {
            self.clients.remove(table);
        }
        self.clients.get_mut(table)
    }

    fn client<G: LiveGame, D: Device>(
        &mut self,
        library: &Library<D>,
        table: &str,
    ) -> Option<&mut Client<G>> {
        with_client!(self.up_to_date(library, table)?, client => client as &mut dyn Any)
            .downcast_mut()
    }
}
