//! What is being decided, and the choices that are not made on the island.

use cairn_core::{Message, message};
use cairn_moai::Phase;
use cairn_moai_table::{Choice, Decision, Focus, Piece, Tap, describe, step_name, waiting_for};
use leptos::html::Div;
use leptos::prelude::*;

use super::controls::Controls;
use super::pieces::piece;
use super::reveal::reveal;
use super::tray::tray;
use crate::games::steady::{by_place, steady};
use crate::kit::size_of;
use crate::kit::{Button, Emblem, Icon, seat_class};
use crate::platform::paint::after_paint;
use crate::platform::words::{say, t};

pub(super) fn desk(controls: Controls) -> AnyView {
    let session = controls.session;
    let words = steady(move || words(controls));
    let line = |pick: fn(&Words) -> &Option<Message>| {
        let message = Memo::new(move |_| pick(&words.read()).clone());
        move || message.read().as_ref().map(say).unwrap_or_default()
    };
    let choices = steady(move || {
        let decision = controls.decision.read();
        controls
            .with_names(|names| decision.as_ref().map(|due| due.buttons(names)))
            .unwrap_or_default()
    });
    let is_asking =
        steady(move || controls.decision.read().as_ref().is_some_and(|due| !due.is_idle()));
    let has_queue = steady(move || {
        let is_waiting = controls.decision.read().is_none() && session.looking_at.get().is_none();
        is_waiting && !session.queue().is_empty()
    });
    let has_card = steady(move || {
        let decision = controls.decision.read();
        decision.as_ref().is_some_and(|due| matches!(due.draft.focus, Some(Focus::Card(_))))
    });
    let list = NodeRef::new();
    let (has_more, look_for_more) = more_below(list, choices);
    view! {
        <section class="moai-desk" class:is-asking=move || is_asking.get() class:has-card=move || has_card.get() aria-label=t!("moai-desk")>
            <div class="moai-ask">
                <div class="moai-prompt" tabindex="-1" aria-live=move || is_asking.get().then_some("polite")>
                    <h2>{line(|words| &words.title)}</h2>
                    <p>{line(|words| &words.detail)}</p>
                </div>
                <div class="moai-choices" node_ref=list on:scroll=move |_| look_for_more()>
                    {by_place(choices, move |shown| choice(controls, shown))}
                    <Show when=move || controls.reveal.read().is_some()>{reveal(controls)}</Show>
                    <Show when=move || has_queue.get()>
                        <Button icon="close" label=t!("moai-choice-drop-queue") on_press=move || session.set_queue(Vec::new()) />
                    </Show>
                    {note(controls)}
                </div>
                <span class="moai-more" aria-hidden="true" hidden=move || !has_more.get()>
                    {t!("moai-choice-more")} <Icon name="next" />
                </span>
            </div>
            {tray(controls)}
        </section>
    }
    .into_any()
}

/// What there is room to tell while the choices are few: while placing, what the rivals have just
/// done; and the sentences of a reveal.
fn note(controls: Controls) -> impl IntoView {
    let session = controls.session;
    let text = steady(move || {
        if let Some(reveal) = &*controls.reveal.read() {
            let lines = controls.with_names(|names| reveal.captions(names).1);
            return (!lines.is_empty())
                .then(|| lines.iter().map(say).collect::<Vec<_>>().join("\n"));
        }
        let decision = controls.decision.read();
        let due = decision.as_ref()?;
        let island = due.view.island();
        match island.phase {
            Phase::Place { .. } if due.strength().is_some() && due.draft.queue.is_none() => {
                let steps = session.steps.read();
                let is_rivals = |&place: &usize| {
                    steps[place].mover.is_some_and(|seat| Some(seat) != due.view.viewer())
                };
                let places =
                    (0..steps.len()).rev().take_while(is_rivals).take(island.players.get() - 1);
                Some(
                    places
                        .map(|place| session.lines(place).join(" "))
                        .collect::<Vec<_>>()
                        .join("\n"),
                )
            }
            _ => None,
        }
    });
    view! {
        <p class="moai-note" hidden=move || text.read().is_none()>{move || text.get().unwrap_or_default()}</p>
    }
}

