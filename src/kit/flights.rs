//! Pieces that fly across the table, so that one sees where a thing came from.

use std::time::Duration;

use leptos::prelude::*;

use super::keys::centre;
use crate::platform::paint::after_paint;
use crate::platform::settings::setting;

/// How far a piece with no destination rises as it fades, in pixels.
const RISE: f64 = 46.0;
/// In beats, as `pieces.css` has it.
const FLIGHT_TIME: f32 = 1.2;

/// A place is a list of selectors, of which the first that is on screen counts.
pub(crate) struct Flight {
    pub(crate) picture: ViewFn,
    pub(crate) from: Vec<String>,
    /// With none, the piece rises and fades.
    pub(crate) to: Option<Vec<String>>,
    /// In beats, and at most one.
    pub(crate) delay: f32,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Flights {
    flying: RwSignal<Vec<(u32, ViewFn, String)>>,
    launched: StoredValue<u32>,
    clearings: StoredValue<u32>,
}

impl Flights {
    /// Runs `plan` after the paint, unless motion is unwanted, and lets its pieces fly.
    pub(crate) fn launch(self, plan: impl FnOnce() -> Vec<Flight> + 'static) {
        let clearings = self.clearings.get_value();
        after_paint(move || {
            if self.clearings.try_get_value() != Some(clearings) || is_motion_unwanted() {
                return;
            }
            let (first, mut last_start) = (self.launched.get_value() + 1, 0.0_f32);
            let routed = untrack(plan).into_iter().filter_map(|flight| {
                *self.launched.write_value() += 1;
                let route = route(&flight)?;
                last_start = last_start.max(flight.delay);
                Some((self.launched.get_value(), flight.picture, route))
            });
            let routed: Vec<_> = routed.collect();
            if routed.is_empty() {
                return;
            }
            self.flying.write().extend(routed);
            // All at once, as each that went by itself would cost a frame.
            let ours = first..=self.launched.get_value();
            let land =
                move || _ = self.flying.try_update(|all| all.retain(|it| !ours.contains(&it.0)));
            let time = Duration::from_millis(((last_start + FLIGHT_TIME) * beat_ms()) as u64);
            after_paint(move || set_timeout(land, time));
        });
    }

    /// Ends every flight at once, also those still to start, as they may show a secret.
    pub(crate) fn clear(self) {
        *self.clearings.write_value() += 1;
        self.flying.maybe_update(|flying| !std::mem::take(flying).is_empty());
    }

    /// The layer that they fly in. No ancestor may be transformed or contained.
    pub(crate) fn layer(self) -> AnyView {
        let flight = |(_, picture, route): (u32, ViewFn, String)| {
            view! { <div class="flight" style=route>{picture.run()}</div> }
        };
        view! {
            <div class="flights" aria-hidden="true">
                <For each=move || self.flying.get() key=|(id, ..)| *id children=flight />
            </div>
        }
        .into_any()
    }
}

pub(crate) fn is_motion_unwanted() -> bool {
    let reduced = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    reduced.is_some_and(|query| query.matches()) || beat_ms() == 0.0
}

fn beat_ms() -> f32 {
    untrack(|| setting(|settings| settings.pace.beat_ms()))
}

fn route(flight: &Flight) -> Option<String> {
    let (x, y) = locate(&flight.from)?;
    let (to_x, to_y) = flight.to.as_deref().map_or(Some((x, y - RISE)), locate)?;
    let [x, y, dx, dy, delay] =
        [x, y, to_x - x, to_y - y, f64::from(flight.delay) * 100.0].map(|number| number as i32);
    Some(format!("left:{x}px;top:{y}px;--dx:{dx}px;--dy:{dy}px;--delay:{delay}"))
}

fn locate(selectors: &[String]) -> Option<(f64, f64)> {
    selectors.iter().find_map(|selector| centre(&document().query_selector(selector).ok()??))
}
