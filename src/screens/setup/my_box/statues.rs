//! A set's statues: a tap on a height adds one, and a tap on one takes it away.

use cairn_moai::{FallenStatue, Statues};
use cairn_setup::Part;
use leptos::prelude::*;

use super::{Editing, section};
use crate::games::moai::face::StatueFace;
use crate::kit::{Button, Choice, Confirm};
use crate::platform::words::t;

pub(super) fn statues(editing: Editing) -> AnyView {
    let (statues, is_clearing) = (editing.memo(|set| set.numbers.statues), RwSignal::new(false));
    let key = |height: u8| {
        let add = move |_| _ = editing.try_change(|set| set.add_statue(height));
        let copies = move || {
            Some(statues.get().copies(height))
                .filter(|&copies| copies > 0)
                .map(|it| format!("×{it}"))
        };
        view! {
            <button type="button" class="button" data-repeats=true aria-label=t!("box-statue-add", height = height) on:click=add>
                {height} <small>{copies}</small>
            </button>
        }
    };
    let statue = move |height: u8| {
        let remove = move |_| editing.change(|set| set.remove_statue(height));
        view! { <button type="button" aria-label=t!("box-statue-remove", height = height) on:click=remove><StatueFace height /></button> }
    };
    let question = move || {
        let clear = move || editing.change(|set| set.numbers.statues = Statues::default());
        view! { <Confirm title=t!("box-statues-clear") text=t!("box-statues-clear-detail") action=t!("box-remove") on_confirm=clear on_close=move || is_clearing.set(false) /> }
    };
    let worth = editing.memo(|set| set.numbers.fallen_statue as usize);
    let content = view! {
        <p class="muted">{t!("box-statues-how")}</p>
        <Button icon="trash" label=t!("box-statues-clear") disabled=Signal::derive(move || statues.get().is_empty()) on_press=move || is_clearing.set(true) />
        <div class="box-heights">{(1..=Statues::TALLEST).map(key).collect_view()}</div>
        {editing.comparison(Part::Statues)}
        <div class="box-statues">{move || statues.get().heights().map(statue).collect_view()}</div>
        <Choice
            label=t!("box-fallen")
            options=FallenStatue::ALL.map(|worth| t!(format!("box-fallen-{}", worth.name()))).to_vec()
            chosen=worth
            on_choose=move |place: usize| editing.change(|set| set.numbers.fallen_statue = FallenStatue::ALL[place])
        />
        {move || is_clearing.get().then(question)}
    };
    section(t!("moai-statues"), content)
}
