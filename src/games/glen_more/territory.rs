//! The territory that is shown, with its owner's cards and the zoom buttons.

use std::time::Duration;

use cairn_core::Seat;
use cairn_glen_more::{Cell, Kind, Move};
use cairn_glen_more_table::{
    Bounds, PlacedTile, Role, Selection, cells_to_show, open_cells, placed_tiles,
};
use leptos::prelude::*;

use super::camera::Camera;
use super::cells;
use super::face::{self, kind_name};
use super::pieces::picture;
use super::pointer::cell_of;
use super::state::{OpenSheet, State, change};
use crate::games::pool::pool;
use crate::games::sketch::Sketch;
use crate::kit::{IconButton, walk_by_arrows};
use crate::platform::boot::own_file;
use crate::platform::words::{say, t};

const ZOOM_STEP: f32 = 1.4;
/// In pixels. Beyond it, faces are drawn from their vectors.
const LARGEST_CRISP_CELL: f32 = 135.0;
/// A shorter touch shows no preview, which would only flash.
const RESTING_FINGER: Duration = Duration::from_millis(70);
const SIDES: [&str; 4] = ["north", "east", "south", "west"];

pub(super) fn territory(state: State) -> AnyView {
    let placed = Memo::new(move |_| state.with_scene(placed_tiles));
    let open = Memo::new(move |_| state.with_scene(open_cells));
    let wanted = Memo::new(move |_| cells_to_show(&placed.read(), &open.read()));
    let camera = Camera::new(shown_bounds(state), wanted);
    let focused = RwSignal::new(Cell::START);
    let tab_stop = Memo::new(move |_| {
        let cell = focused.get();
        let is_there = placed.read().iter().any(|it| it.cell == cell)
            || open.read().iter().any(|it| it.cell == cell);
        if is_there { cell } else { Cell::START }
    });
    let point = move |cell: Option<Cell>| {
        let is_open = |cell: &Cell| open.read_untracked().iter().any(|it| it.cell == *cell);
        change(state.pointed, cell.filter(is_open));
    };
    let hovered = StoredValue::new(None);
    let hover = move |cell: Option<Cell>, is_finger: bool| {
        hovered.set_value(cell);
        let settle = move || hovered.try_get_value().into_iter().for_each(point);
        if is_finger { set_timeout(settle, RESTING_FINGER) } else { settle() }
    };
    let on_focus = move |cell: Cell| {
        // A finger's focus moves nothing.
        if state.by_keyboard.get_value() {
            change(focused, cell);
            camera.bring_into_view(cell);
            point(Some(cell));
        }
    };
    let beyond = Memo::new(move |_| camera.framing.get().beyond(camera.shot.get(), &wanted.read()));
    let arrow = |(index, side): (usize, &'static str)| {
        view! { <i class="gm-beyond" data-side=side hidden=move || !beyond.get()[index] /> }
    };
    let title = Memo::new(move |_| t!("gm-territory-of", name = state.name(state.shown.get())));
    let is_large = Memo::new(move |_| camera.shot.get().scale > LARGEST_CRISP_CELL);
    view! {
        <section
            class=move || format!("gm-territory seat-{}", state.shown.get())
            data-spot="territory"
            aria-label=move || title.get()
        >
            <div class="scenery gm-scenery" style:background-image=format!("url({})", own_file("scenery/glen.svg")) />
            <h2>{move || title.get()}</h2>
            {tools(state, camera)}
            {cards(state)}
            <div
                class="gm-viewport"
                node_ref=camera.viewport
                on:wheel=move |event| camera.on_wheel(&event)
                on:pointerdown=move |event| camera.on_press(&event)
                on:pointermove=move |event| camera.on_move(&event)
                on:pointerup=move |event| camera.on_release(&event)
                on:pointercancel=move |event| camera.on_release(&event)
                on:scroll=move |_| camera.on_scroll()
            >
                <div
                    class="gm-plane"
                    style=move || camera.style()
                    on:keydown=|event| _ = walk_by_arrows(&event, ".gm-plane", "[data-cell]")
                    on:pointerover=move |event| hover(cell_of(&event), event.pointer_type() == "touch")
                    on:pointerleave=move |_| hover(None, false)
                    on:focusin=move |event| cell_of(&event).into_iter().for_each(on_focus)
                    on:click=move |event| {
                        if let Some(cell) = cell_of(&event)
                            && (event.detail() == 0 || !camera.has_panned())
                        {
                            press(state, placed, cell);
                        }
                    }
                >
                    {cells::tiles(state, placed, tab_stop, is_large)}
                    {cells::open(state, open, tab_stop)}
                    {super::study::in_territory(state)}
                </div>
                {SIDES.into_iter().enumerate().map(arrow).collect_view()}
            </div>
        </section>
    }
    .into_any()
}

fn press(state: State, placed: Memo<Vec<PlacedTile>>, cell: Cell) {
    let role = placed.read_untracked().iter().find(|it| it.cell == cell).map(|it| it.role);
    match role {
        None => state.place(cell),
        Some(Role::Target(from)) => state.play(&[Move::Walk { from, to: cell }]),
        Some(_) => state.toggle(Selection::Cell(cell)),
    }
}

fn shown_bounds(state: State) -> Memo<(Seat, Bounds)> {
    Memo::new(move |before: Option<&(Seat, Bounds)>| {
        let seat = state.shown.get();
        let before = before.filter(|before| before.0 == seat).map(|before| before.1);
        (seat, Bounds::with_room(&state.game.read(), seat, before))
    })
}

fn tools(state: State, camera: Camera) -> AnyView {
    let shows_all = Memo::new(move |_| camera.shows_all());
    view! {
        <div class="gm-tools">
            <button
                type="button"
                class="icon-button gm-holdings"
                aria-label=move || t!("gm-cards-of", name = state.name(state.shown.get()))
                on:click=move |_| state.open(OpenSheet::Holdings)
            >
                {picture(face::piece("card"))}
            </button>
            <IconButton icon="plus" repeats=true label=t!("gm-zoom-in") on_press=move || camera.zoom(ZOOM_STEP) />
            <IconButton icon="minus" repeats=true label=t!("gm-zoom-out") disabled=shows_all on_press=move || camera.zoom(1.0 / ZOOM_STEP) />
            <IconButton icon="fit" class="gm-zoom-fit" label=t!("gm-zoom-fit") disabled=shows_all on_press=move || camera.show_all() />
        </div>
    }
    .into_any()
}

/// On a phone they fold into a sheet.
fn cards(state: State) -> AnyView {
    let cards = Memo::new(move |_| {
        let (cards, selection) =
            (state.settled.read().game.clan(state.shown.get()).cards, state.selection.get());
        let cards = cards.iter().filter(|_| state.layout.get().is_roomy());
        cards.map(|card| (card, selection == Selection::Card(card))).collect()
    });
    let card = move |&(card, is_selected): &(Kind, bool), is_used: bool| {
        let name = say(&kind_name(card));
        Sketch::button("gm-card")
            .flag("hidden", !is_used)
            .with("aria-label", &t!("gm-card-of", name = name.as_str()))
            .maybe("aria-current", (is_selected && is_used).then_some("true"))
            .on_click(move || state.toggle(Selection::Card(card)))
            .child(picture(face::card(card)))
            .child(Sketch::new("span", "").text(name))
    };
    view! { <div class="gm-cards">{pool(cards, card)}</div> }.into_any()
}
