use std::collections::VecDeque;

use cairn_core::{Bot, Game, Next, Player, Record, Seat, Seed};

use crate::undo::Undone;
use crate::{Notes, Seating, Step};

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
    /// This seat plays by link.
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
    holder: Option<Seat>,
    /// The rest of a computer's turn.
    plan: VecDeque<G::Move>,
    upcoming: Upcoming<G::Move>,
    revision: u32,
}

impl<G: Game> Sitting<G> {
    pub fn new(record: Record<G>, notes: Notes, aids: Aids<G>, free_gains: bool) -> Self {
        let mut sitting = Self {
            steps: steps_of(&record),
            record,
            undone: Vec::new(),
            notes,
            aids,
            free_gains,
            holder: None,
            plan: VecDeque::new(),
            upcoming: Upcoming::Over,
            revision: 0,
        };
        sitting.settle();
        sitting
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn notes(&self) -> Notes {
        self.notes
    }

    pub fn upcoming(&self) -> Upcoming<G::Move> {
        self.upcoming
    }

    /// Changes whenever anything does, which tells a stale answer from a current one.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The seats of the people at this device.
    pub fn local_seats(&self) -> Vec<Seat> {
        self.notes.seating.seats(self.record.header())
    }

    /// Whose eyes the table is shown through. `None` is an onlooker's.
    pub fn viewer(&self) -> Option<Seat> {
        let locals = self.local_seats();
        if G::HAS_SECRETS && locals.len() > 1 {
            return self.holder.filter(|holder| locals.contains(holder));
        }
        let movers = self.steps.iter().rev().filter_map(|step| step.mover);
        let next = self.record.position().next().seat();
        next.into_iter().chain(movers).chain(Seat::ALL).find(|seat| locals.contains(seat))
    }

    /// The steps in `range`, as the viewer saw them.
    pub fn steps(&self, range: std::ops::Range<usize>) -> Vec<Step<G>> {
        let viewer = self.viewer();
        let steps = self.steps.iter().take(range.end).skip(range.start);
        steps.map(|step| step.seen_by(viewer)).collect()
    }

    /// Plays the moves of the person whose decision is due, up to a refused one or another's.
    pub fn decide(&mut self, moves: &[G::Move]) -> Result<(), G::Refusal> {
        let Upcoming::Decision(seat) = self.upcoming else { return Ok(()) };
        let outcome = moves.iter().try_for_each(|&mv| {
            if self.record.position().next() == Next::Seat(seat) {
                self.play(mv)?;
                self.record.set_queue(seat, Vec::new());
            }
            Ok(())
        });
        self.settle();
        outcome
    }

    /// Plays the upcoming move, if it needs nobody.
    pub fn advance(&mut self) {
        let Upcoming::Move(mv) = self.upcoming else { return };
        let mover = self.record.position().next().seat();
        let queued = mover.filter(|&seat| self.record.queue(seat).first() == Some(&mv));
        if let Some(seat) = queued {
            self.record.set_queue(seat, self.record.queue(seat)[1..].to_vec());
        }
        self.plan.pop_front();
        if self.play(mv).is_ok()
            && let Some(step) = self.steps.last_mut()
        {
            step.was_queued = queued.is_some();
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

    pub fn lift_curtain(&mut self) {
        if let Upcoming::Curtain(seat) = self.upcoming {
            self.holder = Some(seat);
            self.settle();
        }
    }

    /// Queues moves for the viewer.
    pub fn set_queue(&mut self, moves: Vec<G::Move>) {
        if let Some(seat) = self.viewer() {
            self.record.set_queue(seat, moves);
            self.undone.clear();
            self.settle();
        }
    }

    pub fn set_player(&mut self, seat: Seat, player: Player) {
        let before = self.record.header().players.get(seat.index());
        self.notes.assisted |= before.is_some_and(|before| before.kind != player.kind);
        self.holder = self.viewer();
        self.record.set_player(seat, player);
        self.undone.clear();
        self.forget_plan();
    }

    pub fn set_notes(&mut self, notes: Notes) {
        self.notes = notes;
        self.settle();
    }

    pub fn set_free_gains(&mut self, wanted: bool) {
        self.free_gains = wanted;
        self.settle();
    }

    /// Goes on from `record`, such as one that another tab has moved in.
    pub fn follow(&mut self, record: Record<G>) {
        self.steps = steps_of(&record);
        self.record = record;
        self.undone.clear();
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
        Ok(())
    }

    fn settle(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        self.upcoming = self.find_upcoming();
        if matches!(self.upcoming, Upcoming::Curtain(_)) {
            self.holder = None;
        }
    }

    fn find_upcoming(&self) -> Upcoming<G::Move> {
        let (header, position) = (self.record.header(), self.record.position());
        match position.next() {
            Next::Over => Upcoming::Over,
            _ if self.notes.seating == Seating::Unchosen => Upcoming::SeatChoice,
            Next::Chance => {
                let chance = position.chance_move(header.seed.unwrap_or(Seed(0)));
                Upcoming::Move(chance.expect("chance is next"))
            }
            Next::Seat(seat) => {
                match (header.players[seat.index()].kind.bot(), self.plan.front()) {
                    (Some(_), Some(&planned)) => Upcoming::Move(planned),
                    (Some(bot), None) => Upcoming::Thought(seat, bot),
                    (None, _) => self.upcoming_for_person(seat),
                }
            }
        }
    }

    fn upcoming_for_person(&self, seat: Seat) -> Upcoming<G::Move> {
        let position = self.record.position();
        let queued = self.record.queue(seat).first();
        if let Some(&mv) = queued.filter(|&&mv| position.clone().play(mv).is_ok()) {
            return Upcoming::Move(mv);
        }
        // An automatic move can depend on a secret, so it waits for the curtain like any other.
        let is_at_table = self.viewer() == Some(seat);
        let may_play = is_at_table || (self.aids.is_openly_forced)(&position.view(None));
        match may_play.then(|| self.automatic_move(position, seat)).flatten() {
            Some(mv) => Upcoming::Move(mv),
            None if is_at_table => Upcoming::Decision(seat),
            None if self.local_seats().contains(&seat) => Upcoming::Curtain(seat),
            None => Upcoming::Elsewhere(seat),
        }
    }

    pub(crate) fn automatic_move(&self, position: &G, seat: Seat) -> Option<G::Move> {
        let automatic = (self.aids.automatic_move)(&position.view(Some(seat)), self.free_gains);
        automatic.filter(|&mv| position.clone().play(mv).is_ok())
    }
}

fn steps_of<G: Game>(record: &Record<G>) -> Vec<Step<G>> {
    let mut position = record.start();
    let step = |&mv: &G::Move| {
        let mover = position.next().seat();
        let events = position.play(mv).expect("a record holds only legal moves");
        Step::new(mover, mv, events, &position)
    };
    record.moves().iter().map(step).collect()
}
