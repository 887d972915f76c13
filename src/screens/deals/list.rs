//! The deals that are shared with friends.

use cairn_journal::ListedDeal;
use leptos::prelude::*;

use super::results::friend_name;
use crate::kit::{Art, Icon};
use crate::platform::dates::day_and_time;
use crate::platform::route::Route;
use crate::platform::storage::journal;
use crate::platform::words::t;
use crate::screens::library::{game_title, tag};

pub(super) fn deal_list() -> AnyView {
    let deals = Memo::new(|_| journal().listed_deals());
    let content = move || match deals.get() {
        deals if deals.is_empty() => view! { <p class="muted">{t!("deal-none")}</p> }.into_any(),
        deals => deals.into_iter().map(line).collect_view().into_any(),
    };
    view! {
        <section class="card deal-list" aria-label=t!("deal-list")>
            <h2>{t!("deal-list")}</h2>
            {content}
        </section>
    }
    .into_any()
}

fn line(ListedDeal { game, link, names, is_played, time }: ListedDeal) -> AnyView {
    let names: Vec<String> = names.iter().map(|name| friend_name(name)).collect();
    let friends =
        if names.is_empty() { t!("deal-no-friends") } else { t!("deal-with", names = names) };
    view! {
        <a class="deal-line" href=Route::Link(link).href()>
            <Art id=format!("covers.svg#{}", game.name()) class="deal-cover" />
            <p>
                <strong>{game_title(game)} {(!is_played).then(|| tag(t!("deal-unplayed")))}</strong>
                <span>{friends}</span>
                <small>{day_and_time(time)}</small>
            </p>
            <Icon name="next" />
        </a>
    }
    .into_any()
}
