//! What the people at this device must be told.

use cairn_core::Name;
use serde::{Deserialize, Serialize};

use super::{Occupant, Table};
use crate::LiveGame;
use crate::shared::Shared;

/// It stays until it is dismissed, or is no longer true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    /// The game went on without a move made here. This link's fragment is the game with it.
    Variant(String),
    /// The seat of the person of this name went to another device or to the computer.
    SeatLost(String),
    /// This chair is now played on another device too.
    SeatShared(usize),
    /// Somebody took this device's person off the table before the start.
    Removed,
    /// The game started before the others knew of the seat taken here.
    MissedStart,
    /// Every seat was taken when this device's person came.
    CameLate,
    /// A move was made before everybody had answered a request to undo.
    UndoLapsed,
    /// The person in this chair took a hint.
    Hint(usize),
}

impl Notice {
    pub(super) fn ends_with_own_move(&self) -> bool {
        matches!(self, Self::UndoLapsed | Self::Hint(_))
    }
}

impl<G: LiveGame> Table<G> {
    pub(crate) fn dismiss(&mut self, notice: &Notice) {
        self.notices.retain(|kept| kept != notice);
    }

    pub(super) fn tell(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub(super) fn drop_untrue_notices(&mut self) {
        if self.notices.is_empty() {
            return;
        }
        let mut own = self.places();
        own.retain(|place| place.occupant == Occupant::Here);
        let chairs = &self.shared.chairs;
        self.notices.retain(|notice| match notice {
            Notice::SeatLost(name) => own.iter().all(|place| chairs[place.chair].name != *name),
            Notice::SeatShared(chair) => {
                own.iter().any(|place| place.chair == *chair) && !chairs[*chair].also.is_empty()
            }
            Notice::Removed | Notice::MissedStart | Notice::CameLate => own.is_empty(),
            Notice::Variant(_) | Notice::UndoLapsed | Notice::Hint(_) => true,
        });
    }

    /// After a merge. `had_seats`: this device had some in `before`.
    pub(super) fn notice_changed_chairs(&mut self, before: &Shared, had_seats: bool) {
        let has_just_begun = before.game.is_none() && self.game.is_some();
        for (chair, old) in before.chairs.iter().enumerate() {
            let new = self.shared.chairs[chair].clone();
            if !self.has_chair(old) {
                continue;
            }
            let is_left_out = has_just_begun && had_seats && self.own_seats().is_empty();
            if self.has_chair(&new) && !is_left_out {
                if new.devices().any(|device| !old.is_at(device) && device != self.device()) {
                    self.tell(Notice::SeatShared(chair));
                }
            } else if before.game.is_some() {
                self.tell(Notice::SeatLost(old.name.clone()));
            } else if new.revision == old.revision {
                // Two friends who come at once reach for the same chair, or one crosses the start.
                if !self.sit_down(&Name::new(&old.name).unwrap_or_default()) {
                    self.tell(if has_just_begun { Notice::MissedStart } else { Notice::CameLate });
                }
            } else if new.name == old.name && new.kind.is_some() {
                self.tell(Notice::SeatLost(old.name.clone()));
            } else {
                self.tell(Notice::Removed);
            }
        }
    }
}
