//! A table as its device stores it.

use cairn_core::Game;
use cairn_session::Aids;
use data_encoding::HEXLOWER;
use serde::{Deserialize, Serialize};

use super::merging::shared_start;
use super::{Notice, Table};
use crate::Invitation;
use crate::shared::{Question, Report, Shared, Unreadable, VERSION};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stored {
    version: u32,
    /// The invitation's fragment.
    invitation: String,
    /// This device's signing key, in hexadecimal.
    key: String,
    table: Shared,
    /// The choices of the turn being played, which follow the shared ones.
    turn: Vec<u32>,
    own: Vec<usize>,
    granted: Option<Question>,
    unsent: bool,
    notices: Vec<Notice>,
}

impl Stored {
    /// `None` if `text` is damaged, or of a later version.
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|stored: &Self| stored.version == VERSION)
    }

    pub fn is_of_later_version(text: &str) -> bool {
        matches!(Report::read(text.as_bytes()), Err(Unreadable::LaterVersion))
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("a table is plain data")
    }

    pub fn invitation(&self) -> &str {
        &self.invitation
    }
}

impl<G: Game> Table<G> {
    pub fn stored(&self) -> Stored {
        let choices = self.game.as_ref().map_or(&[][..], |game| &game.choices);
        Stored {
            version: VERSION,
            invitation: self.invitation.fragment(),
            key: self.keys.device_key(),
            table: self.shared.clone(),
            turn: choices[self.shared_length()..].to_vec(),
            own: self.own.clone(),
            granted: self.granted,
            unsent: self.is_unsent,
            notices: self.notices.clone(),
        }
    }

    /// `None` if `stored` is no sound table of this game.
    pub fn restore(stored: Stored, aids: Aids<G>) -> Option<Self> {
        // Its relays were checked when it was accepted.
        let invitation = Invitation::read(&stored.invitation, true).ok()?;
        let mut table = Self::new(invitation, &HEXLOWER.decode(stored.key.as_bytes()).ok()?, aids)?;
        table.load(stored).map(|()| table)
    }

    /// Takes in what another tab of this device has stored. Call it before each change, so that
    /// neither tab overwrites the other's.
    pub fn absorb(&mut self, stored: Stored) {
        let (shared, game, own) = (self.shared.clone(), self.game.clone(), self.own.clone());
        let was_unsent = self.is_unsent;
        if self.load(stored).is_none() || self.shared == shared {
            return;
        }
        let was_undone = shared.game.as_ref().is_some_and(|line| self.has_granted(line));
        // Browsers pass storage between tabs with a delay, so the other may have missed a change.
        self.is_unsent |= was_unsent && !self.shared.covers(&shared);
        self.merge(&shared);
        let (Some(line), Some(old), Some(new)) = (&shared.game, game, &self.game) else { return };
        if line.number < self.game_number() {
            return;
        }
        let common = shared_start(&old, new);
        let sent = own.into_iter().filter(|&place| place < line.choices.0.len());
        let (kept, lost): (Vec<usize>, Vec<usize>) = sent.partition(|&place| place < common);
        self.own.extend(kept);
        self.own.sort_unstable();
        self.own.dedup();
        if !lost.is_empty() && !was_undone {
            self.keep_variant(self.named(old.record, line));
        }
    }

    fn load(&mut self, stored: Stored) -> Option<()> {
        let mut game = None;
        if let Some(line) = &stored.table.game {
            let replay = game.insert(self.replay(line)?);
            stored.turn.iter().try_for_each(|&choice| replay.choose(choice))?;
        }
        (self.shared, self.game, self.own) = (stored.table, game, stored.own);
        (self.granted, self.is_unsent, self.notices) =
            (stored.granted, stored.unsent, stored.notices);
        Some(())
    }
}
