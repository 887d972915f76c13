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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    resigned: Vec<Seat>,
    seats: Vec<Standing>,
}

pub(crate) fn replay<G: Game>(record: &Record<G>, format: Format) -> String {
    let position = record.position();
    if format.json {
        return words::json(&report(record));
    }
    let seats = position.players().seats().zip(&record.header().players).map(seat_line);
    let resigned = resigned(record).map(|seat| say(message!("cli-resigned", seat = seat.number())));
    let options = record.header().options;
    let own_rules = options.lines::<G>().into_iter().filter(|_| options.has_own_rules());
    let seats = lines(seats.chain(resigned).chain(own_rules));
    lines([seats.as_str(), position.to_string().trim_end()])
}

fn seat_line((seat, player): (Seat, &Player)) -> String {
    let (seat, kind) = (seat.number(), player.kind.to_string());
    say(match player.shown_name() {
        "" => message!("cli-seat", seat = seat, kind = kind),
        name => message!("cli-named-seat", seat = seat, kind = kind, name = name),
    })
}

fn resigned<G: Game>(record: &Record<G>) -> impl Iterator<Item = Seat> {
    record.resignations().iter().map(|made| made.seat)
}

fn report<G: Game>(record: &Record<G>) -> Report<G::Standing> {
    let position = record.position();
    Report {
        over: position.next() == Next::Over,
        next: match position.next() {
            Next::Seat(seat) => json!(seat),
            Next::Chance => json!("chance"),
            Next::Over => Value::Null,
        },
        winners: position.winners(),
        resigned: resigned(record).collect(),
        seats: position.players().seats().map(|seat| position.standing(seat)).collect(),
    }
}
