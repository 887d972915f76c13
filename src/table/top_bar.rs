use cairn_core::{Next, Seat};
use cairn_sitting::{Sitting, Upcoming};
use leptos::prelude::*;

use super::hint::Hints;
use super::remarks::{Saying, listen, remark};
use super::stake::Cost;
use super::state::{Entry, Frame, Panel};
use super::undo::undo;
use crate::kit::{Icon, IconButton, MuteButton, notify, sprite};
use crate::platform::route::Route;
use crate::platform::words::t;
use crate::session::{Session, TableGame};

pub(super) fn top_bar<G: TableGame>(
    session: Session<G>,
    frame: Frame,
    hints: Hints<G>,
    chip: Option<AnyView>,
) -> AnyView {
    let cannot = move |can: fn(&Sitting<G>) -> bool| {
        Memo::new(move |_| session.looking_at.get().is_some() || !session.with_sitting(can))
    };
    let is_busy = Memo::new(move |_| session.is_busy());
    let ask_for_hints = Callback::new(move |()| hints.ask());
    // A grey button would not say why.
    let refusal = Memo::new(move |_| {
        let is_due =
            session.viewer.get().is_some_and(|seat| session.seats_to_move().contains(&seat));
        match session.actor.get() {
            Some(_) if !session.allows_hints() => Some(t!("live-hints-off")),
            None if is_due && session.seats_to_move().len() > 1 => {
                Some(match session.allows_hints() {
                    true => t!("live-hint-in-turn"),
                    false => t!("live-hints-off"),
                })
            }
            _ => None,
        }
    });
    let ask_for_hint = move || match refusal.get_untracked() {
        Some(reason) => notify(reason),
        None => frame.stake.ask(Cost::of_help(session), t!("stake-hint"), ask_for_hints),
    };
    let first_entry = |Entry { icon, label, .. }| {
        view! { <IconButton icon class="roomy" label on_press=frame.opener(Panel::Offered(0)) /> }
    };
    let has_chip = chip.is_some();
    // In a tutorial, the coach does the talking.
    let saying = if frame.is_coached { Saying::default() } else { listen(session) };
    view! {
        <div class="top-bar">
            <a class="icon-button roomy" href=Route::Home.href() aria-label=t!("home-link")>
                <Icon name="home" />
            </a>
            <div class="top-middle" class:has-chip=has_chip class:has-remark=move || saying.read().is_some()>
                {status(session)} {remark(saying)} {chip} {hints.controls()}
            </div>
            <IconButton icon="undo" label=t!("undo") repeats=true disabled=cannot(Sitting::can_undo) on_press=move || undo(session, frame) />
            <IconButton icon="redo" label=t!("redo") repeats=true disabled=cannot(Sitting::can_redo) on_press=move || session.jump(Sitting::redo) />
            <span class="top-slot" hidden=move || !is_busy.get()>
                <IconButton icon="skip" label=t!("skip") on_press=move || session.hurry() />
            </span>
            <span class="top-slot top-hint" hidden=is_busy>
                <IconButton
                    icon="hint"
                    label=t!("hint")
                    disabled=Signal::derive(move || session.actor.get().is_none() && refusal.read().is_none())
                    on_press=ask_for_hint
                />
            </span>
            <IconButton icon="log" class="roomy" label=t!("log") on_press=frame.opener(Panel::Log) />
            {frame.menu.read_value().first().cloned().map(first_entry)}
            <IconButton icon="rules" class="roomy" label=t!("rules") on_press=frame.opener(Panel::Rules) />
            <MuteButton class="icon-button roomy" />
            <IconButton icon="menu" label=t!("menu") on_press=frame.opener(Panel::Menu) />
        </div>
    }
    .into_any()
}

fn status<G: TableGame>(session: Session<G>) -> impl IntoView {
    let due = Memo::new(move |_| session.seats_to_move());
    let named = move || due.read().first().copied();
    let is_thinking = Memo::new(move |_| {
        matches!(session.upcoming.get(), Upcoming::Thought(..)) && !session.is_stalled()
    });
    let text = move || match (named(), session.next.get()) {
        _ if due.read().len() > 2 => t!("status-many-turns", count = due.read().len()),
        _ if due.read().len() > 1 => {
            t!(
                "status-turns",
                names = Vec::from_iter(due.get().into_iter().map(|seat| session.name(seat)))
            )
        }
        (Some(seat), _) if session.has_resigned(seat) => {
            t!("resign-standing-in", name = session.name(seat))
        }
        (Some(seat), _) if is_thinking.get() => t!("status-thinking", name = session.name(seat)),
        (Some(seat), _) => t!("status-turn", name = session.name(seat)),
        (None, Next::Over) => t!("status-over"),
        (None, _) if session.is_in_suspense() => t!("status-suspense"),
        (None, Next::Chance) => t!("status-chance"),
        (None, Next::Seat(_)) => t!("status-unnamed"),
    };
    let seat = move || named().unwrap_or(Seat::FIRST);
    view! {
        <p class="top-status">
            <svg class=move || format!("emblem seat-{}", seat()) aria-hidden="true" style:visibility=move || named().map_or("hidden", |_| "visible")>
                <use href=move || sprite(&format!("pieces.svg#emblem-{}", seat())) />
            </svg>
            <span>{text}</span>
        </p>
    }
}
