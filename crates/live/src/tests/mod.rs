mod bad_input;
mod calls;
mod formats;
mod invitations;
mod keeping;
mod manners;
mod own_rules;
mod relays;
mod rig;
mod scene;
mod simulation;
mod tables;

use std::cell::Cell;

use cairn_core::{Name, Player, PlayerKind, Record};

use crate::{Invitation, LiveGame, Table, Time};

const START: Time = 1_800_000_000_000;

thread_local!(static SKIPS_SIGNATURES: Cell<bool> = const { Cell::new(false) });

/// Signatures would be most of a long simulation's time.
pub(crate) fn skips_signatures() -> bool {
    SKIPS_SIGNATURES.get()
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn invitation<G: LiveGame>() -> Invitation {
    Invitation::new(*b"sixteen bytes...", G::NAME, vec!["wss://relay.example".to_owned()])
}

fn device<G: LiveGame>(number: u8) -> Table<G> {
    Table::new(invitation::<G>(), &[number; 32]).unwrap()
}

/// Each device hears all the others.
fn exchange<G: LiveGame>(tables: &mut [Table<G>]) {
    for (from, to) in
        (0..2 * tables.len().pow(2)).map(|pair| (pair / tables.len(), pair)).collect::<Vec<_>>()
    {
        let report = tables[from % tables.len()].shared.clone();
        tables[to % tables.len()].merge(&report).unwrap();
    }
}

/// A started game of Ailsa, Bram and Cleo, or the first two, on a device each.
fn seated<G: LiveGame, const PEOPLE: usize>(computers: &[PlayerKind]) -> [Table<G>; PEOPLE] {
    let mut tables = std::array::from_fn(|place| device(place as u8 + 1));
    for (place, person) in ["Ailsa", "Bram", "Cleo"].into_iter().enumerate().take(PEOPLE) {
        assert!(tables[place].sit_down(&name(person)));
        exchange(&mut tables);
    }
    computers
        .iter()
        .for_each(|&kind| tables[0].seat_computer(None, &Player::new(kind, Name::default())));
    tables[0].start();
    exchange(&mut tables);
    tables
}

/// Plays the legal move at `choice`, or the last one, until the turn is shared.
fn play_turn<G: LiveGame>(table: &mut Table<G>, choice: usize) -> Record<G> {
    let before = table.shared_move_count();
    while table.shared_move_count() == before {
        let mut record = table.record().unwrap();
        let legal = record.position().legal_moves();
        record.play(legal[choice.min(legal.len() - 1)]).unwrap();
        table.play(&record);
    }
    table.record().unwrap()
}

fn mover<G: LiveGame>(table: &Table<G>) -> usize {
    table.next().seat().unwrap().index()
}
