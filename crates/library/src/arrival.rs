//! A game that comes from outside, by link, file or backup, meets the saves with its id.

use std::cmp::Reverse;

use cairn_core::{Game, PlayerKind, Record, Unpacked};
use cairn_games::{AnyRecord, Form, with_game, with_record};
use cairn_session::Seating;

use crate::save::{Details, Save, salvage_record};
use crate::summary::game_of;
use crate::{Device, Key, Library};

/// How a game stands to a saved one. Of several saves, the one that comes first here counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Arrival {
    /// It has the saved moves, and no more.
    Same,
    /// The saved game is further on, and stays so.
    Older,
    /// It continues the saved game, which now has its moves.
    Extends,
    /// It went another way, and is kept beside the saved game.
    Diverged,
    /// No sound save has its id.
    New,
}

impl Arrival {
    /// Names and who plays a seat may change during a game, so they do not count.
    pub(crate) fn of<G: Game>(incoming: &Record<G>, saved: &Record<G>) -> Self {
        let (theirs, ours) = (incoming.header(), saved.header());
        let same_start = theirs.options == ours.options
            && theirs.players.len() == ours.players.len()
            && theirs.seed.is_none_or(|seed| Some(seed) == ours.seed);
        let (theirs, ours) = (incoming.moves(), saved.moves());
        match (ours.starts_with(theirs), theirs.starts_with(ours)) {
            _ if !same_start => Self::Diverged,
            (true, true) => Self::Same,
            (true, false) => Self::Older,
            (false, true) => Self::Extends,
            (false, false) => Self::Diverged,
        }
    }
}

/// An arriving game, and what is known of it besides its record.
pub(crate) struct Incoming<G: Game> {
    pub record: Record<G>,
    pub details: Details,
    pub updated: u64,
}

impl<D: Device> Library<D> {
    /// Stores a game that was opened from a link or a record, and tells where it is now.
    pub fn receive(&self, record: AnyRecord, form: Form) -> (Key, Arrival) {
        with_record!(record, record => {
            let mut details = Details::default();
            if form == Form::Link {
                details.set_seating(seating_of_stranger(&record));
            }
            self.receive_now(record, details)
        })
    }

    /// Saves the good moves of a damaged save as a game beside it. The damaged one stays as it is.
    pub fn recover(&self, key: &Key) -> Option<Key> {
        let value = self.shelf.get(key).filter(|_| !key.is_of_other_version())?;
        let packed = salvage_record(&value)?;
        with_game!(game_of(&packed)?, G => {
            let (Unpacked::Whole(record) | Unpacked::Part(record)) = packed.unpack::<G>()?;
            let details = Details::salvage(&value).unwrap_or_else(|| {
                let mut details = Details::default();
                details.set_seating(seating_of_stranger(&record));
                details
            });
            Some(self.receive_now(record, details).0)
        })
    }

    fn receive_now<G: Game>(&self, record: Record<G>, details: Details) -> (Key, Arrival) {
        let updated = self.shelf.device.now();
        self.admit(Incoming { record, details, updated }, &self.shelf.keys())
    }

    /// `keys` are all of the library's.
    pub(crate) fn admit<G: Game>(&self, incoming: Incoming<G>, keys: &[Key]) -> (Key, Arrival) {
        let Incoming { mut record, mut details, updated } = incoming;
        let id = record.header().id.unwrap_or_else(|| id_of_text(&record.to_string()));
        record.set_id(id);
        let family = Key::of_id(id);
        let nearest = keys
            .iter()
            .filter(|key| key.is_of(&family))
            .filter_map(|key| {
                let save = self.sound_save(key)?;
                let saved = save.record::<G>()?;
                Some((Arrival::of(&record, &saved), key.clone(), save, saved))
            })
            .min_by_key(|(arrival, _, save, saved)| {
                (*arrival, Reverse((saved.moves().len(), save.updated)))
            });
        let Some((arrival, mut key, save, saved)) = nearest else {
            let key = self.shelf.free_key(&family);
            self.write(&key, record, details, updated);
            return (key, Arrival::New);
        };
        match arrival {
            Arrival::Same => self.take_queues(&key, &record, saved, save),
            Arrival::Older => {}
            _ => {
                if arrival != Arrival::Extends {
                    key = self.shelf.free_key(&family);
                } else if let Some(seed) = saved.header().seed {
                    record.set_seed(seed);
                }
                inherit(&mut details, save.details);
                self.write(&key, record, details, updated);
            }
        }
        (key, arrival)
    }

    /// A rival may send the same moves again, with placements queued since.
    fn take_queues<G: Game>(&self, key: &Key, from: &Record<G>, mut saved: Record<G>, save: Save) {
        let Seating::Own(mine) = save.details.notes().seating else { return };
        let before = saved.clone();
        for seat in from.position().players().seats() {
            if seat != mine && saved.queue(seat).is_empty() {
                saved.set_queue(seat, from.queue(seat).to_vec());
            }
        }
        if saved != before {
            self.write(key, saved, save.details, save.updated);
        }
    }
}

/// Keeps what this device has noted of the game.
fn inherit(incoming: &mut Details, saved: Details) {
    if let own @ Seating::Own(_) = saved.notes().seating {
        incoming.set_seating(own);
    } else if incoming.notes().seating == Seating::Shared {
        incoming.set_seating(saved.notes().seating);
    }
    incoming.assisted |= saved.assisted;
    incoming.daily = saved.daily.or(incoming.daily.take());
    if !saved.title.is_empty() {
        incoming.title = saved.title;
    }
}

/// With secrets, a game whose players may be elsewhere has to ask who is here.
fn seating_of_stranger<G: Game>(record: &Record<G>) -> Seating {
    let has_people = record.header().players.iter().any(|player| player.kind == PlayerKind::Human);
    if G::HAS_SECRETS && has_people { Seating::Unchosen } else { Seating::Shared }
}

/// FNV-1a. A game without an id gets the same one each time, so opening it twice makes no copy.
fn id_of_text(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}
