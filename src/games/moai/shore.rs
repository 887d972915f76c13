//! The island's southern shore: the statues still to carve, each clan's own, and the epoch
//! cards on offer.

use cairn_core::Seat;
use cairn_moai::{EpochCard, Statues};
use cairn_moai_table::{Focus, Piece, Tap, statues_of};
use leptos::prelude::*;

use super::controls::{Controls, Topic};
use super::face::{epoch_name, epoch_symbols};
use super::pieces::{fact, picture, piece};
use super::study::on_epoch_card;
use crate::games::steady::{by_place, steady};
use crate::platform::words::{say, t};

pub(super) fn shore(controls: Controls) -> AnyView {
    let count = steady(move || controls.session.view.read().island().offered().count());
    view! {
        <div class="moai-shore" class:has-offer={move || count.get() > 0} style=move || format!("--cards:{}", count.get()) data-spot="shore">
            {statues(controls)}
        </div>
    }
    .into_any()
}

/// Not part of the island's box, as a phone has room for the cards only on the desk's edge.
pub(super) fn offer(controls: Controls) -> AnyView {
    let cards = steady(move || controls.session.view.read().island().offered().collect::<Vec<_>>());
    view! {
        <div class="moai-offer" role="group" aria-label=t!("moai-offer") data-spot="offer" hidden=move || cards.read().is_empty()>
            <For each=move || cards.get() key=|card| card.id children=move |card| epoch_card(controls, card) />
        </div>
    }
    .into_any()
}

/// Each height and each clan keeps its place for the whole game.
fn statues(controls: Controls) -> AnyView {
    let view = controls.session.view;
    let free = steady(move || view.read().island().statues);
    let place = |height: u8| {
        let copies = move || free.get().copies(height).to_string();
        view! { <span class="moai-block" data-copies=copies style=move || format!("--copies:{}", copies())>{picture(Piece::Symbol("crag"))} <b>{height}</b></span> }
    };
    let ahu = |seat: Seat| {
        let holdings = steady(move || view.read().clan(seat).holdings);
        let statues = by_place(Memo::new(move |_| statues_of(holdings.get())), piece);
        view! { <span class=format!("moai-ahu seat-{seat}") data-ahu=seat.number()>{picture(Piece::Emblem(seat))} {statues}</span> }
    };
    let all = view.read_untracked().island().rules.numbers.statues;
    view! {
        <button
            type="button"
            class="moai-plain moai-statues"
            data-spot="statues"
            aria-label=move || free_statues(free.get())
            on:click=move |_| controls.explained.set(Some(Topic::Statues))
        >
            <span class="moai-quarry"><span class="moai-sign">{t!("moai-to-carve")}</span>{all.distinct_heights().map(place).collect_view()}</span>
            <span class="moai-ahus">{controls.seats().map(ahu).collect_view()}</span>
        </button>
    }
    .into_any()
}

pub(super) fn free_statues(statues: Statues) -> String {
    let heights: Vec<u8> = statues.heights().collect();
    t!("moai-statues-free", count = heights.len(), heights = heights)
}

fn epoch_card(controls: Controls, card: EpochCard) -> AnyView {
    let (focus, name) = (Focus::Card(card.id), say(&epoch_name(card.kind())));
    let tap = Tap::Focus(focus);
    let is_picked = steady(move || {
        let decision = controls.decision.read();
        let open = decision.as_ref().filter(|decision| decision.offers(tap));
        open.map(|decision| decision.draft.focus == Some(focus))
    });
    let wood = if card.wood > 0 { "tree" } else { "stump" };
    let numbers = [(wood, card.wood), ("hand", card.cards), ("withdraw", card.withdraw)];
    view! {
        <button
            type="button"
            class="moai-epoch"
            class:is-disaster=card.kind().is_disaster()
            class:is-open=move || is_picked.get().is_some()
            data-tap=tap.to_string()
            data-advised=controls.advises(tap)
            aria-pressed=move || is_picked.get().map(|is_picked| is_picked.to_string())
            aria-label=format!("{name}. {}", say(&epoch_symbols(card)))
            on:click=move |_| controls.tap(tap, Some(Topic::EpochCard(card)))
        >
            <span>{name.clone()}</span>
            {picture(Piece::Scenery(card.kind()))}
            <span class="moai-epoch-numbers">{numbers.map(|(symbol, number)| fact(symbol, number.to_string()))}</span>
            {on_epoch_card(controls.session, card.id)}
        </button>
    }
    .into_any()
}
