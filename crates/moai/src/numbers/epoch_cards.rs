use std::fmt;
use std::ops::Deref;

use cairn_core::{Message, message};

use crate::{EpochCard, EpochId, EpochKind};

/// A set's epoch cards. A seed shuffles them from their order, so they have only one: by epoch,
/// then by kind as [`Self::KINDS`] lists them, then by letter.
#[derive(Clone, Copy)]
pub struct EpochCards {
    cards: [EpochCard; Self::MOST],
    count: usize,
}

impl EpochCards {
    pub const MOST: usize = 64;
    pub const KINDS: [EpochKind; 7] = {
        use EpochKind::{Admiral, Boat, Calm, Erosion, Fire, Sickness, Topple};
        [Calm, Boat, Erosion, Fire, Sickness, Topple, Admiral]
    };
    /// Those that tell cards of one kind and epoch apart. The first is none.
    pub(super) const LETTERS: &[u8] = b" abcdefghijklmnopqrstuvwxyz";

    /// `cards` must be in order.
    pub(super) const fn of(cards: &[EpochCard]) -> Self {
        let mut all = [EpochCard::new(EpochId::ADMIRAL, [0; 3]); Self::MOST];
        all.split_at_mut(cards.len()).0.copy_from_slice(cards);
        Self { cards: all, count: cards.len() }
    }

    pub fn find(&self, id: EpochId) -> Option<EpochCard> {
        self.iter().copied().find(|card| card.id == id)
    }

    /// Adds `card`, or puts it in place of the one with its id.
    pub fn put(&mut self, card: EpochCard) -> Result<(), Message> {
        self.remove(card.id);
        if self.count == Self::MOST {
            return Err(message!("moai-set-too-many-epoch-cards", most = Self::MOST));
        }
        let order = |id: EpochId| {
            (id.epoch, Self::KINDS.iter().position(|&kind| kind == id.kind), id.letter)
        };
        let place = self.partition_point(|other| order(other.id) < order(card.id));
        self.cards.copy_within(place..self.count, place + 1);
        self.cards[place] = card;
        self.count += 1;
        Ok(())
    }

    /// Adds a card under the first free letter, and returns its id. `kind` is not the Admiral's.
    pub fn add(
        &mut self,
        kind: EpochKind,
        epoch: u8,
        symbols: [u8; 3],
    ) -> Result<EpochId, Message> {
        let letters = &Self::LETTERS[1..];
        let mut ids = letters.iter().map(|&letter| EpochId { kind, epoch, letter });
        let id = ids.find(|&id| self.find(id).is_none());
        let id = id.ok_or(message!("moai-set-too-many-alike", most = letters.len()))?;
        self.put(EpochCard::new(id, symbols)).map(|()| id)
    }

    pub fn remove(&mut self, id: EpochId) {
        if let Some(place) = self.iter().position(|card| card.id == id) {
            self.cards.copy_within(place + 1..self.count, place);
            self.count -= 1;
        }
    }
}

impl Deref for EpochCards {
    type Target = [EpochCard];

    #[inline]
    fn deref(&self) -> &[EpochCard] {
        &self.cards[..self.count]
    }
}

impl PartialEq for EpochCards {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl fmt::Debug for EpochCards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} epoch cards", self.count)
    }
}
