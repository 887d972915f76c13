//! A game, the other ways that it could have gone, and a place in one of them.

use cairn_core::{Game, Next, Record, Replayed, Seat, common_length};

/// A place on the analysis board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// `None` is the game itself.
    pub variation: Option<usize>,
    /// After so many moves.
    pub at: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variations<G: Game> {
    game: Record<G>,
    /// Each from the game's first move. None is the beginning of another, or of the game.
    others: Vec<Record<G>>,
    place: Place,
    /// The only seat whose turns are stopped at.
    eyes: Option<Seat>,
}

/// The numbers of moves after which a board stops: before each turn, and at the end. With secrets
/// a turn is one real choice, since the next may answer what that one uncovered.
pub fn stops<G: Game>(record: &Record<G>) -> Vec<usize> {
    stops_of(record, None)
}

fn stops_of<G: Game>(record: &Record<G>, only: Option<Seat>) -> Vec<usize> {
    let (mut stops, mut turn_of) = (Vec::new(), None);
    for Replayed { place, before: position, mv, .. } in record.replay() {
        let mover = position.next().seat();
        let begins =
            if G::HAS_SECRETS { position.legal_moves().len() > 1 } else { turn_of != mover };
        stops.extend(
            (mover.is_some() && only.is_none_or(|_| only == mover) && begins).then_some(place),
        );
        turn_of = mover.filter(|_| !G::ends_turn(mv));
    }
    stops.push(record.moves().len());
    stops
}

impl<G: Game> Variations<G> {
    /// At the first turn.
    pub fn new(game: Record<G>, others: Vec<Record<G>>) -> Self {
        let first = Place { variation: None, at: stops(&game)[0] };
        let mut variations = Self { game, others: Vec::new(), place: first, eyes: None };
        others.into_iter().for_each(|other| variations.add(other));
        variations.place = first;
        variations
    }

    /// Stops only at the turns of `seat`, as whether a rival had a choice may be a secret.
    pub fn keep_to(&mut self, seat: Seat) {
        self.eyes = Some(seat);
        self.go(self.place);
    }

    pub fn game(&self) -> &Record<G> {
        &self.game
    }

    pub fn others(&self) -> &[Record<G>] {
        &self.others
    }

    pub fn place(&self) -> Place {
        self.place
    }

    /// The game or the variation that the place is in, to its end.
    pub fn line(&self) -> &Record<G> {
        self.place.variation.map_or(&self.game, |index| &self.others[index])
    }

    /// The start of the turn in which a variation leaves the game.
    pub fn fork(&self, variation: usize) -> usize {
        let other = &self.others[variation];
        let shared = shared(other, &self.game);
        stops(other).into_iter().rfind(|&stop| stop <= shared).unwrap_or(0)
    }

    /// To the last stop up to `place`. What a variation shares with the game is the game's.
    pub fn go(&mut self, place: Place) {
        self.place.variation = place.variation.filter(|&index| index < self.others.len());
        let stops = stops_of(self.line(), self.eyes);
        self.place.at = stops.iter().copied().rfind(|&stop| stop <= place.at).unwrap_or(stops[0]);
        if self.place.at <= shared(self.line(), &self.game) {
            self.place.variation = None;
        }
    }

    /// Moves by `turns` along the line, up to either end.
    pub fn step(&mut self, turns: isize) {
        let stops = stops_of(self.line(), self.eyes);
        let now = stops.partition_point(|&stop| stop < self.place.at);
        let wanted = now.saturating_add_signed(turns).min(stops.len() - 1);
        self.go(Place { at: stops[wanted], ..self.place });
    }

    /// Back to where the variation left the game.
    pub fn leave(&mut self) {
        if let Some(index) = self.place.variation {
            self.place = Place { variation: None, at: self.fork(index) };
        }
    }

    pub fn delete_variation(&mut self) {
        let deleted = self.place.variation;
        self.leave();
        if let Some(index) = deleted {
            self.others.remove(index);
        }
    }

    /// Takes what a table has made of the place, once that is a whole turn with all that follows
    /// by itself. Tells whether it was.
    pub fn take_turn(&mut self, table: &Record<G>) -> bool {
        let played = table.moves().get(self.place.at..).unwrap_or_default();
        let is_whole = match table.position().next() {
            Next::Chance => false,
            Next::Over => true,
            Next::Seat(_) if G::HAS_SECRETS => table.position().legal_moves().len() > 1,
            Next::Seat(_) => played.iter().any(|&mv| G::ends_turn(mv)),
        };
        if played.is_empty() || !is_whole {
            return false;
        }
        match self.repeats_line(table) {
            true => self.step(1),
            false => self.add(table.clone()),
        }
        true
    }

    /// Whether the turn was the line's own, but for the order of its moves or the luck after it.
    fn repeats_line(&self, table: &Record<G>) -> bool {
        let after_turn = |record: &Record<G>| {
            let mut position = record.truncated(self.place.at).position().clone();
            for &mv in &record.moves()[self.place.at..] {
                position.play(mv).ok()?;
                if G::HAS_SECRETS || G::ends_turn(mv) {
                    return Some(position);
                }
            }
            None
        };
        after_turn(table).is_some_and(|position| Some(position) == after_turn(self.line()))
    }

    /// Goes to the end of `record`, which becomes a variation unless it is known.
    pub fn add(&mut self, record: Record<G>) {
        let at = record.moves().len();
        let holds = |line: &Record<G>| line.moves().starts_with(record.moves());
        let begins = |line: &Record<G>| record.moves().starts_with(line.moves());
        let variation = if holds(&self.game) {
            None
        } else if let Some(index) = self.others.iter().position(holds) {
            Some(index)
        } else if let Some(index) = self.others.iter().position(begins) {
            self.others[index] = record;
            Some(index)
        } else {
            self.others.push(record);
            Some(self.others.len() - 1)
        };
        self.place = Place { variation, at };
    }
}

fn shared<G: Game>(one: &Record<G>, other: &Record<G>) -> usize {
    common_length(one.moves(), other.moves())
}
