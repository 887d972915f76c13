//! The viewer's own side of the screen: food against mouths, the reserve and the hand.

use cairn_core::Seat;
use cairn_moai::{Card, Cards, Strength};
use cairn_moai_table::{Decision, Tap};
use leptos::prelude::*;

use super::controls::Controls;
use super::face::{CardFace, WorkerFace, card_name};
use super::inquiry::Inquiry;
use super::pieces::{meal, meal_in_words};
use crate::platform::words::{say, t};

pub(super) fn tray(controls: Controls) -> impl IntoView {
    let tray = move |seat: Seat| {
        view! {
            <div class=format!("moai-tray seat-{seat}")>
                {larder(controls, seat)}
                <div class="moai-stacks" role="group" aria-label=t!("moai-reserve") data-spot="reserve">
                    <span class="moai-caption" aria-hidden="true">{t!("moai-reserve")}</span>
                    {Strength::ALL.map(|strength| reserve_stack(controls, seat, strength))}
                </div>
                <div class="moai-stacks" role="group" aria-label=t!("moai-hand") data-spot="hand">
                    <span class="moai-caption" aria-hidden="true">{t!("moai-hand")}</span>
                    {Card::ALL.map(|card| hand_stack(controls, card))}
                </div>
            </div>
        }
    };
    move || controls.session.viewer.get().map(|seat| untrack(|| tray(seat)))
}

fn larder(controls: Controls, seat: Seat) -> AnyView {
    let larder = Memo::new(move |_| controls.scene.read().larder(seat));
    let short = move || larder.read().mouths.saturating_sub(larder.get().food);
    let verdict = move || t!("moai-short", short = short());
    let bowls = move || {
        let bowl = |place| view! { <i class:is-fed={place < larder.get().food} /> };
        (0..larder.get().mouths).map(bowl).collect_view()
    };
    view! {
        <button
            type="button"
            class="moai-larder"
            class:is-short={move || short() > 0}
            data-spot="food"
            aria-label=move || format!("{} {}", meal_in_words(larder.get()), verdict())
            on:click=move |_| controls.inquiry.set(Some(Inquiry::Food))
        >
            {move || meal(larder.get())}
            <span class="moai-bowls">{bowls}</span>
            <b>{verdict}</b>
        </button>
    }
    .into_any()
}

fn reserve_stack(controls: Controls, seat: Seat, strength: Strength) -> AnyView {
    let count =
        Memo::new(move |_| controls.scene.read().view.own().map_or(0, |own| own.reserve[strength]));
    let picked = move || controls.decision.read().as_ref().and_then(Decision::strength);
    let pressed = Signal::derive(move || picked().map(|picked| (picked == strength).to_string()));
    let name = t!("moai-reserve-worker", strength = strength.get());
    let face = view! { <WorkerFace seat strength=Some(strength) /> }.into_any();
    stack(
        controls,
        Tap::Reserve(strength),
        Inquiry::Clan(seat),
        Stack { name, face, count, pressed },
    )
}

fn hand_stack(controls: Controls, card: Card) -> AnyView {
    let count = Memo::new(move |_| {
        let (view, decision) = (controls.session.view.read(), controls.decision.read());
        let Some((own, seat)) = view.own().zip(view.viewer()) else { return 0 };
        let sealed = own.bid.filter(|_| view.has_sealed_bid(seat));
        let bid = sealed.or(decision.as_ref().map(|decision| decision.draft.bid));
        (own.hand - bid.unwrap_or(Cards::EMPTY))[card]
    });
    let (name, face) = (say(&card_name(card)), view! { <CardFace card /> }.into_any());
    stack(
        controls,
        Tap::Raise(card),
        Inquiry::Card(card),
        Stack { name, face, count, pressed: Signal::default() },
    )
}

/// Equal pieces, shown as one with their number.
struct Stack {
    name: String,
    face: AnyView,
    count: Memo<u8>,
    pressed: Signal<Option<String>>,
}

fn stack(controls: Controls, tap: Tap, subject: Inquiry, stack: Stack) -> AnyView {
    let Stack { name, face, count, pressed } = stack;
    // One tap too many on a stack just emptied must not open a sheet in mid-move.
    let subject = move || Some(subject).filter(|_| count.get_untracked() > 0);
    view! {
        <button
            type="button"
            class="moai-stack"
            class:is-empty=move || count.get() == 0
            class:is-open=move || controls.offers(tap)
            data-tap=tap.to_string()
            data-advised=controls.advises(tap)
            aria-pressed=pressed
            aria-label=move || t!("moai-stack", name = name.as_str(), count = count.get())
            on:click=move |_| controls.tap(tap, subject())
        >
            {face}
            <b class="moai-count">{count}</b>
        </button>
    }
    .into_any()
}
