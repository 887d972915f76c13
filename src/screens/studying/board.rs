//! The analysis board's table: it follows the place, takes turns for any seat, and asks the coach
//! about what it shows.

use std::collections::HashMap;

use cairn_coach::{Analysis, Question, Variations, stops};
use cairn_core::{Record, Seat, Seed};
use cairn_sitting::{Notes, Sitting, Studying};
use leptos::prelude::*;

use super::card::Card;
use crate::platform::thinker::parse_moves;
use crate::screens::review::outline::{outcome, turn_at};
use crate::session::{Script, Session, TableGame};
use crate::table::ask_coach;

/// What the coach makes of the position on the table.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Sight {
    pub(super) chances: Vec<f32>,
    pub(super) best: Vec<Card>,
    /// The turn with which the line goes on.
    pub(super) played: Option<Card>,
    /// The turn that was just tried.
    pub(super) tried: Option<Card>,
    /// Whether that was the coach's, at the end of a line that it foresaw.
    pub(super) is_foreseen: bool,
    pub(super) is_thinking: bool,
}

/// A position, and a turn to rate in it.
type Matter<G> = (Record<G>, Vec<<G as cairn_core::Game>::Move>);

pub(super) struct Board<G: TableGame> {
    pub(super) session: Session<G>,
    pub(super) variations: RwSignal<Variations<G>>,
    pub(super) sight: RwSignal<Sight>,
    pub(super) has_failed: RwSignal<bool>,
    /// Where playing a move would uncover a secret, this seat's moves are only rated.
    eyes: Option<Seat>,
    unplayed: RwSignal<Option<G::Move>>,
    /// The latest line that the coach has laid out.
    foreseen: StoredValue<Vec<G::Move>>,
    /// By the question's JSON.
    answers: RwSignal<HashMap<String, Analysis>>,
    is_asking: StoredValue<bool>,
}

impl<G: TableGame> Clone for Board<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: TableGame> Copy for Board<G> {}

impl<G: TableGame> Board<G> {
    pub(super) fn new(variations: RwSignal<Variations<G>>, eyes: Option<Seat>) -> Self {
        let session = Session::new(variations.with_untracked(at_place), Notes::default());
        session.jump(|sitting| sitting.study(Studying { eyes, only_turn: None }));
        let board = Self {
            session,
            variations,
            sight: RwSignal::default(),
            has_failed: RwSignal::new(false),
            eyes,
            unplayed: RwSignal::new(None),
            foreseen: StoredValue::default(),
            answers: RwSignal::default(),
            is_asking: StoredValue::new(false),
        };
        if eyes.is_some() {
            session.hold();
            let allows = Box::new(move |moves: &[G::Move]| {
                board.unplayed.set(moves.first().copied());
                false
            });
            session.set_script(Some(Script { allows, rival: Box::new(|_| Vec::new()) }));
        }
        Effect::new(move || board.take_turn());
        Effect::new(move || board.look());
        board
    }

    pub(super) fn go(self, walk: impl FnOnce(&mut Variations<G>)) {
        self.session.spotlight.set(None);
        self.follow(walk);
    }

    fn follow(self, walk: impl FnOnce(&mut Variations<G>)) {
        self.variations.update(walk);
        self.unplayed.set(None);
        self.session.follow(self.variations.with_untracked(at_place));
    }

    /// In mid-turn, a step back undoes a decision.
    pub(super) fn step(self, turns: isize) {
        let at = self.variations.read_untracked().place().at;
        let undo = untrack(|| self.session.with_sitting(Sitting::undo_loss));
        match undo.filter(|loss| turns == -1 && loss.kept >= at) {
            Some(_) => self.session.jump(Sitting::undo),
            None => self.go(|variations| variations.step(turns)),
        }
    }

    pub(super) fn play(self, moves: &[String]) {
        self.session.spotlight.set(self.session.actor.get_untracked());
        self.session.play_all(&parse_moves::<G>(moves));
    }

