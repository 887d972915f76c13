//! Devices with pages, and the relays between them, all in memory and on one clock.

mod relay;
mod storage;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use cairn_core::{Name, Options, Random};
use cairn_games::with_game;
use cairn_library::Library;
pub(super) use relay::{MemoryRelay, Mood};
pub(super) use storage::Memory;

use super::{START, name};
use crate::{
    Action, Command, Errand, Invitation, LiveGame, Opening, Play, SECOND, SocketNews, Standing,
    Status, Tables, Time,
};

/// An open tab.
pub(super) struct Page {
    pub device: usize,
    pub library: Library<Memory>,
    pub tables: Tables,
    /// For each relay's address, the number of the open connection.
    pub sockets: BTreeMap<String, usize>,
}

struct Message {
    due: Time,
    relay: String,
    socket: usize,
    is_for_relay: bool,
    text: String,
}

pub(super) struct Rig {
    pub random: Random,
    pub clock: Rc<Cell<Time>>,
    pub devices: Vec<Memory>,
    /// By a number that is never used again.
    pub pages: BTreeMap<usize, Page>,
    pub relays: BTreeMap<String, MemoryRelay>,
    /// In thousandths: how often a message is lost, how often doubled, and how often late.
    pub loss: usize,
    /// The longest that a message usually takes.
    pub latency: usize,
    /// Every ntfy topic that was posted to.
    pub calls: Vec<String>,
    messages: Vec<Message>,
    numbers: usize,
}

pub(super) fn address(relay: usize) -> String {
    format!("wss://{relay}.example")
}

impl Rig {
    pub(super) fn new(seed: u64, devices: usize, relays: usize) -> Self {
        let clock = Rc::new(Cell::new(START));
        Self {
            random: Random::new(seed),
            devices: (0..devices).map(|_| Memory::new(&clock)).collect(),
            clock,
            pages: BTreeMap::new(),
            relays: (0..relays).map(|relay| (address(relay), MemoryRelay::default())).collect(),
            loss: 0,
            latency: 1,
            calls: Vec::new(),
            messages: Vec::new(),
            numbers: 0,
        }
    }

    pub(super) fn relay(&mut self, relay: usize) -> &mut MemoryRelay {
        self.relays.get_mut(&address(relay)).unwrap()
    }

    /// Opens the home page, which takes the lead from the device's other tabs.
    pub(super) fn open(&mut self, device: usize) -> usize {
        let mut random = Random::new(self.random.next_u64());
        let tables = Tables::new(true, move || Some([(); 32].map(|()| random.below(255) as u8)));
        let library = Library::new(self.devices[device].clone());
        self.numbers += 1;
        let page = self.numbers;
        self.pages.insert(page, Page { device, library, tables, sockets: BTreeMap::new() });
        self.lead(page);
        page
    }

    pub(super) fn lead(&mut self, leader: usize) {
        let device = self.pages[&leader].device;
        for page in self.pages_of(device) {
            if self.pages[&page].tables.is_leading() != (page == leader) {
                self.with(page, |tables, library| tables.set_leading(library, page == leader));
            }
        }
    }

    pub(super) fn pages_of(&self, device: usize) -> Vec<usize> {
        self.pages.iter().filter(|(_, page)| page.device == device).map(|(&page, _)| page).collect()
    }

    /// With no warning, as when a phone ends the browser.
    pub(super) fn kill(&mut self, page: usize) {
        let Page { device, sockets, .. } = self.pages.remove(&page).unwrap();
        for (address, socket) in sockets {
            self.relays.get_mut(&address).unwrap().hang_up(socket);
        }
        if let Some(&heir) = self.pages_of(device).first() {
            self.lead(heir);
        }
    }

    pub(super) fn close(&mut self, page: usize) {
        let Page { tables, library, .. } = self.pages.get_mut(&page).unwrap();
        let errands = tables.leave(library);
        self.run_errands(page, errands);
        self.kill(page);
    }

    /// Opens the home page for some seconds, and gives what it showed last.
    pub(super) fn visit(&mut self, device: usize, seconds: u64) -> Vec<Standing> {
        let page = self.open(device);
        self.run(seconds);
        let standings = self.pages[&page].tables.standings();
        self.close(page);
        standings
    }

    /// Every call goes through here, and is followed by a poll as in the page.
    pub(super) fn with<T>(
        &mut self,
        page: usize,
        call: impl FnOnce(&mut Tables, &Library<Memory>) -> T,
    ) -> T {
        let Page { tables, library, .. } = self.pages.get_mut(&page).unwrap();
        let outcome = call(tables, library);
        let errands = tables.poll(library);
        self.run_errands(page, errands);
        outcome
    }

    pub(super) fn act(&mut self, page: usize, table: &str, action: Action) {
        self.with(page, |tables, library| tables.act(library, table, action));
    }

    pub(super) fn status(&self, page: usize, table: &str) -> Status {
        self.pages[&page].tables.status(table).unwrap()
    }

