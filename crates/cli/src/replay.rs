use cairn_core::{Game, Next, Player, Record, Seat, message};
use serde::Serialize;
use serde_json::{Value, json};

use crate::call::Format;
use crate::lines;
use crate::words::{self, say};

#[derive(Serialize)]
struct Report<Standing> {
    over: bool,
    next: Value,
    winners: Vec<Seat>,
    seats: Vec<Standing>,
}

pub(crate) fn replay<G: Game>(record: &Record<G>, format: Format) -> String {
    let position = record.position();
    if format.json {
        return words::json(&report(position));
    }
    let seats = lines(position.players().seats().zip(&record.header().players).map(seat_line));
    lines([seats.as_str(), position.to_string().trim_end()])
}

fn seat_line((seat, player): (Seat, &Player)) -> String {
    let (seat, kind) = (seat.number(), player.kind.name());
    say(match player.name.as_str() {
        "" => message!("cli-seat", seat = seat, kind = kind),
        name => message!("cli-named-seat", seat = seat, kind = kind, name = name),
    })
}

fn report<G: Game>(position: &G) -> Report<G::Standing> {
    Report {
        over: position.next() == Next::Over,
        next: match position.next() {
            Next::Seat(seat) => json!(seat),
            Next::Chance => json!("chance"),
            Next::Over => Value::Null,
        },
        winners: position.winners(),
        seats: position.players().seats().map(|seat| position.standing(seat)).collect(),
    }
}
