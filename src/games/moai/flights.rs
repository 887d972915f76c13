//! What happens is played out: pieces fly from where an event took them to where it put them.

use std::time::Duration;

use cairn_core::Seat;
use cairn_moai::Event;
use cairn_moai_table::{Anchor, Route, routes, sound};
use leptos::prelude::*;

use super::controls::Controls;
use super::pieces::piece;
use crate::games::sound::hear;
use crate::kit::{Flight, Flights};
use crate::platform::settings::setting;

/// When many moves are played at once, only the last events are animated.
const MOST_IN_FLIGHT: usize = 6;

/// What a last bid or placement sets off is shown a stage at a time, while the game waits.
pub(super) fn play_out(Controls { session, reveal, stage, .. }: Controls) -> AnyView {
    let flights = Flights::default();
    let show = move |events: Vec<Event>| {
        hear(session, &events.iter().filter_map(sound).collect::<Vec<_>>());
        let flying = events.into_iter().rev().flat_map(routes).take(MOST_IN_FLIGHT);
        flights.launch(move || flying.map(flight).collect());
    };
    let stop = move |_: &(), _: Option<&()>, _: Option<()>| {
        session.end_suspense();
        flights.clear();
    };
    let leaps = move || {
        session.jumps.track();
        session.looking_at.track();
    };
    Effect::watch(leaps, stop, false);
    Effect::new(move |earlier: Option<Option<Seat>>| {
        let (viewer, fresh) = (session.viewer.get(), session.fresh.read());
        // What one seat was shown must not go on for the next.
        if earlier != Some(viewer) {
            flights.clear();
        }
        stage.maybe_update(|stage| std::mem::take(stage) > 0);
        if reveal.read_untracked().is_none() && !fresh.is_empty() {
            show(fresh.iter().flat_map(|step| &step.events).copied().collect());
        }
        viewer
    });
    Effect::new(move || {
        // With no reveal nothing reads the stage, so nothing has to wake.
        let Some(now) = reveal.get() else { return *stage.write_untracked() = 0 };
        if session.is_hurried() {
            return session.end_suspense();
        }
        show(now.shown());
        let pause = now.beats() * untrack(|| setting(|settings| settings.pace.beat_ms()));
        let is_last = now.stages().nth(1).is_none();
        let go_on = move || if is_last { session.end_suspense() } else { *stage.write() += 1 };
        if let Ok(timer) = set_timeout_with_handle(go_on, Duration::from_millis(pause as u64)) {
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
        Anchor::Ahu(seat) => format!(".moai [data-ahu='{seat}']"),
        Anchor::Spot(name) => format!(".moai [data-spot='{name}']"),
    }]
}