/// Whether choices lie below the edge of their list, and how to look again after a scroll.
fn more_below(
    list: NodeRef<Div>,
    choices: ReadSignal<Vec<Choice>>,
) -> (RwSignal<bool>, impl Fn() + Copy) {
    let (has_more, size) = (RwSignal::new(false), size_of(list, (0.0, 0.0)));
    let look = move || {
        let Some(list) = list.try_get_untracked().flatten() else { return };
        let is_cut = list.scroll_height() - list.scroll_top() - list.client_height() > 8;
        if has_more.get_untracked() != is_cut {
            has_more.set(is_cut);
        }
    };
    Effect::new(move || {
        choices.track();
        after_paint(look);
    });
    // A size is told just after a layout, so this needs no further frame.
    Effect::watch(move || size.track(), move |(), _, _| look(), false);
    (has_more, look)
}

#[derive(PartialEq)]
struct Words {
    title: Option<Message>,
    detail: Option<Message>,
}

fn words(controls: Controls) -> Words {
    let session = controls.session;
    let (title, detail) = controls.with_names(|names| {
        if let Some(decision) = &*controls.decision.read() {
            let prompt = decision.prompt(names);
            return (Some(prompt.title), stopped_queue(controls, decision).or(Some(prompt.detail)));
        }
        if let Some(reveal) = &*controls.reveal.read() {
            return (reveal.captions(names).0, controls.scene.read().step().map(step_name));
        }
        let made =
            controls.made_bid.get().map(|bid| message!("moai-bid-made", total = bid.total()));
        let latest = || {
            let steps = session.steps.read();
            let mut latest_first = steps.iter().rev().flat_map(|step| step.events.iter().rev());
            latest_first.find_map(|event| describe(event, names))
        };
        let title = match controls.hides_next.get() {
            true => message!("moai-waiting-unnamed"),
            false => waiting_for(&session.view.read(), names),
        };
        (Some(title), made.or_else(latest))
    });
    Words { title, detail }
}

/// A queue that is still there when the player is asked has met a move that is no longer legal.
fn stopped_queue(controls: Controls, decision: &Decision) -> Option<Message> {
    let blocked = *controls.session.queue().first().filter(|_| decision.draft.queue.is_none())?;
    let refusal = decision.view.check(blocked).err()?;
    Some(Message::new("moai-queue-stopped").with("reason", Message::from(refusal)))
}

fn choice(controls: Controls, choice: ReadSignal<Choice>) -> AnyView {
    let class = move || {
        let Choice { picture, victim, is_usual, .. } = *choice.read();
        let aim = victim.map(|seat| format!(" is-aimed {}", seat_class(seat))).unwrap_or_default();
        let form = if picture.is_some() { " has-picture" } else { "" };
        format!("button moai-choice{form}{aim}{}", if is_usual { " primary" } else { "" })
    };
    let picture = Signal::derive(move || choice.read().picture.unwrap_or(Piece::Symbol("hand")));
    // A worker or an emblem shows its clan by itself.
    let emblem = Memo::new(move |_| {
        choice
            .read()
            .victim
            .filter(|_| !matches!(picture.get(), Piece::Workers(_) | Piece::Emblem(_)))
    });
    let tap = move || -> Tap { choice.read().tap };
    view! {
        <button
            type="button"
            class=class
            data-tap=move || tap().to_string()
            data-repeats=move || matches!(tap(), Tap::Lower(_) | Tap::ShortenQueue).then(|| tap().to_string())
            data-advised=move || controls.advised.get() == Some(tap())
            aria-label=move || say(&choice.read().spoken)
            on:click=move |_| controls.tap(untrack(tap), None)
        >
            {piece(picture)}
            <span class="moai-caption">
                {move || emblem.get().map(|seat| view! { <Emblem seat /> })}
                {move || say(&choice.read().caption)}
            </span>
        </button>
    }
    .into_any()
}
