//! The game that an analysis is of, and where its findings are kept.

use cairn_core::{Game, Next, Record, Seat, Seed, checksum};
use cairn_library::Key;
use cairn_session::{Holding, Place, Variations, fingerprint};

use crate::platform::route::Route;
use crate::platform::storage::{change_library, peek_library};
use crate::screens::share::app_address;

#[derive(Clone)]
pub(super) struct Subject {
    /// What the address names: a save's key, or a link's fragment.
    source: String,
    /// What is kept of the game goes by this, whether or not it is saved.
    pub(super) key: Key,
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
        let key = match &linked {
            Some(record) => Key::of_id(record.header().id.unwrap_or_default()),
            None => Key::named(source),
        };
        let save = peek_library(|library| library.open_local::<G>(&key));
        let save = save.map(|(_, record, notes)| (record, notes));
        let mut game = linked.or_else(|| Some(save.as_ref()?.0.clone()))?;
        let unassisted =
            save.as_ref().is_some_and(|(saved, notes)| !is_over(saved) && !notes.assisted);
        let notes = save.filter(|(saved, _)| saved.moves() == game.moves()).map(|(_, notes)| notes);
        let holding = notes.as_ref().map_or(Holding::Unchosen, |notes| notes.holding);
        let own_seats = holding.seats(game.header());
        let is_alone = own_seats.len() == 1 && notes.as_ref().is_some_and(|notes| !notes.curtained);
        if !is_over(&game) {
            // Variations must not tell what the game itself is going to draw.
            game.set_seed(Seed(checksum(&key.to_string()).into()));
        }
        let subject = Self {
            source: source.to_owned(),
            unassisted: unassisted.then(|| key.clone()),
            key: match notes {
                Some(_) => key,
                None => Key::named(&format!("link{}", fingerprint(&game, usize::MAX))),
            },
            is_saved: notes.is_some(),
            is_over: is_over(&game),
            eyes: own_seats
                .first()
                .copied()
                .filter(|_| G::HAS_SECRETS && !is_over(&game) && is_alone),
            own_seats,
        };
        Some((subject, game))
    }

    /// With those that were kept, at the `place` that the address names.
    pub(super) fn variations<G: Game>(&self, game: Record<G>, place: &str) -> Variations<G> {
        let stored = peek_library(|library| library.kept(&self.key.kept_name("lines")));
        let mut variations = Variations::new(game, &stored.unwrap_or_default());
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
    pub(super) fn remember<G: Game>(&self, variations: &Variations<G>, stored_before: &str) {
        Route::Analysis(format!("{}/{}", self.source, place_of(variations))).note();
        let stored = variations.stored();
        if stored != stored_before {
            change_library(|library| library.keep(&self.key.kept_name("lines"), &stored));
        }
    }

    pub(super) fn way_back(&self) -> Route {
        if self.is_saved { Route::Game(self.key.to_string()) } else { Route::Home }
    }
}

/// A link that holds the game and the place.
pub(super) fn link_to<G: Game>(variations: &Variations<G>) -> String {
    let name = format!("{}/{}", variations.game().link_fragment(), place_of(variations));
    app_address() + &Route::Analysis(name).href()
}

fn place_of<G: Game>(variations: &Variations<G>) -> String {
    match variations.place() {
        Place { variation: None, at } => at.to_string(),
        Place { at, .. } => variations.line().truncated(at).link_fragment(),
    }
}

fn is_over<G: Game>(record: &Record<G>) -> bool {
    record.position().next() == Next::Over
}
