use cairn_core::{Message, message};
use cairn_moai::{Crew, Numbers, Score, Strength};

use crate::{Paragraph, Section, Source};

/// A set that keeps every published number.
const PUBLISHED: &Numbers = &Numbers::STANDARD;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Island,
    Zones,
    /// Where an epoch card shows what, and what each kind does.
    EpochKinds,
    Statues,
    Cards,
    EpochCards,
}

/// The rules reference for a set of numbers, in the order of a round.
pub fn rules(numbers: &Numbers) -> Vec<Section<Figure>> {
    let section = Section::new;
    vec![
        section(message!("rules-moai-aim"), "island.svg#statue", Some(Figure::Island))
            .rule(message!("rules-moai-aim-summary"))
            .ours(message!("rules-moai-aim-ours"))
            .paragraph(hand(numbers))
            .rule(reserve(numbers))
            .ours(message!("rules-moai-aim-workers", workers = by_strength(numbers.workers)))
            .rule(message!("rules-moai-aim-secrets")),
        section(message!("rules-moai-bid"), "island.svg#birdman", None)
            .rule(message!("rules-moai-bid-draw"))
            .rule(message!("rules-moai-bid-order"))
            .ruling(message!("rules-moai-bid-rulings")),
        section(message!("rules-moai-epoch"), "island.svg#field-ruined", Some(Figure::EpochKinds))
            .rule(message!("rules-moai-epoch-choose"))
            .ours(message!("rules-moai-epoch-effects", spare = numbers.spare_fields)),
        section(message!("rules-moai-place"), "island.svg#field", Some(Figure::Zones))
            .rule(message!("rules-moai-place-turns"))
            .ruling(message!("rules-moai-place-rulings"))
            .paragraph(ruined_fields(numbers))
            .ours(spaces(numbers)),
        section(message!("rules-moai-work"), "island.svg#tree", Some(Figure::Statues))
            .rule(message!("rules-moai-work-forest"))
            .rule(message!("rules-moai-work-volcano"))
            .ruling(message!("rules-moai-work-rulings"))
            .rule(message!("rules-moai-work-count", count = numbers.statues.heights().count()))
            .ours(statues(numbers)),
        section(message!("rules-moai-food"), "island.svg#food", None)
            .rule(message!("rules-moai-food-count"))
            .rule(message!("rules-moai-food-hunger"))
            .ruling(message!("rules-moai-food-rulings")),
        section(message!("rules-moai-upkeep"), "island.svg#withdraw", None)
            .rule(message!("rules-moai-upkeep-withdraw"))
            .rule(message!("rules-moai-upkeep-birth"))
            .rule(message!("rules-moai-upkeep-boat"))
            .ruling(message!("rules-moai-upkeep-rulings")),
        section(message!("rules-moai-end"), "pieces.svg#point", None)
            .rule(message!(
                "rules-moai-end-score",
                worker = Score::PER_WORKER,
                wood = Score::PER_WOOD
            ))
            .ruling(message!("rules-moai-end-admiral"))
            .ours(message!("rules-moai-end-tie")),
        section(message!("rules-moai-cards"), "island.svg#hand", Some(Figure::Cards))
            .rule(message!("rules-moai-cards-count", count = numbers.cards.count()))
            .ours(message!("rules-moai-cards-kinds")),
        section(message!("rules-moai-epochs"), "island.svg#boat", Some(Figure::EpochCards))
            .rule(message!("rules-moai-epochs-count", count = numbers.epoch_cards.len()))
            .ours(message!("rules-moai-epochs-faces")),
        section(message!("rules-options"), "pieces.svg#die", None)
            .ours(message!("option-open-workers-detail"))
            .ours(message!("option-mercy-detail")),
    ]
}

fn hand(numbers: &Numbers) -> Paragraph {
    let (hand, published) = (numbers.starting_hand, PUBLISHED.starting_hand);
    if hand == published {
        Paragraph { source: Source::Published, text: message!("rules-moai-aim-hand", hand = hand) }
    } else {
        let text = message!("rules-moai-aim-hand-changed", hand = hand, published = published);
        Paragraph { source: Source::Ours, text }
    }
}

fn ruined_fields(numbers: &Numbers) -> Paragraph {
    let [ruined, published] = [numbers, PUBLISHED].map(|set| set.ruined_fields.to_vec());
    if ruined == published {
        let text = message!("rules-moai-place-ruined", ruined = ruined);
        Paragraph { source: Source::Published, text }
    } else {
        let text =
            message!("rules-moai-place-ruined-changed", ruined = ruined, published = published);
        Paragraph { source: Source::Ours, text }
    }
}

fn reserve(numbers: &Numbers) -> Message {
    message!(
        "rules-moai-aim-reserve",
        starting = by_strength(numbers.starting_workers),
        supply = numbers.workers.count() - numbers.starting_workers.count(),
    )
}

fn by_strength(crew: Crew) -> Vec<u8> {
    Strength::ALL.map(|strength| crew[strength]).to_vec()
}

fn spaces(numbers: &Numbers) -> Message {
    let sound = numbers.ruined_fields.map(|ruined| numbers.fields - ruined);
    message!(
        "rules-moai-place-spaces",
        forest = numbers.forest_spaces,
        volcano = numbers.volcano_spaces,
        all = numbers.fields,
        fields = sound.to_vec(),
    )
}

fn statues(numbers: &Numbers) -> Message {
    message!("rules-moai-work-statues", heights = numbers.statues.heights().collect::<Vec<_>>())
}
