//! What has to hold, and the account of every move that people made.

use std::collections::BTreeSet;

use cairn_core::{Next, Record};
use cairn_games::with_game;
use cairn_library::{Key, Library};

use super::World;
use crate::{Action, HOUR, Listing, LiveGame, Notice, Status, Turn};

/// A game's moves up to some point, on a device.
struct Entry {
    device: usize,
    table: String,
    number: u32,
    moves: Vec<String>,
}

#[derive(Default)]
pub(super) struct Ledger {
    /// Each ends with a move that a person made, and that was shown as kept.
    made: Vec<Entry>,
    /// What a device agreed to take moves back from.
    given_up: Vec<Entry>,
    /// For each table, what its people's devices showed at the last check.
    shown: Vec<Vec<Status>>,
}

fn words<G: LiveGame>(moves: &[G::Move]) -> Vec<String> {
    moves.iter().map(ToString::to_string).collect()
}

impl World<'_> {
    /// `before` is what the screen showed. With storage full, it says that a move may be lost.
    pub(super) fn note_move<G: LiveGame>(
        &mut self,
        page: usize,
        table: &str,
        before: &Status,
        record: &Record<G>,
    ) {
        let Some(after) = self.rig.pages[&page].tables.status(table) else { return };
        let is_same_game =
            (after.game_number, after.own_seats()) == (before.game_number, before.own_seats());
        if after.standing.unstored.is_none() && is_same_game {
            let (device, table) = (self.rig.pages[&page].device, table.to_owned());
            self.ledger.made.push(Entry {
                device,
                table,
                number: before.game_number,
                moves: words::<G>(record.moves()),
            });
        }
    }

    pub(super) fn give_up<G: LiveGame>(&mut self, page: usize, table: &str, action: Action) {
        // As the page does before it asks, it takes in the other tab's changes.
        self.rig.with(page, |_, _| ());
        let (open, record) = (&self.rig.pages[&page], self.rig.record::<G>(page, table));
        let number = self.rig.status(page, table).game_number;
        let entry = Entry {
            device: open.device,
            table: table.to_owned(),
            number,
            moves: words::<G>(record.moves()),
        };
        self.ledger.given_up.push(entry);
        self.rig.act(page, table, action);
    }

    /// Each device in turn opens the home page for a little while, never two at once, and nobody
    /// moves. Then every unfinished table must show somebody that it waits for them.
    pub(super) fn check_that_nobody_waits_in_vain(&mut self) {
        let loss = std::mem::take(&mut self.rig.loss);
        self.calm_down();
        let mut before = Vec::new();
        for round in 0.. {
            self.visit_all();
            let shown = self.ledger.shown.iter().flatten();
            let now: Vec<_> = shown
                .map(|it| {
                    (
                        it.standing.turn.clone(),
                        it.standing.places.clone(),
                        it.standing.moved_at.is_some(),
                        it.game_number,
                        it.listed_relays(),
                    )
                })
                .collect();
            let is_called = |table: &Vec<Status>| {
                table.iter().any(|it| !matches!(it.standing.turn, Turn::Others(_)))
            };
            if now == before && self.ledger.shown.iter().all(is_called) {
                break;
            }
            assert!(
                round < 12,
                "seed {}: they wait for each other: {:#?}",
                self.seed,
                self.ledger.shown
            );
            before = now;
        }
        for table in &self.ledger.shown {
            let is_over = |it: &Status| matches!(it.standing.turn, Turn::Over { .. });
            assert!(
                table.iter().all(|it| is_over(it) == is_over(&table[0])
                    && it.game_number == table[0].game_number),
                "seed {}: {table:#?}",
                self.seed
            );
        }
        self.count("stall checks");
        (self.rig.loss, self.is_calm) = (loss, false);
    }

    fn visit_all(&mut self) {
        self.ledger.shown = self.plans.iter().map(|_| Vec::new()).collect();
        for device in 0..self.rig.devices.len() {
            self.rig.skip(HOUR / 2);
            let page = self.rig.open(device);
            for _ in 0..3 {
                for place in 0..self.plans.len() {
                    self.find_table(page, place).map(|status| self.answer(page, &status));
                }
                self.rig.step(1000);
                self.rig.step(2500);
            }
            for place in 0..self.plans.len() {
                let status = self.find_table(page, place);
                self.ledger.shown[place].extend(status);
            }
            self.rig.close(page);
        }
    }

    pub(super) fn has_ended(&self) -> bool {
        let is_done = |(plan, shown): (&super::Plan, &Vec<Status>)| {
            shown.iter().all(|it| {
                let people = it.places().iter().filter(|place| place.player.is_person()).count();
                matches!(it.standing.turn, Turn::Over { .. })
                    && (it.game_number >= plan.games || people < plan.people.len())
            })
        };
        !self.ledger.shown.is_empty() && self.plans.iter().zip(&self.ledger.shown).all(is_done)
    }

    pub(super) fn check_the_end(&mut self) {
        self.rig.loss = 0;
        let pages: Vec<usize> =
            (0..self.rig.devices.len()).map(|device| self.rig.open(device)).collect();
        for place in 0..self.plans.len() {
            let pages: Vec<_> = pages
                .iter()
                .copied()
                .filter(|&page| self.find_table(page, place).is_some())
                .collect();
            self.rig.run(6);
            with_game!(self.plans[place].game, G => self.check_table::<G>(place, &pages));
        }
        for device in &self.rig.devices {
            // No game has become one by link.
            let library = Library::new(device.clone());
            let live: BTreeSet<Key> =
                Listing::all(&library).into_iter().filter_map(|it| it.save).collect();
            let by_link = library.summaries(library.list()).find(|game| {
                !live.contains(&game.key) && !game.assisted && game.waiting().is_some()
            });
            assert_eq!(by_link, None, "seed {}", self.seed);
        }
    }

    fn check_table<G: LiveGame>(&mut self, place: usize, pages: &[usize]) {
        let (seed, name) = (self.seed, self.plans[place].name.clone());
        let table = |page: &usize| self.rig.pages[page].tables.table::<G>(&name).unwrap();
        let games: Vec<_> = table(&pages[0])
            .previous_record()
            .into_iter()
            .chain(table(&pages[0]).record())
            .collect();
        let last = games.last().unwrap();
        assert_eq!(last.position().next(), Next::Over, "seed {seed}");
        let mut told = Vec::new();
        for page in pages {
            let open = &self.rig.pages[page];
            assert_eq!(table(page).record().as_ref(), Some(last), "seed {seed}");
            let saved = open.library.record::<G>(&Key::of_id(last.header().id.unwrap()));
            assert_eq!(saved.as_ref(), Some(last), "seed {seed}: the save lags");
            let result =
                open.library.journal().results_with_id(last.header().id.unwrap()).count() == 1;
            assert!(
                result || table(page).own_seats().is_empty(),
                "seed {seed}: the journal has no result"
            );
            for notice in &table(page).notices {
                if let Notice::Variant(link) = notice {
                    let variant = Record::<G>::read_link(link).unwrap();
                    assert!(
                        open.library.raw(&Key::of_id(variant.header().id.unwrap())).is_some(),
                        "seed {seed}"
                    );
                    told.push((open.device, words::<G>(variant.moves())));
                }
            }
        }
        let standing: Vec<_> = games.iter().map(|game| words::<G>(game.moves())).collect();
        let mut fates = vec!["games"; games.len()];
        fates.extend(games.get(1).map(|_| "rematches"));
        for Entry { device, number, moves, .. } in
            self.ledger.made.iter().filter(|it| it.table == name)
        {
            // One person answers for all their devices.
            let was_given_up = |entry: &Entry| {
                (self.owners[entry.device], &entry.table, entry.number)
                    == (self.owners[*device], &name, *number)
                    && entry.moves.starts_with(moves)
            };
            let game = &games[*number as usize - 1];
            fates.push(match &standing[*number as usize - 1] {
                standing if standing.starts_with(moves) => "moves that stand",
                _ if told.iter().any(|(to, kept)| to == device && kept.starts_with(moves)) => {
                    "moves kept as variants"
                }
                _ if self.ledger.given_up.iter().any(was_given_up) => "moves taken back",
                standing if game.position().is_conceded() && moves.starts_with(standing) => {
                    "moves after a resignation"
                }
                _ => panic!(
                    "seed {seed}: device {device} lost move {} of game {number}",
                    moves.len()
                ),
            });
        }
        fates.into_iter().for_each(|fate| self.count(fate));
    }
}
