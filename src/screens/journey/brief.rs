//! What a challenge asks, and the help that there is after a try.

use cairn_journey::{Challenge, Progress, Reading, State};
use leptos::html::P;
use leptos::prelude::*;

use super::stars::star;
use super::trying::{Attempt, try_again};
use crate::kit::{Button, Icon, Sheet};
use crate::platform::route::Route;
use crate::platform::storage::journal;
use crate::platform::words::{say, t};

/// Three lines, of which the first `lit` have their star lit. With `progress`, how each need stands.
pub(super) fn conditions(challenge: &Challenge, lit: u8, progress: Option<&Progress>) -> AnyView {
    let line = |(place, needs): (usize, Vec<_>)| {
        let readings = progress.map(|progress| &progress.stars[place]);
        let need = |(index, condition)| {
            let gauge = readings.and_then(|readings| readings.get(index)).map(gauge);
            view! { <p><span>{say(&condition)}</span> " " {gauge}</p> }.into_any()
        };
        view! {
            <li>
                {star(place < lit.into())}
                <span class="visually-hidden">{t!("journey-star-number", number = place + 1)}</span>
                <div>{needs.into_iter().enumerate().map(need).collect::<Vec<_>>()}</div>
            </li>
        }
        .into_any()
    };
    let lines: Vec<_> = challenge.conditions().into_iter().enumerate().map(line).collect();
    view! { <ol class="conditions">{lines}</ol> }.into_any()
}

pub(super) fn gauge(reading: &Reading) -> AnyView {
    let (class, state) = match reading.state {
        State::Met => ("gauge is-met", t!("journey-met")),
        State::Open => ("gauge", t!("journey-open")),
        State::Lost => ("gauge is-lost", t!("journey-lost")),
    };
    // Where room is short the words give way, and not the figures.
    let text = say(&reading.gauge);
    let is_figure = |letter: char| letter.is_ascii_digit() || "+-−≈".contains(letter);
    let (words, figures) = text.split_at(text.find(is_figure).unwrap_or(text.len()));
    view! {
        <span class=class style=format!("--share:{}%", (reading.share * 100.0) as u8)>
            <span class="gauge-words">{words.to_owned()}</span>
            {figures.to_owned()}
            <span class="visually-hidden">", " {state}</span>
        </span>
    }
    .into_any()
}

/// The idea, and after it the way to the witness.
pub(super) fn idea(challenge: &'static Challenge) -> AnyView {
    let text = NodeRef::<P>::new();
    // It takes the place of the button that had the focus.
    text.on_load(|text| drop(text.focus()));
    view! {
        <div class="idea">
            <p tabindex="-1" node_ref=text><Icon name="hint" /> " " {say(&challenge.idea())}</p>
            <a class="button" href=Route::Witness(challenge.id.to_owned()).href()>
                <Icon name="eye" /> {t!("journey-watch")}
            </a>
        </div>
    }
    .into_any()
}

/// Nothing until a try has ended, but at the first stop, where a person may be new to the game.
pub(super) fn idea_button(challenge: &'static Challenge, is_shown: RwSignal<bool>) -> AnyView {
    let is_due = move || challenge.stop == 1 || journal().stars(challenge.id).is_some();
    let is_offered = Memo::new(move |_| !is_shown.get() && is_due());
    let button = move || view! { <Button icon="hint" label=t!("journey-idea") on_press=move || is_shown.set(true) /> };
    (move || is_offered.get().then(button)).into_any()
}

/// The whole goal, at the table.
pub(super) fn sheet(attempt: Attempt, with_idea: bool, is_open: RwSignal<bool>) -> AnyView {
    let (challenge, progress) = (attempt.challenge, attempt.progress());
    let shows_idea = RwSignal::new(with_idea);
    attempt.hold.run(());
    let standing = move || {
        let progress = progress.read();
        let lit = cairn_progress::awarded(progress.earned, attempt.is_assisted.get());
        conditions(challenge, lit, Some(&progress))
    };
    let rule = move || match attempt.is_assisted.get() {
        true => t!("journey-helped"),
        false => t!("journey-rule"),
    };
    view! {
        <Sheet title=say(&challenge.title()) on_close=move || is_open.set(false)>
            <p>{say(&challenge.goal())}</p>
            {standing}
            <p class="muted journey-rule">{rule}</p>
            {move || shows_idea.get().then(|| idea(challenge))}
            <div class="actions">
                {idea_button(challenge, shows_idea)}
                <a class="button" href=super::stop_route(challenge.game, challenge.rival()).href()>
                    <Icon name="map" /> {t!("journey-map")}
                </a>
                {with_idea.then(|| view! { <Button icon="rematch" class="primary" label=t!("journey-again") on_press=move || try_again(challenge) /> })}
            </div>
        </Sheet>
    }
    .into_any()
}
