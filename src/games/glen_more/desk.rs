//! The desk: what to do next, or what is selected, beside the End turn button.

use cairn_core::Message;
use cairn_glen_more::{GlenMore, Move, Phase};
use cairn_glen_more_table::{
    Amount, Choice, Desk, Note, Picture, Selection, Shape, Tap, Tone, closing_moves, unused, words,
};
use leptos::html::Div;
use leptos::prelude::*;

use super::explain::help;
use super::face;
use super::pieces::{beside, flag, sentences};
use super::state::{Settled, State, change, wants_free_gains};
use crate::games::pool::pool;
use crate::games::sketch::{Sketch, sketched};
use crate::kit::{IconButton, seat_class};
use crate::platform::paint::after_paint;
use crate::platform::words::{say, t};
use crate::session::TableGame;

/// How many lines of the log a phone's desk shows while others play.
const RECENT_LINES: usize = 3;

pub(super) fn desk(state: State) -> AnyView {
    let name = move |seat| state.name(seat);
    let worked_out = move || state.with_scene(|scene| Desk::of(scene, &name));
    let desk = RwSignal::new(untrack(worked_out));
    Effect::new(move || {
        state.with_scene(|scene| name(scene.shown));
        state.after_tap(move || _ = change(desk, worked_out()));
    });
    let heading = Memo::new(move |_| desk.with(|desk| (desk.title.clone(), desk.subject)));
    let notes = Memo::new(move |_| desk.read().notes.clone());
    let choices = Memo::new(move |_| {
        let advice = state.session.advice.read();
        desk.read().choices.iter().map(|choice| (choice.clone(), choice.follows(&advice))).collect()
    });
    let repay = Memo::new(move |_| desk.read().repay.clone());
    let scroller = NodeRef::<Div>::new();
    let is_scrolled = StoredValue::new(false);
    Effect::new(move || {
        heading.read();
        if let Some(scroller) = scroller.get_untracked().filter(|_| is_scrolled.get_value()) {
            after_paint(move || scroller.set_scroll_top(0));
        }
    });
    view! {
        <section class="gm-desk" aria-label=t!("gm-turn") data-selected=move || flag(heading.read().1.is_some())>
            <div class="gm-desk-scroller" tabindex="0" node_ref=scroller on:scroll=move |event| is_scrolled.set_value(event_target::<web_sys::Element>(&event).scroll_top() > 0)>
                <div class="gm-desk-body">
                    {sketched(move || icon("gm-subject pictured", heading.read().1.map(face::of)))}
                    <h2>{move || say(&heading.read().0)}</h2>
                    {pool(notes, note)}
                    {recent(state)}
                    <div class="gm-choices">{pool(choices, move |(it, is_advised), is_used| choice(state, it, *is_advised, is_used))}</div>
                    {preview(state, desk)}
                    {sketched(move || line("gm-help", None, heading.read().1.and_then(help).as_ref()))}
                </div>
                <div class="gm-desk-end" />
            </div>
            <IconButton icon="close" class="gm-deselect" label=t!("gm-deselect") on_press=move || state.select(Selection::Nothing) />
            <button
                type="button"
                class="button gm-repay"
                hidden=move || repay.read().is_none()
                on:click=move |_| repay.get_untracked().into_iter().for_each(|tap| state.tap(tap))
            >
                {t!("gm-change-payment")}
            </button>
            {end_button(state)}
            {status(desk)}
        </section>
    }
    .into_any()
}

/// Hidden if there is no face.
fn icon(class: &str, face: Option<String>) -> Sketch {
    Sketch::new("i", class).flag("hidden", face.is_none()).maybe("data-face", face.as_deref())
}

/// A line of text. One that is hidden says nothing, to a search of the page either.
fn line(class: &str, tone: Option<&str>, text: Option<&Message>) -> Sketch {
    let line = Sketch::new("p", class).maybe("data-tone", tone).flag("hidden", text.is_none());
    line.text(text.map(say).unwrap_or_default())
}

fn note(note: &Note, is_used: bool) -> Sketch {
    let tone = match note.tone {
        Tone::Plain => "plain",
        Tone::Strong => "strong",
        Tone::Refusal => "refusal",
        Tone::Milestone => "milestone",
        Tone::Guide => "guide",
    };
    line("", Some(tone), is_used.then_some(&note.text))
}

/// A phone has no room for the log, so the desk tells what the others are doing.
fn recent(state: State) -> AnyView {
    let lines = Memo::new(move |_| {
        let is_watching = !state.layout.get().is_roomy()
            && !state.settled.read().can_act
            && state.selection.get() == Selection::Nothing;
        if !is_watching {
            return Vec::new();
        }
        let steps = state.session.steps.read_untracked();
        let told = &steps[..untrack(|| state.session.told_steps())];
        let events = told.iter().flat_map(|step| &step.events).rev();
        events
            .filter_map(|event| GlenMore::describe(event, state.session))
            .take(RECENT_LINES)
            .collect()
    });
    pool(lines, |text, is_used| line("gm-recent", None, is_used.then_some(text)))
}

