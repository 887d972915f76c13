//! The events as sentences: in the log, and for screen readers as they happen.

use cairn_core::{Next, Seat};
use cairn_session::Step;
use leptos::prelude::*;

use super::Table;
use crate::session::Session;
use crate::text::{say, t};
use crate::ui::Button;

/// Lines are put into words only when they are shown, this many steps at a time.
const PAGE: usize = 40;
const ANNOUNCEMENTS_KEPT: usize = 12;

fn lines<G: Table>(session: Session<G>, step: &Step<G>) -> Vec<String> {
    let messages = step.events.iter().filter_map(|event| G::describe(event, session));
    messages.map(|message| say(&message)).collect()
}

/// What has happened, the latest first. It scrolls within the box that it is given.
pub(crate) fn log<G: Table>(session: Session<G>) -> AnyView {
    let length = RwSignal::new(PAGE);
    let is_over = Memo::new(move |_| session.next.get() == Next::Over);
    let places = move || (0..session.steps.read().len()).rev().take(length.get());
    // Another viewer or an undo may change a step in its place. Only that one is worded anew.
    let entry = move |place: usize| {
        let step = Memo::new(move |_| session.steps.read().get(place).cloned());
        move || {
            session.header.track();
            is_over.track();
            let step = step.get()?;
            let class = step.mover.map_or("by-chance".to_owned(), crate::ui::seat_class);
            let line = |line| view! { <li class=class.clone()>{line}</li> };
            Some(untrack(|| lines(session, &step)).into_iter().rev().map(line).collect_view())
        }
    };
    view! {
        <div class="log" role="group" aria-label=t!("log") tabindex="0">
            <ul><For each=places key=|place| *place children=entry /></ul>
            <Show when={move || session.steps.read().len() > length.get()}>
                <Button class="quiet" label=t!("log-earlier") on_press=move || *length.write() *= 4 />
            </Show>
        </div>
    }
    .into_any()
}

pub(super) fn announcements<G: Table>(session: Session<G>) -> impl IntoView {
    let spoken = RwSignal::new(Vec::<(usize, String)>::new());
    Effect::new(move |listener: Option<Option<Seat>>| {
        let (viewer, fresh) = (session.viewer.get(), session.fresh.get());
        let mut spoken = spoken.write();
        // What was said to one person must not stay in the page for the next.
        if G::HAS_SECRETS && listener != Some(viewer) {
            spoken.clear();
        }
        let text =
            untrack(|| fresh.iter().flat_map(|step| lines(session, step)).collect::<Vec<_>>());
        if !text.is_empty() {
            let number = spoken.last().map_or(0, |(number, _)| number + 1);
            spoken.push((number, text.join(" ")));
            spoken.retain(|(older, _)| older + ANNOUNCEMENTS_KEPT > number);
        }
        viewer
    });
    view! {
        <div class="visually-hidden" role="log" aria-label=t!("announcements")>
            <For each=move || spoken.get() key=Clone::clone let:entry>
                <p>{entry.1}</p>
            </For>
        </div>
    }
}
