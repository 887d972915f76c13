//! A set's epoch cards, laid out by epoch. A tap opens one.

use cairn_learn::moai::{epoch_name, epoch_symbols};
use cairn_moai::{EpochCard, EpochId};
use cairn_setup::Part;
use leptos::prelude::*;

use super::card_sheet::card_sheet;
use super::{Editing, section};
use crate::games::moai::face::EpochFace;
use crate::kit::{Icon, notify};
use crate::platform::words::{say, t};

pub(super) fn epoch_cards(editing: Editing) -> AnyView {
    // The place of the card that is being entered.
    let open = RwSignal::new(None);
    let is_open =
        editing.memo(move |set| open.get().is_some_and(|place| place < set.cards().len()));
    let content = view! {
        <p>{t!("box-epoch-cards-how")}</p>
        <p class="muted">{t!("box-disasters")}</p>
        {(1..=EpochId::LAST_EPOCH).map(|number| epoch(editing, number, open)).collect_view()}
        {editing.comparison(Part::EpochCards)}
        {move || is_open.get().then(|| untrack(|| card_sheet(editing, open)))}
    };
    section(t!("box-epoch-cards"), content)
}

fn epoch(editing: Editing, epoch: u8, open: RwSignal<Option<usize>>) -> AnyView {
    let places = editing.memo(move |set| {
        (0..set.cards().len())
            .filter(|&place| set.cards()[place].epoch == epoch)
            .collect::<Vec<_>>()
    });
    let progress = move || {
        let set = editing.0.read();
        let entered =
            set.cards().iter().filter(|card| card.epoch == epoch && card.is_entered).count();
        t!("box-epoch-progress", entered = entered, count = places.read().len())
    };
    let add = move |_| open.set(editing.try_change(|set| set.add_card(epoch)));
    let admiral = (epoch == EpochId::LAST_EPOCH).then(|| {
        let card = EpochCard::new(EpochId::ADMIRAL, [0; 3]);
        view! { <button type="button" aria-label=say(&epoch_name(card.kind())) on:click=|_| notify(t!("box-admiral"))><EpochFace card /></button> }
    });
    view! {
        <h3>{t!("moai-epoch", epoch = epoch)} " " <small>{progress}</small></h3>
        <div class="box-deck">
            <For each=move || places.get() key=|place| *place children=move |place| card(editing, place, open) />
            {admiral}
            <button type="button" class="box-add" aria-label=t!("box-card-add-to", epoch = epoch) on:click=add>
                <Icon name="plus" /> {t!("box-card-add")}
            </button>
        </div>
    }
    .into_any()
}

fn card(editing: Editing, place: usize, open: RwSignal<Option<usize>>) -> AnyView {
    let card = editing.memo(move |set| set.cards().get(place).copied());
    let label = move || {
        let card = card.get()?;
        let entered = if card.is_entered { t!("box-card-entered") } else { String::new() };
        Some(format!(
            "{}. {} {entered}",
            say(&epoch_name(card.kind)),
            say(&epoch_symbols(card.face()))
        ))
    };
    let face = move || {
        card.get().map(|card| view! { <EpochFace card=card.face() /> {card.is_entered.then(|| view! { <Icon name="check" /> })} })
    };
    view! { <button type="button" aria-label=label on:click=move |_| open.set(Some(place))>{face}</button> }.into_any()
}
