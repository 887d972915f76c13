//! Pieces fly from where an event took them to where it put them.

use cairn_core::Seat;
use cairn_moai::{Event, Sighting, Space, Target, Worker};
use leptos::prelude::*;

use super::controls::Controls;
use super::pieces::{art, statue, worker};
use crate::platform::paint::after_paint;

#[derive(Clone, Copy)]
enum Anchor {
    Space(Space),
    Clan(Seat),
    Spot(&'static str),
}

pub(super) fn flights(controls: Controls) -> impl IntoView {
    let launched = RwSignal::new(Vec::new());
    Effect::new(move || {
        controls.in_flight.track();
        // Flights may show a secret, so they end at once and begin only a frame later.
        launched.set(Vec::new());
        after_paint(move || {
            if let Some(events) = controls.in_flight.try_get_untracked() {
                launched.set(events);
            }
        });
    });
    let flights =
        move || launched.get().into_iter().flat_map(routes).filter_map(flight).collect_view();
    view! { <div class="moai-flights" aria-hidden="true">{flights}</div> }
}

/// What flies, from where, to where. With no destination it rises and fades.
type Route = (AnyView, Anchor, Option<Anchor>);

fn routes(event: Event) -> Vec<Route> {
    use Anchor::{Clan, Space as On, Spot};
    let piece = |name: &str| art(name, "moai-symbol");
    let disc = |seat, seen: Sighting| worker(seat, seen, false);
    let (picture, from, to) = match event {
        Event::Swapped { seat, workers: [one, other] } => {
            let route = |from: Sighting, to: Sighting| {
                (disc(seat, from), On(from.space), Some(On(to.space)))
            };
            return vec![route(one, other), route(other, one)];
        }
        Event::Dealt { seat, .. } => (piece("card-back"), Spot("discards"), Some(Clan(seat))),
        Event::BidShown { seat, cards } if !cards.is_empty() => {
            (piece("hand"), Clan(seat), Some(Spot("discards")))
        }
        Event::WoodGrew(space) => (piece("tree"), Spot("epochs"), Some(On(space))),
        Event::Chose { seat, card } => {
            (piece(&format!("epoch-{}", card.kind().name())), On(Space::BOAT), Some(Clan(seat)))
        }
        Event::Struck { target, .. } => match target {
            Target::Wood(victim) => (piece("log"), Clan(victim), None),
            Target::Boat(_) => (piece("boat"), On(Space::BOAT), None),
            Target::Workers(_, space) => (piece("epoch-sickness"), On(space), None),
            Target::EmptyField | Target::Farmer(..) => (piece("field"), On(Space::FIELD), None),
            Target::Statue(victim, height) => (statue(height, true), Clan(victim), None),
        },
        Event::Placed { seat, worker } => (disc(seat, worker), Clan(seat), Some(On(worker.space))),
        Event::WoodTaken { seat, space, .. } => (piece("log"), On(space), Some(Clan(seat))),
        Event::Carved { seat, height, .. } => {
            (statue(height, false), Spot("statues"), Some(Clan(seat)))
        }
        Event::Ate { seat, food: 1.., .. } => (piece("food"), On(Space::FIELD), Some(Clan(seat))),
        Event::Raided { seat, victim, .. } => (piece("raid"), Clan(seat), Some(Clan(victim))),
        Event::Lost { seat, worker, .. } => (disc(seat, worker), On(worker.space), None),
        Event::Returned { seat, worker } => {
            (disc(seat, worker), On(worker.space), Some(Clan(seat)))
        }
        Event::Born { seat, strength, .. } => {
            (disc(seat, Worker::farmer(strength).into()), Spot("discards"), Some(Clan(seat)))
        }
        Event::BoatBuilt { seat } => (piece("boat"), Clan(seat), Some(On(Space::BOAT))),
        _ => return Vec::new(),
    };
    vec![(picture, from, to)]
}

fn flight((picture, from, to): Route) -> Option<AnyView> {
    let (x, y) = centre(from)?;
    let (to_x, to_y) = to.map_or(Some((x, y - 48)), centre)?;
    let path = format!("left:{x}px;top:{y}px;--dx:{}px;--dy:{}px", to_x - x, to_y - y);
    Some(
        view! { <span class="moai-flight" class:is-gone=to.is_none() style=path>{picture}</span> }
            .into_any(),
    )
}

fn centre(anchor: Anchor) -> Option<(i32, i32)> {
    let selector = match anchor {
        Anchor::Space(space) => format!(".moai [data-tap='space {space}']"),
        Anchor::Clan(seat) => format!(".moai [data-clan='{seat}']"),
        Anchor::Spot(name) => format!(".moai [data-spot='{name}']"),
    };
    let (x, y) = super::keys::centre(&document().query_selector(&selector).ok()??);
    Some((x as i32, y as i32))
}
