//! The sheet in which any legal payment can be put together.

use cairn_core::{Message, message};
use cairn_glen_more::{Cell, Gain, GlenMore, Item, Move, Payment, Resource, Source};
use cairn_glen_more_table::{Picker, Purchase, outcome, words};
use leptos::prelude::*;

use super::face;
use super::pieces::picture;
use super::state::State;
use crate::kit::{Button, Sheet};
use crate::platform::words::{say, t};

pub(super) fn payment_sheet(
    state: State,
    purchase: Purchase,
    preferred: Option<Payment>,
) -> AnyView {
    let game = state.game.get_untracked();
    let Some(first) = Picker::new(&game, purchase, preferred) else { return ().into_any() };
    let picker = RwSignal::new(first.clone());
    let rows: Vec<AnyView> = (first.rows().enumerate())
        .map(|(row, parts)| {
            let parts = parts.iter().map(|&part| part_button(&game, picker, row, part));
            view! { <div class="gm-parts" role="group">{parts.collect_view()}</div> }.into_any()
        })
        .collect();
    let confirm = move || match (purchase, picker.get_untracked().payment()) {
        (Purchase::Activation(cell), Some(payment)) => state.play(&[Move::Use(cell, payment)]),
        (Purchase::Tile(tile), Some(payment)) => {
            state.chosen_payment.set(Some((tile, payment)));
            state.close_sheet();
        }
        (_, None) => {}
    };
    let is_refused = Signal::derive(move || !picker.read().is_legal());
    view! {
        <Sheet title=t!("gm-payment") on_close=move || state.close_sheet()>
            {rows}
            <div class="actions">
                <p class="gm-outcome" role="status">{move || say(&outcome(&game, purchase, &picker.read()))}</p>
                <Button label=t!("gm-pay-so") class="primary" disabled=is_refused on_press=confirm />
            </div>
        </Sheet>
    }
    .into_any()
}

/// Some equal items of a payment: their piece, what they are, and the cell that they leave.
fn describe(alike: &[Item]) -> (&'static str, Message, Option<Cell>) {
    let cubes = |cube: Resource| message!("gm-cubes", count = alike.len(), resource = cube.id());
    match alike[0] {
        Item::Cube(cube, Source::Tile(cell)) => (cube.id(), cubes(cube), Some(cell)),
        Item::Cube(cube, Source::Market) => (cube.id(), cubes(cube), None),
        Item::Member(cell) => ("member", words::gain(Gain::Members(1)), Some(cell)),
        Item::Barrel => ("barrel", words::gain(Gain::Barrels(1)), None),
        Item::Chieftain => ("chieftain", message!("gm-chieftains", count = 1), None),
    }
}

fn part_button(game: &GlenMore, picker: RwSignal<Picker>, row: usize, part: Payment) -> AnyView {
    let (own, coins) = (game.own(), Picker::coins(game, &part));
    let (mut shown, mut spoken) = (Vec::new(), Vec::new());
    for alike in part.items().chunk_by(|one, other| one == other) {
        let (id, what, cell) = describe(alike);
        shown.extend(alike.iter().map(|_| picture(face::piece(id)).into_any()));
        let tile = cell.and_then(|cell| Some((own.tile(own.plot_at(cell)?), words::cell(cell))));
        let (caption, label) = match tile {
            Some((tile, cell)) => {
                shown.push(
                    view! { <i class="pictured gm-source" data-face=face::tile(tile, true) /> }
                        .into_any(),
                );
                (say(&cell), t!("gm-from-tile", what = what, tile = words::tile(tile), cell = cell))
            }
            None if coins > 0 => {
                (t!("gm-buy-for", coins = coins), t!("gm-from-market", what = what, coins = coins))
            }
            None => (say(&what), say(&what)),
        };
        shown.push(caption.into_any());
        spoken.push(label);
    }
    let items: Vec<String> = part.items().iter().map(Item::to_string).collect();
    view! {
        <button
            type="button"
            data-part=items.join(" ")
            aria-label=(!spoken.is_empty()).then(|| spoken.join(", "))
            aria-pressed=move || (picker.read().picked(row) == Some(part)).to_string()
            on:click=move |_| picker.write().pick(row, part)
        >
            {shown.is_empty().then(|| t!("gm-part-none"))}
            {shown}
        </button>
    }
    .into_any()
}
