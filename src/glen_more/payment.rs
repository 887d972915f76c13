//! The sheet in which any legal payment can be put together.

use cairn_core::{Message, message};
use cairn_glen_more::{Cell, Gain, GlenMore, Item, Move, Payment, Source};
use cairn_glen_more_assist::{Offer, Picker, Purchase, words};
use leptos::prelude::*;

use super::board::Board;
use super::overlay::Overlay;
use super::widgets::{Deed, amount, piece, tile_art};
use crate::text::{say, t};
use crate::ui::{Button, Sheet};

/// Opens the sheet, if there are more ways to pay than the `offered` ones.
pub(super) fn change_button(
    board: Board,
    game: &GlenMore,
    purchase: Purchase,
    preferred: Option<Payment>,
    offered: usize,
) -> Option<AnyView> {
    let picker = Picker::new(game, purchase, preferred)?;
    let open = move || board.overlay.set(Some(Overlay::Payment(purchase, preferred)));
    let has_more = picker.payment_count() > offered && picker.rows().next().is_some();
    has_more.then(|| Deed::new(piece("any-resource"), t!("gm-change-payment")).on_press(open))
}

pub(super) fn payment_sheet(
    board: Board,
    purchase: Purchase,
    preferred: Option<Payment>,
) -> AnyView {
    let game = board.game.get_untracked();
    let Some(first) = Picker::new(&game, purchase, preferred) else { return ().into_any() };
    let picker = RwSignal::new(first.clone());
    let rows: Vec<AnyView> = (first.rows().enumerate())
        .map(|(row, parts)| {
            let parts = parts.iter().map(|&part| part_button(&game, picker, row, part));
            view! { <div class="gm-parts" role="group">{parts.collect_view()}</div> }.into_any()
        })
        .collect();
    let confirm = move || match (purchase, picker.get_untracked().payment()) {
        (Purchase::Activation(cell), Some(payment)) => board.play(&[Move::Use(cell, payment)]),
        (_, payment) => {
            board.payment.set(payment);
            board.overlay.set(None);
        }
    };
    let is_refused = Signal::derive(move || !picker.read().is_legal());
    view! {
        <Sheet title=t!("gm-payment") on_close=move || board.overlay.set(None)>
            {rows}
            <p class="gm-outcome" role="status">{move || say(&outcome(&game, purchase, &picker.read()))}</p>
            <div class="actions">
                <Button label=t!("gm-pay-so") class="primary" disabled=is_refused on_press=confirm />
            </div>
        </Sheet>
    }
    .into_any()
}

/// The net result of what is picked, or why it will not do.
fn outcome(game: &GlenMore, purchase: Purchase, picker: &Picker) -> Message {
    let Some(payment) = picker.payment() else { return message!("gm-too-many-cubes") };
    let mv = match purchase {
        Purchase::Activation(cell) => Move::Use(cell, payment),
        Purchase::Tile(_) if picker.is_legal() => {
            let paid = words::payment(&payment, Picker::coins(game, &payment));
            return message!("gm-you-pay", payment = paid);
        }
        Purchase::Tile(tile) => Move::Take { tile, cell: Cell::START, payment },
    };
    match (Offer::of(game, vec![mv]), game.check(mv)) {
        (Some(offer), _) => words::offer(&offer),
        (None, refusal) => refusal.err().map_or(message!("gm-too-many-cubes"), Message::from),
    }
}

fn part_button(game: &GlenMore, picker: RwSignal<Picker>, row: usize, part: Payment) -> AnyView {
    let own = game.own();
    let from = |cell| {
        let tile = own.tile(own.plot_at(cell)?);
        Some((
            tile_art(tile, true),
            message!("gm-from-tile", tile = words::tile(tile), cell = words::cell(cell)),
        ))
    };
    let mut pictures = Vec::new();
    let mut sources = Vec::new();
    for alike in part.items().chunk_by(|one, other| one == other) {
        let (id, what, source) = match alike[0] {
            Item::Cube(cube, source) => {
                let what = message!("gm-cubes", count = alike.len(), resource = cube.id());
                let source = match source {
                    Source::Tile(cell) => from(cell),
                    Source::Market => {
                        let coins = Picker::coins(game, &part);
                        Some((amount("coin", coins), message!("gm-from-market", coins = coins)))
                    }
                };
                (cube.id(), what, source)
            }
            Item::Member(cell) => ("member", words::gain(Gain::Members(1)), from(cell)),
            Item::Barrel => ("barrel", words::gain(Gain::Barrels(1)), None),
            Item::Chieftain => ("chieftain", message!("gm-chieftains", count = 1), None),
        };
        pictures.extend(alike.iter().map(|_| piece(id)));
        sources.push(match source {
            Some((picture, source)) => {
                pictures.push(picture);
                t!("gm-part", what = what, source = source)
            }
            None => say(&what),
        });
    }
    if sources.is_empty() {
        sources.push(t!("gm-part-none"));
    }
    let items: Vec<String> = part.items().iter().map(Item::to_string).collect();
    view! {
        <button
            type="button"
            data-part=items.join(" ")
            aria-pressed=move || (picker.read().picked(row) == Some(part)).to_string()
            on:click=move |_| picker.write().pick(row, part)
        >
            <span aria-hidden="true">{pictures}</span>
            <small>{sources.join(" + ")}</small>
        </button>
    }
    .into_any()
}
