//! A strip for each clan, in turn order, with all that everyone can see of it.

use cairn_core::{Next, Seat};
use cairn_moai::{Cards, Event, Holdings, Larder};
use cairn_moai_table::Scene;
use leptos::prelude::*;

use super::controls::Controls;
use super::face::epoch_name;
use super::inquiry::Inquiry;
use super::pieces::{art, fact, meal, meal_in_words, statues};
use crate::kit::Emblem;
use crate::platform::words::{say, t};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Summary {
    pub(super) holdings: Holdings,
    points: u16,
    larder: Larder,
    hand: u8,
    reserve: u8,
    bid: Option<Cards>,
    has_sealed_bid: bool,
    is_birdman: bool,
}

impl Summary {
    pub(super) fn of(scene: &Scene, seat: Seat) -> Self {
        let clan = scene.view.clan(seat);
        Self {
            holdings: Holdings { wood: scene.wood(seat), ..clan.holdings },
            points: scene.points(seat),
            larder: scene.larder(seat),
            hand: clan.hand_size,
            reserve: clan.reserve_size(),
            bid: scene.bid(seat),
            has_sealed_bid: scene.view.has_sealed_bid(seat),
            is_birdman: scene.view.island().birdman == seat,
        }
    }

    pub(super) fn sentences(&self) -> Vec<String> {
        let Holdings { wood, boats, standing, fallen, card, .. } = self.holdings;
        let heights = |statues: cairn_moai::Statues| {
            Some(statues.heights().collect::<Vec<_>>()).filter(|heights| !heights.is_empty())
        };
        let sentences = [
            self.is_birdman.then(|| t!("moai-clan-birdman")),
            Some(t!("moai-clan-goods", points = self.points, wood = wood, boats = boats)),
            Some(meal_in_words(self.larder)),
            Some(t!("moai-clan-hidden", hand = self.hand, reserve = self.reserve)),
            heights(standing).map(|heights| t!("moai-clan-standing", heights = heights)),
            heights(fallen).map(|heights| t!("moai-clan-fallen", heights = heights)),
            self.bid.map(|bid| t!("moai-clan-bid", total = bid.total())),
            card.map(|card| t!("moai-clan-card", card = epoch_name(card.kind()))),
        ];
        sentences.into_iter().flatten().collect()
    }
}

pub(super) fn clans(controls: Controls) -> AnyView {
    let order = Memo::new(move |_| controls.session.view.read().island().order.to_vec());
    view! {
        <section class="moai-clans" aria-label=t!("moai-clans") data-spot="players">
            <For each=move || order.get() key=|seat| *seat children=move |seat| clan(controls, seat) />
        </section>
    }
    .into_any()
}

fn clan(controls: Controls, seat: Seat) -> AnyView {
    let session = controls.session;
    let summary = Memo::new(move |_| Summary::of(&controls.scene.read(), seat));
    let is_active = move || match controls.playback.read().as_ref().map(|shown| shown.current()) {
        Some(
            Event::Ate { seat: shown, .. }
            | Event::BidShown { seat: shown, .. }
            | Event::WoodTaken { seat: shown, .. },
        ) => shown == seat,
        Some(_) => false,
        None => session.next.get() == Next::Seat(seat),
    };
    view! {
        <button
            type="button"
            class=format!("moai-clan seat-{seat}")
            data-clan=seat.number()
            data-active=is_active
            aria-label=move || format!("{}. {}", session.name(seat), summary.read().sentences().join(" "))
            on:click=move |_| controls.inquiry.set(Some(Inquiry::Clan(seat)))
        >
            {strip(controls, seat, summary)}
        </button>
    }
    .into_any()
}

/// Each part is drawn anew only when it changes, as symbols are slow to draw.
fn strip(controls: Controls, seat: Seat, clan: Memo<Summary>) -> impl IntoView {
    let standing = Memo::new(move |_| clan.read().holdings.standing);
    let fallen = Memo::new(move |_| clan.read().holdings.fallen);
    let larder = Memo::new(move |_| clan.read().larder);
    let tag = move || {
        let clan = clan.get();
        let bid = match clan.bid {
            Some(bid) => Some(t!("moai-tag-bid", total = bid.total())),
            None => clan.has_sealed_bid.then(|| t!("moai-tag-sealed")),
        };
        clan.holdings.card.map(|card| say(&epoch_name(card.kind()))).or(bid)
    };
    let count = move |picture, read: fn(&Summary) -> u8| fact(picture, move || read(&clan.read()));
    view! {
        <span class="moai-clan-name">
            <Emblem seat />
            <b>{move || controls.session.name(seat)}</b>
            <Show when=move || clan.read().is_birdman>{art("birdman", "moai-birdman")}</Show>
        </span>
        <span class="moai-points">{move || clan.read().points}</span>
        {move || meal(larder.get())}
        <span class="moai-goods">
            {count("log", |clan| clan.holdings.wood)}
            {count("hand", |clan| clan.hand)}
            {count("withdraw", |clan| clan.reserve)}
        </span>
        <span class="moai-ahu">
            {move || statues(standing.get(), false)} {move || statues(fallen.get(), true)}
        </span>
        {move || tag().map(|tag| view! { <span class="moai-tag">{tag}</span> })}
    }
}
