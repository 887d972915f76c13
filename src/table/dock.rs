//! The strip under the table. It takes room of its own, so that it never covers a control.

use cairn_core::Seat;
use cairn_session::Upcoming;
use leptos::ev::KeyboardEvent;
use leptos::html::Section;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::frame::Frame;
use super::hint::{Hints, hint_bar};
use super::panel::Panel;
use super::{Table, curtain, history};
use crate::route::Route;
use crate::session::Session;
use crate::text::t;
use crate::ui::{Button, is_sheet_open};

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Nothing,
    History,
    Hints,
    Curtain(Seat),
    SeatChoice,
    Elsewhere(Seat),
    Over,
}

pub(super) fn dock<G: Table>(session: Session<G>, frame: Frame) -> impl IntoView {
    let content = Memo::new(move |_| match session.upcoming.get() {
        _ if session.looking_at.get().is_some() => Content::History,
        Upcoming::Curtain(seat) => Content::Curtain(seat),
        Upcoming::SeatChoice => Content::SeatChoice,
        Upcoming::Elsewhere(seat) => Content::Elsewhere(seat),
        Upcoming::Over => Content::Over,
        _ if frame.hints.with(|hints: &Hints| hints.are_current(session)) => Content::Hints,
        _ => Content::Nothing,
    });
    move || {
        let content = content.get();
        session.header.track();
        untrack(|| match content {
            Content::Nothing => ().into_any(),
            Content::History => history::history_bar(session),
            Content::Hints => hint_bar(session, frame.hints),
            Content::Curtain(seat) => curtain::curtain(session, frame, seat),
            Content::SeatChoice => curtain::seat_choice(session),
            Content::Elsewhere(seat) => elsewhere(session, frame, seat),
            Content::Over => game_over(session, frame),
        })
    }
}

#[component]
pub(super) fn Bar(
    text: String,
    #[prop(into, optional)] class: String,
    /// Moves the focus to its first button, as nothing else can go on.
    #[prop(optional)]
    takes_focus: bool,
    children: Children,
) -> impl IntoView {
    let bar = NodeRef::<Section>::new();
    let focus = |bar: web_sys::HtmlElement| {
        if !is_sheet_open()
            && let Ok(Some(button)) = bar.query_selector("button")
        {
            let _ = button.unchecked_into::<web_sys::HtmlElement>().focus();
        }
    };
    if takes_focus {
        // Focusing lays the page out, which is done once if it waits for the frame.
        bar.on_load(move |bar| request_animation_frame(move || focus(bar)));
    }
    let label = text.clone();
    view! {
        <section class=format!("dock {class}") aria-label=label node_ref=bar on:keydown=ignore_held_enter>
            <p class="dock-text">{text}</p>
            <div class="dock-actions">{children()}</div>
        </section>
    }
}

/// An Enter still held from the last move must not press the button that has just taken the focus.
fn ignore_held_enter(event: KeyboardEvent) {
    if event.repeat() && event.key() == "Enter" {
        event.prevent_default();
    }
}

fn elsewhere<G: Table>(session: Session<G>, frame: Frame, seat: Seat) -> AnyView {
    view! {
        <Bar text=t!("waiting-for", name = session.name(seat)) takes_focus=true>
            <Button icon="link" class="primary" label=t!("send-link") on_press=frame.opener(Panel::Share) />
        </Bar>
    }
    .into_any()
}

fn game_over<G: Table>(session: Session<G>, frame: Frame) -> AnyView {
    let winners = session.with_record(|record| record.position().winners());
    let names: Vec<String> = winners.into_iter().map(|seat| session.name(seat)).collect();
    let rematch = move || crate::new_game::start::<G>(session.header.get_untracked(), None);
    view! {
        <Bar class="over" text=t!("winners", count = names.len(), names = names)>
            {crate::daily::result_button(G::NAME)}
            <Button icon="stats" label=t!("review") on_press=frame.opener(Panel::Review) />
            <Button icon="rematch" label=t!("rematch") on_press=rematch />
            <Button icon="plus" class="primary" label=t!("new-game") on_press=|| Route::New(G::NAME.into()).go() />
        </Bar>
    }
    .into_any()
}
