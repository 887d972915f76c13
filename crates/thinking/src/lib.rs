//! What a worker answers. A message is a topic, a space and a question in JSON about one game.
//!
//! This is apart from the worker so that it can be built for size, and the search for speed.

mod turn;

use cairn_bots::moai::census::Survey;
use cairn_bots::{Clock, Playable, Weights};
use cairn_games::{GameId, with_game};
use serde::{Deserialize, Serialize};

/// The name of the game that `message` is about, and the weights that its answer needs.
pub fn subject(message: &str) -> Option<(&'static str, &'static Weights)> {
    #[derive(Deserialize)]
    struct Question<'a> {
        game: &'a str,
    }
    let question: Question = serde_json::from_str(message.split_once(' ')?.1).ok()?;
    let game = GameId::from_name(question.game)?;
    Some((game.name(), with_game!(game, G => G::weights())))
}

pub fn answer(message: &str, clock: Clock) -> Option<String> {
    match message.split_once(' ')? {
        ("task", json) => turn::answer(json, clock),
        ("study", json) => cairn_coach::answer(json),
        ("deal", json) => cairn_deals::answer(json),
        ("survey", json) => survey(json),
        ("bench", json) => bench(json, clock),
        _ => None,
    }
}

fn survey(json: &str) -> Option<String> {
    serde_json::to_string(&serde_json::from_str::<Survey>(json).ok()?.run()?).ok()
}

/// `bench {"game": "moai", "ms": 2000}` runs `cairn bench` for that game and that long.
fn bench(json: &str, clock: Clock) -> Option<String> {
    #[derive(Deserialize)]
    struct Question<'a> {
        game: &'a str,
        ms: f64,
    }
    #[derive(Serialize)]
    struct Figures {
        games_per_second: f64,
        moves_per_second: f64,
        turns_per_second: f64,
    }
    let Question { game, ms } = serde_json::from_str(json).ok()?;
    let cairn_bots::Bench { games_per_second, moves_per_second, turns_per_second, .. } =
        with_game!(GameId::from_name(game)?, G => cairn_bots::bench::<G>(ms, clock));
    serde_json::to_string(&Figures { games_per_second, moves_per_second, turns_per_second }).ok()
}
