//! A game on screen: the signals that a table reads, and the ways to change them.

mod driver;
mod facts;
mod friends;
mod game;
mod live;
mod mark;
mod resigning;
mod steps;
mod suspense;
mod thinking;

use std::sync::Arc;

use cairn_banter::Company;
use cairn_core::{Game, Header, Message, Next, Options, Record, Seat};
use cairn_sitting::{Notes, Sitting, Step, Unrated, Upcoming};
use leptos::prelude::*;

pub(crate) use game::{Slots, TableGame, aids, default_options};
pub(crate) use live::Deed;
pub(crate) use mark::{Mark, by_spot};
pub(crate) use thinking::{Answers, ask_for_turn};

use crate::kit::{notify, player_name};
use crate::platform::settings::setting;
use crate::platform::words::say;

/// A tutorial's say in a game.
pub(crate) struct Script<G: Game> {
    /// Whether the moves of one tap are let through.
    #[expect(clippy::type_complexity, reason = "an alias would only hide the signature")]
    pub(crate) allows: Box<dyn Fn(&[G::Move]) -> bool + Send + Sync>,
    /// The computer's next moves. With none, it thinks for itself.
    #[expect(clippy::type_complexity, reason = "an alias would only hide the signature")]
    pub(crate) rival: Box<dyn Fn(&Record<G>) -> Vec<G::Move> + Send + Sync>,
}

pub(crate) struct Session<G: TableGame> {
    /// What the viewer sees: now, or at the move that the history shows.
    pub(crate) view: Memo<G::View>,
    /// Whose eyes that is through. Without secrets: the person who is to move, or moved last.
    pub(crate) viewer: Memo<Option<Seat>>,
    /// The viewer, while the table may take a move of theirs.
    pub(crate) actor: Memo<Option<Seat>>,
    /// Who is next in `view`.
    pub(crate) next: Memo<Next>,
    /// All that led to `view`, as the viewer saw it.
    pub(crate) steps: Memo<Vec<Step<G>>>,
    /// The steps just played, to animate. Empty after an undo, a reload or a jump.
    pub(crate) fresh: RwSignal<Vec<Step<G>>>,
    /// The moves still to play of a hint, or of a tutorial's step, to mark on the table.
    pub(crate) advice: RwSignal<Vec<G::Move>>,
    /// The turns that the analysis board draws on the table.
    pub(crate) marks: RwSignal<Vec<Mark<G::Move>>>,
    /// Whether the analysis board shows what the viewer could not see.
    pub(crate) shows_secrets: RwSignal<bool>,
    /// Whose part of the table stays in view though another is to move, after a turn was shown.
    pub(crate) spotlight: RwSignal<Option<Seat>>,
    /// The number of moves that the history shows the game after.
    pub(crate) looking_at: RwSignal<Option<usize>>,
    pub(crate) upcoming: Memo<Upcoming<G::Move>>,
    pub(crate) header: Memo<Header>,
    /// Fires when earlier steps may have been replaced, as by an undo.
    pub(crate) jumps: Trigger,
    /// Moves that wait for the actor to confirm them, with the reason.
    pub(crate) question: RwSignal<Option<(Message, Vec<G::Move>)>>,
    /// Changes whenever the steps so far may have to be worded anew.
    pub(crate) wording: ReadSignal<facts::Wording>,
    lines: StoredValue<steps::Lines<G::Event>>,
    /// Set at a live table.
    on_deed: StoredValue<Option<Callback<Deed<G>>>>,
    table_facts: RwSignal<live::TableFacts>,
    sitting: RwSignal<Sitting<G>>,
    facts: facts::Facts<G>,
    holds: RwSignal<u32>,
    is_hurried: RwSignal<bool>,
    suspense: RwSignal<bool>,
    worker_failed: RwSignal<bool>,
    script: StoredValue<Option<Arc<Script<G>>>>,
}

impl<G: TableGame> Clone for Session<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: TableGame> Copy for Session<G> {}

impl<G: TableGame> Session<G> {
    /// Lives, and plays chance and the computers, until its reactive owner is cleaned up.
    pub(crate) fn new(record: Record<G>, notes: Notes) -> Self {
        let free_gains = untrack(|| setting(|settings| settings.free_gains));
        let sitting = Sitting::new(record, notes, aids(), free_gains);
        let facts = facts::Facts::of(&sitting);
        let (sitting, looking_at) = (RwSignal::new(sitting), RwSignal::new(None));
        let earlier = move |count| sitting.read_untracked().record().truncated(count);
        let session = Self {
            view: Memo::new(move |_| {
                let viewer = facts.moment.read().1;
                match looking_at.get() {
                    Some(count) => earlier(count).position().view(viewer),
                    None => sitting.read_untracked().record().position().view(viewer),
                }
            }),
            viewer: Memo::new(move |_| facts.viewer.get()),
            actor: Memo::new(move |_| facts.decider.get().filter(|_| looking_at.get().is_none())),
            next: Memo::new(move |_| {
                let now = facts.next.get();
                looking_at.get().map_or(now, |count| earlier(count).position().next())
            }),
            steps: steps::seen_steps(sitting, facts, looking_at),
            fresh: RwSignal::default(),
            advice: RwSignal::default(),
            marks: RwSignal::default(),
            shows_secrets: RwSignal::new(false),
            spotlight: RwSignal::new(None),
            looking_at,
            upcoming: Memo::new(move |_| facts.upcoming.get()),
            header: Memo::new(move |_| facts.header.get()),
            question: RwSignal::new(None),
            wording: facts.wording.read_only(),
            lines: StoredValue::default(),
            on_deed: StoredValue::new(None),
            table_facts: RwSignal::default(),
            jumps: Trigger::new(),
            sitting,
            facts,
            holds: RwSignal::new(0),
            is_hurried: RwSignal::new(false),
            suspense: RwSignal::new(false),
            worker_failed: RwSignal::new(false),
            script: StoredValue::new(None),
        };
        session.drive();
        session
    }

