//! The web worker in which the computer thinks. It answers each message with one message, and with
//! `null` if it cannot.

use cairn_bots::request::READY;
use cairn_thinking::{answer, subject};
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
        return post_message(answer(&message, &now).as_deref().unwrap_or("null"));
    };
    let then = move |bytes: Vec<u8>| match weights.load(&bytes) {
        true => receive(message),
        false => post_message("null"),
    };
    fetch_weights(game, &Closure::once_into_js(then));
}
