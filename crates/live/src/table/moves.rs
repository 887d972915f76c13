//! Moves made at this device, and those that make themselves.

use cairn_core::{Next, Record, Seat, common_length};

use super::{Occupant, Table};
use crate::replay::Replay;
use crate::shared::{Choices, Mark, Plan};
use crate::{LiveGame, SECOND};

impl<G: LiveGame> Table<G> {
    /// Takes the moves that `record` adds to the game. A turn is shared once it is over. A record
    /// that lags behind changes nothing.
    pub(crate) fn play(&mut self, record: &Record<G>) {
        if record.header().id != self.game.as_ref().and_then(|game| game.record.header().id) {
            return;
        }
        if !self.is_conceded() {
            self.extend(record);
        }
        self.take_resignations(record);
        self.settle();
    }

    /// Takes a computer's turn, as far as it is legal and needs no chance move.
    pub(crate) fn play_for_computer(&mut self, moves: &[G::Move]) {
        let Some(game) = &mut self.game else { return };
        let seat = game.position().next();
        for &mv in moves {
            let count = game.record.moves().len();
            let is_played = game.position().next() == seat && game.play(mv).is_some();
            if !is_played || game.record.moves().len() > count + 1 {
                break;
            }
        }
        self.send_up_to(usize::MAX);
        self.settle();
    }

    /// Takes the next moves of one of this device's seats: a sealed bid, a queue, or none.
    /// Whichever device first sees the seat's turn come plays them.
    pub(crate) fn plan(&mut self, seat: Seat, moves: &[G::Move]) {
        let Some(position) = self.game.as_ref().map(Replay::position) else { return };
        let is_timely = match moves.first() {
            Some(mv) if position.queueable_moves().contains(mv) => position.keeps_queue(seat),
            Some(_) => position.can_move_early(seat) || position.next() == Next::Seat(seat),
            None => true,
        };
        if is_timely && self.own_seats().contains(&seat) && self.planned(seat) != moves {
            self.send_up_to(usize::MAX);
            self.set_plan(seat, moves);
            self.settle();
        }
    }

    /// The seats that the game waits for: the next, and all that have still to seal a move.
    pub(crate) fn due(&self) -> Vec<Seat> {
        let (Some(game), Next::Seat(next)) = (&self.game, self.next()) else { return Vec::new() };
        let position = game.position();
        let is_due = |&seat: &Seat| {
            seat == next
                || position.can_move_early(seat)
                    && self.planned(seat).is_empty()
                    && !self.has_resigned(seat)
        };
        position.players().seats().filter(is_due).collect()
    }

    fn extend(&mut self, record: &Record<G>) {
        let (shared_length, own_seats) = (self.shared_length(), self.own_seats());
        let Some(game) = &self.game else { return };
        let (known, moves) = (game.record.moves(), record.moves());
        if known.starts_with(moves) {
            return;
        }
        let common = common_length(known, moves);
        if common < game.move_count(shared_length) {
            return self.keep_if_own(record, common);
        }
        let kept = game.decisions.iter().take_while(|decision| decision.place < common).count();
        let is_replaced = self.own.iter().any(|&place| place >= kept);
        let replaced = is_replaced.then(|| self.record()).flatten();
        let mut game = game.rewound(kept);
        if let Some(turn_of_other_tab) = replaced {
            self.keep_variant(turn_of_other_tab);
        }
        self.own.retain(|&place| place < kept);
        while let Some(&mv) = moves.get(game.record.moves().len()) {
            let mover = game.position().next().seat();
            if !moves.starts_with(game.record.moves()) || game.play(mv).is_none() {
                break;
            }
            if mover.is_some_and(|mover| own_seats.contains(&mover)) {
                self.own.push(game.choices.len() - 1);
                self.notices.retain(|notice| !notice.ends_with_own_move());
            }
        }
        let turn_end = game.decisions.iter().rposition(|decision| decision.is_final);
        self.game = Some(game);
        self.send_up_to(turn_end.map_or(0, |last| last + 1));
    }

    /// Returns to the first `count` moves, but never takes back one that is shared.
    pub(crate) fn take_back(&mut self, count: usize) {
        let shared_length = self.shared_length();
        let Some(game) = &mut self.game else { return };
        let kept = game.decisions.iter().take_while(|decision| decision.place < count).count();
        *game = game.rewound(kept.max(shared_length));
        self.own.retain(|&place| place < game.choices.len());
    }

    /// How many of the record's moves the others may have seen.
    pub fn shared_move_count(&self) -> usize {
        self.game.as_ref().map_or(0, |game| game.move_count(self.shared_length()))
    }

