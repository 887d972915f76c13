//! What the desk shows while a last bid or placement is played out.

use cairn_moai_table::{Reveal, ShownBid};
use leptos::prelude::*;

use super::controls::Controls;
use crate::games::steady::{by_place, steady};
use crate::kit::{Button, Emblem, seat_class};
use crate::platform::words::t;

pub(super) fn reveal(controls: Controls) -> AnyView {
    let bids =
        steady(move || controls.reveal.read().as_ref().map(Reveal::bids).unwrap_or_default());
    view! {
        <Button icon="skip" class="moai-skip" label=t!("moai-skip") on_press=move || controls.session.end_suspense() />
        <span class="moai-bids" aria-hidden="true" hidden=move || bids.read().is_empty()>{by_place(bids, bid)}</span>
    }
    .into_any()
}

fn bid(bid: ReadSignal<ShownBid>) -> AnyView {
    let seat = bid.get_untracked().seat;
    view! {
        <span
            class=format!("moai-bid {}", seat_class(seat))
            style=format!("--place:{}", seat.index())
            data-turned=move || bid.get().total.is_some()
            data-won=move || bid.get().has_won
        >
            <Emblem seat />
            <b>{move || bid.get().total.map(|total| total.to_string()).unwrap_or_default()}</b>
        </span>
    }
    .into_any()
}
