//! Stars, rivals beaten and achievements, over a library in memory.

mod achievements;
mod attempts;
mod road;

use cairn_core::{Bot, Game, Name, Player, Record, Rung, Seat};
use cairn_games::{AnyRecord, GameId};
use cairn_journal::{Fact, GameRef, GameResult, SeatResult, Who};
use cairn_library::memory::Memory;
use cairn_library::{Key, Library};
use cairn_progress::{Achievement, Backlog};
use cairn_sitting::Notes;

/// Whole games with a person in seat 1, each after the feats of its own game that it earns.
fn feats() -> impl Iterator<Item = (Vec<&'static str>, AnyRecord)> {
    let lines = include_str!("../../../../tests/games/feats.txt").lines();
    lines.filter(|line| !line.starts_with('#')).map(|line| {
        let (ids, link) = line.rsplit_once(' ').unwrap();
        (ids.split(' ').collect(), AnyRecord::read(link.as_bytes()).unwrap())
    })
}

fn save<G: Game>(library: &Library<Memory>, record: &Record<G>, notes: &Notes) -> Key {
    let mut record = record.clone();
    record.set_player(Seat::FIRST, Player::person(Name::default()));
    library.create(&record, notes, None)
}

/// As the page does. Tells how many games were replayed.
fn sweep(library: &Library<Memory>) -> usize {
    let mut backlog = Backlog::of(library);
    let count = (0..).take_while(|_| backlog.examine_next(library)).count();
    backlog.remember(library);
    count
}

fn earned(library: &Library<Memory>) -> Vec<&'static str> {
    Achievement::all().map(|it| it.id).filter(|id| library.journal().has_achieved(id)).collect()
}

fn restore(backup: &str, library: &Library<Memory>, is_own: bool) {
    let mut import = library.import(backup.as_bytes()).unwrap();
    if is_own {
        import.claim();
    }
    while import.step(library) {}
}

/// A rated game of the person, in seat 1, against these rungs. Each comes with its points.
fn result(id: u64, game: GameId, own: i32, rivals: &[(u8, i32)]) -> GameResult {
    let rung = |number| Who::computer(Bot::Rung(Rung::new(number).unwrap()), game);
    let seats: Vec<_> =
        [(Who::Me, own)].into_iter().chain(rivals.iter().map(|it| (rung(it.0), it.1))).collect();
    let place = |points| 1 + seats.iter().filter(|other| other.1 > points).count() as u8;
    let seat = |&(who, points): &(Who, i32)| SeatResult { who, points, place: place(points) };
    GameResult {
        game,
        of: GameRef { id, deal: 0 },
        course: 0,
        unrated: None,
        assisted: false,
        is_scored: true,
        daily: None,
        seats: seats.iter().map(seat).collect(),
    }
}

fn library_with(results: impl IntoIterator<Item = GameResult>) -> Library<Memory> {
    let library = Memory::default().tab();
    library.note(results.into_iter().map(Fact::Result));
    library
}
