//! The deals that are shared with friends.

use leptos::prelude::*;

use crate::platform::storage::journal;
use crate::platform::words::t;
use crate::screens::library::deal_link;

pub(super) fn deal_list() -> AnyView {
    let deals = Memo::new(|_| journal().listed_deals());
    let item = |deal| view! { <li class="card saved">{deal_link(&deal)}</li> };
    let content = move || match deals.get() {
        deals if deals.is_empty() => view! { <p class="muted">{t!("deal-none")}</p> }.into_any(),
        deals => view! { <ul>{deals.into_iter().map(item).collect_view()}</ul> }.into_any(),
    };
    view! { <section class="deal-list" aria-label=t!("deal-list")><h2>{t!("deal-list")}</h2> {content}</section> }
        .into_any()
}
