//! Sheets that answer a tap on anything that is not a choice.

use cairn_core::Seat;
use cairn_moai::{Card, EpochCard, EpochId, EpochKind, Space};
use cairn_moai_table::space_name;
use leptos::prelude::*;

use super::clans::Summary;
use super::controls::Controls;
use super::face::{
    CardFace, EpochFace, card_help, card_name, epoch_help, epoch_name, epoch_symbols,
};
use super::pieces::{meal_in_words, statues, worker};
use crate::kit::Sheet;
use crate::platform::words::{say, t};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Inquiry {
    Epochs,
    Discards,
    Statues,
    Food,
    Space(Space),
    Clan(Seat),
    Card(Card),
    EpochCard(EpochCard),
}

pub(super) fn sheet(controls: Controls, about: Inquiry) -> AnyView {
    controls.session.hold();
    let scene = controls.scene.get();
    let island = scene.view.island();
    let (title, body) = match about {
        Inquiry::Epochs => (t!("moai-epochs-title"), epochs(island.cards_to_come().collect())),
        Inquiry::Discards => {
            let stack = |card| {
                let count = island.discards[card];
                let name = t!("moai-stack", name = card_name(card), count = count);
                view! { <span class="moai-stack" role="img" aria-label=name><CardFace card /> <b class="moai-count">{count}</b></span> }
            };
            let text = t!("moai-discards-help", deck = scene.view.deck_size());
            (t!("moai-pile-discards"), exhibit(Card::ALL.map(stack), vec![text]))
        }
        Inquiry::Statues => (
            t!("moai-statues"),
            exhibit(statues(island.statues, false), vec![t!("moai-statues-help")]),
        ),
        Inquiry::Food => {
            let own = scene.view.viewer().map(|seat| meal_in_words(scene.larder(seat)));
            (
                t!("moai-step-food"),
                exhibit((), own.into_iter().chain([t!("moai-food-help")]).collect()),
            )
        }
        Inquiry::Space(space) => {
            let tokens = scene.tokens(space).into_iter();
            let workers = tokens.map(|token| worker(token.seat, token.worker, token.is_planned));
            let holds = controls.with_names(|names| scene.describe(space, names));
            let help = t!(format!("moai-zone-{}-help", space.zone().name()));
            (
                say(&space_name(space)),
                exhibit(workers.collect_view(), holds.iter().map(say).chain([help]).collect()),
            )
        }
        Inquiry::Clan(seat) => (controls.session.name(seat), clan(Summary::of(&scene, seat))),
        Inquiry::Card(card) => {
            let face = view! { <span class="moai-card"><CardFace card /></span> };
            (say(&card_name(card)), exhibit(face, vec![say(&card_help(card))]))
        }
        Inquiry::EpochCard(card) => {
            let face = view! { <span class="moai-card"><EpochFace card /></span> };
            (say(&epoch_name(card.kind())), exhibit(face, vec![explanation(card)]))
        }
    };
    let class = if about == Inquiry::Epochs { "wide" } else { "" };
    view! { <Sheet title class on_close=move || controls.inquiry.set(None)>{body}</Sheet> }
        .into_any()
}

fn exhibit(pictures: impl IntoView + 'static, sentences: Vec<String>) -> AnyView {
    let pictures = pictures.into_any();
    view! {
        <div class="moai-inquiry">
            <div class="moai-exhibit">{pictures}</div>
            {sentences.into_iter().map(|sentence| view! { <p>{sentence}</p> }).collect_view()}
        </div>
    }
    .into_any()
}

fn explanation(card: EpochCard) -> String {
    let help = say(&epoch_help(card.kind()));
    if card.kind() == EpochKind::Admiral {
        help
    } else {
        format!("{help} {}", say(&epoch_symbols(card)))
    }
}

fn clan(summary: Summary) -> AnyView {
    let holdings = summary.holdings;
    let mut pictures = statues(holdings.standing, false);
    pictures.extend(statues(holdings.fallen, true));
    let face = |card| view! { <span class="moai-card"><EpochFace card /></span> }.into_any();
    pictures.extend(holdings.card.map(face));
    let mut sentences = summary.sentences();
    sentences.extend(holdings.card.map(explanation));
    exhibit(pictures, sentences)
}

fn epochs(cards: Vec<EpochCard>) -> AnyView {
    let picked = RwSignal::new(None);
    let card = move |&card: &EpochCard| {
        view! {
            <button
                type="button"
                class="moai-card"
                aria-label=say(&epoch_name(card.kind()))
                aria-pressed=move || (picked.get() == Some(card)).to_string()
                on:click=move |_| picked.set(Some(card))
            >
                <EpochFace card />
            </button>
        }
    };
    let epoch = |epoch: u8| {
        let faces: Vec<_> = cards.iter().filter(|card| card.epoch() == epoch).map(card).collect();
        (!faces.is_empty()).then(|| {
            view! {
                <h3>{t!("moai-epoch", epoch = epoch)}</h3>
                <div class="moai-exhibit">{faces}</div>
            }
        })
    };
    let help = t!("moai-epochs-help", count = cards.len());
    view! {
        <div class="moai-inquiry moai-epochs">
            <p aria-live="polite">{move || picked.get().map_or_else(|| help.clone(), explanation)}</p>
            {(1..=EpochId::LAST_EPOCH).map(epoch).collect_view()}
        </div>
    }
    .into_any()
}
