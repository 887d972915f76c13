//! The events as sentences for screen readers, as they happen.

use leptos::prelude::*;

use crate::platform::paint::after_paint;
use crate::platform::words::t;
use crate::session::{Session, TableGame};

const KEPT: usize = 12;

pub(super) fn announcements<G: TableGame>(session: Session<G>) -> impl IntoView {
    let spoken = RwSignal::new(Vec::<(usize, String)>::new());
    // What was said to one person must not stay in the page for the next.
    Effect::new(move || {
        if G::HAS_SECRETS {
            session.viewer.with(|_| spoken.write().clear());
        }
    });
    // Each run hands the next one the step that it had to hold back.
    Effect::new(move |held: Option<Option<usize>>| {
        let (count, is_holding) = (session.fresh.read().len(), session.is_in_suspense());
        let (all, end) = untrack(|| (session.steps.read().len(), session.told_steps()));
        let start = held.flatten().filter(|_| count > 0).unwrap_or(all.saturating_sub(count));
        after_paint(move || {
            if spoken.is_disposed() {
                return;
            }
            let lines: Vec<_> =
                (start..end).flat_map(|place| session.lines(place).to_vec()).collect();
            if !lines.is_empty() {
                let mut spoken = spoken.write();
                let number = spoken.last().map_or(0, |(number, _)| number + 1);
                spoken.push((number, lines.join(" ")));
                spoken.retain(|(older, _)| older + KEPT > number);
            }
        });
        is_holding.then_some(end)
    });
    view! {
        <div class="visually-hidden announcements" role="log" aria-label=t!("announcements")>
            <For each=move || spoken.get() key=Clone::clone let:entry>
                <p>{entry.1}</p>
            </For>
        </div>
    }
}
