//! What happens is played out: pieces fly from where an event took them to where it put them.

use std::time::Duration;

use cairn_core::Seat;
use cairn_moai::Event;
use cairn_moai_table::{Anchor, Playback, Route, routes};
use leptos::prelude::*;

use super::controls::Controls;
use super::pieces::piece;
use crate::kit::{Flight, Flights};
use crate::platform::settings::setting;

/// When many moves are played at once, only the last events are animated.
const MOST_IN_FLIGHT: usize = 6;

/// What a last bid or placement sets off is shown one event at a time, while the game waits.
pub(super) fn play_out(Controls { session, playback, .. }: Controls) -> AnyView {
    let flights = Flights::default();
    let beat = || untrack(|| setting(|settings| settings.pace.beat_ms()));
    let launch = move |events: Vec<Event>| {
        flights.launch(move || events.into_iter().flat_map(routes).map(flight).collect());
    };
    let stop = move || {
        playback.maybe_update(|shown| shown.take().is_some());
        flights.clear();
    };
    Effect::new(move || {
        session.jumps.track();
        session.looking_at.track();
        stop();
    });
    Effect::new(move |earlier: Option<Option<Seat>>| {
        let (viewer, fresh) = (session.viewer.get(), session.fresh.read());
        // What one seat was shown must not go on for the next.
        if earlier != Some(viewer) {
            stop();
        }
        if let Some(last) = fresh.last().filter(|_| beat() > 0.0) {
            let next = Playback::new(&last.events);
            if next.is_none() {
                let latest_first = fresh.iter().flat_map(|step| &step.events).rev();
                launch(latest_first.take(MOST_IN_FLIGHT).copied().collect());
            }
            if *playback.read_untracked() != next {
                playback.set(next);
            }
        }
        viewer
    });
    Effect::new(move || {
        let Some(shown) = playback.get() else { return };
        if session.is_hurried() {
            return stop();
        }
        launch(vec![shown.current()]);
        session.hold();
        let pause = Duration::from_millis((shown.beats() * beat()) as u64);
        if let Ok(timer) = set_timeout_with_handle(move || playback.set(shown.advanced()), pause) {
            on_cleanup(move || timer.clear());
        }
    });
    flights.layer()
}

fn flight(route: Route) -> Flight {
    Flight {
        picture: (move || view! { <span class="moai-flight">{piece(route.piece)}</span> }).into(),
        from: place(route.from),
        to: route.to.map(place),
        delay: 0.0,
    }
}

fn place(anchor: Anchor) -> Vec<String> {
    vec![match anchor {
        Anchor::Space(space) => format!(".moai [data-tap='space {space}']"),
        Anchor::Clan(seat) => format!(".moai [data-clan='{seat}']"),
        Anchor::Spot(name) => format!(".moai [data-spot='{name}']"),
        _ => return Vec::new(),
    }]
}
