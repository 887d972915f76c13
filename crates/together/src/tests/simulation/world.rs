//! Devices, their tabs, relays, and all that goes wrong between them.

use cairn_core::{Next, Random, Record};

use super::people::Ledger;
use crate::tests::network::MemoryRelay;
use crate::tests::{START, Tested};
use crate::{Client, Command, Invitation, SECOND, Stored, Table, Time};

const MINUTE: Time = 60 * SECOND;
const HOUR: Time = 60 * MINUTE;

#[derive(Debug, Default)]
pub(super) struct Tally {
    pub games: usize,
    pub moves_by_people: usize,
    /// Moves that lost to another continuation, and were kept and told.
    pub kept: usize,
    pub taken_back: usize,
    pub seats_moved: usize,
    pub rematches: usize,
    pub restarts: usize,
    pub messages: usize,
    pub lost: usize,
    pub doubled: usize,
    pub partitions: usize,
}

pub(super) struct Device {
    stored: Stored,
    writes: usize,
    clock: Time,
    offline_until: Time,
}

pub(super) struct Tab<G: Tested> {
    pub device: usize,
    pub client: Client<G>,
    writes_seen: usize,
    /// For each relay, the number of the open connection.
    sockets: Vec<Option<usize>>,
}

struct Message {
    due: Time,
    tab: usize,
    relay: usize,
    socket: usize,
    is_for_relay: bool,
    text: String,
}

pub(super) struct World<'a, G: Tested> {
    pub seed: u64,
    pub random: Random,
    pub tally: &'a mut Tally,
    pub tabs: Vec<Tab<G>>,
    pub ledger: Ledger<G>,
    /// The last game's number.
    pub games: u32,
    devices: Vec<Device>,
    relays: Vec<MemoryRelay>,
    messages: Vec<Message>,
    elapsed: Time,
    sockets: usize,
    /// In thousandths: how often a message is lost, and how often doubled.
    loss: usize,
    is_calm: bool,
}

impl<'a, G: Tested> World<'a, G> {
    pub(super) fn new(seed: u64, tally: &'a mut Tally) -> Self {
        let mut random = Random::new(seed);
        let mut relays: Vec<_> = (0..=random.below(2)).map(|_| MemoryRelay::default()).collect();
        relays[0].per_minute = (random.below(10) == 0).then_some(6);
        let addresses = (0..relays.len()).map(|relay| format!("wss://{relay}.example")).collect();
        let invitation = Invitation::new(u128::from(seed).to_be_bytes(), G::NAME, addresses);
        let mut world = Self {
            seed,
            games: if random.below(20) == 0 { 2 } else { 1 },
            loss: [0, 10, 50][random.below(3)],
            random,
            tally,
            tabs: Vec::new(),
            ledger: Ledger::default(),
            devices: Vec::new(),
            relays,
            messages: Vec::new(),
            elapsed: 0,
            sockets: 0,
            is_calm: false,
        };
        for device in 0..2 + world.random.below(3) {
            let table = Table::<G>::new(invitation.clone(), &[device as u8 + 1; 32], G::aids());
            let (stored, clock) = (table.unwrap().stored(), world.some_clock());
            world.devices.push(Device { stored, writes: 0, clock, offline_until: 0 });
            world.tabs.push(world.open_tab(device));
        }
        if world.one_in(3) {
            world.tabs.push(world.open_tab(0));
        }
        world
    }

    pub(super) fn one_in(&mut self, count: usize) -> bool {
        self.random.below(count) == 0
    }

    fn some_clock(&mut self) -> Time {
        let error = self.random.below(48 * HOUR as usize) as Time;
        if self.one_in(4) { START - 24 * HOUR + error } else { START }
    }

    fn now(&self, device: usize) -> Time {
        self.devices[device].clock + self.elapsed
    }

    fn open_tab(&self, device: usize) -> Tab<G> {
        let Device { stored, writes, .. } = &self.devices[device];
        let table = Table::restore(Stored::read(&stored.text()).unwrap(), G::aids()).unwrap();
        let client = Client::new(table, self.now(device));
        Tab { device, client, writes_seen: *writes, sockets: vec![None; self.relays.len()] }
    }

    pub(super) fn run(mut self) {
        while !self.has_ended() {
            assert!(self.elapsed < 100 * HOUR, "seed {}: the game is stuck", self.seed);
            self.step();
        }
        // Whatever is still on its way may change the game again.
        self.is_calm = true;
        let mut quiet_since = self.elapsed;
        while self.elapsed < quiet_since + MINUTE {
            assert!(self.elapsed < 100 * HOUR, "seed {}: the devices never agree", self.seed);
            self.step();
            let first = &self.tabs[0].client.table.shared;
            if !self.has_ended() || self.tabs.iter().any(|tab| tab.client.table.shared != *first) {
                quiet_since = self.elapsed;
            }
        }
        let records: Vec<Record<G>> =
            self.tabs.iter().filter_map(|tab| tab.client.table.record()).collect();
        assert!(records.iter().all(|record| *record == records[0]), "seed {}", self.seed);
        self.check_ledger();
    }

