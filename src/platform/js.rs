use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

/// Calls a method that may be missing, at once, since some count only during a tap.
pub(crate) fn call(
    target: &JsValue,
    method: &str,
    argument: &JsValue,
) -> impl Future<Output = Result<JsValue, JsValue>> + use<> {
    let returned = Reflect::get(target, &method.into())
        .and_then(|method| method.dyn_into::<Function>()?.call1(target, argument));
    async move { JsFuture::from(Promise::resolve(&returned?)).await }
}
