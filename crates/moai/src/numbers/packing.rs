//! A set's differences from its named set, in few letters and digits. Links, saves, live tables
//! and the journal hold this text, so it never changes (`docs/formats.md`).

use cairn_core::digits::{Reader, Writer};

use super::{Entry, EpochCards, FallenStatue};
use crate::{EpochCard, EpochId, Numbers, Statues};

/// Radices with room above today's limits.
const COUNT: usize = 64;
const SYMBOL: usize = 16;

/// What has become of a card of the named set.
const KEPT: usize = 0;
const CHANGED: usize = 1;
const GONE: usize = 2;
const FATES: usize = 3;

impl Numbers {
    /// Empty if they are a named set. They need not make a game, but no count may be above 63,
    /// nor a symbol above 15.
    pub fn changes(&self) -> String {
        let (base, mut out) = (self.base(), Writer::default());
        if self == base {
            return String::new();
        }
        out.put(self.fallen_statue as usize, FallenStatue::ALL.len());
        for entry in Entry::ALL {
            let counts = entry.get(self);
            if put_flag(counts != entry.get(base), &mut out) {
                counts.into_iter().for_each(|count| out.put(count.into(), COUNT));
            }
        }
        if put_flag(self.statues != base.statues, &mut out) {
            let tallest = self.statues.tallest().unwrap_or(0);
            out.put(tallest.into(), COUNT);
            (1..=tallest).for_each(|height| out.put(self.statues.copies(height).into(), SYMBOL));
        }
        for &old in base.epoch_cards.iter() {
            match self.epoch_cards.find(old.id) {
                Some(card) if card == old => out.put(KEPT, FATES),
                Some(card) => {
                    out.put(CHANGED, FATES);
                    put_symbols(card, &mut out);
                }
                None => out.put(GONE, FATES),
            }
        }
        for &card in self.epoch_cards.iter() {
            if base.epoch_cards.find(card.id).is_none() {
                let letter = EpochCards::LETTERS.iter().position(|&it| it == card.id.letter);
                out.put(card.epoch().into(), EPOCHS);
                out.put(card.kind() as usize, ORDINARY_KINDS.len());
                out.put(letter.unwrap_or_default(), EpochCards::LETTERS.len());
                put_symbols(card, &mut out);
            }
        }
        out.finish()
    }

    /// This named set with `changes`, if [`Self::changes`] can have written them.
    pub fn changed_by(&self, changes: &str) -> Option<Self> {
        if changes.is_empty() {
            return Some(*self);
        }
        let (mut numbers, mut from) = (*self, Reader::new(changes)?);
        numbers.fallen_statue = from.take_from(&FallenStatue::ALL)?;
        for entry in Entry::ALL {
            if from.take_flag() {
                let mut counts = entry.get(self);
                counts.fill_with(|| from.take(COUNT) as u8);
                entry.set(&mut numbers, &counts);
            }
        }
        if from.take_flag() {
            let mut heights = Vec::new();
            for height in 1..=from.take(COUNT) as u8 {
                heights.resize(heights.len() + from.take(SYMBOL), height);
            }
            numbers.statues = Statues::try_of(&heights)?;
        }
        for old in self.epoch_cards.iter() {
            match from.take(FATES) {
                CHANGED => numbers.epoch_cards.put(take_symbols(old.id, &mut from)).ok()?,
                GONE => numbers.epoch_cards.remove(old.id),
                _ => {}
            }
        }
        while let epoch @ 1.. = from.take(EPOCHS) as u8 {
            let kind = from.take_from(ORDINARY_KINDS)?;
            let id = EpochId { kind, epoch, letter: from.take_from(EpochCards::LETTERS)? };
            numbers.epoch_cards.put(take_symbols(id, &mut from)).ok()?;
        }
        (numbers.changes() == changes).then_some(numbers)
    }
}

/// An added card starts with its epoch, and 0 ends the list.
const EPOCHS: usize = EpochId::LAST_EPOCH as usize + 1;
const ORDINARY_KINDS: &[crate::EpochKind] = crate::EpochKind::ALL.split_last().unwrap().1;

fn put_flag(flag: bool, out: &mut Writer) -> bool {
    out.put_flag(flag);
    flag
}

fn put_symbols(card: EpochCard, out: &mut Writer) {
    card.symbols().into_iter().for_each(|count| out.put(count.into(), SYMBOL));
}

fn take_symbols(id: EpochId, from: &mut Reader) -> EpochCard {
    EpochCard::new(id, [(); 3].map(|()| from.take(SYMBOL) as u8))
}
