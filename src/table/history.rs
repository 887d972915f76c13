//! Stepping through a game turn by turn, and branching from it or analysing it.

use cairn_core::Record;
use cairn_sitting::turn_starts;
use leptos::ev::KeyboardEvent;
use leptos::html::Input;
use leptos::prelude::*;

use super::stake::Cost;
use super::state::Frame;
use crate::kit::{Button, IconButton, shortcut};
use crate::platform::route::Route;
use crate::platform::words::t;
use crate::session::Session;
use crate::session::TableGame;

/// The moments that the history stops at: before each turn, and the present.
fn stops<G: TableGame>(session: Session<G>) -> Vec<usize> {
    let steps = session.with_sitting(|sitting| sitting.steps(0..usize::MAX));
    let mut stops = turn_starts(&steps);
    stops.push(steps.len());
    stops
}

fn current_stop<G: TableGame>(session: Session<G>, stops: &[usize]) -> usize {
    stops.partition_point(|&stop| stop < session.looking_at.get().unwrap_or(usize::MAX))
}

/// Moves by `turns`, stopping at either end.
fn step<G: TableGame>(session: Session<G>, turns: isize) {
    let stops = stops(session);
    let wanted = current_stop(session, &stops).saturating_add_signed(turns);
    session.fresh.set(Vec::new());
    session.looking_at.set(stops.get(wanted).or(stops.last()).copied());
}

pub(super) fn on_key<G: TableGame>(session: Session<G>, event: &KeyboardEvent) {
    match shortcut(event).as_str() {
        "ArrowLeft" => step(session, -1),
        "ArrowRight" => step(session, 1),
        "Home" => step(session, isize::MIN),
        "End" => step(session, isize::MAX),
        "Escape" => session.looking_at.set(None),
        _ => return,
    }
    event.prevent_default();
}

/// Opens the analysis board, at the review or after so many moves.
pub(super) fn analyse<G: TableGame>(session: Session<G>, at: Option<usize>) {
    let source = match Route::current() {
        Route::Game(key) | Route::Live(key) => key,
        _ => session.with_record(Record::link_fragment),
    };
    Route::Analysis(at.map_or(source.clone(), |at| format!("{source}/{at}"))).go();
}

pub(super) fn history_bar<G: TableGame>(session: Session<G>, frame: Frame) -> AnyView {
    let stops = Memo::new(move |_| stops(session));
    let place = Memo::new(move |_| current_stop(session, &stops.read()));
    let last = move || stops.read().len() - 1;
    let slider = NodeRef::<Input>::new();
    slider.on_load(|slider| drop(slider.focus()));
    let slide = move |event| {
        let wanted = event_target_value(&event).parse::<isize>().unwrap_or_default();
        step(session, wanted - place.get() as isize);
    };
    let button = move |icon, label, turns| {
        view! { <IconButton icon label repeats=true on_press=move || step(session, turns) /> }
    };
    let branch = Callback::new(move |()| {
        session.own_up_to_hint();
        frame.branch.run(session.looking_at.get_untracked().unwrap_or_default())
    });
    // A branch shows no more of a challenge than trying again does.
    let cost = move || Cost::of_help(session).filter(|&cost| cost == Cost::Rating);
    let branch = move || frame.stake.ask(cost(), t!("history-branch"), branch);
    let disabled = Signal::derive(move || !session.allows_hints());
    let caption = move || t!("history-place", turn = place.get(), turns = last());
    view! {
        <section class="dock history" aria-label=t!("history")>
            <div class="history-steps">
                {button("first", t!("history-first"), isize::MIN)}
                {button("previous", t!("history-previous"), -1)}
                <input
                    type="range"
                    min="0"
                    max=last
                    prop:value=place
                    aria-label=t!("history")
                    aria-valuetext=caption
                    node_ref=slider
                    on:input=slide
                />
                {button("next", t!("history-next"), 1)}
                {button("last", t!("history-last"), isize::MAX)}
            </div>
            <p class="dock-text" aria-live="polite">{caption}</p>
            <div class="dock-actions">
                <Button label=t!("board-open") disabled on_press=move || analyse(session, session.looking_at.get_untracked()) />
                <Button label=t!("history-branch") disabled on_press=branch />
                <IconButton icon="close" label=t!("history-close") on_press=move || session.looking_at.set(None) />
            </div>
        </section>
    }
    .into_any()
}
