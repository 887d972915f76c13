//! The island: four zones of spaces, the statues still to carve, and the epoch cards on offer.

use cairn_moai::{EpochCard, Event, Move, Space, Spaces, Zone};
use cairn_moai_table::{Focus, Scene, Tap, Token, touched_space};
use leptos::prelude::*;

use super::controls::Controls;
use super::face::{EpochFace, StatueFace, epoch_name, epoch_symbols};
use super::inquiry::Inquiry;
use super::pieces::{art, statues, worker};
use crate::kit::Emblem;
use crate::platform::words::{say, t};

#[derive(Clone, Copy)]
struct Marks {
    /// What others have changed since the viewer's last move.
    changed: Memo<Spaces>,
    /// The island is one stop for the Tab key, and the arrow keys move it.
    tab_stop: RwSignal<Space>,
}

/// Something that lies on a space.
#[derive(Clone, Copy, PartialEq)]
enum Plot {
    Worker(Token),
    Field(Option<Token>),
    Ruin,
    Boat(cairn_core::Seat, Option<Token>),
}

pub(super) fn island(controls: Controls) -> AnyView {
    let marks = Marks {
        changed: Memo::new(move |_| changed(controls)),
        tab_stop: RwSignal::new(Space::FIELD),
    };
    let zone = |zone: Zone, ground: &str| {
        let spaces = controls.session.view.read_untracked().island().rules.spaces(zone);
        let name = zone.name();
        view! {
            <div class=format!("moai-zone moai-{name}") role="group" aria-label=t!(format!("moai-zone-{name}")) data-spot=name>
                {(!ground.is_empty()).then(|| art(ground, "moai-ground"))}
                <span class="moai-sign" aria-hidden="true">{t!(format!("moai-zone-{name}"))}</span>
                <div class="moai-spaces">{spaces.map(|at| space(controls, marks, at)).collect_view()}</div>
            </div>
        }
    };
    view! {
        <section class="moai-sea" aria-label=t!("moai-island")>
            <div class="moai-land">
                {zone(Zone::Forest, "zone-forest")}
                {zone(Zone::Volcano, "zone-volcano")}
                {zone(Zone::Fields, "zone-fields")}
                {quarry(controls)}
            </div>
            <div class="moai-shore">{zone(Zone::Boats, "")} {offer(controls)}</div>
        </section>
    }
    .into_any()
}

fn changed(controls: Controls) -> Spaces {
    let (steps, viewer) = (controls.session.steps.read(), controls.session.viewer.get());
    let since = steps.iter().rev().take_while(|step| viewer.is_some() && step.mover != viewer);
    since.flat_map(|step| &step.events).fold(Spaces::NONE, |spaces, event| match event {
        Event::Swapped { workers: [one, other], .. } => spaces | one.space | other.space,
        _ => touched_space(event).map_or(spaces, |space| spaces | space),
    })
}

fn space(controls: Controls, marks: Marks, space: Space) -> AnyView {
    let (scene, tap) = (controls.scene, Tap::Space(space));
    let plots = Memo::new(move |_| plots(&scene.read(), space));
    let has_wood = Memo::new(move |_| scene.read().has_wood(space));
    let within_reach = Memo::new(move |_| scene.read().statue_within_reach(space));
    let label = move || {
        within_reach.track();
        plots.track();
        has_wood.track();
        let sentences = controls.with_names(|names| scene.read_untracked().describe(space, names));
        sentences.iter().map(say).collect::<Vec<_>>().join(" ")
    };
    let is_live = move || {
        let playback = controls.playback.read();
        playback.as_ref().and_then(|shown| touched_space(&shown.current())) == Some(space)
    };
    let is_hinted = move || matches!(controls.session.advice.read().first(), Some(&Move::Place(_, to)) if to == space);
    let landmark = move || match space.zone() {
        Zone::Forest if has_wood.get() => Some(art("tree", "moai-landmark")),
        Zone::Forest => Some(art("stump", "moai-landmark is-bare")),
        Zone::Volcano => Some(match within_reach.get() {
            Some(height) => {
                view! { <span class="moai-landmark"><StatueFace height /></span> }.into_any()
            }
            None => art("crag", "moai-landmark"),
        }),
        Zone::Boats => plots.read().is_empty().then(|| art("boat", "moai-landmark")),
        Zone::Fields => None,
    };
    let plot_at = move |place: usize| {
        let here = Memo::new(move |_| plots.read().get(place).copied());
        move || here.get().map(plot)
    };
    let is_numbered = Spaces::INLAND.has(space);
    view! {
        <button
            type="button"
            class="moai-space"
            class:is-open=move || controls.offers(tap)
            class:is-changed=move || marks.changed.get().has(space)
            class:is-live=is_live
            class:is-hinted=is_hinted
            data-tap=tap.to_string()
            data-advised=controls.advises(tap)
            data-crowd=move || crowd(plots.read().len())
            tabindex=move || if marks.tab_stop.get() == space { 0 } else { -1 }
            aria-label=label
            on:focus=move |_| marks.tab_stop.set(space)
            on:click=move |_| controls.tap(tap, Some(Inquiry::Space(space)))
        >
            {landmark}
            {is_numbered.then(|| view! { <span class="moai-number">{space.number()}</span> })}
            <span class="moai-plots">
                <For each=move || 0..plots.read().len() key=|place| *place children=plot_at />
            </span>
        </button>
    }
    .into_any()
}

