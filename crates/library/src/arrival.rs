//! A game that comes from outside, by link or file, meets the saves with its id.

use std::cmp::Reverse;

use cairn_core::{Game, Next, Player, Record, Seat, Unpacked, common_length};
use cairn_games::{AnyRecord, Form, GameId, with_game, with_record};
use cairn_sitting::{Holding, Unrated};

use crate::details::Details;
use crate::save::{Save, salvage_record};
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
    /// A resignation counts as a move does. Names and who plays a seat may change during a game,
    /// so they do not count.
    pub fn of<G: Game>(incoming: &Record<G>, saved: &Record<G>) -> Self {
        let (theirs, ours) = (incoming.header(), saved.header());
        let same_start = theirs.options == ours.options
            && theirs.players.len() == ours.players.len()
            && theirs.seed.is_none_or(|seed| Some(seed) == ours.seed);
        let holds = |one: &Record<G>, other: &Record<G>| {
            one.moves().starts_with(other.moves()) && one.has_resignations_of(other)
        };
        match (holds(saved, incoming), holds(incoming, saved)) {
            _ if !same_start => Self::Diverged,
            (true, true) => Self::Same,
            (true, false) => Self::Older,
            (false, true) => Self::Extends,
            (false, false) => Self::Diverged,
        }
    }
}

impl<D: Device> Library<D> {
    /// Stores a game that was opened from a link or a record, and tells where it is now.
    pub fn receive(&self, record: AnyRecord, form: Form) -> (Key, Arrival) {
        with_record!(record, record => {
            let details = details_of_stranger(&record, form);
            self.admit(record, form, details)
        })
    }

    /// Saves the good moves of a damaged save as a game beside it. The damaged one stays as it is.
    pub fn recover(&self, key: &Key) -> Option<Key> {
        let value = self.shelf.get(key).filter(|_| !key.is_of_other_version())?;
        let packed = salvage_record(&value)?;
        with_game!(game_of(&packed)?, G => {
            let (record, is_whole) = match packed.unpack::<G>()? {
                Unpacked::Whole(record) => (record, true),
                Unpacked::Part(record) => (record, false),
            };
            let mut details = Details::salvage(&value).unwrap_or_else(|| {
                let mut details = Details::default();
                details.unclaimed = true;
                if G::HAS_SECRETS && people(&record) > 0 {
                    details.set_holding(Holding::Unchosen);
                }
                details
            });
            if !is_whole {
                details.mark(Unrated::KnownDeal);
            }
            Some(self.admit(record, Form::Record, details).0)
        })
    }

    /// `if_new` are its details if no save has its id.
    fn admit<G: Game>(&self, mut record: Record<G>, form: Form, if_new: Details) -> (Key, Arrival) {
        self.recognise(&mut record, form);
        let id = record.header().id.unwrap_or_else(|| id_of_text(&record.to_string()));
        record.set_id(id);
        let (family, now) = (Key::of_id(id), self.shelf.device.now());
        let kin = self.shelf.kin(&family).into_iter().filter_map(|key| {
            let save = self.sound_save(&key)?;
            let saved = save.record::<G>()?;
            let line = match save.details.holding() {
                Holding::Only(_) => with_all_resignations(&record, &saved),
                Holding::Everyone | Holding::Unchosen => record.clone(),
            };
            Some((Arrival::of(&line, &saved), key, save, saved, line))
        });
        let nearest = kin.min_by_key(|(arrival, _, save, saved, _)| {
            (*arrival, Reverse((saved.moves().len(), save.updated)))
        });
        let Some((arrival, mut key, save, saved, line)) = nearest else {
            let key = self.shelf.free_key(&family);
            self.give_away_deal(GameId::of::<G>(), record.header().seed);
            self.write(&key, record, if_new, now);
            return (key, Arrival::New);
        };
        let lacks_some = !record.has_resignations_of(&line) || record.moves() != line.moves();
        let mut record = line;
        match arrival {
            Arrival::Same => self.take_additions(&key, &record, saved, save),
            Arrival::Older => {}
            _ => {
                if arrival != Arrival::Extends {
                    key = self.shelf.free_key(&family);
                    self.give_away_deal(GameId::of::<G>(), record.header().seed);
                } else if let Some(seed) = saved.header().seed {
                    record.set_seed(seed);
                }
                let mut details = carry_over(&mut record, form, &saved, save.details);
                details.unsent = details.unsent.max(lacks_some.into());
                self.write(&key, record, details, now);
            }
        }
        (key, arrival)
    }

