use std::collections::VecDeque;

use cairn_core::{Bot, BySeat, Game, Next, Record, Replayed, Seat, Seed, common_length};

use crate::undo::Undone;
use crate::{Holding, Notes, SeatSet, Step, Studying, Unrated};

/// What a game's table does for the people at it.
pub struct Aids<G: Game> {
    /// The move to make for the viewer without asking, given whether free gains are wanted.
    pub automatic_move: fn(&G::View, bool) -> Option<G::Move>,
    /// Whether an onlooker can tell that the next seat has just one move.
    pub is_openly_forced: fn(&G::View) -> bool,
    /// Whether the event shows what was a secret.
    pub reveals: fn(&G::Event) -> bool,
}

/// What has to happen before the game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upcoming<Move> {
    /// A move that needs nobody: chance, a computer's, a queued or an automatic one.
    Move(Move),
    Thought(Seat, Bot),
    Decision(Seat),
    /// The device has to be passed to this seat.
    Curtain(Seat),
    /// This seat is played at another device.
    Elsewhere(Seat),
    SeatChoice,
    Over,
}

/// A record, and the people around the device that it is played on.
pub struct Sitting<G: Game> {
    pub(crate) record: Record<G>,
    pub(crate) steps: Vec<Step<G>>,
    pub(crate) undone: Vec<Undone<G>>,
    pub(crate) notes: Notes,
    pub(crate) aids: Aids<G>,
    pub(crate) free_gains: bool,
    /// Who last lifted the curtain, until it falls again.
    pub(crate) holder: Option<Seat>,
    /// The rest of a computer's turn.
    pub(crate) plan: VecDeque<G::Move>,
    /// A continuation from another device, until it has been played out.
    pub(crate) incoming: Option<Record<G>>,
    pub(crate) early: BySeat<Option<G::Move>>,
    pub(crate) is_live: bool,
    pub(crate) studying: Option<Studying>,
    /// The seats that may still come to this device, to mend a slip. The next decision ends that.
    pub(crate) within_reach: SeatSet,
    upcoming: Upcoming<G::Move>,
    revision: u32,
    rewrites: u32,
}

