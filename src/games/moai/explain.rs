//! Sheets that answer a tap on anything that is not a choice.

use cairn_moai::{Card, EpochCard, EpochId, EpochKind, Numbers, Zone};
use cairn_moai_table::{ClanSummary, Piece, space_name, statues_of};
use leptos::prelude::*;

use super::controls::{Controls, Topic};
use super::face::{
    CardFace, EpochFace, card_help, card_name, epoch_help, epoch_name, epoch_symbols,
};
use super::pieces::pieces;
use super::shore::free_statues;
use crate::kit::Sheet;
use crate::platform::words::{say, t};

pub(super) fn explanation(controls: Controls, topic: Topic) -> AnyView {
    controls.session.hold();
    let scene = controls.scene.get();
    let island = scene.view.island();
    let numbers = island.rules.numbers;
    let (title, body) = match topic {
        Topic::Epochs => {
            (t!("moai-epochs-title"), epochs(island.cards_to_come().collect(), numbers))
        }
        Topic::Discards => {
            let stack = |card| {
                let count = island.discards[card];
                let name = t!("moai-stack", name = card_name(card), count = count);
                view! { <span class="moai-discard" role="img" aria-label=name><CardFace card /> <b class="moai-count">{count}</b></span> }
            };
            let text = t!("moai-discards-help", deck = scene.view.deck_size());
            (t!("moai-pile-discards"), exhibit(Card::ALL.map(stack), vec![text]))
        }
        Topic::Statues => (
            t!("moai-statues"),
            exhibit(
                pieces(island.statues.heights().map(Piece::Statue).collect()),
                vec![t!("moai-statues-help", fallen = numbers.fallen_statue.name())],
            ),
        ),
        Topic::Food => {
            let own = scene.view.viewer().map(|seat| scene.meal(seat));
            let own =
                own.map(|meal| format!("{} {}.", say(&meal.sentence()), say(&meal.verdict())));
            (
                t!("moai-step-food"),
                exhibit((), own.into_iter().chain([t!("moai-food-help")]).collect()),
            )
        }
        Topic::Reserve => (t!("moai-reserve"), exhibit((), vec![t!("moai-reserve-help")])),
        Topic::Space(space) => {
            let tokens = scene.tokens(space).into_iter();
            let workers = tokens.map(|token| Piece::worker(token.seat, token.worker));
            let holds = controls.with_names(|names| scene.describe(space, names));
            let mut sentences: Vec<_> = holds.iter().map(say).collect();
            sentences.push(t!(format!("moai-zone-{}-help", space.zone().name())));
            // The epoch cards may be covering them.
            sentences.extend((space.zone() == Zone::Volcano).then(|| free_statues(island.statues)));
            (say(&space_name(space)), exhibit(pieces(workers.collect()), sentences))
        }
        Topic::Clan(seat) => (controls.session.name(seat), clan(scene.summary(seat), numbers)),
        Topic::Card(card) => {
            let face = view! { <span class="moai-card"><CardFace card /></span> };
            (say(&card_name(card)), exhibit(face, vec![say(&card_help(card))]))
        }
        Topic::EpochCard(card) => {
            let face = view! { <span class="moai-card"><EpochFace card /></span> };
            (say(&epoch_name(card.kind())), exhibit(face, vec![card_text(card, numbers)]))
        }
    };
    let class = if topic == Topic::Epochs { "wide" } else { "" };
    view! { <Sheet title class on_close=move || controls.explained.set(None)>{body}</Sheet> }
        .into_any()
}

fn exhibit(pictures: impl IntoView + 'static, sentences: Vec<String>) -> AnyView {
    let pictures = pictures.into_any();
    view! {
        <div class="moai-explained">
            <div class="moai-exhibit">{pictures}</div>
            {sentences.into_iter().map(|sentence| view! { <p>{sentence}</p> }).collect_view()}
        </div>
    }
    .into_any()
}

fn card_text(card: EpochCard, numbers: &Numbers) -> String {
    let help = say(&epoch_help(card.kind(), numbers));
    if card.kind() == EpochKind::Admiral {
        help
    } else {
        format!("{help} {}", say(&epoch_symbols(card)))
    }
}

fn clan(summary: ClanSummary, numbers: &Numbers) -> AnyView {
    let holdings = summary.holdings;
    let mut pictures = pieces(statues_of(holdings));
    let face = |card| view! { <span class="moai-card"><EpochFace card /></span> }.into_any();
    pictures.extend(holdings.card.map(face));
    let mut sentences: Vec<_> = summary.sentences().iter().map(say).collect();
    sentences.extend(holdings.card.map(|card| card_text(card, numbers)));
    exhibit(pictures, sentences)
}

fn epochs(cards: Vec<EpochCard>, numbers: &'static Numbers) -> AnyView {
    let picked = RwSignal::new(None);
    let card = move |&card: &EpochCard| {
        view! {
            <button
                type="button"
                class="moai-plain moai-card"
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
        <div class="moai-explained moai-epochs">
            <p aria-live="polite">{move || picked.get().map_or_else(|| help.clone(), |card| card_text(card, numbers))}</p>
            {(1..=EpochId::LAST_EPOCH).map(epoch).collect_view()}
        </div>
    }
    .into_any()
}
