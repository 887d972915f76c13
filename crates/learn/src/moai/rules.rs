use cairn_core::{Message, message};
use cairn_moai::{Crew, Entry, Numbers, Score, Strength};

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
    let (section, base) = (Section::new, numbers.base());
    let own_or = |is_changed: bool, usual| if is_changed { Source::Own } else { usual };
    let source = |entries: &[Entry], usual| {
        own_or(entries.iter().any(|entry| entry.get(numbers) != entry.get(base)), usual)
    };
    let (statue_count, card_count) = (numbers.statues.heights().count(), numbers.cards.count());
    let [has_own_cards, has_own_epochs] =
        [numbers.cards != base.cards, numbers.epoch_cards != base.epoch_cards];
    let whose = |is_own| if is_own { "own" } else { "ours" };
    let (hand, ruined) = (hand(numbers), ruined_fields(numbers));
    vec![
        section(message!("rules-moai-aim"), "island.svg#statue", Some(Figure::Island))
            .rule(message!("rules-moai-aim-summary"))
            .ours(message!("rules-moai-aim-ours"))
            .with(source(&[Entry::StartingHand], hand.source), hand.text)
            .with(
                source(&[Entry::Workers, Entry::StartingWorkers], Source::Published),
                reserve(numbers),
            )
            .with(
                source(&[Entry::Workers], Source::Ours),
                message!("rules-moai-aim-workers", workers = by_strength(numbers.workers)),
            )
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
            .with(source(&[Entry::RuinedFields], ruined.source), ruined.text)
            .with(
                source(&[Entry::ForestSpaces, Entry::VolcanoSpaces, Entry::Fields], Source::Ours),
                spaces(numbers),
            ),
        section(message!("rules-moai-work"), "island.svg#tree", Some(Figure::Statues))
            .rule(message!("rules-moai-work-forest"))
            .rule(message!("rules-moai-work-volcano"))
            .ruling(message!("rules-moai-work-rulings"))
            .with(
                own_or(statue_count != PUBLISHED.statues.heights().count(), Source::Published),
                message!("rules-moai-work-count", count = statue_count),
            )
            .with(own_or(numbers.statues != base.statues, Source::Ours), statues(numbers)),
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
            .with(
                own_or(numbers.fallen_statue != base.fallen_statue, Source::Ours),
                message!("rules-moai-end-fallen", fallen = numbers.fallen_statue.name()),
            )
            .ruling(message!("rules-moai-end-admiral"))
            .ours(message!("rules-moai-end-tie")),
        section(message!("rules-moai-cards"), "island.svg#hand", Some(Figure::Cards))
            .with(
                own_or(card_count != PUBLISHED.cards.count(), Source::Published),
                message!("rules-moai-cards-count", count = card_count),
            )
            .with(
                own_or(has_own_cards, Source::Ours),
                message!("rules-moai-cards-kinds", whose = whose(has_own_cards)),
            ),
        section(message!("rules-moai-epochs"), "island.svg#boat", Some(Figure::EpochCards))
            .with(
                own_or(numbers.epoch_cards.len() != PUBLISHED.epoch_cards.len(), Source::Published),
                message!("rules-moai-epochs-count", count = numbers.epoch_cards.len()),
            )
            .with(
                own_or(has_own_epochs, Source::Ours),
                message!("rules-moai-epochs-faces", whose = whose(has_own_epochs)),
            ),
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
    let heights: Vec<u8> = numbers.statues.heights().collect();
    match heights.is_empty() {
        true => message!("moai-change-statues", count = 0, heights = heights),
        false => message!("rules-moai-work-statues", heights = heights),
    }
}