    pub(super) fn host<G: LiveGame>(
        &mut self,
        page: usize,
        relays: &[usize],
        host: &str,
    ) -> String {
        let relays: Vec<_> = relays.iter().map(|&relay| address(relay)).collect();
        let opening = Opening::<G>::Lobby(Options::default(), Some(name(host)));
        self.with(page, |tables, library| tables.host(library, &relays, opening)).unwrap()
    }

    /// Opens an invitation as the page does, and puts its table on screen.
    pub(super) fn follow(
        &mut self,
        page: usize,
        invitation: &str,
        newcomer: Option<Name>,
    ) -> String {
        let invitation = Invitation::read(invitation, false).unwrap();
        let table = invitation.table_name();
        self.with(page, |tables, library| match tables.show(library, Some(&table)) {
            true => tables.reinvite(library, &invitation),
            false => drop(tables.join(library, &invitation, newcomer).unwrap()),
        });
        table
    }

    pub(super) fn run(&mut self, seconds: u64) {
        (0..2 * seconds).for_each(|_| self.step(SECOND / 2));
    }

    /// Nothing may be open meanwhile.
    pub(super) fn skip(&mut self, time: Time) {
        self.clock.set(self.clock.get() + time);
    }

    pub(super) fn step(&mut self, time: Time) {
        let end = self.clock.get() + time;
        while let Some(next) = (0..self.messages.len())
            .filter(|&at| self.messages[at].due <= end)
            .min_by_key(|&at| self.messages[at].due)
        {
            let message = self.messages.remove(next);
            self.clock.set(self.clock.get().max(message.due));
            self.deliver(message);
        }
        self.clock.set(end);
        for page in self.pages.keys().copied().collect::<Vec<_>>() {
            let choice = self.random.next_u64() as usize;
            self.with(page, |tables, library| {
                for thought in tables.thoughts() {
                    with_game!(thought.game, G => {
                        let record = tables.table::<G>(&thought.table).unwrap().record().unwrap();
                        let legal = cairn_core::Game::legal_moves(record.position());
                        let play = Play::<G>::Computer(thought.clone(), vec![legal[choice % legal.len()]]);
                        tables.play(library, &thought.table, play);
                    });
                }
                library.retry();
                tables.save_games(library);
            });
        }
    }

    fn run_errands(&mut self, page: usize, errands: Vec<Errand>) {
        for errand in errands {
            let (relay, command) = match errand {
                Errand::Socket(relay, command) => (relay, command),
                Errand::Call(topic) => {
                    self.calls.push(topic);
                    continue;
                }
            };
            let sockets = &mut self.pages.get_mut(&page).unwrap().sockets;
            let far_end = self.relays.get_mut(&relay).expect("only the rig's relays are contacted");
            if let Command::Send(text) = command {
                sockets
                    .get(&relay)
                    .copied()
                    .into_iter()
                    .for_each(|socket| self.post(&relay, socket, true, &text));
                continue;
            }
            sockets.remove(&relay).into_iter().for_each(|socket| far_end.hang_up(socket));
            if command == Command::Open {
                far_end.dialled += 1;
                let is_reached = far_end.mood != Mood::Dead
                    && !self.devices[self.pages[&page].device].is_offline();
                self.numbers += 1;
                let sockets = &mut self.pages.get_mut(&page).unwrap().sockets;
                sockets.extend(is_reached.then(|| (relay.clone(), self.numbers)));
                let news = if is_reached { SocketNews::Opened } else { SocketNews::Closed };
                self.with(page, |tables, library| tables.hear(library, &relay, news));
            }
        }
    }

    fn post(&mut self, relay: &str, socket: usize, is_for_relay: bool, text: &str) {
        let mut happens = || self.loss > 0 && self.random.below(1000) < self.loss;
        let (is_lost, is_doubled, is_late) = (happens(), happens(), happens());
        for _ in 0..usize::from(!is_lost) * (1 + usize::from(is_doubled)) {
            // A socket keeps its messages in order.
            let is_ahead = |it: &&Message| (it.socket, it.is_for_relay) == (socket, is_for_relay);
            let ahead = self.messages.iter().filter(is_ahead).map(|message| message.due).max();
            let delay = self.random.below(if is_late { 30_000 } else { self.latency }) as Time;
            let due = (self.clock.get() + delay).max(ahead.unwrap_or_default());
            self.messages.push(Message {
                due,
                relay: relay.to_owned(),
                socket,
                is_for_relay,
                text: text.to_owned(),
            });
        }
    }

    fn deliver(&mut self, Message { relay, socket, is_for_relay, text, .. }: Message) {
        // A relay drops what a socket that has closed has sent.
        let Some((&page, open)) =
            self.pages.iter().find(|(_, page)| page.sockets.get(&relay) == Some(&socket))
        else {
            return;
        };
        if self.devices[open.device].is_offline() {
        } else if is_for_relay {
            for (socket, answer) in
                self.relays.get_mut(&relay).unwrap().take(socket, &text, self.clock.get())
            {
                self.post(&relay, socket, false, &answer);
            }
        } else {
            let Page { tables, library, .. } = self.pages.get_mut(&page).unwrap();
            if tables.hear(library, &relay, SocketNews::Message(text)) {
                self.with(page, |_, _| ());
            }
        }
    }
}