    fn has_ended(&self) -> bool {
        let mut tables = self.tabs.iter().map(|tab| &tab.client.table);
        tables.all(|table| table.game_number() == self.games && table.next() == Next::Over)
    }

    fn step(&mut self) {
        self.elapsed += 200 + self.random.below(1500) as Time;
        if !self.is_calm {
            self.go_wrong();
        }
        let (mut due, later): (Vec<_>, _) = std::mem::take(&mut self.messages)
            .into_iter()
            .partition(|message| message.due <= self.elapsed);
        self.messages = later;
        due.sort_by_key(|message| message.due);
        due.into_iter().for_each(|message| self.deliver(message));
        for tab in 0..self.tabs.len() {
            self.act(tab, self.is_calm);
            let now = self.now(self.tabs[tab].device);
            for (relay, command) in self.tabs[tab].client.poll(now) {
                self.obey(tab, relay, command);
            }
        }
    }

    fn go_wrong(&mut self) {
        let tab = self.random.below(self.tabs.len());
        let (device, relay) = (self.tabs[tab].device, self.random.below(self.relays.len()));
        match self.random.below(1000) {
            0..5 => {
                self.tally.restarts += 1;
                self.tabs[tab] = self.open_tab(device);
            }
            5..10 => {
                self.tally.partitions += 1;
                self.devices[device].offline_until =
                    self.elapsed + self.random.below(90) as Time * SECOND;
            }
            10 => self.devices[device].clock = self.some_clock(),
            11 | 12 => self.relays[relay].events.clear(),
            _ => {}
        }
    }

    /// As the page does: take in what another tab has stored, change the table, and store it.
    pub(super) fn change(&mut self, tab: usize, change: impl FnOnce(&mut Client<G>)) {
        let tab = &mut self.tabs[tab];
        let device = &mut self.devices[tab.device];
        if tab.writes_seen != device.writes {
            tab.client.table.absorb(device.stored.clone());
        }
        change(&mut tab.client);
        let stored = tab.client.table.stored();
        device.writes += usize::from(stored != device.stored);
        (device.stored, tab.writes_seen) = (stored, device.writes);
    }

    pub(super) fn is_stale(&self, tab: usize) -> bool {
        self.tabs[tab].writes_seen != self.devices[self.tabs[tab].device].writes
    }

    fn is_offline(&self, tab: usize) -> bool {
        self.devices[self.tabs[tab].device].offline_until > self.elapsed
    }

    fn obey(&mut self, tab: usize, relay: usize, command: Command) {
        let now = self.now(self.tabs[tab].device);
        match command {
            Command::Open if self.is_offline(tab) => self.tabs[tab].client.closed(relay, now),
            Command::Open => {
                self.sockets += 1;
                self.tabs[tab].sockets[relay] = Some(self.sockets);
                self.tabs[tab].client.opened(relay);
            }
            Command::Send(text) => self.post(tab, relay, true, text),
            Command::Close => self.tabs[tab].sockets[relay] = None,
        }
    }

    fn post(&mut self, tab: usize, relay: usize, is_for_relay: bool, text: String) {
        let Some(socket) = self.tabs[tab].sockets[relay] else { return };
        let loss = if self.is_calm { 0 } else { self.loss };
        let is_lost = self.is_offline(tab) || self.random.below(1000) < loss;
        let is_doubled = !is_lost && self.random.below(1000) < loss;
        self.tally.messages += 1;
        self.tally.lost += usize::from(is_lost);
        self.tally.doubled += usize::from(is_doubled);
        for _ in 0..usize::from(!is_lost) + usize::from(is_doubled) {
            let longest = if self.random.below(1000) < loss { 30_000 } else { 600 };
            let due = self.elapsed + self.random.below(longest) as Time;
            self.messages.push(Message {
                due,
                tab,
                relay,
                socket,
                is_for_relay,
                text: text.clone(),
            });
        }
    }

    fn deliver(&mut self, Message { tab, relay, socket, is_for_relay, text, .. }: Message) {
        if is_for_relay {
            let (answers, news) = self.relays[relay].take(&text, START + self.elapsed);
            for listener in 0..self.tabs.len() {
                news.iter().for_each(|news| self.post(listener, relay, false, news.clone()));
            }
            if self.tabs[tab].sockets[relay] == Some(socket) {
                answers.into_iter().for_each(|answer| self.post(tab, relay, false, answer));
            }
        } else if self.tabs[tab].sockets[relay] == Some(socket) {
            let now = self.now(self.tabs[tab].device);
            self.change(tab, |client| _ = client.hear(relay, &text, now));
        }
    }
}