    /// Plays the actor's move, or says why it is refused.
    pub(crate) fn play(self, mv: G::Move) {
        self.play_all(&[mv]);
    }

    /// Plays the actor's moves with nothing automatic between them, up to a refused one.
    /// One undo takes them all back.
    pub(crate) fn play_all(self, moves: &[G::Move]) {
        if self.actor.get_untracked().is_none() || !self.allows(moves) {
            return;
        }
        self.change(|sitting| {
            if let Err(refusal) = sitting.decide(moves) {
                notify(say(&refusal.into()));
            }
        });
    }

    fn allows(self, moves: &[G::Move]) -> bool {
        self.script.get_value().is_none_or(|script| (script.allows)(moves))
    }

    /// Like [`Self::play_all`], but the frame asks first if the game has a warning about these moves.
    pub(crate) fn play_asking(self, moves: &[G::Move]) {
        let warning = G::warning(&self.view.read_untracked(), moves);
        match warning {
            Some(warning) => self.question.set(Some((warning, moves.to_vec()))),
            None => self.play_all(moves),
        }
    }

    /// The viewer's queued moves.
    pub(crate) fn queue(self) -> Vec<G::Move> {
        self.facts.queue.get()
    }

    /// The seat to name as the one to move, in the view.
    pub(crate) fn announced_seat(self) -> Option<Seat> {
        match self.looking_at.get() {
            Some(_) => self.next.get().seat(),
            None => self.facts.announced.get(),
        }
    }

    /// They are played in turn, the first at once if the viewer is to move.
    pub(crate) fn set_queue(self, moves: Vec<G::Move>) {
        if self.sitting.read_untracked().is_studied() {
            // Each move is rated by itself there.
            moves.into_iter().take(1).for_each(|mv| self.play(mv));
        } else if moves.is_empty() || self.allows(&moves) {
            if let Some(seat) = self.viewer.get_untracked() {
                self.report(Deed::Planned(seat, moves.clone()));
            }
            self.change(|sitting| sitting.set_queue(moves));
        }
    }

    /// Nothing moves by itself until the calling component, such as a scoring screen, is gone.
    pub(crate) fn hold(self) {
        self.holds.update(|holds| *holds += 1);
        on_cleanup(move || {
            self.holds.try_update(|holds| *holds -= 1);
        });
    }

    pub(crate) fn is_held(self) -> bool {
        self.holds.get() > 0
    }

    /// The rivals who may speak to the people at this device. Not in a game that is given whole, to watch.
    pub(crate) fn company(self) -> Option<Company> {
        let (header, sitting) = (self.header.read(), self.sitting.read());
        let (notes, game) = (sitting.notes(), sitting.latest());
        let is_given = notes.prepared >= game.moves().len() && game.position().next() == Next::Over;
        Company::of(&header, notes.holding.seats(&header)).filter(|_| !is_given)
    }

    /// Drops the pauses until a person is next.
    pub(crate) fn hurry(self) {
        self.is_hurried.set(true);
    }

    pub(crate) fn is_hurried(self) -> bool {
        self.is_hurried.get()
    }

    /// Whether chance or a computer is still to move before a person is.
    pub(crate) fn is_busy(self) -> bool {
        matches!(self.upcoming.get(), Upcoming::Move(_) | Upcoming::Thought(..))
    }

    pub(crate) fn name(self, seat: Seat) -> String {
        self.header.with(|header| player_name(header.players.get(seat.index()), seat))
    }

    pub(crate) fn options(self) -> Options {
        self.header.read().options
    }

    /// The record holds every secret: this is for saving, sharing and the frame, not for tables.
    pub(crate) fn with_record<T>(self, read: impl FnOnce(&Record<G>) -> T) -> T {
        read(self.sitting.read().record())
    }

    pub(crate) fn with_sitting<T>(self, read: impl FnOnce(&Sitting<G>) -> T) -> T {
        read(&self.sitting.read())
    }

    pub(crate) fn notes(self) -> Notes {
        self.sitting.read().notes().clone()
    }

    pub(crate) fn mark(self, cause: Unrated) {
        self.sitting.write().mark(cause);
    }

    /// Goes on from `record`, such as one that another tab has moved in.
    pub(crate) fn follow(self, record: Record<G>) {
        self.looking_at.set(None);
        self.jump(|sitting| sitting.follow(record));
    }

    pub(crate) fn set_script(self, script: Option<Script<G>>) {
        self.script.set_value(script.map(Arc::new));
    }

    pub(crate) fn has_worker_failed(self) -> bool {
        self.worker_failed.get()
    }

    /// Has to follow every change of the sitting that the table can see.
    fn publish(self) {
        self.facts.follow(&self.sitting.read_untracked());
        self.report(Deed::Changed);
    }

    /// Returns to the last decision made at this device.
    pub(crate) fn undo(self) {
        let loss = self.sitting.read_untracked().undo_loss();
        loss.into_iter().for_each(|loss| self.report(Deed::TookBack(loss.kept)));
        self.jump(Sitting::undo);
    }

    /// A change that is not played out, such as an undo.
    pub(crate) fn jump(self, change: impl FnOnce(&mut Sitting<G>)) {
        change(&mut self.sitting.write());
        self.publish();
        self.fresh.set(Vec::new());
        self.advice.set(Vec::new());
        self.question.set(None);
        self.end_suspense();
        self.jumps.notify();
    }
}
