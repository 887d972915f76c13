//! What an attentive player has worked out from the game so far.

use cairn_core::{BySeat, Seat};

use crate::guess::Guess;
use crate::{BySpace, Cards, Cause, Crew, Event, Face, Position, Sighting, Spaces};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Memory {
    /// Open to all: it is fed only with events as an onlooker sees them.
    pub(crate) workers: BySeat<HiddenWorkers>,
    /// Each seat's secret: what it was dealt since the deck was last made.
    pub(crate) dealt: BySeat<Cards>,
}

impl Memory {
    pub(crate) fn new(position: &Position) -> Self {
        let workers = BySeat::from_fn(|seat| {
            let reserve = Guess::exactly(position.clan(seat).reserve);
            HiddenWorkers { reserve, all: reserve, board: BySpace::default() }
        });
        Self { workers, dealt: BySeat::default() }
    }

    /// Takes in the events of the move that led to `position`.
    pub(crate) fn observe(&mut self, events: &[Event], position: &Position) {
        for &event in events {
            match event {
                Event::DeckRemade { .. } => self.dealt = BySeat::default(),
                Event::Dealt { seat, card: Some(card) } => self.dealt[seat][card] += 1,
                _ => {
                    if let Some(seat) = self.follow_workers(event.seen_by(None), position) {
                        self.workers[seat].deduce();
                    }
                }
            }
        }
    }

    /// Returns whose hidden workers `event` told of.
    fn follow_workers(&mut self, event: Event, position: &Position) -> Option<Seat> {
        let seat = match event {
            Event::Placed { seat, .. }
            | Event::Swapped { seat, .. }
            | Event::TurnedUp { seat, .. }
            | Event::Lost { seat, .. }
            | Event::Returned { seat, .. }
            | Event::Born { seat, .. }
            | Event::Raided { victim: seat, hit: false, .. } => seat,
            _ => return None,
        };
        let hidden = &mut self.workers[seat];
        hidden.follow(event);
        if let Event::Born { .. } = event {
            // A clan has only so many of each strength, whoever has died unseen.
            let board = &position.clan(seat).board;
            let shown = board.occupied().fold(Crew::EMPTY, |sum, space| sum + board.at(space).up);
            hidden.all = hidden.all.at_most(position.island.rules.numbers.workers - shown);
        }
        Some(seat)
    }
}

/// What everyone can know of a clan's reserve and face-down workers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct HiddenWorkers {
    pub(crate) reserve: Guess,
    pub(crate) board: BySpace<Guess>,
    /// The reserve and the board together.
    pub(crate) all: Guess,
}

impl HiddenWorkers {
    fn follow(&mut self, event: Event) {
        match event {
            Event::Placed { worker, .. } => {
                let placed = worker.strength.map_or(self.reserve.any_one(), Guess::one);
                self.reserve = self.reserve.without(placed);
                match worker.face {
                    Face::Down => self.board[worker.space] = self.board[worker.space] + placed,
                    Face::Up => self.all = self.all.without(placed),
                }
            }
            Event::Swapped { workers: [one, other], .. } => {
                let lifted = [self.lift(one), self.lift(other)];
                self.board[other.space] = self.board[other.space] + lifted[0];
                self.board[one.space] = self.board[one.space] + lifted[1];
            }
            Event::TurnedUp { space, crew, .. } => {
                self.board[space] = self.board[space].without(Guess::exactly(crew));
                self.all = self.all.without(Guess::exactly(crew));
            }
            Event::Lost { worker, cause: Cause::Raid(strength), .. } => {
                let dead = self.lift(Sighting { strength: Some(strength), ..worker });
                self.all = self.all.without(dead);
            }
            Event::Lost { worker, .. } => {
                let dead = self.lift(worker);
                self.all = self.all.without(dead);
            }
            Event::Returned { worker: Sighting { strength: Some(strength), .. }, .. }
            | Event::Born { strength, .. } => {
                self.reserve = self.reserve + Guess::one(strength);
                self.all = self.all + Guess::one(strength);
            }
            Event::Returned { worker, .. } => self.reserve = self.reserve + self.lift(worker),
            Event::Raided { strength, .. } => {
                let others = Crew::from_fn(|other| if other == strength { 0 } else { u8::MAX });
                for space in Spaces::INLAND {
                    self.board[space] = self.board[space].at_most(others);
                }
            }
            _ => {}
        }
    }

    /// Takes `worker` from among those hidden on its space, if it is one of them.
    fn lift(&mut self, worker: Sighting) -> Guess {
        if worker.face == Face::Up {
            return Guess::default();
        }
        let there = &mut self.board[worker.space];
        let lifted = worker.strength.map_or(there.any_one(), Guess::one);
        *there = there.without(lifted);
        lifted
    }

    /// What the guesses about the reserve and each space add up to.
    pub(crate) fn sum(&self) -> Guess {
        self.spaces().fold(self.reserve, |sum, space| sum + self.board[space])
    }

    /// Those with face-down workers.
    pub(crate) fn spaces(&self) -> Spaces {
        let held = Spaces::ALL.filter(|&space| self.board[space].count > 0);
        held.fold(Spaces::NONE, |spaces, space| spaces | space)
    }

    /// Narrows the whole by its parts, and each part by the whole and the other parts.
    fn deduce(&mut self) {
        let sum = self.sum();
        self.all = self.all.and(sum);
        let all = self.all;
        let narrowed = |part: Guess| part.and(all.without(sum.less_term(part)));
        self.reserve = narrowed(self.reserve);
        for space in self.spaces() {
            self.board[space] = narrowed(self.board[space]);
        }
    }
}

#[cfg(test)]
mod tests {
    use cairn_core::{Game, Options, PlayerCount, Random};

    use crate::guess::Guess;
    use crate::{Crew, Moai, Spaces};

    #[test]
    fn what_is_remembered_never_rules_out_the_truth() {
        let admits = |guess: Guess, crew: Crew| {
            guess.count == crew.count() && crew.includes(guess.least) && guess.most.includes(crew)
        };
        let mut random = Random::new(1);
        for players in PlayerCount::ALL.into_iter().cycle().take(200) {
            let mut game = Moai::new(players, Options::default());
            while let Some(&mv) = random.choose(&game.legal_moves()) {
                game.play(mv).unwrap();
                let view = game.view(None);
                for seat in players.seats() {
                    let (clan, hidden) = (game.position().clan(seat), view.clan(seat).hidden);
                    let down = |space| clan.board.at(space).down;
                    assert!(admits(hidden.reserve, clan.reserve));
                    assert!(Spaces::ALL.into_iter().all(|at| admits(hidden.board[at], down(at))));
                    assert!(admits(
                        hidden.all,
                        Spaces::ALL.fold(clan.reserve, |sum, at| sum + down(at))
                    ));
                }
            }
        }
    }
}
