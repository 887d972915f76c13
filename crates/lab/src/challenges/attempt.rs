//! A try at a challenge, by a program in the person's seat.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use cairn_bots::{Limit, think, turn_alike};
use cairn_core::{Bot, Next, Random, Record, Rung, Seat};
use cairn_glen_more::GlenMore;
use cairn_journey::{Challenge, Judged, Measure, Tally};
use cairn_moai::Moai;

use crate::subject::{Moves, Subject};

pub(crate) trait Challenged: Subject + Judged {
    /// Whether a challenge may start here: at the head of a turn, or of a round before the last.
    fn may_start(&self) -> bool;

    /// The ids of the tiles that `seat` has, in a game of tiles.
    fn tiles(&self, _seat: Seat) -> Vec<&'static str> {
        Vec::new()
    }
}

impl Challenged for GlenMore {
    fn may_start(&self) -> bool {
        self.phase() == cairn_glen_more::Phase::Take
    }

    fn tiles(&self, seat: Seat) -> Vec<&'static str> {
        let own = self.territory(seat);
        own.plots().iter().map(|plot| own.tile(plot).id()).collect()
    }
}

impl Challenged for Moai {
    fn may_start(&self) -> bool {
        let island = self.position().island();
        matches!(island.phase, cairn_moai::Phase::Bid { .. }) && !island.last_round
    }
}

/// The person is always next, unless the game is over.
#[derive(Clone)]
pub(super) struct Attempt<G: Challenged> {
    pub challenge: &'static Challenge,
    pub record: Record<G>,
    pub tally: Tally,
    /// The rivals' turns so far, in all tries from one start. The highest rungs are slow.
    answers: Rc<RefCell<HashMap<u64, Moves<G>>>>,
    /// Tells the moves so far from those of any other try.
    trail: u64,
}

impl<G: Challenged> Attempt<G> {
    pub(super) fn at(challenge: &'static Challenge, record: Record<G>, prepared: usize) -> Self {
        let tally = Tally::of(&record, prepared, challenge.seat());
        Self { challenge, record, tally, answers: Rc::default(), trail: 0 }
    }

    pub(super) fn is_over(&self) -> bool {
        self.record.position().next() == Next::Over
    }

    pub(super) fn view(&self) -> G::View {
        self.record.position().view(Some(self.challenge.seat()))
    }

    pub(super) fn value(&self, measure: Measure) -> i16 {
        self.tally.value(self.record.position(), measure)
    }

    /// If the game ended now.
    pub(super) fn stars(&self) -> u8 {
        self.challenge.earned(&|measure| self.value(measure))
    }

    /// The person's `turn`, and all that follows until they are next again.
    pub(super) fn play(&mut self, turn: &[G::Move]) {
        self.play_moves(turn);
        loop {
            let position = self.record.position();
            let moves = match position.next() {
                Next::Over => return,
                Next::Chance => Vec::from_iter(
                    self.record.header().seed.and_then(|it| position.chance_move(it)),
                ),
                Next::Seat(seat) => {
                    let Some(bot) = self.record.bot_of(seat) else { return };
                    let mut answers = self.answers.borrow_mut();
                    answers
                        .entry(self.trail)
                        .or_insert_with(|| turn_alike(&self.record, bot))
                        .clone()
                }
            };
            self.play_moves(&moves);
        }
    }

    pub(super) fn play_moves(&mut self, moves: &[G::Move]) {
        for &mv in moves {
            let events = self.record.play(mv).expect("every player here makes legal moves");
            self.tally.note::<G>(&events);
            let check = cairn_core::checksum(&mv.to_string());
            self.trail = Random::new(self.trail ^ u64::from(check)).next_u64();
        }
    }

    /// The game as it ends if `turn` gives the person's turns.
    pub(super) fn finished(&self, mut turn: impl FnMut(&Self) -> Moves<G>) -> Self {
        let mut attempt = self.clone();
        while !attempt.is_over() {
            attempt.play(&turn(&attempt));
        }
        attempt
    }

    /// The same for `bot`, which plays to win and knows nothing of the goal.
    pub(super) fn finished_by(&self, bot: Bot, luck: u64) -> Self {
        let random = &mut Random::new(luck);
        self.finished(|attempt| think::<G>(&attempt.view(), bot, Limit::Work, random))
    }

    /// A rung's try of this `number`.
    pub(super) fn tried_by(&self, rung: Rung, number: u64) -> Self {
        self.finished_by(Bot::Rung(rung), u64::from(rung.number()) << 32 | number)
    }

    /// The try of someone who does as little as the rules allow.
    pub(super) fn finished_idly(&self) -> Self {
        self.finished(|attempt| {
            let legal = attempt.record.position().legal_moves();
            let is_idle = |mv: &&G::Move| ["end", "pass", "bid"].contains(&mv.to_string().as_str());
            vec![*legal.iter().find(is_idle).unwrap_or(&legal[0])]
        })
    }
}