    /// The seat's plan, if that is a single move such as a sealed bid, and no queue.
    pub fn early_move(&self, seat: Seat) -> Option<G::Move> {
        let queueable = self.game.as_ref()?.position().queueable_moves();
        self.planned(seat).first().copied().filter(|mv| !queueable.contains(mv))
    }

    /// What is left of the seat's plan.
    pub(crate) fn planned(&self, seat: Seat) -> Vec<G::Move> {
        self.rest_of_plan(seat).unwrap_or_default()
    }

    fn rest_of_plan(&self, seat: Seat) -> Option<Vec<G::Move>> {
        let (line, game) = (self.shared.game.as_ref()?, self.game.as_ref()?);
        let plan = self.shared.plans[seat.index()].as_ref()?;
        let is_current = (plan.number, plan.undos) == (line.number, line.undos);
        (is_current && !self.is_conceded() && plan.after.is_in(&game.choices)).then_some(())?;
        let moves: Vec<G::Move> =
            plan.moves.iter().map(|mv| mv.parse().ok()).collect::<Option<_>>()?;
        let is_queue = game.position().queueable_moves().contains(moves.first()?);
        let mut rest = moves.into_iter();
        for decision in &game.decisions[plan.after.length..] {
            let is_followed = decision.mover != seat || rest.next() == Some(decision.mv);
            (is_followed && (decision.keeps_queue[seat] || !is_queue)).then_some(())?;
        }
        Some(rest.collect())
    }

    pub(super) fn set_plan(&mut self, seat: Seat, moves: &[G::Move]) {
        let Some(line) = &self.shared.game else { return };
        let plan = &mut self.shared.plans[seat.index()];
        *plan = Some(Plan {
            number: line.number,
            undos: line.undos,
            revision: plan.as_ref().map_or(0, |plan| plan.revision).saturating_add(1),
            after: Mark::after(&line.choices.0),
            moves: moves.iter().map(ToString::to_string).collect(),
        });
        self.is_unsent = true;
    }

    /// Does all that follows from what is known, as every device would.
    pub(crate) fn settle(&mut self) {
        if self.is_conceded() {
            self.take_back(0);
        }
        self.undo_if_granted();
        self.play_what_is_decided();
        self.notice_lapsed_undo();
        self.follow_relays();
        self.drop_untrue_notices();
    }

    fn play_what_is_decided(&mut self) {
        let places = self.places();
        let occupant = |seat: Seat| &places[seat.index()].occupant;
        while let Some(seat) = self.next().seat() {
            let is_computer =
                matches!(occupant(seat), Occupant::Computer(_)) || self.has_resigned(seat);
            let is_here = *occupant(seat) == Occupant::Here;
            if is_computer || !is_here {
                // Half a turn goes with its seat.
                self.send_up_to(usize::MAX);
            }
            let planned = self.planned(seat).first().copied().filter(|_| !is_computer);
            let (Some(game), Some(line)) = (&mut self.game, &mut self.shared.game) else { return };
            let length = game.choices.len();
            if planned.and_then(|mv| game.play(mv)).is_some() {
                self.own.extend(is_here.then_some(length));
            } else if game.position().openly_forced_move().and_then(|mv| game.play(mv)).is_none() {
                return;
            }
            if line.choices.0.len() < length {
                self.send_up_to(usize::MAX);
            } else {
                line.choices = Choices(game.choices.clone());
            }
        }
    }

    pub(crate) fn next(&self) -> Next {
        let game = self.game.as_ref().filter(|_| !self.is_conceded());
        game.map_or(Next::Over, |game| game.position().next())
    }

    /// Shares the game's first `length` choices, or all that it has.
    fn send_up_to(&mut self, length: usize) {
        let (Some(game), Some(line)) = (&self.game, &mut self.shared.game) else { return };
        let choices = &game.choices[..length.min(game.choices.len())];
        if choices.len() > line.choices.0.len() {
            line.choices = Choices(choices.to_vec());
            (line.by, line.at) = (self.keys.device().to_owned(), self.now / SECOND);
            self.is_unsent = true;
        }
    }

    /// `record` left the shared game after `common` moves, as on a screen that was out of date.
    fn keep_if_own(&mut self, record: &Record<G>, common: usize) {
        let own_seats = self.own_seats();
        let mut position = record.truncated(common).position().clone();
        let is_own = |&mv: &G::Move| {
            let mover = position.next().seat();
            position.play(mv).is_ok() && mover.is_some_and(|seat| own_seats.contains(&seat))
        };
        if record.moves()[common..].iter().any(is_own) {
            self.keep_variant(record.clone());
        }
    }
}
