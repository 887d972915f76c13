//! Under the island: what is being decided, and the choices that are not made on the island.

use cairn_core::{Message, Next};
use cairn_moai::{Move, Target, Worker};
use cairn_moai_table::{Decision, Focus, Tap, describe, step_name, waiting_for};
use leptos::prelude::*;

use super::controls::Controls;
use super::face::CardFace;
use super::pieces::{art, statue, worker};
use super::tray::tray;
use crate::kit::{Button, Emblem, Icon};
use crate::platform::words::{say, t};

pub(super) fn desk(controls: Controls) -> AnyView {
    let words = Memo::new(move |_| words(controls));
    let choices = Memo::new(move |_| controls.decision.read().as_ref().map(Decision::choices));
    let choices = move || match choices.get() {
        Some(taps) => taps.into_iter().map(|tap| choice(controls, tap)).collect_view().into_any(),
        None => meanwhile(controls),
    };
    view! {
        <section
            class="moai-desk"
            class:is-asking=move || controls.decision.read().is_some()
            class:is-onlooker=move || controls.session.viewer.get().is_none()
            aria-label=t!("moai-desk")
        >
            <div class="moai-ask">
                <div class="moai-prompt" tabindex="-1" aria-live=move || controls.decision.read().as_ref().map(|_| "polite")>
                    <h2>{move || words.read().0.clone()}</h2>
                    <p>{move || words.read().1.clone()}</p>
                </div>
                <div class="moai-choices">{choices}</div>
            </div>
            {tray(controls)}
        </section>
    }
    .into_any()
}

/// The heading, and the line under it.
fn words(controls: Controls) -> (String, String) {
    let session = controls.session;
    let (title, detail) = controls.with_names(|names| {
        if let Some(decision) = &*controls.decision.read() {
            let prompt = decision.prompt(names);
            return (Some(prompt.title), stopped_queue(controls, decision).or(Some(prompt.detail)));
        }
        if let Some(playback) = &*controls.playback.read() {
            return (
                describe(&playback.current(), names),
                controls.scene.read().step().map(step_name),
            );
        }
        let steps = session.steps.read();
        let mut latest_first = steps.iter().rev().flat_map(|step| step.events.iter().rev());
        let latest = latest_first.find_map(|event| describe(event, names));
        (Some(waiting_for(&session.view.read(), names)), latest)
    });
    let said = |message: Option<Message>| message.as_ref().map(say).unwrap_or_default();
    (said(title), said(detail))
}

/// A queue that is still there when the player is asked has met a move that is no longer legal.
fn stopped_queue(controls: Controls, decision: &Decision) -> Option<Message> {
    let blocked = *controls.session.queue().first().filter(|_| decision.draft.queue.is_none())?;
    let refusal = decision.view.check(blocked).err()?;
    Some(Message::new("moai-queue-stopped").with("reason", Message::from(refusal)))
}

/// What can be done while nothing is asked.
fn meanwhile(controls: Controls) -> AnyView {
    let session = controls.session;
    let has_queue = move || session.looking_at.get().is_none() && !session.queue().is_empty();
    view! {
        <Show when=move || controls.playback.read().is_some()>
            <Button icon="skip" label=t!("moai-skip") on_press=move || controls.playback.set(None) />
        </Show>
        <Show when=has_queue>
            <Button icon="close" label=t!("moai-choice-drop-queue") on_press=move || session.set_queue(Vec::new()) />
        </Show>
        <Show when=move || session.next.get() == Next::Over>
            <Button icon="trophy" label=t!("moai-reckoning") on_press=move || controls.lingers.set(false) />
        </Show>
    }
    .into_any()
}

fn choice(controls: Controls, tap: Tap) -> AnyView {
    let content = move || {
        let decision = controls.decision.get()?;
        let label = controls.with_names(|names| say(&decision.label(tap, names)));
        let meaning = controls.with_names(|names| decision.meaning(tap, names));
        Some(view! {
            {picture(&decision, tap)}
            <span class="moai-label">{label}</span>
            {meaning.map(|meaning| view! { <span class="visually-hidden">": " {say(&meaning)}</span> })}
        })
    };
    let is_primary = move || controls.decision.read().as_ref().is_some_and(|due| due.is_usual(tap));
    view! {
        <button
            type="button"
            class="button moai-choice"
            class:primary=is_primary
            class:is-bid=matches!(tap, Tap::Lower(_))
            data-tap=tap.to_string()
            data-advised=controls.advises(tap)
            on:click=move |_| controls.tap(tap, None)
        >
            {content}
        </button>
    }
    .into_any()
}

fn picture(decision: &Decision, tap: Tap) -> Option<AnyView> {
    let me = decision.view.viewer()?;
    if let Some(own) = tap.worker(decision.draft.focus) {
        return Some(worker(me, own.into(), false));
    }
    let icon = |name| view! { <Icon name /> }.into_any();
    Some(match tap {
        Tap::Play(Move::Rank(seat) | Move::Award(seat) | Move::Raid(_, seat)) => {
            view! { <Emblem seat /> }.into_any()
        }
        Tap::Play(Move::Choose(_, Some(target))) => target_picture(target),
        Tap::Play(Move::Carve(space)) => statue(decision.view.statue_for(space)?, false),
        Tap::Play(Move::Birth(lower, _)) => worker(me, Worker::farmer(lower).into(), false),
        Tap::Play(Move::Build) => art("boat", "moai-symbol"),
        Tap::Focus(Focus::Raid(_)) => art("raid", "moai-symbol"),
        Tap::Lower(card) => {
            let count = decision.draft.bid[card];
            view! { <CardFace card /> <b class="moai-count" aria-hidden="true">{count}</b> }
                .into_any()
        }
        Tap::BeginQueue => icon("log"),
        Tap::ShortenQueue => icon("undo"),
        Tap::DropQueue => icon("close"),
        Tap::Back => icon("back"),
        _ => return None,
    })
}

fn target_picture(target: Target) -> AnyView {
    match target {
        Target::Wood(_) => art("log", "moai-symbol"),
        Target::Boat(_) => art("boat", "moai-symbol"),
        Target::Workers(seat, _) => view! { <Emblem seat /> }.into_any(),
        Target::EmptyField => art("field", "moai-symbol"),
        Target::Farmer(seat, strength) => worker(seat, Worker::farmer(strength).into(), false),
        Target::Statue(_, height) => statue(height, false),
    }
}
