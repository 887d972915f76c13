//! The island: its picture, and the four zones of spaces that lie over it.

use cairn_moai::{Move, Space, Spaces, Zone};
use cairn_moai_table::{Contents, Piece, Plot, Reveal, Room, Tap, changed_spaces};
use leptos::prelude::*;

use super::controls::{Controls, Topic};
use super::face::face_of;
use super::pieces::{picture, piece};
use super::round::round_bar;
use super::scenery::scenery;
use super::shore::shore;
use crate::games::steady::{by_place, steady};
use crate::kit::size_of;
use crate::platform::words::{say, t};

/// What all spaces need to know, worked out once.
#[derive(Clone, Copy)]
struct Marks {
    room: Memo<Room>,
    open: ReadSignal<Spaces>,
    /// What others have changed since the viewer's last move.
    changed: ReadSignal<Spaces>,
    /// Where the events on show happen, and where they turn workers over.
    live: ReadSignal<Spaces>,
    turning: ReadSignal<Spaces>,
    hinted: ReadSignal<Option<Space>>,
    /// Several quick taps on one space then queue several workers.
    is_queueing: ReadSignal<bool>,
    /// The island is one stop for the Tab key, and the arrow keys move it.
    tab_stop: RwSignal<Space>,
}

pub(super) fn island(controls: Controls) -> AnyView {
    let sea = NodeRef::new();
    let size = size_of(sea, (0.0, 0.0));
    let numbers = controls.session.view.read_untracked().island().rules.numbers;
    let marks = Marks {
        room: Memo::new(move |_| {
            Room::on_island(size.get().0.into(), size.get().1.into(), numbers)
        }),
        open: steady(move || {
            controls.decision.read().as_ref().map_or(Spaces::NONE, |decision| decision.spaces())
        }),
        changed: steady(move || changed(controls)),
        live: steady(move || {
            changed_spaces(
                controls.reveal.read().iter().flat_map(Reveal::shown).collect::<Vec<_>>().iter(),
            )
        }),
        turning: steady(move || {
            controls.reveal.read().as_ref().map_or(Spaces::NONE, Reveal::turning)
        }),
        hinted: steady(move || match controls.session.advice.read().first() {
            Some(&Move::Place(_, space)) => Some(space),
            _ => None,
        }),
        is_queueing: steady(move || {
            controls.decision.read().as_ref().is_some_and(|decision| decision.draft.queue.is_some())
        }),
        tab_stop: RwSignal::new(Space::FIELD),
    };
    let measures = move || {
        let ((width, height), worker) = (size.get(), marks.room.get().worker_size);
        format!(
            "--worker:{worker}px;--sea-width:{}px;--sea-height:{}px",
            width as u32, height as u32
        )
    };
    let zone = |zone: Zone| {
        let spaces = controls.session.view.read_untracked().island().rules.spaces(zone);
        let (name, title) = (zone.name(), t!(format!("moai-zone-{}", zone.name())));
        view! {
            <div class=format!("moai-zone moai-{name}") style=format!("--spaces:{}", spaces.len().max(6)) role="group" aria-label=title.clone() data-spot=name>
                <span class="moai-sign" aria-hidden="true">{title.clone()}</span>
                {spaces.map(|at| space(controls, marks, at)).collect_view()}
            </div>
        }
    };
    view! {
        <div class="moai-sea" role="region" aria-label=t!("moai-island") style=measures node_ref=sea>
            {scenery(controls)}
            {[Zone::Volcano, Zone::Forest, Zone::Fields, Zone::Boats].map(zone)}
            {shore(controls)}
            {round_bar(controls)}
        </div>
    }
    .into_any()
}

fn changed(controls: Controls) -> Spaces {
    let (steps, viewer) = (controls.session.steps.read(), controls.session.viewer.get());
    let told = &steps[..controls.session.told_steps()];
    let since = told.iter().rev().take_while(|step| viewer.is_some() && step.mover != viewer);
    changed_spaces(since.flat_map(|step| &step.events))
}

fn space(controls: Controls, marks: Marks, space: Space) -> AnyView {
    let (scene, tap) = (controls.scene, Tap::Space(space));
    let held = steady(move || Contents::of(&scene.read(), space, marks.room.get()));
    let plots_here = Signal::derive(move || held.read().plots.clone());
    let contents = match space.zone() {
        Zone::Forest | Zone::Volcano => clearing(held, marks.room, space),
        Zone::Fields => plots(plots_here),
        Zone::Boats => harbour(plots_here),
    };
    let label = move || {
        held.track();
        let sentences = controls.with_names(|names| scene.read_untracked().describe(space, names));
        sentences.iter().map(say).collect::<Vec<_>>().join(" ")
    };
    let class = move || {
        let states = [
            (marks.open.get().has(space), " is-open"),
            (held.read().landmark == Piece::Symbol("stump"), " is-bare"),
            (marks.changed.get().has(space), " is-changed"),
            (marks.live.get().has(space), " is-live"),
            (marks.turning.get().has(space), " is-turning"),
            (marks.hinted.get() == Some(space), " is-hinted"),
        ];
        let held = states.into_iter().filter(|(holds, _)| *holds).map(|(_, name)| name);
        std::iter::once("moai-space").chain(held).collect::<String>()
    };
    view! {
        <button
            type="button"
            class=class
            data-tap=tap.to_string()
            data-advised=controls.advises(tap)
            data-repeats=move || marks.is_queueing.get()
            tabindex=move || if marks.tab_stop.get() == space { "0" } else { "-1" }
            aria-label=label
            on:focus=move |_| marks.tab_stop.set(space)
            on:click=move |_| controls.tap(tap, Some(Topic::Space(space)))
        >
            {contents}
            {super::study::on_space(controls.session, space)}
        </button>
    }
    .into_any()
}

/// A space of the forest or the volcano.
fn clearing(held: ReadSignal<Contents>, room: Memo<Room>, space: Space) -> AnyView {
    let workers = Signal::derive(move || held.read().workers.clone());
    let rows = move || room.get().rows(space, held.read().workers.len()).to_string();
    view! {
        <span class="moai-clearing" data-rows=rows>
            {piece(Memo::new(move |_| held.read().landmark))}
            <span class="moai-workers">{by_place(workers, piece)}</span>
        </span>
        <span class="moai-number">{space.number().to_string()}</span>
    }
    .into_any()
}

fn harbour(boats: Signal<Vec<Plot>>) -> AnyView {
    view! {
        <span class="moai-no-boat" hidden=move || !boats.read().is_empty()>{picture(Piece::Symbol("boat"))}</span>
        {plots(boats)}
    }
    .into_any()
}

/// Up to three in one row, up to twenty in two, or else in three.
fn plots(plots: Signal<Vec<Plot>>) -> AnyView {
    let grid = move || {
        let count = plots.read().len().max(1);
        let rows = 1 + usize::from(count > 3) + usize::from(count > 20);
        format!("--lines:{rows};--columns:{}", count.div_ceil(rows))
    };
    let plot = |plot: ReadSignal<Plot>| {
        let class = move || {
            let Plot { ground, piece, .. } = plot.get();
            let state = if piece.is_some() { "" } else { " is-free" };
            format!("pictured moai-plot is-{ground}{state}")
        };
        let on_top = Signal::derive(move || plot.get().piece.unwrap_or(Piece::Symbol("field")));
        view! { <span class=class data-face=move || face_of(Piece::Symbol(plot.get().ground))>{piece(on_top)}</span> }.into_any()
    };
    view! { <span class="moai-plots" style=grid>{by_place(plots, plot)}</span> }.into_any()
}
