use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::platform::words::t;

/// The margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// Dark on light in either theme, since not every scanner reads the reverse.
pub(crate) fn qr_code(link: &str) -> AnyView {
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else {
        return view! { <p class="muted">{t!("share-qr-too-long")}</p> }.into_any();
    };
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    view! {
        <svg class="qr" role="img" aria-label=t!("share-qr") viewBox=format!("0 0 {side} {side}")>
            <path d=path />
        </svg>
    }
    .into_any()
}