    /// Makes a variation of `moves`, which follow `start` moves of the line, and goes to its end.
    pub(super) fn foresee(self, start: usize, moves: &[String]) {
        let mut line = self.variations.read_untracked().line().truncated(start);
        parse_moves::<G>(moves).into_iter().for_each(|mv| _ = line.play(mv));
        while let Some(mv) = line.position().chance_move(line.header().seed.unwrap_or(Seed(0))) {
            _ = line.play(mv);
        }
        self.foreseen.set_value(line.moves().to_vec());
        self.go(|variations| variations.add(line));
    }

    fn take_turn(self) {
        let table = self.session.with_record(Record::clone);
        let mut variations = self.variations.get_untracked();
        if !G::HAS_SECRETS && untrack(|| self.session.is_busy()) {
            // A turn's rating need not wait for the die and the draws.
            self.session.hurry();
        }
        if variations.take_turn(&table) {
            let differs = at_place(&variations).moves() != table.moves();
            self.variations.set(variations);
            if differs {
                untrack(|| self.follow(|_| ()));
            }
        }
    }

    fn look(self) {
        let (table, variations) = (self.session.with_record(Record::clone), self.variations.read());
        let (line, place) = (variations.line(), variations.place());
        let is_at_place = table.moves().len() == place.at;
        let tried = match self.unplayed.get() {
            Some(mv) => Some((table.clone(), vec![mv])),
            None => (place.variation.is_some() && is_at_place).then(|| {
                let start = stops(line).into_iter().rfind(|&stop| stop < place.at).unwrap_or(0);
                (line.truncated(start), turn_at(line, start).to_vec())
            }),
        };
        let is_foreseen = self.foreseen.read_value().starts_with(table.moves());
        let mut sight = Sight { is_foreseen, ..Sight::default() };
        if let Some(tried) = tried {
            let answer = self.answer(&tried);
            sight.is_thinking = answer.is_none();
            sight.tried =
                answer.and_then(|answer| Some(Card::new(&tried.0, answer.rated.first()?)));
        }
        let played = if is_at_place { turn_at(line, place.at).to_vec() } else { Vec::new() };
        let now = (table, played);
        if let Some(outcome) = outcome(now.0.position()) {
            sight.chances = outcome;
        } else if self.eyes.is_some() || self.session.actor.get().is_some() {
            match self.answer(&now) {
                Some(answer) => {
                    sight.best = answer.best.iter().map(|best| Card::new(&now.0, best)).collect();
                    sight.played = answer.rated.first().map(|played| Card::new(&now.0, played));
                    sight.chances = answer.chances;
                }
                None => sight.is_thinking = true,
            }
        }
        if *self.sight.read_untracked() != sight {
            self.mark(&sight);
            self.sight.set(sight);
        }
    }

    fn mark(self, sight: &Sight) {
        let best = sight.best.iter().zip(1..).map(|(card, rank)| card.mark::<G>(Some(rank)));
        let played = sight.played.iter().map(|card| card.mark::<G>(None));
        if G::HAS_SECRETS {
            // A bid or a card has no place on the island, but the control for it can be pointed out.
            let best = sight.best.first().map(|card| parse_moves::<G>(&card.moves));
            self.session.advice.set(best.unwrap_or_default());
        }
        self.session.marks.set(played.chain(best).collect());
    }

    /// One question at a time, so that stepping quickly leaves no queue behind.
    fn answer(self, (record, turn): &Matter<G>) -> Option<Analysis> {
        let rate = if turn.is_empty() { &[] } else { std::slice::from_ref(turn) };
        let question = Question::analyse(record, self.eyes, rate);
        let json = serde_json::to_string(&question).ok()?;
        let known = self.answers.read().get(&json).cloned();
        if known.is_none() && !std::mem::replace(&mut *self.is_asking.write_value(), true) {
            ask_coach(&question, move |answer| {
                if self.is_asking.try_set_value(false).is_none() {
                    self.has_failed.set(answer.is_none());
                    answer.map(|answer| self.answers.write().insert(json, answer));
                }
            });
        }
        known
    }
}

fn at_place<G: TableGame>(variations: &Variations<G>) -> Record<G> {
    variations.line().truncated(variations.place().at)
}