impl<G: Game> Sitting<G> {
    /// Starts at the last move that was seen here, and plays out the rest.
    pub fn new(record: Record<G>, notes: Notes, aids: Aids<G>, free_gains: bool) -> Self {
        let (record, incoming) = match notes.seen {
            Some(seen) => (record.truncated(seen), Some(record)),
            None => (record, None),
        };
        let mut sitting = Self {
            steps: steps_of(&record),
            record,
            undone: Vec::new(),
            notes,
            aids,
            free_gains,
            holder: None,
            plan: VecDeque::new(),
            incoming,
            early: BySeat::default(),
            is_live: false,
            studying: None,
            within_reach: SeatSet::default(),
            upcoming: Upcoming::Over,
            revision: 0,
            rewrites: 0,
        };
        sitting.settle();
        sitting
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    pub fn upcoming(&self) -> Upcoming<G::Move> {
        self.upcoming
    }

    /// Changes whenever anything does, which tells a stale answer from a current one.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Changes whenever moves are taken back. While it stays, steps are only added.
    pub fn rewrites(&self) -> u32 {
        self.rewrites
    }

    /// The steps in `range`, as the viewer saw them.
    pub fn steps(&self, range: std::ops::Range<usize>) -> Vec<Step<G>> {
        let viewer = self.viewer();
        let steps = self.steps.iter().take(range.end).skip(range.start);
        steps.map(|step| step.seen_by(viewer)).collect()
    }

    /// Plays the moves of the person whose decision is due, up to a refused one or another's.
    /// One undo takes them all back.
    pub fn decide(&mut self, moves: &[G::Move]) -> Result<(), G::Refusal> {
        let Upcoming::Decision(seat) = self.upcoming else { return Ok(()) };
        let first = self.steps.len();
        self.within_reach = SeatSet::default();
        let outcome = moves.iter().try_for_each(|&mv| {
            if self.record.position().next() == Next::Seat(seat) {
                self.play(mv)?;
                self.record.set_queue(seat, Vec::new());
            }
            Ok(())
        });
        self.notes.joined.extend(first + 1..self.steps.len());
        self.settle();
        outcome
    }

    /// Plays the upcoming move, if it needs nobody.
    pub fn advance(&mut self) {
        let Upcoming::Move(mv) = self.upcoming else { return };
        let (mover, place) = (self.record.position().next().seat(), self.steps.len());
        let queued = mover.filter(|&seat| self.record.queue(seat).first() == Some(&mv));
        if let Some(seat) = queued {
            self.record.set_queue(seat, self.record.queue(seat)[1..].to_vec());
        }
        self.plan.pop_front();
        if self.play(mv).is_ok() && queued.is_some() && !self.notes.queued.contains(&place) {
            self.notes.queued.push(place);
        }
        self.settle();
    }

    /// Takes a computer's answer, as far as it is legal and that seat's to play.
    /// Returns whether any of it was.
    pub fn plan(&mut self, moves: Vec<G::Move>) -> bool {
        let Upcoming::Thought(seat, _) = self.upcoming else { return false };
        let mut position = self.record.position().clone();
        let is_playable =
            |mv: &G::Move| position.next() == Next::Seat(seat) && position.play(*mv).is_ok();
        self.plan = moves.into_iter().take_while(is_playable).collect();
        self.settle();
        !self.plan.is_empty()
    }

    /// Queues moves for the viewer.
    pub fn set_queue(&mut self, moves: Vec<G::Move>) {
        if let Some(seat) = self.viewer() {
            if let Some(incoming) = &mut self.incoming {
                incoming.set_queue(seat, moves.clone());
            }
            self.record.set_queue(seat, moves);
            self.undone.clear();
            self.settle();
        }
    }

    pub fn mark(&mut self, cause: Unrated) {
        self.notes.mark(cause);
    }

    /// `None` while the game is rated.
    pub fn why_unrated(&self) -> Option<Unrated> {
        self.notes.why_unrated(self.record.header())
    }

    /// Whether help taken now would cost the game its rating.
    pub fn is_rating_at_stake(&self) -> bool {
        self.why_unrated().is_none() && self.upcoming != Upcoming::Over
    }

    pub fn set_free_gains(&mut self, wanted: bool) {
        self.free_gains = wanted;
        self.settle();
    }

    /// Goes on from `record`, such as one that another tab has moved in.
    pub fn follow(&mut self, record: Record<G>) {
        let common = common_length(record.moves(), self.record.moves());
        self.reseat(|sitting| {
            (sitting.incoming, sitting.notes.seen) = (None, None);
            sitting.steps = steps_of(&record);
            sitting.record = record;
        });
        self.forget_moves_from(common);
    }

    /// The same, with the notes that the other tab has saved.
    pub fn follow_tab(&mut self, record: Record<G>, mut notes: Notes) {
        self.follow(record);
        self.set_holding(notes.holding);
        notes.curtained |= self.notes.curtained;
        notes.seen = None;
        self.notes = notes;
        self.settle();
    }

    /// Drops what was noted of the moves from `place` on, which are no longer the game's.
    pub(crate) fn forget_moves_from(&mut self, place: usize) {
        self.notes.queued.retain(|&queued| queued < place);
        self.notes.joined.retain(|&joined| joined < place);
        self.notes.exchanged = self.notes.exchanged.min(place);
        self.early = BySeat::default();
        self.rewrites = self.rewrites.wrapping_add(1);
        self.forget_plan();
    }

    pub(crate) fn forget_plan(&mut self) {
        self.plan.clear();
        self.settle();
    }

    fn play(&mut self, mv: G::Move) -> Result<(), G::Refusal> {
        let mover = self.record.position().next().seat();
        let events = self.record.play(mv)?;
        self.steps.push(Step::new(mover, mv, events, self.record.position()));
        self.undone.clear();
        if let Some(seat) = mover {
            self.early[seat] = None;
        }
        Ok(())
    }

    pub(crate) fn settle(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        let arrived = self.catch_up();
        self.upcoming = self.find_upcoming(arrived);
        if matches!(self.upcoming, Upcoming::Curtain(_)) {
            self.holder = None;
        }
    }

    fn find_upcoming(&self, arrived: Option<G::Move>) -> Upcoming<G::Move> {
        let (header, position) = (self.record.header(), self.record.position());
        match position.next() {
            Next::Over => Upcoming::Over,
            _ if self.notes.holding == Holding::Unchosen => Upcoming::SeatChoice,
            _ if let Some(mv) = arrived => Upcoming::Move(mv),
            Next::Chance => {
                let chance = position.chance_move(header.seed.unwrap_or(Seed(0)));
                Upcoming::Move(chance.expect("chance is next"))
            }
            Next::Seat(seat) if self.finished_turn().is_some() => Upcoming::Elsewhere(seat),
            Next::Seat(seat) if self.is_studied() => self.upcoming_for_person(seat),
            Next::Seat(seat) => match (self.record.bot_of(seat), self.plan.front()) {
                (Some(_), _) if self.is_live => Upcoming::Elsewhere(seat),
                (Some(_), Some(&planned)) => Upcoming::Move(planned),
                (Some(bot), None) => Upcoming::Thought(seat, bot),
                (None, _) => self.upcoming_for_person(seat),
            },
        }
    }

    fn upcoming_for_person(&self, seat: Seat) -> Upcoming<G::Move> {
        let position = self.record.position();
        let is_here = self.notes.holding.holds(seat);
        if !is_here && self.is_live {
            return Upcoming::Elsewhere(seat);
        }
        let mut waiting =
            self.record.queue(seat).first().copied().into_iter().chain(self.early[seat]);
        if let Some(mv) = waiting.find(|&mv| position.clone().play(mv).is_ok()) {
            return Upcoming::Move(mv);
        }
        // An automatic move can depend on a secret, so it waits for the curtain like any other.
        let is_at_table = self.viewer() == Some(seat);
        let may_play = is_at_table || (self.aids.is_openly_forced)(&position.view(None));
        match may_play.then(|| self.automatic_move(position, seat)).flatten() {
            Some(mv) => Upcoming::Move(mv),
            None if is_at_table => Upcoming::Decision(seat),
            None if is_here => Upcoming::Curtain(seat),
            None => Upcoming::Elsewhere(seat),
        }
    }

    pub(crate) fn automatic_move(&self, position: &G, seat: Seat) -> Option<G::Move> {
        let automatic = (self.aids.automatic_move)(&position.view(Some(seat)), self.free_gains);
        automatic.filter(|&mv| position.clone().play(mv).is_ok())
    }
}

fn steps_of<G: Game>(record: &Record<G>) -> Vec<Step<G>> {
    let step =
        |played: Replayed<G>| Step::new(played.mover(), played.mv, played.events, &played.after);
    record.replay().map(step).collect()
}
