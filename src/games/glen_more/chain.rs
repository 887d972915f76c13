//! The chain, from its back on the left to its front on the right, and the pile that feeds it.

use cairn_core::Game;
use cairn_glen_more::{Chain, Event, Phase, Place, Tile};
use cairn_glen_more_table::{ChainTile, Obstacle, Selection, chain_tiles, figures_behind, slot_of};
use leptos::prelude::*;

use super::drag::Drag;
use super::face;
use super::pieces::{flag, name, picture, sentences};
use super::pointer::hook_of;
use super::state::{OpenSheet, State, change};
use crate::games::pool::redrawn;
use crate::games::sketch::{Sketch, sketched};
use crate::kit::{Icon, walk_by_arrows};
use crate::platform::words::t;

/// On a phone the chain takes two rows.
const PLACES_IN_A_ROW: usize = 7;

fn slot_style(slot: usize) -> String {
    format!("--slot:{slot};--column:{};--row:{}", slot % PLACES_IN_A_ROW, slot / PLACES_IN_A_ROW)
}

fn tile_of(event: &web_sys::Event) -> Option<Tile> {
    Tile::from_id(&hook_of(event, "data-tile")?)
}

pub(super) fn chain(state: State) -> AnyView {
    let drag = Drag::new(state);
    let drawn = Memo::new(move |_| state.with_settled_scene(chain_tiles));
    let tiles = Memo::new(move |_| state.settled.read().game.chain().tiles().collect::<Vec<_>>());
    let focused = RwSignal::new(None);
    let tab_stop = Memo::new(move |_| {
        let tiles = tiles.read();
        focused.get().filter(|tile| tiles.contains(tile)).or(tiles.first().copied())
    });
    // An element that moves within the document is drawn anew and does not slide. So the figures,
    // which overtake, are drawn apart from the list, and only named in it.
    let standing_behind = move |tile| {
        let figures = Memo::new(move |_| figures_behind(&state.settled.read().game, tile));
        let item =
            move |place| Sketch::new("li", "visually-hidden").text(figure_name(state, place));
        move || figures.get().into_iter().map(item).collect::<Vec<_>>()
    };
    let place = move |tile: Tile| {
        let own = Memo::new(move |_| {
            let own = drawn.read().iter().find(|drawn| drawn.tile == tile)?.clone();
            Some((own, tab_stop.get() == Some(tile)))
        });
        (
            standing_behind(Some(tile)),
            redrawn(move || own.get().map(|(own, is_stop)| link(own, is_stop).into_any())),
        )
    };
    let slot =
        |slot| view! { <i class="gm-place gm-slot" data-slot=slot style=slot_style(slot) /> };
    let figures = state.seats().into_iter().map(Place::Figure).chain([Place::Die]);
    view! {
        <section class="gm-chain" data-spot="chain" aria-label=t!("gm-chain")>
            <div class="gm-track">
                {(0..Chain::LENGTH).map(slot).collect_view()}
                <ol
                    on:keydown=|event| _ = walk_by_arrows(&event, ".gm-chain", ".gm-link")
                    on:focusin=move |event| {
                        if state.by_keyboard.get_value() {
                            change(focused, tile_of(&event));
                        }
                    }
                    on:pointerdown=move |event| drag.press(tile_of(&event), &event)
                    on:click=move |event| {
                        if let Some(tile) = tile_of(&event)
                            && (event.detail() == 0 || !drag.has_just_ended())
                        {
                            state.toggle(Selection::Chain(tile));
                        }
                    }
                >
                    <For each=move || tiles.get() key=|tile| *tile children=place />
                    {standing_behind(None)}
                </ol>
                <div class="gm-figures" aria-hidden="true">
                    {figures.filter_map(|place| figure(state, place)).collect_view()}
                </div>
                {pile(state)}
                {super::study::on_chain(state, slot_style)}
            </div>
            {drag.ghost()}
        </section>
    }
    .into_any()
}

