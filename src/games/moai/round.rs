//! Where the game stands, and the two piles that anyone may look through.

use cairn_moai::Step;
use cairn_moai_table::step_name;
use leptos::prelude::*;

use super::controls::Controls;
use super::inquiry::Inquiry;
use super::pieces::art;
use crate::platform::words::{say, t};

pub(super) fn round_bar(controls: Controls) -> AnyView {
    let island = Memo::new(move |_| *controls.session.view.read().island());
    let current = Memo::new(move |_| controls.scene.read().step());
    let round = move || match island.get() {
        island if island.last_round => t!("moai-round-last"),
        island => t!("moai-round", round = island.round.max(1), rounds = island.most_rounds()),
    };
    let step = |step: Step| {
        let mark = move || (current.get() == Some(step)).then_some("step");
        view! { <li aria-current=mark>{say(&step_name(step))}</li> }
    };
    let pile = |about: Inquiry, spot: &'static str, picture, count: Signal<usize>| {
        view! {
            <button type="button" class="moai-pile" data-spot=spot on:click=move |_| controls.inquiry.set(Some(about))>
                {art(picture, "moai-pile-art")}
                <span>{t!(format!("moai-pile-{spot}"))}</span>
                " "
                <b>{count}</b>
            </button>
        }
    };
    let to_come = Signal::derive(move || island.read().cards_to_come().count());
    let discarded = Signal::derive(move || island.read().discards.count().into());
    view! {
        <div class="moai-round">
            <h2>{round}</h2>
            <ol aria-label=t!("moai-steps")>{Step::ALL.map(step)}</ol>
            {pile(Inquiry::Epochs, "epochs", "epoch-calm", to_come)}
            {pile(Inquiry::Discards, "discards", "card-back", discarded)}
        </div>
    }
    .into_any()
}
