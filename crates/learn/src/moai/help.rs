use cairn_core::{Message, message};
use cairn_moai::{Card, EpochCard, EpochKind, Numbers};

pub fn epoch_name(kind: EpochKind) -> Message {
    message!(format!("moai-kind-{}", kind.name()))
}

/// What taking a card of this kind does.
pub fn epoch_help(kind: EpochKind, numbers: &Numbers) -> Message {
    message!(format!("moai-help-{}", kind.name()), fallen = numbers.fallen_statue.name())
}

/// The three numbers at the foot of an epoch card, in words.
pub fn epoch_symbols(card: EpochCard) -> Message {
    message!("moai-help-symbols", wood = card.wood, cards = card.cards, withdraw = card.withdraw)
}

pub fn card_name(card: Card) -> Message {
    match card.strength() {
        Some(strength) => message!("moai-kind-numbered", value = strength.get()),
        None => message!("moai-kind-raid"),
    }
}

/// What a Rapa Nui card is good for.
pub fn card_help(card: Card) -> Message {
    match card.strength() {
        Some(strength) => message!("moai-help-numbered", value = strength.get()),
        None => message!("moai-help-raid"),
    }
}
