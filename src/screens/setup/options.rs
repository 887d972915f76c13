//! The options of a new game.

use cairn_learn::moai::{numbers_help, numbers_name, offered_numbers};
use cairn_moai::Numbers;
use leptos::prelude::*;

use crate::kit::{Choice, Switch};
use crate::platform::words::{say, t};

/// The names of the options that are on.
type Chosen = RwSignal<Vec<&'static str>>;

/// Moai's sets of numbers exclude each other, so they are one choice. Any other option is a switch.
pub(crate) fn options(all: &[&'static str], chosen: Chosen) -> AnyView {
    let numbers = all.iter().any(|name| is_a_set(name)).then(|| numbers_choice(chosen));
    let switches = all.iter().filter(|name| !is_a_set(name));
    (numbers, switches.map(|name| option_switch(chosen, name)).collect_view()).into_any()
}

fn is_a_set(name: &str) -> bool {
    offered_numbers().any(|set| set.option == Some(name))
}

fn numbers_choice(chosen: Chosen) -> impl IntoView {
    let sets: Vec<&Numbers> = offered_numbers().collect();
    let options: Vec<String> = sets.iter().map(|set| say(&numbers_name(set))).collect();
    let sets = StoredValue::new(sets);
    let place = Signal::derive(move || {
        let named = chosen.read().iter().copied().find(|name| is_a_set(name));
        offered_numbers().position(|set| set.option == named).unwrap_or_default()
    });
    let on_choose = move |place: usize| {
        let mut options = chosen.write();
        options.retain(|name| !is_a_set(name));
        options.extend(sets.read_value()[place].option);
    };
    view! {
        <Choice label=t!("moai-numbers") options chosen=place on_choose />
        <small class="muted" aria-live="polite">
            {move || say(&numbers_help(sets.read_value()[place.get()]))}
        </small>
    }
}

fn option_switch(chosen: Chosen, name: &'static str) -> impl IntoView {
    let on_change = move |wanted: bool| {
        let mut options = chosen.write();
        options.retain(|option| *option != name);
        options.extend(wanted.then_some(name));
    };
    view! {
        <Switch
            label=t!(format!("option-{name}"))
            detail=t!(format!("option-{name}-detail"))
            checked=Signal::derive(move || chosen.read().contains(&name))
            on_change
        />
    }
}
