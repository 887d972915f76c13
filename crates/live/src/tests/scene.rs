//! A started game of Glen More between Ailsa and Bram, on the rig.

use cairn_core::{Game, Record};
use cairn_games::GlenMore;
use cairn_library::Library;

use super::name;
use super::rig::Rig;
use crate::{Action, Listing, LiveGame, Play, Standing, Turn};

pub(super) const PEOPLE: [&str; 5] = ["Ailsa", "Bram", "Cleo", "Dougal", "Effie"];

impl Rig {
    /// Seats the first `people` devices in that order, and starts. Gives the table and their pages.
    pub(super) fn start<G: LiveGame>(
        &mut self,
        people: usize,
        relays: &[usize],
    ) -> (String, Vec<usize>) {
        let pages: Vec<usize> = (0..people).map(|device| self.open(device)).collect();
        let table = self.host::<G>(pages[0], relays, PEOPLE[0]);
        let invitation = self.status(pages[0], &table).invitation;
        for (&page, person) in pages.iter().zip(PEOPLE) {
            self.follow(page, &invitation, Some(name(person)));
            self.run(2);
        }
        self.act(pages[0], &table, Action::StartAfter(0));
        self.run(2);
        (table, pages)
    }

    /// The same for two, who then close their pages. Gives the devices of the one to move and the other.
    pub(super) fn start_and_leave(&mut self, relays: &[usize]) -> (String, usize, usize) {
        let (table, pages) = self.start::<GlenMore>(2, relays);
        let first = usize::from(self.status(pages[1], &table).standing.turn == Turn::Mine);
        pages.into_iter().for_each(|page| self.close(page));
        (table, first, 1 - first)
    }

    pub(super) fn record<G: LiveGame>(&self, page: usize, table: &str) -> Record<G> {
        self.pages[&page].tables.table::<G>(table).unwrap().record().unwrap()
    }

    /// Plays first legal moves until it is somebody else's turn.
    pub(super) fn play_turn<G: LiveGame>(&mut self, page: usize, table: &str) {
        let seat = self.record::<G>(page, table).position().next();
        assert!(self.status(page, table).own_seats().contains(&seat.seat().unwrap()));
        while self.record::<G>(page, table).position().next() == seat {
            let mut record = self.record::<G>(page, table);
            record.play(Game::legal_moves(record.position())[0]).unwrap();
            self.with(page, |tables, library| tables.play(library, table, Play::Moves(record)));
        }
    }

    pub(super) fn resign<G: LiveGame>(&mut self, page: usize, table: &str) {
        let mut record = self.record::<G>(page, table);
        record.resign(self.status(page, table).own_seats()[0]).unwrap();
        self.with(page, |tables, library| tables.play(library, table, Play::Moves(record)));
    }

    /// Opens the page, moves, and closes it after some seconds. Gives what home showed last.
    pub(super) fn move_and_leave(&mut self, device: usize, table: &str, seconds: u64) -> Standing {
        let page = self.open(device);
        self.run(1);
        self.play_turn::<GlenMore>(page, table);
        self.run(seconds);
        let standing = self.status(page, table).standing;
        self.close(page);
        standing
    }

    /// Imports one device's backup on another, as the page does. Returns how many tables were new there.
    pub(super) fn restore_backup(&mut self, from: usize, to: usize, is_own: bool) -> usize {
        let [from, to] = [from, to].map(|device| Library::new(self.devices[device].clone()));
        let mut import = to.import(from.backup().as_bytes()).unwrap();
        if is_own {
            import.claim();
        }
        while import.step(&to) {}
        Listing::hand_over(&to, import.tables())
    }
}
