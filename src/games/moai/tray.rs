//! The viewer's own side of the screen: food against mouths, the reserve and the hand.

use cairn_core::{Message, Seat};
use cairn_moai::{Card, Strength, Worker};
use cairn_moai_table::{Decision, Piece, Tap};
use leptos::prelude::*;

use super::controls::{Controls, Topic};
use super::face::card_name;
use super::pieces::{meal, piece};
use super::study::on_hand;
use crate::games::steady::steady;
use crate::platform::words::{say, t};

/// With no viewer it is hidden, and its stacks are empty.
pub(super) fn tray(controls: Controls) -> AnyView {
    let viewer = steady(move || controls.session.viewer.get());
    let seat = Memo::new(move |_| viewer.get().unwrap_or(Seat::FIRST));
    let stacks = |spot: &'static str, stacks: Vec<AnyView>| {
        let name = t!(format!("moai-{spot}"));
        view! {
            <div class="moai-stacks" role="group" aria-label=name.clone() data-spot=spot>
                <span class="moai-stacks-name" aria-hidden="true">{name.clone()}</span>
                {stacks}
            </div>
        }
    };
    view! {
        <div class="moai-tray" data-viewer=move || viewer.get().map(Seat::number) hidden=move || viewer.get().is_none()>
            {larder(controls, seat)}
            {stacks("reserve", Strength::ALL.map(|strength| reserve_stack(controls, seat, strength)).into())}
            {stacks("hand", Card::ALL.map(|card| hand_stack(controls, card)).into())}
        </div>
    }
    .into_any()
}

fn larder(controls: Controls, seat: Memo<Seat>) -> AnyView {
    let own = steady(move || controls.scene.read().meal(seat.get()));
    let verdict = Memo::new(move |_| say(&own.get().verdict()));
    let bowls =
        move || format!("--mouths:{};--short:{}", own.get().larder.mouths.max(1), own.get().short);
    view! {
        <button
            type="button"
            class="moai-larder"
            class:is-short={move || own.get().short > 0}
            data-spot="food"
            aria-label=move || format!("{} {}", say(&own.get().sentence()), verdict.read())
            on:click=move |_| controls.explained.set(Some(Topic::Food))
        >
            {meal(own.into())}
            <span class="moai-bowls" style=bowls />
            <b class="moai-verdict">{verdict}</b>
        </button>
    }
    .into_any()
}

fn reserve_stack(controls: Controls, seat: Memo<Seat>, strength: Strength) -> AnyView {
    let picked = move || controls.decision.read().as_ref().and_then(Decision::strength);
    let stack = Stack {
        tap: Tap::Reserve(strength),
        topic: Topic::Reserve,
        name: Message::new("moai-reserve-worker").with("strength", strength.get()),
        top: Signal::derive(move || Piece::worker(seat.get(), Worker::farmer(strength))),
        count: steady(move || {
            controls.scene.read().view.own().map_or(0, |own| own.reserve[strength])
        }),
        is_picked: steady(move || picked().map(|picked| picked == strength)),
    };
    stack.view(controls)
}

fn hand_stack(controls: Controls, card: Card) -> AnyView {
    let count = steady(move || {
        let hand = controls.session.view.read().own().map_or(0, |own| own.hand[card]);
        let drafted = controls.decision.read().as_ref().map(|decision| decision.draft.bid);
        hand.saturating_sub(controls.made_bid.get().or(drafted).map_or(0, |bid| bid[card]))
    });
    let stack = Stack {
        tap: Tap::Raise(card),
        topic: Topic::Card(card),
        name: card_name(card),
        top: Piece::Card(card).into(),
        count,
        is_picked: signal(None).0,
    };
    stack.view(controls)
}

/// Equal pieces, shown as one with their number.
struct Stack {
    tap: Tap,
    topic: Topic,
    name: Message,
    top: Signal<Piece>,
    count: ReadSignal<u8>,
    is_picked: ReadSignal<Option<bool>>,
}

impl Stack {
    fn view(self, controls: Controls) -> AnyView {
        let Self { tap, topic, name, top, count, is_picked } = self;
        let marks = match topic {
            Topic::Card(card) => Some(on_hand(controls.session, card)),
            _ => None,
        };
        // One tap too many on a stack just emptied must not open a sheet in mid-move.
        let topic = move || Some(topic).filter(|_| count.get_untracked() > 0);
        view! {
            <button
                type="button"
                class="moai-stack"
                class:is-empty=move || count.get() == 0
                class:is-open=move || controls.offers(tap)
                data-tap=tap.to_string()
                data-repeats
                data-advised=controls.advises(tap)
                aria-pressed=move || is_picked.get().map(|is_picked| is_picked.to_string())
                aria-label=move || t!("moai-stack", name = name.clone(), count = count.get())
                on:click=move |_| controls.tap(tap, topic())
            >
                {piece(top)}
                <b class="moai-count">{move || count.get().to_string()}</b>
                {marks}
            </button>
        }
        .into_any()
    }
}
