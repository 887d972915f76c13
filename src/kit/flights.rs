//! Pieces that fly across the table, so that one sees where a thing came from.

use leptos::prelude::*;

use super::keys::centre;
use crate::platform::paint::after_paint;
use crate::platform::settings::setting;

/// How far a piece with no destination rises as it fades, in pixels.
const RISE: f64 = 46.0;

/// A place is a list of selectors, of which the first that is on screen counts.
pub(crate) struct Flight {
    pub(crate) picture: ViewFn,
    pub(crate) from: Vec<String>,
    /// With none, the piece rises and fades.
    pub(crate) to: Option<Vec<String>>,
    /// In beats.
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
            let routed = untrack(plan).into_iter().filter_map(|flight| {
                *self.launched.write_value() += 1;
                let route = route(&flight)?;
                Some((self.launched.get_value(), flight.picture, route))
            });
            let routed: Vec<_> = routed.collect();
            if !routed.is_empty() {
                self.flying.write().extend(routed);
            }
        });
    }

    /// Ends every flight at once, also those still to start, as they may show a secret.
    pub(crate) fn clear(self) {
        *self.clearings.write_value() += 1;
        self.flying.maybe_update(|flying| !std::mem::take(flying).is_empty());
    }

    /// The layer that they fly in. No ancestor may be transformed or contained.
    pub(crate) fn layer(self) -> AnyView {
        let flight = move |(id, picture, route): (u32, ViewFn, String)| {
            let land = move |_| self.flying.write().retain(|(other, ..)| *other != id);
            view! { <div class="flight" style=route on:animationend=land>{picture.run()}</div> }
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
    reduced.is_some_and(|query| query.matches())
        || untrack(|| setting(|settings| settings.pace.beat_ms())) == 0.0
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