/// How much the workers on a space have to shrink.
fn crowd(count: usize) -> &'static str {
    match count {
        0..=3 => "few",
        4..=6 => "some",
        7..=12 => "many",
        _ => "throng",
    }
}

fn plots(scene: &Scene, space: Space) -> Vec<Plot> {
    let island = scene.view.island();
    let berths = |tokens: Vec<Token>, count: u8| {
        (0..usize::from(count)).map(move |place| tokens.get(place).copied())
    };
    match space.zone() {
        Zone::Forest | Zone::Volcano => scene.tokens(space).into_iter().map(Plot::Worker).collect(),
        Zone::Fields => {
            let ruins = (island.fields..island.rules.numbers.fields).map(|_| Plot::Ruin);
            berths(scene.tokens(space), island.fields).map(Plot::Field).chain(ruins).collect()
        }
        Zone::Boats => {
            let fleet = |seat| {
                let boats = scene.view.clan(seat).holdings.boats;
                berths(scene.tokens_of(seat, space), boats)
                    .map(move |token| Plot::Boat(seat, token))
            };
            island.players.seats().flat_map(fleet).collect()
        }
    }
}

fn plot(plot: Plot) -> AnyView {
    let token = |token: Token| worker(token.seat, token.worker, token.is_planned);
    let (ground, on_top) = match plot {
        Plot::Worker(standing) => return token(standing),
        Plot::Field(farmer) => ("field", farmer.map(token)),
        Plot::Ruin => ("field-ruined", None),
        Plot::Boat(seat, None) => ("boat", Some(view! { <Emblem seat /> }.into_any())),
        Plot::Boat(_, fisher) => ("boat", fisher.map(token)),
    };
    view! { <span class=format!("moai-plot is-{ground}")>{art(ground, "moai-plot-art")} {on_top}</span> }.into_any()
}

fn quarry(controls: Controls) -> AnyView {
    let free = Memo::new(move |_| controls.session.view.read().island().statues);
    let label = move || {
        let heights: Vec<u8> = free.get().heights().collect();
        t!("moai-statues-free", count = heights.len(), heights = heights)
    };
    view! {
        <button
            type="button"
            class="moai-zone moai-quarry"
            data-spot="statues"
            aria-label=label
            on:click=move |_| controls.inquiry.set(Some(Inquiry::Statues))
        >
            {art("zone-quarry", "moai-ground")}
            <span class="moai-sign">{t!("moai-statues")}</span>
            <span class="moai-statues">{move || statues(free.get(), false)}</span>
        </button>
    }
    .into_any()
}

fn offer(controls: Controls) -> impl IntoView {
    let cards =
        Memo::new(move |_| controls.session.view.read().island().offered().collect::<Vec<_>>());
    let card = move |card: EpochCard| {
        let focus = Focus::Card(card.id);
        let tap = Tap::Focus(focus);
        let is_picked = move || {
            controls
                .decision
                .read()
                .as_ref()
                .is_some_and(|decision| decision.draft.focus == Some(focus))
        };
        view! {
            <button
                type="button"
                class="moai-card"
                class:is-open=move || controls.offers(tap)
                data-tap=tap.to_string()
                data-advised=controls.advises(tap)
                aria-pressed=move || controls.offers(tap).then(|| is_picked().to_string())
                aria-label=format!("{}. {}", say(&epoch_name(card.kind())), say(&epoch_symbols(card)))
                on:click=move |_| controls.tap(tap, Some(Inquiry::EpochCard(card)))
            >
                <EpochFace card />
            </button>
        }
    };
    view! {
        <div class="moai-offer" role="group" aria-label=t!("moai-offer") data-spot="offer" hidden=move || cards.read().is_empty()>
            <For each=move || cards.get() key=|card| card.id children=card />
        </div>
    }
}
