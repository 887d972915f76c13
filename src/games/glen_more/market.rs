//! The market: a stall for each resource, with today's prices, and a button while one can be sold.

use cairn_core::message;
use cairn_glen_more::{Market, Resource};
use cairn_glen_more_table::sale_of;
use leptos::prelude::*;

use super::face;
use super::pieces::{beside, flag};
use super::spoken::labelled;
use super::state::{Settled, State};
use crate::games::pool::redrawn;
use crate::kit::notify;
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
    let captions = [t!("gm-costs"), t!("gm-pays")];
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
        let explain = move |_| notify(t!("gm-stall-help", prices = label()));
        let coins = sell.unwrap_or_default();
        let sale_label = move || t!("gm-sell-one", resource = resource.name(), coins = coins);
        let cube = || view! { <i class="pictured" data-face=face::piece(resource.id())>{owned.to_string()}</i> };
        let stall = view! {
            <div class="gm-booth" data-row=resource.id() data-new=flag(is_new) data-selling=flag(can_sell)>
                <button type="button" class="gm-stall" tabindex="-1" node_ref=labelled(label) on:click=explain>
                    {cube()}
                    <span class="gm-spaces">{(1..=Market::TOP_LEVEL).map(space).collect_view()}</span>
                    {captions.iter().zip(prices).map(price).collect_view()}
                </button>
                <button
                    type="button"
                    class="gm-stall gm-sale"
                    hidden=!can_sell
                    data-repeats=""
                    node_ref=labelled(sale_label)
                    on:click=move |_| untrack(sale).into_iter().for_each(|sale| state.play(&[sale]))
                >
                    {cube()}
                    <b>{t!("gm-sell")}</b>
                    {beside("coin", format!("+{coins}"))}
                </button>
            </div>
        };
        Some(stall.into_any())
    })
}
