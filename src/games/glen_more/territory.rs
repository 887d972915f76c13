//! The territory that is shown, under a heading with its owner's cards and the zoom buttons.

use cairn_glen_more::{Cell, Kind, Line, Phase};
use leptos::prelude::*;

use super::board::{Board, Selection};
use super::camera::Camera;
use super::face::{CardFace, kind_name};
use super::focus::rove;
use super::players::goods;
use super::spot::{Spot, spot, spots};
use crate::kit::{Emblem, IconButton};
use crate::platform::words::{say, t};

const ZOOM_STEP: f32 = 1.4;

pub(super) fn territory(board: Board) -> AnyView {
    let camera = Camera::new(Memo::new(move |_| bounds(board)));
    keep_in_view(board, camera);
    let title =
        Memo::new(move |_| t!("gm-territory-of", name = board.session.name(board.shown.get())));
    view! {
        <section
            class=move || format!("gm-territory seat-{}", board.shown.get())
            data-spot="territory"
            aria-label=move || title.get()
        >
            {heading(board, camera, title)}
            <div
                class="gm-viewport"
                node_ref=camera.viewport
                on:wheel=move |event| camera.on_wheel(&event)
                on:pointerdown=move |event| camera.on_press(&event)
                on:pointermove=move |event| camera.on_move(&event)
                on:pointerup=move |event| camera.on_release(&event)
                on:pointercancel=move |event| camera.on_release(&event)
                on:scroll=unscroll
            >
                {move || {
                    board.shown.track();
                    untrack(|| plane(board, camera))
                }}
            </div>
        </section>
    }
    .into_any()
}

/// The browser scrolls even a clipped box to a focused cell, which is the camera's job.
fn unscroll(event: web_sys::Event) {
    event_target::<web_sys::Element>(&event).scroll_to_with_x_and_y(0.0, 0.0);
}

fn plane(board: Board, camera: Camera) -> AnyView {
    let seat = board.shown.get();
    let spots = Memo::new(move |_| spots(board));
    let focused = RwSignal::new(Cell::START);
    let tab_stop = Memo::new(move |_| {
        let cell = focused.get();
        if spots.read().iter().any(|spot| spot.cell == cell) { cell } else { Cell::START }
    });
    let child = move |first: Spot| {
        let current = Memo::new(move |_| {
            spots.read().iter().find(|spot| spot.cell == first.cell).unwrap_or(&first).clone()
        });
        spot(board, camera, seat, current, (tab_stop, focused))
    };
    view! {
        <div
            class="gm-plane"
            class:fitted=move || camera.is_fitted()
            style=move || camera.style()
            on:keydown=|event| _ = rove(&event)
        >
            <For each=move || spots.get() key=|spot| spot.cell children=child />
        </div>
    }
    .into_any()
}

/// The tiles, and every cell that a next one could go to, so that choosing one moves nothing.
fn bounds(board: Board) -> (Cell, Cell) {
    let game = board.game.read();
    let territory = game.territory(board.shown.get());
    let mut cells: Vec<Cell> = territory.plots().iter().map(|plot| territory.cell(plot)).collect();
    if game.phase() != Phase::Over {
        cells.extend(
            [Line::Plain, Line::River, Line::Road]
                .map(|line| territory.placements(line))
                .into_iter()
                .flatten(),
        );
    }
    let corner = |pick: fn(i8, i8) -> i8| {
        cells.iter().fold(Cell::START, |a, b| Cell::new(pick(a.x, b.x), pick(a.y, b.y)))
    };
    (corner(i8::min), corner(i8::max))
}

/// A zoom lasts until another territory is shown, or a glowing cell would be out of sight.
fn keep_in_view(board: Board, camera: Camera) {
    Effect::new(move || {
        board.shown.track();
        camera.fit();
    });
    Effect::new(move || {
        let plan = board.plan.read();
        if plan.iter().flat_map(|plan| &plan.cells).any(|&(cell, _)| !camera.shows(cell)) {
            camera.fit();
        }
    });
}

fn heading(board: Board, camera: Camera, title: Memo<String>) -> AnyView {
    let cards = Memo::new(move |_| board.game.read().clan(board.shown.get()).cards);
    let card = move |card: Kind| {
        view! {
            <button
                type="button"
                class="gm-card"
                aria-label=t!("gm-card-of", name = say(&kind_name(card)))
                aria-current=move || (board.selection.get() == Selection::Card(card)).then_some("true")
                on:click=move |_| board.toggle(Selection::Card(card))
            >
                <CardFace card />
            </button>
        }
    };
    let is_fitted = Signal::derive(move || camera.is_fitted());
    view! {
        <header class="gm-heading">
            <div class="gm-owner">
                <h2>{move || view! { <Emblem seat=board.shown.get() /> }} <span>{move || title.get()}</span></h2>
                {move || goods(board, board.shown.get())}
            </div>
            <div class="gm-cards">{move || cards.get().iter().map(card).collect_view()}</div>
            <IconButton
                icon="minus"
                class="gm-zoom-out"
                label=t!("gm-zoom-out")
                disabled=is_fitted
                on_press=move || camera.zoom(1.0 / ZOOM_STEP)
            />
            <IconButton icon="plus" label=t!("gm-zoom-in") on_press=move || camera.zoom(ZOOM_STEP) />
            <IconButton icon="fit" label=t!("gm-zoom-fit") disabled=is_fitted on_press=move || camera.fit() />
        </header>
    }
    .into_any()
}
