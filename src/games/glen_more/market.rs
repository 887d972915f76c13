//! The market: a column of three spaces for each resource, and today's prices.

use cairn_core::message;
use cairn_glen_more::{Market, Resource};
use cairn_glen_more_assist::sale_of;
use leptos::prelude::*;

use super::board::Board;
use super::widgets::{flag, piece};
use crate::platform::words::t;

pub(super) fn market(board: Board) -> AnyView {
    view! {
        <div class="gm-market" data-spot="market" role="group" aria-label=t!("gm-market")>
            {Resource::ALL.map(|resource| stall(board, resource))}
        </div>
    }
    .into_any()
}

fn stall(board: Board, resource: Resource) -> AnyView {
    let market = Memo::new(move |_| board.game.read().market());
    let level = Memo::new(move |_| market.get().level(resource));
    let sale =
        Memo::new(move |_| board.session.actor.get().and(sale_of(&board.game.read(), resource)));
    let prices = Memo::new(move |_| {
        (market.get().purchase_price(resource, 1), market.get().sale_price(resource))
    });
    let spaces = move || {
        let space = |space| match space <= level.get() {
            true => view! { <i>{piece("coin")}</i> }.into_any(),
            false => view! { <i>{space}</i> }.into_any(),
        };
        (1..=Market::TOP_LEVEL).map(space).collect_view()
    };
    let shown = |price: Option<u8>| price.map_or("–".to_owned(), |price| price.to_string());
    let label = move || {
        let (buy, sell) = prices.get();
        let buy =
            buy.map_or(message!("gm-not-on-sale"), |coins| message!("gm-buy-for", coins = coins));
        let sell =
            sell.map_or(message!("gm-no-buyer"), |coins| message!("gm-sell-for", coins = coins));
        t!("gm-stall", resource = resource.name(), buy = buy, sell = sell)
    };
    view! {
        <div class="gm-stall" data-row=resource.id() data-new=move || flag(board.news.read().market[resource] != 0)>
            {piece(resource.id())}
            <span class="gm-spaces" aria-hidden="true">{spaces}</span>
            <span class="gm-price" aria-hidden="true">
                <small>{t!("gm-buy")}</small> <b>{move || shown(prices.get().0)}</b>
            </span>
            <button
                type="button"
                class="gm-price"
                aria-label=label
                aria-disabled=move || sale.read().is_none().then_some("true")
                tabindex=move || sale.read().is_none().then_some("-1")
                on:click=move |_| sale.get_untracked().into_iter().for_each(|sale| board.play(&[sale]))
            >
                <small>{t!("gm-sell")}</small> <b>{move || shown(prices.get().1)}</b>
            </button>
        </div>
    }
    .into_any()
}
