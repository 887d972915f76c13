//! Saves from a backup meet the library's saves with the same id. Each meets at most one, so that
//! variants stay apart, also where one has only the other's first moves.

use std::collections::BTreeMap;

use cairn_games::{AnyRecord, with_game, with_record};
use cairn_sitting::Holding;

use crate::save::{Save, salvage_record};
use crate::summary::game_of;
use crate::{Arrival, Device, Key, Library};

/// The saves with one id.
#[derive(Default)]
pub(crate) struct Family {
    pub incoming: Vec<(Key, String)>,
    /// The keys that the library has.
    pub saved: Vec<Key>,
}

#[derive(Default)]
pub(crate) struct Plan {
    pub changes: Vec<Change>,
    pub already_here: usize,
}

pub(crate) struct Change {
    pub key: Key,
    pub value: String,
    /// Or else it brings a save up to date.
    pub is_new: bool,
    /// The library has another save with its id.
    pub has_kin: bool,
}

/// A sound save.
struct Replayed {
    save: Save,
    record: AnyRecord,
}

impl<D: Device> Library<D> {
    pub(crate) fn plan_merge(&self, Family { mut incoming, saved }: Family) -> Plan {
        let with_value = |key: Key| self.shelf.get(&key).map(|value| (key, value));
        let mut saved: BTreeMap<Key, String> = saved.into_iter().filter_map(with_value).collect();
        let (count, has_kin) = (incoming.len(), !saved.is_empty());
        pair_identical(&mut incoming, &mut saved);
        let mut changes = pair_related(&mut incoming, &saved);
        let already_here = count - incoming.len() - changes.len();

        // Whatever can keep its key does, before any other looks for a free one.
        let (at_home, displaced): (BTreeMap<_, _>, BTreeMap<_, _>) =
            incoming.into_iter().partition(|(key, _)| self.shelf.is_free(key));
        let places = displaced.keys().next().cloned();
        let free = places.iter().flat_map(Key::places);
        let free = free.filter(|key| !at_home.contains_key(key) && self.shelf.is_free(key));
        let moved: Vec<_> =
            displaced.into_values().zip(free).map(|(value, key)| (key, value)).collect();
        let added = at_home.into_iter().chain(moved);
        changes.extend(added.map(|(key, value)| Change { key, value, is_new: true, has_kin }));
        Plan { changes, already_here }
    }
}

/// Takes the saves that both sides have, to the byte, from both.
fn pair_identical(incoming: &mut Vec<(Key, String)>, saved: &mut BTreeMap<Key, String>) {
    incoming.retain(|(key, value)| saved.get(key) != Some(value) || saved.remove(key).is_none());
    let mut by_value: BTreeMap<String, Vec<Key>> = BTreeMap::new();
    for (key, value) in saved.iter() {
        by_value.entry(value.clone()).or_default().push(key.clone());
    }
    incoming.retain(|(_, value)| {
        by_value.get_mut(value).and_then(Vec::pop).and_then(|key| saved.remove(&key)).is_none()
    });
}

/// Takes from `incoming` the earlier and later states of saved games, and gives what they change.
fn pair_related(incoming: &mut Vec<(Key, String)>, saved: &BTreeMap<Key, String>) -> Vec<Change> {
    let replayed =
        saved.iter().filter_map(|(key, value)| Some((key.clone(), Replayed::of(key, value)?)));
    let mut saved: BTreeMap<Key, Replayed> = replayed.collect();
    if saved.is_empty() {
        return Vec::new();
    }
    let replay = |(key, value): (Key, String)| (Replayed::of(&key, &value), key, value);
    let mut unpaired: Vec<_> = incoming.drain(..).map(replay).collect();
    let mut changes = Vec::new();
    // The likeliest partner first: the save under the same key, then one with the same moves.
    for (same_key, farthest) in
        [(true, Arrival::Extends), (false, Arrival::Same), (false, Arrival::Extends)]
    {
        unpaired.retain(|(theirs, own_key, _)| {
            let Some(theirs) = theirs else { return true };
            let mut candidates = if same_key {
                saved.range::<Key, _>(own_key..=own_key)
            } else {
                saved.range::<Key, _>(..)
            };
            let partner = candidates.find_map(|(key, ours)| {
                let arrival =
                    Some(theirs.stands_to(ours)).filter(|&arrival| arrival <= farthest)?;
                Some((key.clone(), merged(&theirs.save, &ours.save, arrival), &ours.save))
            });
            let Some((key, save, before)) = partner else { return true };
            let is_changed = save != *before;
            saved.remove(&key);
            if is_changed {
                changes.push(Change { key, value: save.value(), is_new: false, has_kin: true });
            }
            false
        });
    }
    incoming.extend(unpaired.into_iter().map(|(_, key, value)| (key, value)));
    changes
}

/// The save that is further on, or else was changed later, with what the other adds.
fn merged(theirs: &Save, ours: &Save, arrival: Arrival) -> Save {
    let is_later = theirs.updated > ours.updated;
    let is_preferred = match (theirs.details.unclaimed, ours.details.unclaimed) {
        (theirs, ours) if theirs == ours => is_later,
        (_, ours) => ours,
    };
    let takes_over = arrival == Arrival::Extends || (arrival == Arrival::Same && is_preferred);
    let mut save = if takes_over { theirs.clone() } else { ours.clone() };
    let (ours, theirs, details) = (&ours.details, &theirs.details, &mut save.details);
    let (earlier, later) = if is_later { (ours, theirs) } else { (theirs, ours) };
    (details.title, details.titled) = (earlier.title.clone(), earlier.titled);
    details.take_later_title(later);
    let (further, other) = if takes_over { (theirs, ours) } else { (ours, theirs) };
    // What somebody else has done with a copy of the game is nothing to it, unless it goes on so.
    if further.unclaimed || !other.unclaimed {
        details.take_marks(other);
    }
    let has_own_seats = arrival == Arrival::Same || matches!(other.holding(), Holding::Only(_));
    details.unclaimed &= other.unclaimed || !has_own_seats;
    details.daily = ours.daily.clone().or_else(|| theirs.daily.clone());
    // The backup may be a friend's, whose seats are not this device's.
    details.set_holding(match (ours.holding(), theirs.holding()) {
        (own @ Holding::Only(_), _) | (Holding::Unchosen, own) => own,
        (own, Holding::Unchosen) => own,
        (_, own) if takes_over => own,
        (own, _) => own,
    });
    save
}

impl Replayed {
    fn of(key: &Key, value: &str) -> Option<Self> {
        let save = Save::read(value).filter(|_| !key.is_of_other_version())?;
        let game = game_of(&salvage_record(value)?)?;
        let record = with_game!(game, G => save.record::<G>()?.into());
        Some(Self { save, record })
    }

    fn stands_to(&self, saved: &Self) -> Arrival {
        with_record!(&self.record, theirs => {
            let ours = saved.save.record().filter(|ours| ours.header().id == theirs.header().id);
            ours.map_or(Arrival::New, |ours| Arrival::of(theirs, &ours))
        })
    }
}
