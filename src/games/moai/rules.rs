//! Moai's reference, with its illustrations and tables.

use cairn_core::{Options, Seat};
use cairn_learn::moai::{Figure, numbers_help, numbers_name, offered_numbers};
use cairn_moai::{Card, EpochCard, EpochKind, Moai, Numbers, Rules, Strength};
use leptos::prelude::*;

use super::face::{
    CardFace, EpochFace, StatueFace, WorkerFace, card_help, card_name, epoch_help, epoch_name,
    epoch_symbols,
};
use crate::kit::figure::{anatomy, art, captioned, list, named};
use crate::kit::reference::{Folding, reference};
use crate::kit::{Art, Choice};
use crate::platform::words::{say, t};
use crate::session::default_options;

pub(super) fn rules(options: Options, folding: Folding) -> AnyView {
    rules_with(Rules::from(options).numbers, folding)
}

/// With a choice among the sets of numbers, starting on that of a new game.
pub(super) fn rules_of_any_numbers() -> AnyView {
    let usual = Rules::from(default_options::<Moai>()).numbers;
    let sets: Vec<&Numbers> = offered_numbers().collect();
    let chosen = RwSignal::new(sets.iter().position(|&set| set == usual).unwrap_or(0));
    let options: Vec<String> = sets.iter().map(|set| say(&numbers_name(set))).collect();
    view! {
        <Choice label=t!("moai-numbers") options chosen on_choose=move |set| chosen.set(set) />
        {move || rules_with(sets[chosen.get()], Folding::Open)}
    }
    .into_any()
}

fn rules_with(numbers: &Numbers, folding: Folding) -> AnyView {
    let sections = cairn_learn::moai::rules(numbers);
    view! {
        <p class="muted">{say(&numbers_help(numbers))}</p>
        {reference(sections, |name| figure(name, numbers), folding)}
    }
    .into_any()
}

fn figure(figure: Figure, numbers: &Numbers) -> AnyView {
    match figure {
        Figure::Island => view! { <Art id="island.svg#island" class="rules-cover" /> }.into_any(),
        Figure::Zones => zones(),
        Figure::EpochKinds => {
            (epoch_anatomy(Numbers::STANDARD.epoch_cards[0]), epoch_kinds(numbers)).into_any()
        }
        Figure::Statues => carving(),
        Figure::Cards => {
            list("rules-catalogue", Card::ALL.map(|kind| card(kind, numbers.cards[kind])).into())
        }
        Figure::EpochCards => {
            let epochs = numbers.epoch_cards.chunk_by(|a, b| a.epoch() == b.epoch());
            epochs.map(|cards| epoch(cards, numbers)).collect_view().into_any()
        }
    }
}

fn zones() -> AnyView {
    let zone = |(zone, symbol): (&str, &str)| {
        let (name, text) =
            (t!(format!("moai-zone-{zone}")), t!(format!("rules-moai-figure-{zone}")));
        named(art(format!("island.svg#{symbol}")), name, text)
    };
    let zones = [("forest", "tree"), ("volcano", "crag"), ("fields", "field"), ("boats", "boat")];
    list("rules-catalogue", zones.map(zone).into())
}

fn epoch_anatomy(card: EpochCard) -> AnyView {
    let parts = vec![
        ("island.svg#tree", t!("rules-moai-figure-wood")),
        ("island.svg#hand", t!("rules-moai-figure-cards")),
        ("island.svg#withdraw", t!("rules-moai-figure-withdraw")),
    ];
    anatomy(view! { <EpochFace card /> }.into_any(), parts)
}

fn epoch_kinds(numbers: &Numbers) -> AnyView {
    let kind = |kind: EpochKind| {
        let scene = art(format!("island.svg#epoch-{}", kind.name()));
        named(scene, say(&epoch_name(kind)), say(&epoch_help(kind, numbers)))
    };
    list("rules-catalogue", EpochKind::ALL.map(kind).into())
}

fn carving() -> AnyView {
    let worker =
        |strength| view! { <WorkerFace seat=Seat::FIRST strength=Some(strength) /> }.into_any();
    let mut pictures: Vec<AnyView> = Strength::ALL.into_iter().rev().map(worker).collect();
    pictures.push(art("island.svg#log".to_owned()));
    pictures.push(art("icons.svg#next".to_owned()));
    pictures.push(view! { <StatueFace height=6 /> }.into_any());
    captioned("rules-row", pictures, t!("rules-moai-figure-statue"))
}

fn card(card: Card, count: u8) -> AnyView {
    let name = t!("rules-moai-copies", name = card_name(card), count = count);
    named(view! { <CardFace card /> }.into_any(), name, say(&card_help(card)))
}

/// The cards of one epoch.
fn epoch(cards: &[EpochCard], numbers: &Numbers) -> AnyView {
    let face = |&card: &EpochCard| {
        let text = if card.kind() == EpochKind::Admiral {
            epoch_help(card.kind(), numbers)
        } else {
            epoch_symbols(card)
        };
        let label = format!("{}. {}", say(&epoch_name(card.kind())), say(&text));
        view! { <li><div role="img" aria-label=label><EpochFace card /></div></li> }.into_any()
    };
    let title = t!("rules-moai-epoch-number", epoch = cards[0].epoch());
    view! { <h3>{title}</h3> {list("rules-deck", cards.iter().map(face).collect())} }.into_any()
}
