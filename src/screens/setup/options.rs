//! The options of a new game.

use leptos::prelude::*;

use crate::kit::Switch;
use crate::platform::words::t;

pub(crate) fn options(all: &[&'static str], chosen: RwSignal<Vec<&'static str>>) -> AnyView {
    all.iter().map(|name| option_switch(chosen, name)).collect_view().into_any()
}

fn option_switch(chosen: RwSignal<Vec<&'static str>>, name: &'static str) -> impl IntoView {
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
