//! Where the game stands, and the two piles that anyone may look through.

use cairn_moai::{EpochKind, Island, Step};
use cairn_moai_table::{Piece, step_name};
use leptos::prelude::*;

use super::controls::{Controls, Topic};
use super::pieces::picture;
use crate::games::steady::steady;
use crate::kit::Button;
use crate::platform::words::{say, t};

pub(super) fn round_bar(controls: Controls) -> AnyView {
    let view = controls.session.view;
    let progress = steady(move || {
        let island = *view.read().island();
        (!island.last_round).then(|| (island.round.max(1), island.most_rounds()))
    });
    let round = move || match progress.get() {
        Some((round, rounds)) => t!("moai-round", round = round, rounds = rounds),
        None => t!("moai-round-last"),
    };
    let current = steady(move || controls.scene.read().step());
    let step = |step: Step| {
        let mark = move || (current.get() == Some(step)).then_some("step");
        view! { <li aria-current=mark>{say(&step_name(step))}</li> }
    };
    let pile = |topic: Topic, spot: &'static str, top: Piece, count: fn(&Island) -> usize| {
        let count = steady(move || count(view.read().island()).to_string());
        view! {
            <button type="button" class="moai-pile" data-spot=spot on:click=move |_| controls.explained.set(Some(topic))>
                {picture(top)}
                <span class="moai-pile-name">{t!(format!("moai-pile-{spot}"))}</span>
                " "
                <b>{move || count.get()}</b>
            </button>
        }
    };
    view! {
        <div class="moai-round">
            <div class="moai-plaque" hidden=move || controls.is_over.get()>
                <h2>{round}</h2>
                <ol aria-label=t!("moai-steps")>{Step::ALL.map(step)}</ol>
            </div>
            <Show when=move || controls.is_over.get()>
                <Button class="primary" icon="trophy" label=t!("final-title") on_press=move || controls.lingers.set(false) />
            </Show>
            {pile(Topic::Epochs, "epochs", Piece::Scenery(EpochKind::Calm), |island| island.cards_to_come().count())}
            {pile(Topic::Discards, "discards", Piece::Symbol("card-back"), |island| island.discards.count().into())}
        </div>
    }
    .into_any()
}
