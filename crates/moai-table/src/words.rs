//! The names of things, for use in sentences.

use cairn_core::{Message, Names, message};
use cairn_moai::{Card, Cards, EpochKind, Face, Sighting, Space, Step, Target};

pub fn step_name(step: Step) -> Message {
    Message::new(format!("moai-step-{}", step.name()))
}

/// "Forest 2".
pub fn space_name(space: Space) -> Message {
    message!("moai-space", zone = space.zone().name(), number = space.number())
}

/// "in forest 2".
pub(crate) fn at(space: Space) -> Message {
    message!("moai-at", zone = space.zone().name(), number = space.number())
}

/// "a face-down 2", as a direct object.
pub(crate) fn worker_name(worker: impl Into<Sighting>) -> Message {
    let worker = worker.into();
    match (worker.strength, worker.face) {
        (None, _) => message!("moai-worker-unseen"),
        (Some(strength), Face::Down) => message!("moai-worker-down", strength = strength.get()),
        (Some(strength), Face::Up) => message!("moai-worker-up", strength = strength.get()),
    }
}

pub(crate) fn kind_name(kind: EpochKind) -> Message {
    Message::new(format!("moai-kind-{}", kind.name()))
}

pub(crate) fn card_word(card: Card) -> Message {
    message!("moai-card", value = card.strength().map_or(0, |strength| strength.get()))
}

pub(crate) fn card_words(cards: Cards) -> Vec<Message> {
    cards.pieces().map(card_word).collect()
}

/// "Moana’s boat".
pub(crate) fn target_name(target: Target, names: Names) -> Message {
    match target {
        Target::Wood(seat) => message!("moai-target-wood", name = names(seat)),
        Target::Boat(seat) => message!("moai-target-boat", name = names(seat)),
        Target::Workers(seat, space) => {
            message!("moai-target-workers", name = names(seat), space = space_name(space))
        }
        Target::EmptyField => message!("moai-target-empty"),
        Target::Farmer(seat, strength) => {
            message!("moai-target-farmer", name = names(seat), strength = strength.get())
        }
        Target::Statue(seat, height) => {
            message!("moai-target-statue", name = names(seat), height = height)
        }
    }
}
