//! The illustrations and tables of Moai's reference.

use cairn_core::Seat;
use cairn_learn::moai::Figure;
use cairn_moai::{Card, EpochCard, EpochKind, Numbers, Strength};
use leptos::prelude::*;

use super::figure::{anatomy, art, captioned, list, named};
use crate::moai::face::{
    CardFace, EpochFace, StatueFace, WorkerFace, card_help, card_name, epoch_help, epoch_name,
    epoch_symbols,
};
use crate::text::{say, t};
use crate::ui::Art;

pub(super) const NUMBERS: &Numbers = &Numbers::PLAIN;

pub(super) fn figure(figure: Figure) -> AnyView {
    match figure {
        Figure::Island => view! { <Art id="island.svg#island" class="rules-cover" /> }.into_any(),
        Figure::Zones => zones(),
        Figure::EpochKinds => (epoch_anatomy(), epoch_kinds()).into_any(),
        Figure::Statues => carving(),
        Figure::Cards => list("rules-catalogue", Card::ALL.map(card).into()),
        Figure::EpochCards => {
            let epochs = NUMBERS.epoch_cards.chunk_by(|a, b| a.epoch() == b.epoch());
            epochs.map(epoch).collect_view().into_any()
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

fn epoch_anatomy() -> AnyView {
    let parts = vec![
        ("island.svg#tree", t!("rules-moai-figure-wood")),
        ("island.svg#hand", t!("rules-moai-figure-cards")),
        ("island.svg#withdraw", t!("rules-moai-figure-withdraw")),
    ];
    anatomy(view! { <EpochFace card=NUMBERS.epoch_cards[0] /> }.into_any(), parts)
}

fn epoch_kinds() -> AnyView {
    let kind = |kind: EpochKind| {
        let scene = art(format!("island.svg#epoch-{}", kind.name()));
        named(scene, say(&epoch_name(kind)), say(&epoch_help(kind)))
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

fn card(card: Card) -> AnyView {
    let name = t!("rules-moai-copies", name = card_name(card), count = NUMBERS.cards[card]);
    named(view! { <CardFace card /> }.into_any(), name, say(&card_help(card)))
}

/// The cards of one epoch.
fn epoch(cards: &[EpochCard]) -> AnyView {
    let face = |&card: &EpochCard| {
        let text = if card.kind() == EpochKind::Admiral {
            epoch_help(card.kind())
        } else {
            epoch_symbols(card)
        };
        let label = format!("{}. {}", say(&epoch_name(card.kind())), say(&text));
        view! { <li><div role="img" aria-label=label><EpochFace card /></div></li> }.into_any()
    };
    let title = t!("rules-moai-epoch-number", epoch = cards[0].epoch());
    view! { <h3>{title}</h3> {list("rules-deck", cards.iter().map(face).collect())} }.into_any()
}