fn preview(state: State, desk: RwSignal<Desk>) -> AnyView {
    let words = Memo::new(move |_| {
        desk.track();
        let plan = state.plan.read_untracked();
        let plan = plan.as_ref()?;
        Some(state.pointed.get().and_then(|cell| plan.preview(cell)).map(words::preview))
    });
    sketched(move || {
        let words = words.read();
        let text = match &*words {
            Some(Some(preview)) => say(preview),
            Some(None) => t!("gm-choose-cell"),
            None => String::new(),
        };
        let is_pointed = matches!(*words, Some(Some(_)));
        let line = Sketch::new("p", "gm-preview").flag("hidden", words.is_none());
        line.flag("data-pointed", is_pointed).text(text)
    })
}

fn choice(state: State, choice: &Choice, is_advised: bool, is_used: bool) -> Sketch {
    let Choice { shape, picture, text, equation, tap } = choice.clone();
    let rival = match tap {
        Tap::Show(seat, Some(_)) if shape == Shape::Pictured => Some(seat),
        _ => None,
    };
    let mv = choice.last_move().filter(|_| is_used);
    let sale = mv
        .filter(|mv| shape == Shape::Short && matches!(mv, Move::Sell(..)))
        .map(|mv| mv.to_string());
    let folds = picture.is_some() && !equation.is_empty();
    let is_written = is_used && shape != Shape::Pictured;
    let words = if is_written { say(&text) } else { String::new() };
    let last = equation.len().saturating_sub(1);
    let term = |(index, Amount { piece, count })| match count {
        _ if last == 0 => beside(piece, format!("+{count}")),
        1 if index < last && piece != "coin" => beside(piece, String::new()),
        _ => beside(piece, count.to_string()),
    };
    let is_small = matches!(picture, Some(Picture::Piece(_)));
    let shape = match shape {
        Shape::Line => "line",
        Shape::Short => "short",
        Shape::Pictured => "pictured",
        Shape::Resource => "resource",
    };
    let terms = equation.into_iter().enumerate().map(term);
    Sketch::button(&format!("gm-choice {}", rival.map(seat_class).unwrap_or_default()))
        .flag("hidden", !is_used)
        .with("data-shape", shape)
        .flag("data-folds", folds)
        .flag("data-rival", is_used && rival.is_some())
        .maybe("data-move", mv.map(|mv| mv.to_string()).as_deref())
        .maybe("data-repeats", sale.as_deref())
        .flag("data-advised", is_used && is_advised)
        .label(move || say(&text))
        .on_click(move || state.tap(tap.clone()))
        .child(icon("pictured", picture.map(face::of)).flag("data-small", is_small))
        .child(
            icon("pictured", rival.map(|seat| face::person("figure", seat)))
                .flag("data-small", true),
        )
        .child(Sketch::new("span", "gm-equation").children(terms))
        .child(Sketch::new("span", "gm-choice-text").text(words))
}

fn end_button(state: State) -> AnyView {
    let can_end = Memo::new(move |_| state.is_in(Phase::Activate) || state.is_in(Phase::Discarded));
    let unused = Memo::new(move |_| {
        let Settled { game, can_act, .. } = &*state.settled.read();
        can_act.then(|| unused(game)).flatten()
    });
    let is_advised = move || state.advised.get() == Some(Move::End);
    let end = move |_| {
        let collects = wants_free_gains() && !is_advised();
        state.play(&closing_moves(&state.game.get_untracked(), collects));
    };
    view! {
        <button
            type="button"
            class="button primary gm-end"
            hidden=move || !can_end.get()
            data-advised=move || flag(is_advised())
            on:click=end
        >
            {t!("gm-end-turn")} " "
            <small hidden=move || unused.read().is_none() data-short=t!("gm-unused-short")>
                {move || unused.read().as_ref().map(say).unwrap_or_default()}
            </small>
        </button>
    }
    .into_any()
}

/// What the desk says of the selection, or of a scoring to come, for a screen reader whose focus
/// is elsewhere.
fn status(desk: RwSignal<Desk>) -> AnyView {
    let said = move || {
        let desk = desk.read();
        let is_told = |note: &&Note| desk.subject.is_some() || note.tone == Tone::Milestone;
        let notes = desk.notes.iter().filter(is_told).map(|note| note.text.clone());
        sentences(&desk.subject.and_then(help).into_iter().chain(notes).collect::<Vec<_>>())
    };
    view! { <p class="visually-hidden" role="status">{said}</p> }.into_any()
}
