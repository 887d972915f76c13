//! The market: a stall for each resource, with today's prices. A tap on one sells a cube.

use cairn_core::message;
use cairn_glen_more::{Market, Resource};
use cairn_glen_more_table::sale_of;
use leptos::prelude::*;

use super::face;
use super::pieces::{flag, truth};
use super::spoken::labelled;
use super::state::{Settled, State};
use crate::games::pool::redrawn;
use crate::platform::words::t;

pub(super) fn market(state: State) -> AnyView {
    view! {
        <div class="gm-market" data-spot="market" role="group" aria-label=t!("gm-market")>
            {Resource::ALL.map(|resource| stall(state, resource))}
        </div>
    }
    .into_any()
}

fn stall(state: State, resource: Resource) -> AnyView {
    let sale = move || sale_of(&state.game.read(), resource).filter(|_| state.can_act.get());
    let shown = Memo::new(move |_| {
        let Settled { game, can_act, news } = &*state.settled.read();
        let can_sell = *can_act && sale_of(game, resource).is_some();
        let prices =
            [game.market().purchase_price(resource, 1), game.market().sale_price(resource)];
        (prices, game.clan(state.shown.get()).cubes[resource], can_sell, news.market[resource] != 0)
    });
    let captions = [t!("gm-buy"), t!("gm-sell")];
    redrawn(move || {
        let (prices @ [buy, sell], owned, can_sell, is_new) = shown.get();
        let space = |space| {
            let coin = (Some(space) <= sell).then(|| face::piece("coin"));
            view! { <i class="pictured" data-face=coin /> }
        };
        let price = |(caption, price): (&String, Option<u8>)| {
            let price = price.map_or("–".to_owned(), |price| price.to_string());
            view! { <span class="gm-price"><small>{caption.clone()}</small> {price}</span> }
        };
        let label = move || {
            let buy = buy
                .map_or(message!("gm-not-on-sale"), |coins| message!("gm-buy-for", coins = coins));
            let sell = sell
                .map_or(message!("gm-no-buyer"), |coins| message!("gm-sell-for", coins = coins));
            t!("gm-stall", resource = resource.name(), buy = buy, sell = sell)
        };
        let stall = view! {
            <button
                type="button"
                class="gm-stall"
                data-row=resource.id()
                data-repeats=""
                data-new=flag(is_new)
                aria-disabled=truth(!can_sell)
                tabindex=if can_sell { "0" } else { "-1" }
                node_ref=labelled(label)
                on:click=move |_| untrack(sale).into_iter().for_each(|sale| state.play(&[sale]))
            >
                <i class="pictured" data-face=face::piece(resource.id())>{owned.to_string()}</i>
                <span class="gm-spaces">{(1..=Market::TOP_LEVEL).map(space).collect_view()}</span>
                {captions.iter().zip(prices).map(price).collect_view()}
            </button>
        };
        Some(stall.into_any())
    })
}
