//! What has happened, in sentences. A move only adds its own lines.

use std::ops::Range;

use leptos::html::Ul;
use leptos::prelude::*;
use web_sys::Element;

use crate::kit::{Button, seat_class};
use crate::platform::paint::after_paint;
use crate::platform::words::t;
use crate::session::{Session, TableGame};

/// Lines are put into words only when they are shown, this many steps at a time.
const PAGE: usize = 40;

/// The latest line comes first. It scrolls within the box that it is given.
pub(crate) fn log<G: TableGame>(session: Session<G>) -> AnyView {
    let (list, length) = (NodeRef::<Ul>::new(), RwSignal::new(PAGE));
    // The steps that have their lines in the list. `None` while it waits to be filled afresh.
    let shown = StoredValue::new(None::<Range<usize>>);
    let catch_up = move || {
        let Some(list) = list.try_get_untracked().flatten() else { return };
        let end = session.steps.read_untracked().len();
        let wanted = end.saturating_sub(length.get_untracked())..end;
        show(session, &list, shown.get_value().unwrap_or_default(), wanted.clone());
        shown.set_value(Some(wanted));
    };
    // Another viewer must not find the old lines, but the paint need not wait for the new ones.
    Effect::new(move |before: Option<_>| {
        let now = (session.wording.get(), length.get(), session.looking_at.get());
        session.steps.track();
        match list.get() {
            Some(_) if before.as_ref() == Some(&now) && shown.read_value().is_some() => catch_up(),
            Some(list) => {
                list.set_text_content(None);
                shown.set_value(None);
                after_paint(catch_up);
            }
            None => {}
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

fn show<G: TableGame>(
    session: Session<G>,
    list: &Element,
    shown: Range<usize>,
    wanted: Range<usize>,
) {
    for place in shown.start..wanted.start.min(shown.end) {
        for _ in 0..session.lines(place).len() {
            list.last_element_child().inspect(|oldest| oldest.remove());
        }
    }
    for place in shown.end.max(wanted.start)..wanted.end {
        let mover = session.steps.read_untracked()[place].mover;
        for line in session.lines(place).iter() {
            if let Ok(item) = document().create_element("li") {
                item.set_class_name(&mover.map_or("by-chance".to_owned(), seat_class));
                item.set_text_content(Some(line));
                let _ = list.prepend_with_node_1(&item);
            }
        }
    }
}
