//! Which numbers make a game. Every set within these limits is played to its end, and fits the
//! position's bytes and the computer players' tables.

use cairn_core::{Message, message};

use super::Entry;
use crate::{EpochCard, EpochId, Numbers, Statues};

/// Why some numbers make no game.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    /// The counts that are at odds. None if it lies in the statues or the epoch cards.
    pub entries: Vec<Entry>,
    pub cause: Message,
}

impl From<Flaw> for Message {
    fn from(flaw: Flaw) -> Self {
        flaw.cause
    }
}

impl Numbers {
    pub const MOST_STATUES: usize = 40;
    /// On an epoch card: the wood, the cards dealt and the workers withdrawn.
    pub const MOST_SYMBOLS: [u8; 3] = [6, 12, 12];

    /// A refusal changes nothing.
    pub fn set_statues(&mut self, heights: &[u8]) -> Result<(), Message> {
        let statues = Statues::try_of(heights).ok_or_else(statue_limits)?;
        check_statues(statues).map(|()| self.statues = statues)
    }

    pub fn check(&self) -> Result<(), Flaw> {
        let flaw = |entries: &[Entry], cause| Flaw { entries: entries.to_vec(), cause };
        for entry in Entry::ALL {
            check_entry(entry, &entry.get(self)).map_err(|cause| flaw(&[entry], cause))?;
        }
        if !self.workers.includes(self.starting_workers) {
            let cause = message!("moai-set-too-many-starting");
            return Err(flaw(&[Entry::Workers, Entry::StartingWorkers], cause));
        }
        if let Some(&ruined) = self.ruined_fields.iter().find(|&&ruined| ruined > self.fields) {
            let cause = message!("moai-set-too-many-ruined", ruined = ruined, fields = self.fields);
            return Err(flaw(&[Entry::Fields, Entry::RuinedFields], cause));
        }
        check_statues(self.statues)
            .and_then(|()| self.epoch_cards.iter().copied().try_for_each(check_card))
            .and_then(|()| self.epoch_cards.find(EpochId::ADMIRAL).map(drop).ok_or_else(no_admiral))
            .map_err(|cause| flaw(&[], cause))
    }
}

pub(super) fn no_admiral() -> Message {
    message!("moai-set-no-admiral")
}

pub(super) fn check_entry(entry: Entry, counts: &[u8]) -> Result<(), Message> {
    let counts = counts.iter().map(|&count| u16::from(count));
    let size = if entry == Entry::RuinedFields { counts.max().unwrap_or(0) } else { counts.sum() };
    let (least, most) = entry.limits().into_inner();
    if (least.into()..=most.into()).contains(&size) {
        Ok(())
    } else {
        Err(message!("moai-set-limit", entry = entry.name(), least = least, most = most))
    }
}

fn check_statues(statues: Statues) -> Result<(), Message> {
    let fit = statues.heights().count() <= Numbers::MOST_STATUES && statues.copies(0) == 0;
    if fit { Ok(()) } else { Err(statue_limits()) }
}

fn statue_limits() -> Message {
    let (most, tallest, alike) = (Numbers::MOST_STATUES, Statues::TALLEST, Statues::MOST_ALIKE);
    message!("moai-set-statue-limits", most = most, tallest = tallest, alike = alike)
}

pub(super) fn check_card(card: EpochCard) -> Result<(), Message> {
    let [wood, cards, withdraw] = Numbers::MOST_SYMBOLS;
    if card.wood <= wood && card.cards <= cards && card.withdraw <= withdraw {
        Ok(())
    } else {
        Err(message!("moai-set-card-limits", wood = wood, cards = cards, withdraw = withdraw))
    }
}
