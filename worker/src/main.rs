//! The web worker in which the computer thinks. A message is a topic, a space and a question about
//! one game. It answers each with one message, and with `null` if it cannot.

mod turn;

use cairn_bots::moai::census::Survey;
use cairn_bots::request::READY;
use cairn_bots::{Playable, Weights};
use cairn_games::{GameId, with_game};
use serde_json::Value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type MessageEvent;
    #[wasm_bindgen(method, getter)]
    fn data(event: &MessageEvent) -> JsValue;

    #[wasm_bindgen(js_name = addEventListener)]
    fn add_event_listener(kind: &str, listener: &JsValue);
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(text: &str);
    /// Of `public/app/worker.js`.
    #[wasm_bindgen(js_name = fetchWeights)]
    fn fetch_weights(game: &str, then: &JsValue);
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
    #[wasm_bindgen(thread_local_v2, js_name = hasSimd)]
    static HAS_SIMD: bool;
}

fn main() {
    cairn_kernels::use_simd(HAS_SIMD.with(bool::clone));
    let listener = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        receive(event.data().as_string().unwrap_or_default());
    });
    add_event_listener("message", &listener.into_js_value());
    post_message(READY);
}

/// The first question about a game waits for that game's weights.
fn receive(message: String) {
    let Some((game, weights)) = subject(&message).filter(|(_, it)| !it.are_loaded()) else {
        return post_message(answer(&message).as_deref().unwrap_or("null"));
    };
    let then = move |bytes: Vec<u8>| match weights.load(&bytes) {
        true => receive(message),
        false => post_message("null"),
    };
    fetch_weights(game, &Closure::once_into_js(then));
}

fn subject(message: &str) -> Option<(&'static str, &'static Weights)> {
    let question: Value = serde_json::from_str(message.split_once(' ')?.1).ok()?;
    let game = GameId::from_name(question["game"].as_str()?)?;
    Some((game.name(), with_game!(game, G => G::weights())))
}

fn answer(message: &str) -> Option<String> {
    match message.split_once(' ')? {
        ("task", json) => turn::answer(json, &now),
        ("study", json) => cairn_coach::answer(json),
        ("deal", json) => cairn_deals::answer(json),
        ("survey", json) => survey(json),
        ("bench", json) => bench(&serde_json::from_str(json).ok()?),
        _ => None,
    }
}

fn survey(json: &str) -> Option<String> {
    serde_json::to_string(&serde_json::from_str::<Survey>(json).ok()?.run()?).ok()
}

/// `bench {"game": "moai", "ms": 2000}` runs `cairn bench` for that game and that long.
fn bench(question: &Value) -> Option<String> {
    let (game, ms) = (GameId::from_name(question["game"].as_str()?)?, question["ms"].as_f64()?);
    let bench = with_game!(game, G => cairn_bots::bench::<G>(ms, &now));
    let figures = serde_json::json!({
        "games_per_second": bench.games_per_second,
        "moves_per_second": bench.moves_per_second,
        "turns_per_second": bench.turns_per_second,
    });
    Some(figures.to_string())
}