    /// A friend may send the same moves again, with a name given or placements queued since.
    fn take_additions<G: Game>(
        &self,
        key: &Key,
        from: &Record<G>,
        mut saved: Record<G>,
        save: Save,
    ) {
        let Holding::Only(mine) = save.details.holding() else { return };
        let before = saved.clone();
        for (seat, player) in Seat::ALL.into_iter().zip(&before.header().players) {
            if !mine.contains(seat) && saved.queue(seat).is_empty() {
                saved.set_queue(seat, from.queue(seat).to_vec());
            }
            if player.name.as_str().is_empty() && !save.details.renamed.contains(&seat) {
                let name = from.header().players[seat.index()].name.clone();
                saved.set_player(seat, Player { name, kind: player.kind });
            }
        }
        if saved != before {
            self.write(key, saved, save.details, save.updated);
        }
    }
}

/// A friend may resign out of turn, and so at the same time as another moves. Both stand.
fn with_all_resignations<G: Game>(incoming: &Record<G>, saved: &Record<G>) -> Record<G> {
    let is_behind =
        incoming.start() == saved.start() && saved.moves().starts_with(incoming.moves());
    let (line, other) = match is_behind {
        true if saved.has_resignations_of(incoming) => return incoming.clone(),
        true => (saved, incoming),
        false => (incoming, saved),
    };
    let mut line = line.clone();
    line.take_resignations_of(other);
    line
}

/// Either may be anybody's. A link asks at once who is here; a file is played by whoever opens it,
/// and asks before it counts.
fn details_of_stranger<G: Game>(record: &Record<G>, form: Form) -> Details {
    let mut details = Details::default();
    details.unclaimed = true;
    if form == Form::Record || people(record) == 0 {
        return details;
    }
    details.set_holding(Holding::Unchosen);
    // It was most likely sent to whoever is next, who has not seen what followed their last move.
    if let Next::Seat(next) = record.position().next() {
        let movers: Vec<_> = record.replay().map(|played| played.mover()).collect();
        let after_own = movers.iter().rposition(|&mover| mover == Some(next)).map(|last| last + 1);
        let seen = after_own.or_else(|| movers.iter().position(Option::is_some));
        details.unseen = seen.map_or(0, |seen| movers.len() - seen);
    }
    details
}

/// The details of `record`, which takes over from `saved` or branches off it. Names that this
/// device has given go into `record`.
fn carry_over<G: Game>(
    record: &mut Record<G>,
    form: Form,
    saved: &Record<G>,
    mut details: Details,
) -> Details {
    keep_names(record, saved, &mut details);
    details.leave_challenge();
    let common = common_length(record.moves(), saved.moves());
    let mut notes = details.notes(saved.moves().len());
    // With all its people here, the new moves may be anybody's.
    if notes.holding == Holding::Everyone {
        notes.unclaimed = true;
    }
    notes.mark(Unrated::Elsewhere);
    if form == Form::Link && notes.holding == Holding::Everyone && people(record) > 1 {
        notes.holding = Holding::Unchosen;
    }
    let is_played_out = notes.holding != Holding::Everyone && record.start() == saved.start();
    notes.seen = is_played_out.then(|| notes.seen.map_or(common, |seen| seen.min(common)));
    notes.exchanged = record.moves().len();
    notes.queued.retain(|&place| place < common);
    notes.joined.retain(|&place| place < common);
    details.set_notes(&notes, record);
    details
}

/// A name given here stands until the others have taken it over. So does that of an own seat.
fn keep_names<G: Game>(record: &mut Record<G>, saved: &Record<G>, details: &mut Details) {
    let holding = details.holding();
    let theirs = record.header().players.clone();
    for (seat, (theirs, ours)) in
        Seat::ALL.into_iter().zip(theirs.iter().zip(&saved.header().players))
    {
        let is_own = matches!(holding, Holding::Only(seats) if seats.contains(seat));
        if theirs.name == ours.name {
            details.renamed.retain(|&renamed| renamed != seat);
        } else if details.renamed.contains(&seat) || (is_own && !ours.name.as_str().is_empty()) {
            record.set_player(seat, Player { kind: theirs.kind, name: ours.name.clone() });
        }
    }
}

fn people<G: Game>(record: &Record<G>) -> usize {
    Holding::Everyone.seats(record.header()).len()
}

/// FNV-1a. A game without an id gets the same one each time, so opening it twice makes no copy.
fn id_of_text(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}
