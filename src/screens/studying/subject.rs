//! The game that an analysis is of, and where its findings are kept.

use cairn_coach::{Place, Variations};
use cairn_core::{Game, Link, LinkedPlace, Next, Record, Sealed, Seat, Seed, checksum};
use cairn_library::Key;
use cairn_sitting::Holding;

use crate::platform::bookmark::Bookmark;
use crate::platform::route::Route;
use crate::platform::storage::{change_library, peek_library};
use crate::screens::review::Scope;
use crate::screens::share::app_address;

#[derive(Clone)]
pub(super) struct Subject {
    /// The game as it came, if the address is a link and not the key of a save.
    linked: Option<Sealed>,
    /// The game's review is cached by this, whether or not it is saved.
    pub(super) key: Key,
    /// Tells the game from others, for a [`Bookmark`].
    pub(super) course: u32,
    pub(super) is_saved: bool,
    pub(super) is_over: bool,
    /// The save of an unfinished game that has had no help so far.
    pub(super) unassisted: Option<Key>,
    /// The people at this device.
    pub(super) own_seats: Vec<Seat>,
    /// In an unfinished game with secrets, the one seat whose secrets may be shown.
    pub(super) eyes: Option<Seat>,
}

impl Subject {
    /// `linked` is the game, unless `source` is the key of its save.
    pub(super) fn open<G: Game>(
        source: &str,
        linked: Option<Record<G>>,
    ) -> Option<(Self, Record<G>)> {
        let sealed = linked.as_ref().map(Record::sealed);
        let key = match &linked {
            Some(record) => Key::of_id(record.header().id.unwrap_or_default()),
            None => Key::named(source),
        };
        let save = peek_library(|library| library.open::<G>(&key));
        let save = save.map(|(_, record, notes)| (record, notes));
        let mut game = linked.or_else(|| Some(save.as_ref()?.0.clone()))?;
        let unassisted =
            save.as_ref().is_some_and(|(saved, notes)| !is_over(saved) && !notes.assisted);
        let notes = save.filter(|(saved, _)| saved.moves() == game.moves()).map(|(_, notes)| notes);
        let holding = notes.as_ref().map_or(Holding::Unchosen, |notes| notes.holding);
        let own_seats = holding.seats(game.header());
        let is_alone = own_seats.len() == 1 && notes.as_ref().is_some_and(|notes| !notes.curtained);
        let has_ended = is_over(&game) && !peek_library(|library| library.keeps_secret(&game));
        if !has_ended {
            // Variations must not tell what the game itself is going to draw.
            game.set_seed(Seed(checksum(&key.to_string()).into()));
        }
        let subject = Self {
            linked: sealed,
            unassisted: unassisted.then(|| key.clone()),
            key: match notes {
                Some(_) => key,
                None => Key::named(&format!("link{}", game.course(usize::MAX))),
            },
            course: game.course(usize::MAX),
            is_saved: notes.is_some(),
            is_over: has_ended,
            eyes: own_seats.first().copied().filter(|_| G::HAS_SECRETS && !has_ended && is_alone),
            own_seats,
        };
        Some((subject, game))
    }

    /// With those that were kept, at the `place` that the address names.
    pub(super) fn variations<G: Game>(&self, game: Record<G>, place: &str) -> Variations<G> {
        let kept = peek_library(|library| library.variations(&game));
        let mut variations = Variations::new(game, kept);
        if let Ok(at) = place.parse() {
            variations.go(Place { variation: None, at });
        }
        match (self.eyes, Record::<G>::read_link(place)) {
            (Some(seat), _) => variations.keep_to(seat),
            (None, Ok(linked)) => {
                let mut line = variations.game().truncated(0);
                if linked.moves().iter().all(|&mv| line.play(mv).is_ok()) {
                    variations.add(line);
                }
            }
            (None, Err(_)) => {}
        }
        variations
    }

    /// Keeps the variations, and has a reload return to their place.
    pub(super) fn remember<G: Game>(&self, variations: &Variations<G>, before: &[Record<G>]) {
        let place = place_of(variations);
        let address = match self.linked.clone() {
            Some(game) => Route::Link(Link::Position(game, Some(place)).to_string()),
            None => Route::Analysis(format!("{}/{place}", self.key)),
        };
        address.note();
        let (game, now) = (variations.game(), variations.others());
        if now != before {
            change_library(|library| library.change_variations(game, before, now));
        }
    }

    pub(super) fn scope(&self) -> Scope {
        Scope { key: self.key.clone(), own_seats: self.own_seats.clone(), is_over: self.is_over }
    }

    pub(super) fn way_back(&self) -> Route {
        if self.is_saved {
            return Route::Game(self.key.to_string());
        }
        Bookmark::ORIGIN.get(self.course).map_or(Route::Home, |href: String| Route::of(&href))
    }
}

/// A link that holds the game and the place.
pub(super) fn link_to<G: Game>(variations: &Variations<G>) -> String {
    Link::Position(variations.game().sealed(), Some(place_of(variations))).at(&app_address())
}

fn place_of<G: Game>(variations: &Variations<G>) -> LinkedPlace {
    match variations.place() {
        Place { variation: None, at } => LinkedPlace::After(at),
        Place { at, .. } => LinkedPlace::Variation(variations.line().truncated(at).sealed()),
    }
}

fn is_over<G: Game>(record: &Record<G>) -> bool {
    record.position().next() == Next::Over
}
