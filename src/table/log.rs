//! What has happened, in sentences. A change touches only the lines that it adds or alters.

use std::collections::VecDeque;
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
    let told = StoredValue::new_local(VecDeque::new());
    let extend = move || {
        if let Some(list) = list.try_get_untracked().flatten() {
            extend(session, &list, &mut told.write_value(), length.get_untracked());
        }
    };
    // Another viewer must not find the old lines, but the paint need not wait for new ones.
    Effect::new(move |before: Option<_>| {
        let now = (session.wording.get(), session.looking_at.get());
        if before.as_ref() != Some(&now) {
            correct(session, &mut told.write_value());
        }
        session.steps.track();
        session.is_in_suspense();
        length.track();
        after_paint(extend);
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

/// Rewords the lines that now read otherwise, and drops the steps from the first that is another.
fn correct<G: TableGame>(session: Session<G>, told: &mut VecDeque<Told>) {
    let reword = |step: &mut Told| {
        let mover = session.steps.read_untracked().get(step.place)?.mover;
        let lines = Some(session.lines(step.place))
            .filter(|lines| lines.len() == step.lines.len() && mover == step.mover)?;
        for ((item, old), new) in step.items.iter().zip(step.lines.iter()).zip(lines.iter()) {
            if old != new {
                item.set_text_content(Some(new));
            }
        }
        step.lines = lines;
        Some(())
    };
    let sound = told.iter_mut().map_while(reword).count();
    told.truncate(sound);
}

/// Makes the list hold the last `length` steps.
fn extend<G: TableGame>(
    session: Session<G>,
    list: &Element,
    told: &mut VecDeque<Told>,
    length: usize,
) {
    let end = untrack(|| session.told_steps());
    let start = end.saturating_sub(length);
    told.retain(|step| (start..end).contains(&step.place));
    if told.front().is_some_and(|oldest| oldest.place != start) {
        told.clear();
    }
    for place in start + told.len()..end {
        let (mover, lines) = (session.steps.read_untracked()[place].mover, session.lines(place));
        let item = |line: &String| {
            let item = document().create_element("li").ok()?;
            item.set_class_name(&mover.map_or("by-chance".to_owned(), seat_class));
            item.set_text_content(Some(line));
            list.prepend_with_node_1(&item).ok().map(|()| item)
        };
        told.push_back(Told {
            place,
            mover,
            items: lines.iter().filter_map(item).collect(),
            lines,
        });
    }
}
