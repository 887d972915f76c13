use cairn_core::Next;
use cairn_session::{Sitting, UndoCost, Upcoming};
use leptos::ev::{KeyboardEvent, keydown};
use leptos::prelude::*;

use super::dock::dock;
use super::hint::{Hints, ask_for_hints};
use super::log::announcements;
use super::panel::{Panel, open_panel};
use super::{Table, history};
use crate::route::Route;
use crate::session::Session;
use crate::text::t;
use crate::ui::{Banner, Emblem, Icon, IconButton, is_sheet_open};

/// What the frame has open, besides the session.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) panel: RwSignal<Option<Panel>>,
    pub(super) hints: RwSignal<Hints>,
}

impl Frame {
    pub(super) fn opener(self, panel: Panel) -> impl Fn() + Copy + Send + Sync {
        move || self.panel.set(Some(panel))
    }

    pub(super) fn closer(self) -> impl Fn() + Copy + Send + Sync {
        move || self.panel.set(None)
    }
}

/// A game's whole screen: the top bar, `aside` (a warning or a tutorial's card), the table, the dock.
pub(crate) fn frame_with<G: Table>(session: Session<G>, aside: AnyView) -> AnyView {
    let frame = Frame { panel: RwSignal::new(None), hints: RwSignal::default() };
    let title = t!(format!("game-{}", G::NAME));
    document().set_title(&t!("page-title", page = title.as_str()));
    crate::offline::game_on_screen(move || session.with_record(ToString::to_string));
    let keys = window_event_listener(keydown, move |event| on_key(session, frame, &event));
    on_cleanup(move || keys.remove());
    let worker_banner =
        move || session.has_worker_failed().then(|| view! { <Banner text=t!("worker-failed") /> });
    view! {
        <main class=format!("frame frame-{}", G::NAME) data-upcoming=move || upcoming_name(session)>
            <h1 class="visually-hidden">{title}</h1>
            {top_bar(session, frame)}
            {worker_banner}
            {aside}
            <div class="frame-table">{G::table(session)}</div>
            {dock(session, frame)}
            {announcements(session)}
            {move || frame.panel.get().map(|panel| untrack(|| open_panel(session, frame, panel)))}
        </main>
    }
    .into_any()
}

fn upcoming_name<G: Table>(session: Session<G>) -> &'static str {
    match session.upcoming.get() {
        Upcoming::Move(_) | Upcoming::Thought(..) => "busy",
        Upcoming::Decision(_) => "decision",
        Upcoming::Curtain(_) => "curtain",
        Upcoming::Elsewhere(_) => "elsewhere",
        Upcoming::SeatChoice => "seat-choice",
        Upcoming::Over => "over",
    }
}

fn top_bar<G: Table>(session: Session<G>, frame: Frame) -> impl IntoView {
    let cannot = move |can: fn(&Sitting<G>) -> bool| {
        Signal::derive(move || session.looking_at.get().is_some() || !session.with_sitting(can))
    };
    let is_busy = Memo::new(move |_| session.is_busy());
    let skip_or_hint = move || match is_busy.get() {
        true => session.hurry(),
        false => ask_for_hints(session, frame.hints),
    };
    view! {
        <div class="top-bar">
            <a class="icon-button roomy" href=Route::Home.href() aria-label=t!("home-link")>
                <Icon name="home" />
            </a>
            <p class="top-status">{move || status(session)}</p>
            <IconButton
                icon="undo"
                label=t!("undo")
                disabled=cannot(Sitting::can_undo)
                on_press=move || undo(session, frame)
            />
            <IconButton
                icon="redo"
                label=t!("redo")
                disabled=cannot(Sitting::can_redo)
                on_press=move || session.jump(Sitting::redo)
            />
            <IconButton icon="skip" class="while-busy" label=t!("skip") on_press=skip_or_hint />
            <IconButton
                icon="hint"
                class="unless-busy"
                label=t!("hint")
                disabled=Signal::derive(move || session.actor.get().is_none())
                on_press=skip_or_hint
            />
            <IconButton icon="log" class="roomy" label=t!("log") on_press=frame.opener(Panel::Log) />
            <IconButton icon="share" class="roomy" label=t!("share") on_press=frame.opener(Panel::Share) />
            <IconButton icon="rules" label=t!("rules") on_press=frame.opener(Panel::Rules) />
            <IconButton icon="menu" label=t!("menu") on_press=frame.opener(Panel::Menu) />
        </div>
    }
}

fn status<G: Table>(session: Session<G>) -> impl IntoView {
    let next = session.next.get();
    let is_thinking = matches!(session.upcoming.get(), Upcoming::Thought(..));
    let text = match next {
        Next::Over => t!("status-over"),
        Next::Chance => t!("status-chance"),
        Next::Seat(seat) if is_thinking => t!("status-thinking", name = session.name(seat)),
        Next::Seat(seat) => t!("status-turn", name = session.name(seat)),
    };
    view! {
        {next.seat().map(|seat| view! { <Emblem seat /> })}
        <span>{text}</span>
    }
}

fn undo<G: Table>(session: Session<G>, frame: Frame) {
    match untrack(|| session.with_sitting(Sitting::undo_cost)) {
        Some(UndoCost::Free) => session.jump(Sitting::undo),
        Some(cost) => frame.panel.set(Some(Panel::Undo(cost))),
        None => {}
    }
}

fn on_key<G: Table>(session: Session<G>, frame: Frame, event: &KeyboardEvent) {
    if is_sheet_open() || event.default_prevented() {
        return;
    }
    if session.looking_at.get_untracked().is_some() {
        return history::on_key(session, event);
    }
    if event.ctrl_key() || event.meta_key() {
        match (event.key().to_lowercase().as_str(), event.shift_key()) {
            ("z", false) => undo(session, frame),
            ("z", true) | ("y", false) => session.jump(Sitting::redo),
            _ => return,
        }
        event.prevent_default();
    }
}
