//! Which of Moai's sets of numbers a game gets: a named one, or one of this device's.

use cairn_core::Options;
use cairn_games::GameId;
use cairn_learn::moai::{numbers_help, numbers_name, offered_numbers};
use cairn_moai::{Moai, Numbers};
use cairn_setup::OwnSet;
use leptos::prelude::*;

use super::OptionsDraft;
use crate::kit::{Choice, Icon};
use crate::platform::route::Route;
use crate::platform::settings::{change_settings, setting};
use crate::platform::storage::journal;
use crate::platform::words::{say, t};
use crate::session::{TableGame, default_options};

#[derive(Clone, PartialEq)]
struct Offer {
    /// What the settings remember it by. Empty for a table's numbers that this device lacks.
    key: String,
    name: String,
    numbers: Numbers,
}

pub(super) fn is_a_set(name: &str) -> bool {
    offered_numbers().any(|set| set.option == Some(name))
}

pub(super) fn key_of(set: &OwnSet) -> String {
    format!("{:016x}", set.id)
}

pub(super) fn name_of(set: &OwnSet) -> String {
    if set.name.is_empty() { t!("box-unnamed") } else { set.name.clone() }
}

pub(super) fn remember(key: String) {
    change_settings(|settings| settings.moai_numbers = key);
}

/// The named sets, and those of the journal that make a game.
fn offers() -> Vec<Offer> {
    let named = offered_numbers().map(|&numbers| {
        let key = numbers.option.unwrap_or("plain").to_owned();
        Offer { key, name: say(&numbers_name(&numbers)), numbers }
    });
    let own = OwnSet::all(&journal()).into_iter().filter(|set| OwnSet::check(&set.numbers).is_ok());
    named
        .chain(own.map(|set| Offer {
            key: key_of(&set),
            name: name_of(&set),
            numbers: set.numbers,
        }))
        .collect()
}

fn is_remembered(offer: &Offer) -> bool {
    setting(|settings| settings.moai_numbers == offer.key)
}

/// Those that a new game starts with: the usual ones, but with the numbers that were chosen last.
pub(crate) fn remembered_options<G: TableGame>() -> Options {
    let last = untrack(|| offers().into_iter().find(is_remembered));
    let options =
        last.filter(|_| GameId::of::<G>() == GameId::Moai).and_then(|it| it.numbers.options().ok());
    options.unwrap_or_else(default_options::<G>)
}

/// The switches and head starts of `options`, with the numbers of `other`.
pub(super) fn with_numbers_of(options: Options, other: Options) -> Options {
    let switches = options.names::<Moai>().filter(|name| !is_a_set(name));
    let named = Options::named::<Moai>(switches.chain(Numbers::named_by(other).option));
    named.with_changes(other.changes()).with_head_starts_of(options)
}

pub(super) fn numbers_choice(draft: OptionsDraft) -> AnyView {
    let numbers =
        Memo::new(move |_| *Numbers::of(draft.options.get()).unwrap_or(&Numbers::STANDARD));
    // A table's own numbers stay on offer after another set is tried.
    let offers = Memo::new(move |before: Option<&Vec<Offer>>| {
        let (mut offers, numbers) = (offers(), numbers.get());
        match offers.iter().any(|offer| offer.numbers == numbers) {
            true => offers
                .extend(before.and_then(|it| it.last()).filter(|it| it.key.is_empty()).cloned()),
            false => offers.push(Offer {
                key: String::new(),
                name: t!("setup-numbers-of-table"),
                numbers,
            }),
        }
        offers
    });
    // Two sets may have the same numbers.
    let chosen = Signal::derive(move || {
        let offers = offers.read();
        let alike = (0..offers.len()).filter(|&place| offers[place].numbers == numbers.get());
        alike.min_by_key(|&place| !is_remembered(&offers[place])).unwrap_or_default()
    });
    let on_choose = move |place: usize| {
        let Offer { key, numbers, .. } = offers.read_untracked()[place].clone();
        let mut names = untrack(|| draft.names());
        names.retain(|name| !is_a_set(name));
        names.extend(numbers.option);
        draft.choose(names, &numbers.changes());
        if !key.is_empty() {
            remember(key);
        }
    };
    let names = Memo::new(move |_| {
        offers.read().iter().map(|offer| offer.name.clone()).collect::<Vec<_>>()
    });
    let unplayable = move || {
        let sets =
            OwnSet::all(&journal()).into_iter().filter(|set| OwnSet::check(&set.numbers).is_err());
        sets.map(|set| view! { <small>{t!("setup-set-unplayable", name = name_of(&set))}</small> })
            .collect_view()
    };
    view! {
        {move || view! { <Choice label=t!("moai-numbers") options=names.get() chosen on_choose /> }}
        <small class="muted" aria-live="polite">{move || say(&numbers_help(&numbers.read()))}</small>
        {unplayable}
        <a class="button quiet" href=Route::Box(String::new()).href()><Icon name="edit" /> {t!("setup-box-enter")}</a>
    }
    .into_any()
}
