//! A QR code as the pixels of a canvas. Forced colours, a browser's own dark mode and extensions
//! recolour shapes and small images, and not every scanner reads light on dark.

use leptos::html::Canvas;
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, ImageData};

use crate::platform::words::t;

/// The margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;
const PIXELS_A_MODULE: i32 = 4;

pub(crate) fn qr_code(link: &str) -> AnyView {
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else {
        return view! { <p class="muted">{t!("share-qr-too-long")}</p> }.into_any();
    };
    let side = (code.size() + 2 * QUIET_ZONE) * PIXELS_A_MODULE;
    let canvas = NodeRef::<Canvas>::new();
    canvas.on_load(move |canvas| {
        let module = |pixel: i32| pixel / PIXELS_A_MODULE - QUIET_ZONE;
        let colour = |at: i32| match code.get_module(module(at % side), module(at / side)) {
            true => [0, 0, 0, 255],
            false => [255; 4],
        };
        let rgba: Vec<u8> = (0..side * side).flat_map(colour).collect();
        let image = ImageData::new_with_u8_clamped_array(Clamped(&rgba), side as u32);
        if let (Ok(Some(context)), Ok(image)) = (canvas.get_context("2d"), image) {
            let _ = context
                .unchecked_into::<CanvasRenderingContext2d>()
                .put_image_data(&image, 0.0, 0.0);
        }
    });
    let side = side.to_string();
    view! { <canvas class="qr" role="img" aria-label=t!("share-qr") width=side.clone() height=side node_ref=canvas /> }
        .into_any()
}
