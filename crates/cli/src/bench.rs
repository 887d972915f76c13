use std::collections::BTreeMap;

use cairn_arena::cpu_ms;
use cairn_core::message;
use cairn_games::{GameId, with_game};
use serde::Serialize;

use crate::call::Format;
use crate::computer::Milliseconds;
use crate::words;

#[derive(Serialize)]
struct Speed {
    games_per_second: f64,
    moves_per_second: f64,
    turns_per_second: f64,
}

pub(crate) fn bench(ms: Milliseconds, format: Format) -> String {
    let speeds = BTreeMap::from(GameId::ALL.map(|game| (game.name(), measure(game, ms))));
    if format.json {
        return words::json(&speeds);
    }
    let headings = [
        message!("cli-column-game"),
        message!("cli-column-games-per-second"),
        message!("cli-column-moves-per-second"),
        message!("cli-column-turns-per-second"),
    ];
    let row = |(game, speed): (&str, Speed)| {
        let rates = [speed.games_per_second, speed.moves_per_second, speed.turns_per_second];
        let [games, moves, turns] = rates.map(|rate| rate.to_string());
        [game.to_owned(), games, moves, turns]
    };
    words::table(headings, speeds.into_iter().map(row))
}

fn measure(game: GameId, Milliseconds(ms): Milliseconds) -> Speed {
    let bench = with_game!(game, G => cairn_bots::bench::<G>(ms, &cpu_ms));
    Speed {
        games_per_second: bench.games_per_second.round(),
        moves_per_second: bench.moves_per_second.round(),
        turns_per_second: bench.turns_per_second.round(),
    }
}
