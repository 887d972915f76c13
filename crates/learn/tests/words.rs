//! Keys and pictures that are named at run time.

use std::fs;

use cairn_core::{Game, Message};
use cairn_glen_more::{Kind, Tile};
use cairn_learn::{Lesson, Section, Source, glen_more, moai};
use cairn_moai::{Card, EpochKind, FallenStatue, Numbers};
use cairn_text::{Catalogue, english, languages};

fn assert_said(messages: impl IntoIterator<Item = Message>) {
    thread_local! {
        static ALL: Vec<Catalogue> = languages().map(|tag| Catalogue::new([tag])).collect();
    }
    for message in messages {
        ALL.with(|catalogues| {
            for catalogue in catalogues {
                let text = catalogue.say(&message);
                assert!(!text.contains(['⟦', '{']), "{}: {text}", catalogue.language());
            }
        });
    }
}

fn assert_drawn(picture: &str) {
    let (file, id) = picture.split_once('#').unwrap();
    let sprite = fs::read_to_string(format!("../../public/art/{file}")).unwrap();
    assert!(sprite.contains(&format!("<symbol id=\"{id}\"")), "{picture} is missing");
}

fn assert_complete<G: Game, Figure>(lesson: &Lesson<G>, sections: Vec<Section<Figure>>) {
    for step in lesson.steps() {
        assert_said([step.title.clone(), step.text.clone()]);
        assert_drawn(step.picture);
    }
    for section in sections {
        assert_said(section.paragraphs.into_iter().map(|paragraph| paragraph.text));
        assert_said([section.title]);
        assert_drawn(section.picture);
    }
}

#[test]
fn lessons_and_references_have_their_words_and_pictures() {
    assert_complete(&glen_more::lesson(), glen_more::rules());
    for numbers in moai::offered_numbers() {
        assert_complete(&moai::lesson(), moai::rules(numbers));
        assert_said([moai::numbers_name(numbers), moai::numbers_help(numbers)]);
    }
}

#[test]
fn every_tile_has_a_name_an_explanation_and_a_scene() {
    for kind in Kind::ALL {
        assert_said([glen_more::kind_name(kind), glen_more::kind_help(kind)]);
        assert_drawn(&format!("glen-more.svg#scene-{}", kind.id()));
    }
    assert!(Tile::all().all(|tile| !english(&glen_more::cost_help(tile.cost())).contains('⟦')));
}

#[test]
fn every_card_has_a_name_an_explanation_and_a_scene() {
    for kind in EpochKind::ALL {
        assert_said([moai::epoch_name(kind), moai::epoch_help(kind, &Numbers::STANDARD)]);
        assert_drawn(&format!("island.svg#epoch-{}", kind.name()));
    }
    assert_said(Numbers::PLAIN.epoch_cards.iter().copied().map(moai::epoch_symbols));
    assert_said(
        Card::ALL.into_iter().flat_map(|card| [moai::card_name(card), moai::card_help(card)]),
    );
}

#[test]
fn explanations_give_the_engine_s_numbers() {
    let help = |kind| english(&glen_more::kind_help(kind));
    assert!(help(Kind::LargeFair).contains("1, 3, 5, 8 or 12 points for 1 to 5 different"));
    assert!(help(Kind::SheepButcher).contains("2 points for one sheep, or 4 for two"));
    assert!(help(Kind::DonanCastle).ends_with("2 barrels and 1 tam."));
    assert!(help(Kind::CastleMoil).ends_with("1 barrel and 1 tam."));
}

/// The source of the paragraph of Moai's reference that holds `words`.
fn source_of(words: &str, numbers: &Numbers) -> Source {
    let mut paragraphs = moai::rules(numbers).into_iter().flat_map(|section| section.paragraphs);
    paragraphs.find(|paragraph| english(&paragraph.text).contains(words)).expect(words).source
}

#[test]
fn moai_s_reference_follows_changed_numbers_and_calls_none_of_them_published_or_ours() {
    let mut numbers =
        Numbers { fields: 20, fallen_statue: FallenStatue::Nothing, ..Numbers::PLAIN };
    numbers.set_statues(&[3, 4]).unwrap();
    for words in ["12, 15, 18 and 20", "2 statues", "heights are 3 and 4", "is worth nothing"] {
        assert_eq!(source_of(words, &numbers), Source::Own, "{words}");
    }
    assert_eq!(source_of("40 cards", &numbers), Source::Published);
    let changes: Vec<String> = moai::numbers_changes(&numbers).iter().map(english).collect();
    assert_eq!(
        changes,
        [
            "Fields: 20 (instead of 15)",
            "2 statues, of heights 3 and 4",
            "A fallen statue is worth nothing"
        ]
    );
    for seed in 0..20 {
        let numbers = Numbers::anywhere(&mut cairn_core::Random::new(seed));
        assert_complete(&moai::lesson(), moai::rules(&numbers));
        assert_said(moai::numbers_changes(&numbers));
    }
}

#[test]
fn moai_s_reference_tells_published_numbers_from_ours() {
    for numbers in [&Numbers::STANDARD, &Numbers::PLAIN] {
        for words in ["with 5 cards", "8, 5, 2 and 0", "40 cards", "36 cards", "21 statues"] {
            assert_eq!(source_of(words, numbers), Source::Published, "{words}");
        }
        for words in
            ["heights are", "No source has that half", "6, 6 and 6 workers", "The forest has 6"]
        {
            assert_eq!(source_of(words, numbers), Source::Ours, "{words}");
        }
    }
    for words in ["with 6 cards in this variant. The published rules deal 5", "6, 3, 1 and 0"] {
        assert_eq!(source_of(words, &Numbers::TUNED), Source::Ours, "{words}");
    }
}

#[test]
fn moai_s_reference_says_that_a_worker_swapped_into_a_field_turns_up() {
    assert_eq!(source_of("enters a field turns up", &Numbers::STANDARD), Source::Published);
}

#[test]
fn every_step_of_a_lesson_fits_a_phone_s_coach_card() {
    let steps = [glen_more::lesson().steps().to_vec(), moai::lesson().steps().to_vec()].concat();
    for catalogue in languages().map(|language| Catalogue::new([language])) {
        for text in steps.iter().map(|step| catalogue.say(&step.text)) {
            assert!(text.chars().count() <= 200, "{text}");
        }
    }
}
