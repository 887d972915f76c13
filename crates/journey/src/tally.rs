use cairn_core::{Game, Record, Seat};

use crate::Measure;

/// How a game's measures are read, from what the person's seat sees.
pub trait Judged: Game {
    /// What the rules would [rank](Game::rank) `seat` by if the game ended now.
    fn outlook(view: &Self::View, seat: Seat) -> (i16, i16);

    /// A measure of how things stand, or 0 for another game's.
    fn standing_in(view: &Self::View, seat: Seat, rivals: &[Seat], measure: Measure) -> i16;

    /// Counts an event, as `seat` saw it.
    fn count(event: &Self::Event, seat: Seat, tally: &mut Tally);
}

/// What one seat has done since a prepared start.
#[derive(Clone, Debug)]
pub struct Tally {
    seat: Seat,
    counts: [i16; Measure::COUNT],
    pub(crate) turn: Turn,
}

/// What is known of the turn in progress.
#[derive(Clone, Debug, Default)]
pub(crate) struct Turn {
    pub points: i16,
    pub activations: i16,
    /// Loch Oich has brought every tile into reach.
    pub is_by_oich: bool,
    /// The next activation is Loch Ness's.
    pub is_by_ness: bool,
}

impl Tally {
    /// Of the moves of `record` after the first `prepared`.
    pub fn of<G: Judged>(record: &Record<G>, prepared: usize, seat: Seat) -> Self {
        let mut tally = Self { seat, counts: [0; Measure::COUNT], turn: Turn::default() };
        record.replay().skip(prepared).for_each(|step| tally.note::<G>(&step.events));
        tally
    }

    pub fn note<G: Judged>(&mut self, events: &[G::Event]) {
        for event in events {
            G::count(&G::event_seen_by(event, Some(self.seat)), self.seat, self);
        }
    }

    /// `position` is the one that the noted events have led to.
    pub fn value<G: Judged>(&self, position: &G, measure: Measure) -> i16 {
        if measure.is_counted() {
            return self.counts[measure as usize];
        }
        let view = &position.view(Some(self.seat));
        let rivals: Vec<Seat> = position.players().seats().filter(|&it| it != self.seat).collect();
        let own = G::outlook(view, self.seat);
        let best = rivals.iter().map(|&rival| G::outlook(view, rival)).max().unwrap_or_default();
        match measure {
            Measure::Win => (own >= best).into(),
            Measure::Lead => own.0 - best.0,
            _ => G::standing_in(view, self.seat, &rivals, measure),
        }
    }

    pub(crate) fn add(&mut self, measure: Measure, amount: impl Into<i16>) {
        self.counts[measure as usize] += amount.into();
    }

    /// For a measure of the best so far.
    pub(crate) fn raise(&mut self, measure: Measure, value: i16) {
        self.counts[measure as usize] = self.counts[measure as usize].max(value);
    }
}
