//! The market: a stall for each resource, with today's prices, and a button while one can be sold.

use cairn_core::message;
use cairn_glen_more::{Market, Resource};
use cairn_glen_more_table::sale_of;
use leptos::prelude::*;

use super::face;
use super::pieces::{beside, picture};
use super::state::{Settled, State};
use crate::games::sketch::{Sketch, sketched};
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
    sketched(move || {
        let (prices @ [buy, sell], owned, can_sell, is_new) = shown.get();
        let space = |space| {
            let coin = (Some(space) <= sell).then(|| face::piece("coin"));
            Sketch::new("i", "pictured").maybe("data-face", coin.as_deref())
        };
        let price = |(caption, price): (&String, Option<u8>)| {
            let price = price.map_or("–".to_owned(), |price| price.to_string());
            let caption = Sketch::new("small", "").text(caption.clone());
            Sketch::new("span", "gm-price").child(caption).text(price)
        };
        let label = move || {
            let buy = buy
                .map_or(message!("gm-not-on-sale"), |coins| message!("gm-buy-for", coins = coins));
            let sell = sell
                .map_or(message!("gm-no-buyer"), |coins| message!("gm-sell-for", coins = coins));
            t!("gm-stall", resource = resource.name(), buy = buy, sell = sell)
        };
        let coins = sell.unwrap_or_default();
        let cube = || picture(face::piece(resource.id())).text(owned.to_string());
        let stall = Sketch::button("gm-stall")
            .with("tabindex", "-1")
            .label(label)
            .on_click(move || notify(t!("gm-stall-help", prices = label())))
            .child(cube())
            .child(Sketch::new("span", "gm-spaces").children((1..=Market::TOP_LEVEL).map(space)))
            .children(captions.iter().zip(prices).map(price));
        let offer = Sketch::button("gm-stall gm-sale")
            .flag("hidden", !can_sell)
            .flag("data-repeats", true)
            .label(move || t!("gm-sell-one", resource = resource.name(), coins = coins))
            .on_click(move || sale().into_iter().for_each(|sale| state.play(&[sale])))
            .child(cube())
            .child(price((&captions[0], buy)))
            .child(Sketch::new("b", "").text(t!("gm-sell")))
            .child(beside("coin", format!("+{coins}")));
        Sketch::new("div", "gm-booth")
            .with("data-row", resource.id())
            .flag("data-new", is_new)
            .flag("data-selling", can_sell)
            .child(stall)
            .child(offer)
    })
}
