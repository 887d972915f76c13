use cairn_sitting::{Sitting, Upcoming};
use leptos::ev::{KeyboardEvent, keydown};
use leptos::prelude::*;

use super::announcements::announcements;
use super::dock::dock;
use super::hint::Hints;
use super::panel::{open_panel, question};
use super::resign::announce_resignations;
use super::sequel::sequel;
use super::stake::Stake;
use super::state::{Frame, Offers};
use super::top_bar::top_bar;
use super::undo::undo;
use super::{history, own_rules};
use crate::kit::{Banner, Button, is_sheet_open, key_name};
use crate::platform::boot::game_on_screen;
use crate::platform::words::t;
use crate::session::{Session, Slots, TableGame};

/// A game's whole screen. The table's box never changes its size, whatever the frame shows.
pub(crate) fn frame<G: TableGame>(session: Session<G>, offers: Offers) -> AnyView {
    let Offers {
        coach,
        goal,
        banners,
        chip,
        menu,
        waiting,
        verdict,
        summary,
        over,
        branch,
        take_back,
    } = offers;
    let (panel, menu) = (RwSignal::new(None), StoredValue::new(menu));
    let (is_coached, has_goal) = (coach.is_some(), goal.is_some());
    let frame =
        Frame { panel, stake: Stake::default(), menu, waiting, branch, take_back, is_coached };
    announce_resignations(session);
    let hints = Hints::new(session);
    let title = t!(format!("game-{}", G::NAME));
    document().set_title(&t!("page-title", page = title.as_str()));
    game_on_screen(record_text(session));
    let keys = window_event_listener(keydown, move |event| on_key(session, frame, &event));
    on_cleanup(move || keys.remove());
    let worker_banner = move || {
        session.has_worker_failed().then(|| match session.is_stalled() {
            true => view! {
                <Banner text=t!("worker-stalled")>
                    <Button label=t!("worker-again") on_press=move || session.think_again() />
                </Banner>
            }
            .into_any(),
            false => view! { <Banner text=t!("worker-failed") closable=true /> }.into_any(),
        })
    };
    // A challenge's goal tells of its twist.
    let own_rules = (!has_goal).then(|| own_rules::note(session, frame));
    let aside =
        view! { <div class="aside">{own_rules} {worker_banner} {banners} {hints.cards()}</div> };
    let sequel = Some(sequel(session, verdict, summary, over));
    let slots = Slots { dock: dock(session, frame), aside: aside.into_any(), sequel };
    let upcoming = Memo::new(move |_| upcoming_name(session.upcoming.get()));
    view! {
        <main class=format!("frame frame-{}", G::NAME) class:is-coached=is_coached class:has-goal=has_goal class:has-hints=hints.are_open data-upcoming=upcoming>
            <h1 class="visually-hidden">{title}</h1>
            {top_bar(session, frame, hints, chip)}
            {coach}
            {goal}
            <div class="frame-table">{G::table(session, slots)}</div>
            {announcements(session)}
            {move || frame.panel.get().map(|panel| untrack(|| open_panel(session, frame, panel)))}
            {question(session)}
            {frame.stake.question()}
        </main>
    }
    .into_any()
}

/// A table without the frame's bar, dock and hints, for a screen that has its own.
pub(crate) fn bare_table<G: TableGame>(session: Session<G>) -> AnyView {
    game_on_screen(record_text(session));
    let slots = Slots { dock: ().into_any(), aside: ().into_any(), sequel: None };
    (G::table(session, slots), announcements(session), question(session)).into_any()
}

/// The record for the fault screen. A move adds its line to what was printed before.
fn record_text<G: TableGame>(session: Session<G>) -> impl Fn() -> String {
    let printed = StoredValue::new((None, 0, String::new()));
    move || {
        let basis = Some((
            session.with_sitting(Sitting::rewrites),
            session.header.get(),
            session.resignations(),
        ));
        let (last_basis, count, text) = &mut *printed.write_value();
        session.with_record(|record| {
            match *last_basis == basis && *count > 0 {
                true => text.extend(record.moves()[*count..].iter().map(|mv| format!("{mv}\n"))),
                false => *text = record.to_string(),
            }
            (*last_basis, *count) = (basis, record.moves().len());
        });
        text.clone()
    }
}

pub(crate) fn upcoming_name<Move>(upcoming: Upcoming<Move>) -> &'static str {
    match upcoming {
        Upcoming::Move(_) | Upcoming::Thought(..) => "busy",
        Upcoming::Decision(_) => "decision",
        Upcoming::Curtain(_) => "curtain",
        Upcoming::Elsewhere(_) => "elsewhere",
        Upcoming::SeatChoice => "seat-choice",
        Upcoming::Over => "over",
    }
}

fn on_key<G: TableGame>(session: Session<G>, frame: Frame, event: &KeyboardEvent) {
    if is_sheet_open() || event.default_prevented() {
        return;
    }
    if session.looking_at.get_untracked().is_some() {
        return history::on_key(session, event);
    }
    // AltGr, which types a letter, arrives as Ctrl with Alt.
    if (event.ctrl_key() || event.meta_key()) && !event.alt_key() {
        match (key_name(event).as_str(), event.shift_key()) {
            ("z", false) => undo(session, frame),
            // Cmd+Y opens the browser's history.
            ("y", _) if event.meta_key() => return,
            ("z", true) | ("y", false) => session.jump(Sitting::redo),
            _ => return,
        }
        event.prevent_default();
    }
}
