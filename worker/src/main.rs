//! The web worker in which the computer thinks. A message is a topic, a space and a question. It
//! answers each with one message, and with `null` if it cannot.

mod turn;

use cairn_bots::moai::census::Survey;
use cairn_bots::request::READY;
use cairn_games::{GameId, with_game};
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
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
    #[wasm_bindgen(thread_local_v2, js_name = hasSimd)]
    static HAS_SIMD: bool;
}

fn main() {
    cairn_kernels::use_simd(HAS_SIMD.with(bool::clone));
    let listener = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let text = event.data().as_string().unwrap_or_default();
        let reply = match text.split_once(' ') {
            Some(("task", json)) => turn::answer(json, &now),
            Some(("study", json)) => cairn_coach::answer(json),
            Some(("survey", json)) => survey(json),
            Some(("bench", arguments)) => bench(arguments),
            _ => None,
        };
        post_message(reply.as_deref().unwrap_or("null"));
    });
    add_event_listener("message", &listener.into_js_value());
    post_message(READY);
}

fn survey(json: &str) -> Option<String> {
    serde_json::to_string(&serde_json::from_str::<Survey>(json).ok()?.run()?).ok()
}

/// `bench glen-more 2000` runs `cairn bench` for that game and that many milliseconds.
fn bench(arguments: &str) -> Option<String> {
    let (game, ms) = arguments.split_once(' ')?;
    let ms = f64::from(ms.parse::<u32>().ok()?);
    let bench = with_game!(GameId::from_name(game)?, G => cairn_bots::bench::<G>(ms, &now));
    let figures = serde_json::json!({
        "games_per_second": bench.games_per_second,
        "moves_per_second": bench.moves_per_second,
        "turns_per_second": bench.turns_per_second,
    });
    Some(figures.to_string())
}
