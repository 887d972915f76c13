//! What people do at their tabs, and the account of every move that they made.

use cairn_core::{Bot, Game, Next, PlayerKind, Record, Seat};

use super::world::World;
use crate::tests::{Tested, name};
use crate::{Notice, Occupant};

/// A game's moves up to some point, on a device.
struct Entry<G: Game> {
    device: usize,
    number: u32,
    moves: Vec<G::Move>,
}

pub(super) struct Ledger<G: Game> {
    /// Each ends with a move that a person made.
    made: Vec<Entry<G>>,
    /// What a device agreed to take moves back from.
    given_up: Vec<Entry<G>>,
}

impl<G: Game> Default for Ledger<G> {
    fn default() -> Self {
        Self { made: Vec::new(), given_up: Vec::new() }
    }
}

impl<G: Tested> World<'_, G> {
    pub(super) fn act(&mut self, tab: usize, is_calm: bool) {
        // A tab is sometimes used before it has seen what the other one did.
        if self.is_stale(tab) && !self.one_in(10) {
            self.change(tab, |_| {});
        }
        let table = &self.tabs[tab].client.table;
        let Next::Seat(next) = table.next() else { return self.between_games(tab) };
        let (own, places, request) = (table.own_seats(), table.places(), table.undo_request());
        let is_asked = request
            .filter(|request| request.refusers.is_empty())
            .map(|request| own.iter().any(|seat| request.awaited.contains(seat)));
        if is_asked == Some(true) {
            let grants = !self.one_in(4);
            self.give_up(tab, |table| table.answer_undo(grants));
        } else if is_asked.is_some() && !self.one_in(20) {
            // They wait for the answers, mostly.
        } else if own.contains(&next) || self.tabs[tab].client.plays_computers() {
            while self.play_a_move(tab, next) && !self.one_in(8) {}
        } else if places[next.index()].occupant == Occupant::Awaited && self.one_in(5) {
            self.change(tab, |client| _ = client.table.sit_down(&name("Late")));
        } else if !is_calm {
            self.meddle(tab, &own);
        }
    }

    fn between_games(&mut self, tab: usize) {
        let table = &self.tabs[tab].client.table;
        let (number, seats) = (table.game_number(), table.places().len());
        let is_host = tab == 0 && !table.is_known();
        if number == 0 && table.own_seats().is_empty() && (is_host || table.is_known()) {
            let person = name(&format!("Person {tab}"));
            self.change(tab, |client| _ = client.table.sit_down(&person));
        } else if number == 0 && seats > 0 && self.one_in(30) {
            let kind = [PlayerKind::Human, PlayerKind::Computer(Bot::Easy)][self.random.below(2)];
            self.change(tab, |client| client.table.add(kind));
        } else if number < self.games && self.one_in(8) {
            self.change(tab, |client| {
                if client.table.game_number() == number {
                    client.table.start();
                }
            });
        }
    }

    /// Returns whether the seat is still next.
    fn play_a_move(&mut self, tab: usize, seat: Seat) -> bool {
        let table = &self.tabs[tab].client.table;
        let (number, is_person) = (table.game_number(), table.own_seats().contains(&seat));
        let mut record = table.record().unwrap();
        record.play(*self.random.choose(&record.position().legal_moves()).unwrap()).unwrap();
        let mut counts = false;
        self.change(tab, |client| {
            let table = &mut client.table;
            counts =
                is_person && table.own_seats().contains(&seat) && table.game_number() == number;
            table.play(&record, &[]);
        });
        if counts {
            let (device, moves) = (self.tabs[tab].device, record.moves().to_vec());
            self.ledger.made.push(Entry { device, number, moves });
        }
        let table = &self.tabs[tab].client.table;
        table.next() == Next::Seat(seat) && table.own_seats().contains(&seat) == is_person
    }

    fn meddle(&mut self, tab: usize, own: &[Seat]) {
        let places = self.tabs[tab].client.table.places();
        let chair = self.random.choose(&places).unwrap().chair;
        match (self.random.below(1500), own.first()) {
            (0, _) => {
                self.tally.seats_moved += 1;
                self.change(tab, |client| client.table.take(chair, &name("Moved")));
            }
            (1, Some(_)) => {
                self.tally.seats_moved += 1;
                let computer = PlayerKind::Computer(Bot::Easy);
                self.change(tab, |client| client.table.hand_over(chair, computer));
            }
            (2..12, Some(_)) => {
                let back = 1 + self.random.below(6);
                self.give_up(tab, |table| {
                    _ = table.ask_undo(table.shared_move_count().saturating_sub(back))
                });
            }
            (12..300, Some(&seat)) if G::HAS_SECRETS => {
                let record = self.tabs[tab].client.table.record().unwrap();
                let position = record.position();
                let queueable = G::queueable_moves();
                let plan: Vec<G::Move> = if position.bids_later(seat) {
                    vec!["bid".parse().unwrap()]
                } else if position.keeps_queue(seat) {
                    (0..3).filter_map(|_| self.random.choose(&queueable).copied()).collect()
                } else {
                    return;
                };
                self.change(tab, |client| client.table.play(&record, &[(seat, plan)]));
            }
            _ => {}
        }
    }

    fn give_up(&mut self, tab: usize, answer: impl FnOnce(&mut crate::Table<G>)) {
        let (device, mut entry) = (self.tabs[tab].device, None);
        self.change(tab, |client| {
            let table = &mut client.table;
            let moves = table.record().unwrap().moves()[..table.shared_move_count()].to_vec();
            entry = Some(Entry { device, number: table.game_number(), moves });
            answer(table);
        });
        self.ledger.given_up.extend(entry);
    }

    pub(super) fn check_ledger(&mut self) {
        let table = &self.tabs[0].client.table;
        let games: Vec<_> = table.previous_record().into_iter().chain(table.record()).collect();
        assert_eq!(games.len(), self.games as usize, "seed {}", self.seed);
        self.tally.games += games.len();
        self.tally.rematches += games.len() - 1;
        let variant = |notice: &Notice| match notice {
            Notice::Variant(link) => Some(Record::<G>::read_link(link).unwrap()),
            Notice::SeatLost(_) => None,
        };
        let told = self.tabs.iter().flat_map(|tab| {
            let variants = tab.client.table.notices().iter().filter_map(variant);
            variants.map(|record| (tab.device, record))
        });
        let told: Vec<_> = told.collect();
        for Entry { device, number, moves } in &self.ledger.made {
            self.tally.moves_by_people += 1;
            let is_kept = |(to, variant): &(usize, Record<G>)| {
                to == device && variant.moves().starts_with(moves)
            };
            let was_given_up = |entry: &Entry<G>| {
                (entry.device, entry.number) == (*device, *number) && entry.moves.starts_with(moves)
            };
            if games[*number as usize - 1].moves().starts_with(moves) {
            } else if told.iter().any(is_kept) {
                self.tally.kept += 1;
            } else if self.ledger.given_up.iter().any(was_given_up) {
                self.tally.taken_back += 1;
            } else {
                panic!(
                    "seed {}: device {device} lost move {} of game {number}",
                    self.seed,
                    moves.len()
                );
            }
        }
    }
}
