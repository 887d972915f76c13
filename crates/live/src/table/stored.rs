//! A table as its device stores it.

use data_encoding::HEXLOWER;
use serde::{Deserialize, Serialize};

use super::merging::shared_start;
use super::{Notice, Table, add_new};
use crate::envelope::Keys;
use crate::shared::{Choices, Question, Shared, VERSION};
use crate::{Invitation, LiveGame, Time, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stored {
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
    #[serde(default)]
    pub memo: Memo,
}

/// What a device notes of a table for itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Memo {
    /// The relays that were named to this device's owner.
    pub agreed: Vec<String>,
    /// Relays that a later invitation named, and that the table's own list lacks so far.
    #[serde(skip_serializing_if = "is_default")]
    pub leads: Vec<String>,
    /// The devices whose backups brought this table, until this one has joined their chairs.
    #[serde(skip_serializing_if = "is_default")]
    pub inherits: Vec<String>,
    /// The table is from version 1, so moves may wait under its kind of event.
    #[serde(skip_serializing_if = "is_default")]
    pub reads_old_kind: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub opened_here: bool,
    /// The invitation was shared or copied here.
    #[serde(skip_serializing_if = "is_default")]
    pub invited: bool,
    /// The name of somebody who has come for a seat, and has none yet.
    #[serde(skip_serializing_if = "is_default")]
    pub newcomer: Option<String>,
    /// The table is forgotten as soon as the others can know that this device has left.
    #[serde(skip_serializing_if = "is_default")]
    pub leaving: bool,
    /// The request to undo that was last seen open.
    #[serde(skip_serializing_if = "is_default")]
    pub open_question: Option<Question>,
    /// The present game as it stood before each undo.
    #[serde(skip_serializing_if = "is_default")]
    pub undone: Vec<Choices>,
    /// The chairs whose topics are posted to once the move has been sent.
    #[serde(skip_serializing_if = "is_default")]
    pub calls: Vec<usize>,
    /// When this device last knew the table to be up to date.
    pub checked: Time,
    /// When the lobby last changed, or the game was first seen over.
    pub idle_since: Time,
    /// The number of the last game whose end was on screen here.
    #[serde(skip_serializing_if = "is_default")]
    pub end_seen: u32,
    /// The key of the present game's save.
    #[serde(skip_serializing_if = "is_default")]
    pub save: Option<String>,
    /// The checksum of the moves that were last stored under that key. Other moves came by link.
    #[serde(skip_serializing_if = "is_default")]
    pub saved: Option<u32>,
}

impl Stored {
    /// `None` if `text` is damaged, or of a later version.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let mut stored: Self = serde_json::from_str(text).ok()?;
        if stored.version == 1 {
            // Its relays were named before it was joined.
            let agreed = stored.invitation()?.relays().to_vec();
            stored.memo = Memo { agreed, reads_old_kind: true, ..Memo::default() };
            stored.version = VERSION;
        }
        (stored.version == VERSION).then_some(stored)
    }

    pub(crate) fn text(&self) -> String {
        serde_json::to_string(self).expect("a table is plain data")
    }

    pub(crate) fn invitation(&self) -> Option<Invitation> {
        // Whether this page may use its relays is asked before each is contacted.
        Invitation::read(&self.invitation, true).ok()
    }
}

impl<G: LiveGame> Table<G> {
    pub(crate) fn stored(&self) -> Stored {
        Stored {
            version: VERSION,
            invitation: self.invitation.fragment(),
            key: self.keys.device_key(),
            table: self.shared.clone(),
            turn: self.turn().to_vec(),
            own: self.own.clone(),
            granted: self.granted,
            unsent: self.is_unsent,
            notices: self.notices.clone(),
            memo: self.memo.clone(),
        }
    }

    /// Whether [`Self::stored`] would give `stored`.
    pub(crate) fn is_stored_as(&self, stored: &Stored) -> bool {
        self.has_game_of(stored)
            && (self.is_unsent, self.granted) == (stored.unsent, stored.granted)
            && (&self.own, &self.memo) == (&stored.own, &stored.memo)
    }

    /// The same, for all that a save or a screen takes from it.
    pub(crate) fn has_game_of(&self, stored: &Stored) -> bool {
        (&self.shared, self.turn(), &self.notices)
            == (&stored.table, &stored.turn[..], &stored.notices)
    }

    /// The choices that are not shared yet.
    pub(crate) fn turn(&self) -> &[u32] {
        self.game.as_ref().map_or(&[], |game| &game.choices[self.shared_length()..])
    }

    /// `None` if `stored` is no sound table of this game.
    pub(crate) fn restore(stored: Stored) -> Option<Self> {
        let key = HEXLOWER.decode(stored.key.as_bytes()).ok()?;
        let mut table = Self::new(stored.invitation()?, &key)?;
        table.load(stored).map(|()| table)
    }

    /// Takes in this table as another of the owner's devices had it. Each keeps a key of its own,
    /// since two devices with one key would replace each other's events.
    pub(crate) fn inherit(&mut self, other: &Self) {
        let devices = other.memo.inherits.iter().map(String::as_str).chain([other.device()]);
        for device in devices.filter(|&device| device != self.keys.device()) {
            add_new(&mut self.memo.inherits, device);
        }
        other.memo.agreed.iter().for_each(|relay| add_new(&mut self.memo.agreed, relay));
        self.memo.reads_old_kind |= other.memo.reads_old_kind;
        self.memo.opened_here |= other.memo.opened_here;
        self.memo.invited = true;
        self.memo.end_seen = self.memo.end_seen.max(other.memo.end_seen);
        self.memo.checked = self.memo.checked.max(other.memo.checked);
        if !self.is_known() {
            self.memo.idle_since = other.memo.idle_since;
            self.memo.undone.clone_from(&other.memo.undone);
            (self.memo.save, self.memo.saved) = (other.memo.save.clone(), other.memo.saved);
        }
        self.is_unsent |= other.is_unsent && !self.shared.covers(&other.shared);
        // What the backup holds is no news to its owner.
        let notices = self.notices.clone();
        self.merge(&other.shared);
        self.notices
            .retain(|notice| notices.contains(notice) || matches!(notice, Notice::Variant(_)));
        self.take_leads(&other.relays_in_use());
    }

    /// Takes in what another tab of this device has stored. Call it before each change, so that
    /// neither tab overwrites the other's.
    pub(crate) fn absorb(&mut self, stored: Stored) {
        let (shared, game, own) = (self.shared.clone(), self.game.clone(), self.own.clone());
        let was_unsent = self.is_unsent;
        // Two tabs that join at once each make a key, and the stored one stands.
        let key = HEXLOWER.decode(stored.key.as_bytes()).unwrap_or_default();
        if stored.key != self.keys.device_key()
            && let Some(keys) = Keys::new(&self.invitation, &key)
        {
            self.keys = keys;
        }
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
        self.memo = stored.memo;
        (self.granted, self.is_unsent, self.notices) =
            (stored.granted, stored.unsent, stored.notices);
        Some(())
    }
}
