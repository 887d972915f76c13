//! A line's choices, played through the engine.

use cairn_core::{BySeat, MAX_MOVES, Next, Record, Seat, common_length};

use crate::LiveGame;
use crate::shared::Line;

/// A seat's move, with the chance moves that follow it.
#[derive(Clone)]
pub(crate) struct Decision<G: LiveGame> {
    pub mover: Seat,
    pub mv: G::Move,
    /// Its place among the record's moves.
    pub place: usize,
    /// Whether it is too late to take it back unseen: the turn passed, or it showed something.
    pub is_final: bool,
    pub keeps_queue: BySeat<bool>,
}

#[derive(Clone)]
pub(crate) struct Replay<G: LiveGame> {
    pub record: Record<G>,
    pub choices: Vec<u32>,
    /// One for each choice.
    pub decisions: Vec<Decision<G>>,
}

impl<G: LiveGame> Replay<G> {
    /// `None` if `line` is against the rules. `known` is a replay of the same opening, of which
    /// the part in common need not be played again.
    pub(crate) fn of(line: &Line, known: Option<&Self>) -> Option<Self> {
        let choices = &line.choices.0;
        let mut replay = match known {
            Some(known) => known.rewound(common_length(&known.choices, choices)),
            None => {
                let record = Record::read_link(&line.opening).ok()?;
                let mut start = Self { record, choices: Vec::new(), decisions: Vec::new() };
                start.record.header().seed.and(start.record.header().id)?;
                start.play_chance()?;
                start
            }
        };
        let is_own = |(seat, chair): (usize, &usize)| {
            *chair < Seat::ALL.len() && !line.chairs[..seat].contains(chair)
        };
        let is_seated = line.chairs.len() == replay.record.header().players.len()
            && line.chairs.iter().enumerate().all(is_own);
        is_seated.then_some(())?;
        choices[replay.choices.len()..].iter().try_for_each(|&choice| replay.choose(choice))?;
        Some(replay)
    }

    pub(crate) fn rewound(&self, length: usize) -> Self {
        let Some(first_dropped) = self.decisions.get(length) else { return self.clone() };
        Self {
            record: self.record.truncated(first_dropped.place),
            choices: self.choices[..length].to_vec(),
            decisions: self.decisions[..length].to_vec(),
        }
    }

    pub(crate) fn position(&self) -> &G {
        self.record.position()
    }

    /// How many of the record's moves the first `length` choices make.
    pub(crate) fn move_count(&self, length: usize) -> usize {
        self.decisions.get(length).map_or(self.record.moves().len(), |next| next.place)
    }

    /// The first choice of the turn that the choice at `place` belongs to.
    pub(crate) fn turn_start(&self, place: usize) -> usize {
        let mover = self.decisions[place].mover;
        let closes = |decision: &Decision<G>| decision.mover != mover || G::ends_turn(decision.mv);
        self.decisions[..place].iter().rposition(closes).map_or(0, |last| last + 1)
    }

    /// `None`, with nothing changed, for an illegal move.
    pub(crate) fn play(&mut self, mv: G::Move) -> Option<()> {
        let choice = self.position().legal_moves().iter().position(|&legal| legal == mv)?;
        self.push(choice as u32, mv)
    }

    pub(crate) fn choose(&mut self, choice: u32) -> Option<()> {
        self.push(choice, *self.position().legal_moves().get(choice as usize)?)
    }

    fn push(&mut self, choice: u32, mv: G::Move) -> Option<()> {
        let mover = self.position().next().seat()?;
        let place = Some(self.record.moves().len()).filter(|&place| place < MAX_MOVES)?;
        let events = self.record.play(mv).ok()?;
        let is_final = G::ends_turn(mv)
            || self.position().next() != Next::Seat(mover)
            || events.iter().any(G::shows_secret);
        let keeps_queue = BySeat::from_fn(|seat| self.position().keeps_queue(seat));
        self.choices.push(choice);
        self.decisions.push(Decision { mover, mv, place, is_final, keeps_queue });
        self.play_chance()
    }

    fn play_chance(&mut self) -> Option<()> {
        while self.position().next() == Next::Chance {
            self.record.play(self.position().chance_move(self.record.header().seed?)?).ok()?;
        }
        Some(())
    }
}
