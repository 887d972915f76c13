//! A card for each clan, in turn order, with all that everyone can see of it.

use cairn_core::Seat;
use cairn_games::GameId;
use cairn_moai_table::{ClanSummary, Piece, statues_of};
use cairn_text::split_name;
use leptos::prelude::*;

use super::controls::{Controls, Topic};
use super::pieces::{fact, meal, picture, piece};
use crate::games::steady::{by_place, steady};
use crate::kit::{Emblem, name_with_rung, rival_badge};
use crate::platform::words::{say, t};

pub(super) fn players(controls: Controls) -> AnyView {
    let session = controls.session;
    let order = steady(move || controls.scene.read().order().to_vec());
    let active = steady(move || session.seats_to_move());
    let are_few = order.read_untracked().len() <= 3;
    view! {
        <section class="moai-clans" aria-label=t!("moai-clans") data-spot="players" data-few=are_few>
            <For each=move || order.get() key=|seat| *seat children=move |seat| clan(controls, seat, active) />
        </section>
    }
    .into_any()
}

fn clan(controls: Controls, seat: Seat, active: ReadSignal<Vec<Seat>>) -> AnyView {
    let clan = steady(move || controls.scene.read().summary(seat));
    let statues = Memo::new(move |_| statues_of(clan.read().holdings));
    let name = Memo::new(move |_| {
        controls.with_names(|name| {
            split_name(&Vec::from_iter(controls.seats().map(name)), seat.index())
        })
    });
    let rung = Memo::new(move |_| controls.session.header.read().players[seat.index()].kind.rung());
    let tag = Memo::new(move |_| clan.read().tag());
    let count = move |symbol, read: fn(&ClanSummary) -> u8| {
        fact(symbol, move || read(&clan.read()).to_string())
    };
    let label = move || {
        let sentences: Vec<_> = clan.read().sentences().iter().map(say).collect();
        let name = name_with_rung(controls.session.ranked_name(seat), rung.get());
        format!("{name}. {}", sentences.join(" "))
    };
    view! {
        <button
            type="button"
            class=format!("moai-clan seat-{seat}")
            data-clan=seat.number()
            data-active=move || active.read().contains(&seat)
            data-resigned=move || controls.session.has_resigned(seat)
            aria-label=label
            on:click=move |_| controls.explained.set(Some(Topic::Clan(seat)))
        >
            <span class="moai-clan-name">
                <Emblem seat />
                <b dir="auto"><span>{move || name.read().0.clone()}</span><span>{move || name.read().1.clone()}</span></b>
                {rival_badge(rung, GameId::Moai)}
                <span class="moai-birdman" hidden=move || !clan.read().is_birdman>{picture(Piece::Symbol("birdman"))}</span>
            </span>
            <span class="moai-points">{move || clan.read().points.to_string()}</span>
            {meal(Memo::new(move |_| clan.read().meal).into())}
            <span class="moai-goods">
                {count("log", |clan| clan.holdings.wood)}
                {count("hand", |clan| clan.hand)}
                {count("withdraw", |clan| clan.reserve)}
            </span>
            <span class="moai-clan-statues">{by_place(statues, piece)}</span>
            <span class="moai-tag" hidden=move || tag.read().is_none()>
                {move || tag.read().as_ref().map(say).unwrap_or_default()}
            </span>
        </button>
    }
    .into_any()
}
