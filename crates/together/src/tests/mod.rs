mod bad_input;
mod formats;
mod invitations;
mod network;
mod relays;
mod simulation;
mod tables;

use std::cell::Cell;

use cairn_core::{Game, Name, PlayerKind, Record, Seat};
use cairn_glen_more::GlenMore;
use cairn_moai::{Event, Moai, View};
use cairn_session::Aids;

use crate::{Invitation, Table, Time};

const START: Time = 1_800_000_000_000;

thread_local!(static SKIPS_SIGNATURES: Cell<bool> = const { Cell::new(false) });

/// Signatures would be most of a long simulation's time.
pub(crate) fn skips_signatures() -> bool {
    SKIPS_SIGNATURES.get()
}

trait Tested: Game {
    fn aids() -> Aids<Self>;

    /// Whether `seat` may seal a move now, ahead of its turn.
    fn bids_later(&self, _seat: Seat) -> bool {
        false
    }
}

impl Tested for GlenMore {
    fn aids() -> Aids<Self> {
        Aids { automatic_move: |_, _| None, is_openly_forced: |_| false, reveals: |_| false }
    }
}

impl Tested for Moai {
    fn aids() -> Aids<Self> {
        Aids {
            automatic_move: |view, _| view.automatic_move(),
            is_openly_forced: View::is_openly_forced,
            reveals: Event::reveals,
        }
    }

    fn bids_later(&self, seat: Seat) -> bool {
        matches!(self.position().island().phase, cairn_moai::Phase::Bid { seat: next } if next < seat)
    }
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn invitation<G: Game>() -> Invitation {
    Invitation::new(*b"sixteen bytes...", G::NAME, vec!["wss://relay.example".to_owned()])
}

fn device<G: Tested>(number: u8) -> Table<G> {
    Table::new(invitation::<G>(), &[number; 32], G::aids()).unwrap()
}

/// Each device hears all the others.
fn exchange<G: Game>(tables: &mut [Table<G>]) {
    for (from, to) in
        (0..2 * tables.len().pow(2)).map(|pair| (pair / tables.len(), pair)).collect::<Vec<_>>()
    {
        let report = tables[from % tables.len()].shared.clone();
        tables[to % tables.len()].merge(&report).unwrap();
    }
}

/// A started game of Ailsa, Bram and Cleo, or the first two, on a device each.
fn seated<G: Tested, const PEOPLE: usize>(computers: &[PlayerKind]) -> [Table<G>; PEOPLE] {
    let mut tables = std::array::from_fn(|place| device(place as u8 + 1));
    for (place, person) in ["Ailsa", "Bram", "Cleo"].into_iter().enumerate().take(PEOPLE) {
        assert!(tables[place].sit_down(&name(person)));
        exchange(&mut tables);
    }
    computers.iter().for_each(|&kind| tables[0].add(kind));
    tables[0].start();
    exchange(&mut tables);
    tables
}

/// Plays the legal move at `choice`, or the last one, until the turn is shared.
fn play_turn<G: Game>(table: &mut Table<G>, choice: usize) -> Record<G> {
    let before = table.shared_move_count();
    while table.shared_move_count() == before {
        let mut record = table.record().unwrap();
        let legal = record.position().legal_moves();
        record.play(legal[choice.min(legal.len() - 1)]).unwrap();
        table.play(&record, &[]);
    }
    table.record().unwrap()
}

fn mover<G: Game>(table: &Table<G>) -> usize {
    table.next().seat().unwrap().index()
}
