//! What has happened, in sentences. A change touches only the lines that it adds or alters.

use std::sync::Arc;

use cairn_core::Seat;
use leptos::html::Ul;
use leptos::prelude::*;
use web_sys::Element;

use crate::kit::{Button, seat_class};
use crate::platform::paint::after_paint;
use crate::platform::words::t;
use crate::session::{Session, TableGame};

/// Lines are put into words only when they are shown, this many steps at a time.
const PAGE: usize = 40;

/// A step that is in the list, with an item for each of its lines.
struct Told {
    place: usize,
    mover: Option<Seat>,
    lines: Arc<[String]>,
    items: Vec<Element>,
}

/// The latest line comes first. It scrolls within the box that it is given.
pub(crate) fn log<G: TableGame>(session: Session<G>) -> AnyView {
    let (list, length) = (NodeRef::<Ul>::new(), RwSignal::new(PAGE));
    let told = StoredValue::new_local(Vec::new());
    let is_due = Trigger::new();
    let retell = move |&length: &usize, _: Option<&usize>, _: Option<()>| {
        if let Some(list) = list.get_untracked() {
            tell(session, &list, &mut told.write_value(), length);
        }
    };
    let wanted = move || {
        is_due.track();
        length.get()
    };
    Effect::watch(wanted, retell, false);
    // Another viewer must not find the old lines, but the paint need not wait for new ones.
    Effect::new(move |before: Option<_>| {
        let now = (session.wording.get(), session.looking_at.get());
        session.steps.track();
        session.is_in_suspense();
        match before {
            Some(before) if before != now => is_due.notify(),
            _ => after_paint(move || is_due.notify()),
        }
        now
    });
    let has_more = Memo::new(move |_| session.steps.read().len() > length.get());
    view! {
        <div class="log" role="group" aria-label=t!("log") tabindex="0">
            <ul node_ref=list />
            <Show when=move || has_more.get()>
                <Button class="quiet" label=t!("log-earlier") on_press=move || *length.write() *= 4 />
            </Show>
        </div>
    }
    .into_any()
}

impl Drop for Told {
    fn drop(&mut self) {
        self.items.iter().for_each(Element::remove);
    }
}

/// Makes the list hold the last `length` steps, as they now read.
fn tell<G: TableGame>(session: Session<G>, list: &Element, told: &mut Vec<Told>, length: usize) {
    let end = untrack(|| session.told_steps());
    let step = |place: usize| {
        let mover = session.steps.read_untracked().get(place).and_then(|step| step.mover);
        Told { place, mover, lines: session.lines(place), items: Vec::new() }
    };
    draw(list, told, (end.saturating_sub(length)..end).map(step).collect());
}

/// A step that reads as it did keeps its items.
fn draw(list: &Element, told: &mut Vec<Told>, steps: Vec<Told>) {
    let mut before = std::mem::replace(told, steps).into_iter().peekable();
    let mut below: Option<Element> = None;
    for step in told {
        while before.next_if(|old| old.place < step.place).is_some() {}
        match before.next_if(|old| old.place == step.place) {
            Some(mut old) if old.mover == step.mover && old.lines == step.lines => {
                step.items = std::mem::take(&mut old.items);
                below = step.items.last().cloned().or(below);
            }
            _ => {
                for line in step.lines.iter() {
                    let Ok(item) = document().create_element("li") else { continue };
                    item.set_class_name(&step.mover.map_or("by-chance".to_owned(), seat_class));
                    item.set_text_content(Some(line));
                    let _ = list.insert_before(&item, below.as_deref());
                    below = Some(item.clone());
                    step.items.push(item);
                }
            }
        }
    }
}