fn link(drawn: ChainTile, is_tab_stop: bool) -> Sketch {
    let hindrance = drawn.obstacle.as_ref().map(|obstacle| match obstacle {
        Obstacle::NeedsSale(..) => "needs-sale",
        _ => "barred",
    });
    let place = Sketch::new("li", "gm-place").with("style", &slot_style(drawn.slot));
    let button = Sketch::button("gm-link")
        .with("data-tile", drawn.tile.id())
        .maybe("data-state", hindrance)
        .flag("data-new", drawn.is_new)
        .flag("data-flagged", drawn.milestone.is_some())
        .flag("data-advised", drawn.is_advised)
        .maybe("aria-current", drawn.is_selected.then_some("true"))
        .with("tabindex", if is_tab_stop { "0" } else { "-1" })
        .child(picture(face::tile(drawn.tile, false)));
    place.child(button.label(move || sentences(&drawn.sentences())))
}

fn figure_name(state: State, place: Place) -> String {
    match place {
        Place::Figure(seat) => state.name(seat),
        _ => t!("gm-die"),
    }
}

/// Unless it is not in the game.
fn figure(state: State, place: Place) -> Option<AnyView> {
    slot_of(&state.game.read_untracked(), place)?;
    let slot = Memo::new(move |_| slot_of(&state.settled.read().game, place).unwrap_or(0));
    let is_moving = Memo::new(move |_| match place {
        Place::Figure(seat) => state.settled.read().game.next().seat() == Some(seat),
        _ => state.settled.read().game.phase() == Phase::Roll,
    });
    let body = match place {
        Place::Figure(seat) => {
            (picture(face::person("figure", seat)), sketched(move || name(state, seat))).into_any()
        }
        _ => die(state),
    };
    let figure = view! {
        <div class="gm-place gm-figure" style=move || slot_style(slot.get()) data-moving=move || flag(is_moving.get())>
            {body}
        </div>
    };
    Some(figure.into_any())
}

fn die(state: State) -> AnyView {
    let roll = Memo::new(move |_| {
        state.settled.track();
        let steps = state.session.steps.read_untracked();
        steps.iter().flat_map(|step| &step.events).rev().find_map(|event| match event {
            Event::Rolled { pips, tile } => Some((*pips, *tile)),
            _ => None,
        })
    });
    let is_odd = Memo::new(move |was_odd| roll.with(|_| was_odd != Some(&true)));
    sketched(move || {
        let face = face::piece(
            ["die-1", "die-2", "die-3"][roll.get().map_or(0, |roll| usize::from(roll.0) - 1)],
        );
        picture(face).with("data-roll", if is_odd.get() { "odd" } else { "even" })
    })
}

/// How many draws are left before the next scoring. It opens the scores and the tiles to come.
fn pile(state: State) -> AnyView {
    let countdown = Memo::new(move |_| {
        let game = &state.settled.read().game;
        let stacks = game.stacks();
        (game.phase() != Phase::Over).then(|| (stacks.until_scoring(), stacks.next_scoring()))
    });
    let words = move || match countdown.get() {
        Some((count, number)) => t!("gm-until-scoring", count = count, number = number),
        None => t!("gm-reckoning"),
    };
    let caption = move || match countdown.get() {
        Some((_, 3)) => t!("gm-to-end"),
        Some((_, number)) => t!("gm-to-scoring", number = number),
        None => t!("final-short"),
    };
    let open = move |_| match countdown.get_untracked() {
        Some(_) => state.open(OpenSheet::Outlook),
        None => state.open(OpenSheet::Reckoning),
    };
    view! {
        <button
            type="button"
            class="gm-place gm-pile"
            style=slot_style(Chain::LENGTH)
            data-spot="scoring"
            aria-label=words
            on:click=open
        >
            <Icon name="trophy" />
            <b>{move || countdown.get().map_or(String::new(), |(count, _)| count.to_string())}</b>
            <small>{caption}</small>
        </button>
    }
    .into_any()
}
