//! A set that has come by link. Looking at it stores nothing.

use cairn_core::{Link, message};
use cairn_moai::Moai;
use cairn_setup::OwnSet;
use leptos::prelude::*;

use super::{changes, keep, section};
use crate::kit::{Button, Page};
use crate::platform::random_number;
use crate::platform::route::Route;
use crate::platform::storage::journal;
use crate::platform::words::t;
use crate::screens::library::DeadEnd;
use crate::screens::setup::numbers::{key_of, name_of};
use crate::session::TableGame;

pub(crate) fn linked(address: &str) -> AnyView {
    let set = match Link::find(address.as_bytes()) {
        Ok(Some(Link::Set(link))) => OwnSet::from_link(&link, random_number()),
        other => other.and(Err(message!("link-altered"))),
    };
    set.map_or_else(
        |cause| view! { <DeadEnd title=t!("share-link-refused-title") text=t!("share-link-refused", cause = cause) /> }.into_any(),
        page,
    )
}

fn page(set: OwnSet) -> AnyView {
    let known = OwnSet::all(&untrack(journal)).into_iter().find(|own| own.numbers == set.numbers);
    let (text, label) = match known {
        Some(_) => (t!("box-linked-known"), t!("box-open")),
        None if set.options().is_err() => (t!("box-linked-unfinished"), t!("box-keep")),
        None => (t!("box-linked"), t!("box-keep")),
    };
    let (title, changes) = (name_of(&set), section(t!("box-changes"), changes(&set.numbers)));
    let rules = set.options().ok().map(|options| Moai::rules(Some(options)));
    let on_press = move || {
        known.as_ref().map_or_else(|| keep(set.clone()), |own| Route::Box(key_of(own))).replace()
    };
    view! {
        <Page title>
            <section class="card stack"><p>{text}</p> <Button class="primary" label on_press /></section>
            {changes}
            {rules}
        </Page>
    }
    .into_any()
}
