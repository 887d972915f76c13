//! The journal's merge, its lines, and what follows from its entries.

mod lines;
mod ratings;
mod statistics;
mod streaks;

use cairn_core::Bot;
use cairn_games::GameId;
use cairn_journal::{Entry, Fact, GameRef, GameResult, Journal, Line, SeatResult, Who};

const GAME: GameId = GameId::GlenMore;

/// A rated game in which `me`, a `friend` and computers got these points.
fn result(id: u64, seats: &[(&str, i32)]) -> GameResult {
    let seat = |&(who, points): &(&str, i32)| SeatResult {
        who: match who {
            "me" => Who::Me,
            "friend" => Who::Person,
            bot => Who::computer(Bot::from_name(bot).unwrap(), GAME),
        },
        points,
        place: 1 + seats.iter().filter(|(_, other)| *other > points).count() as u8,
    };
    let seats = seats.iter().map(seat).collect();
    GameResult {
        game: GAME,
        of: GameRef { id, deal: 5 },
        course: 0,
        unrated: None,
        assisted: false,
        is_scored: true,
        daily: None,
        seats,
    }
}

/// With the results in the order of their ids.
fn journal_of(results: impl IntoIterator<Item = GameResult>) -> Journal {
    let line =
        |result: GameResult| Line::Entry(Entry { time: result.of.id, fact: Fact::Result(result) });
    results.into_iter().map(line).collect()
}

fn note(journal: &mut Journal, fact: Fact, now: u64) {
    if let Some(entry) = journal.entry_for(fact, now) {
        journal.add(Line::Entry(entry));
    }
}
