//! Runs a lesson on the real table, in a game that is not saved.

use std::time::Duration;

use cairn_core::{Name, Player, Record, Rung, Seat};
use cairn_games::GameId;
use cairn_learn::{LEARNER, Lesson, Progress};
use cairn_sitting::{Notes, Unrated};
use leptos::prelude::*;

use super::coach::{Coach, Prompt};
use crate::platform::bookmark::Bookmark;
use crate::platform::random_number;
use crate::platform::route::Route;
use crate::platform::storage::change_library;
use crate::platform::words::t;
use crate::screens::new_game::owner;
use crate::screens::playing::offers;
use crate::screens::rival::start_quick_game;
use crate::session::TableGame;
use crate::session::{Script, Session};
use crate::table::{Offers, frame};

struct Tutorial<G: TableGame> {
    lesson: StoredValue<Lesson<G>>,
    session: Session<G>,
    /// How many steps lie behind the last one that the learner confirmed.
    read: RwSignal<usize>,
    progress: Memo<Progress<G::Move>>,
    /// How many moves were held back in this step.
    strays: RwSignal<u32>,
}

impl<G: TableGame> Clone for Tutorial<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: TableGame> Copy for Tutorial<G> {}

pub(super) fn tutorial<G: TableGame>(lesson: Lesson<G>) -> AnyView {
    let steps = lesson.steps().to_vec();
    let tutorial = Tutorial::new(lesson);
    tutorial.guide();
    let prompt = Memo::new(move |_| tutorial.prompt());
    // A card tells what has happened, so it waits until the table has shown that.
    let step = Memo::new(move |before: Option<&Option<usize>>| match before {
        Some(&before) if tutorial.is_playing_out() => before,
        _ => tutorial.progress.read().step(),
    });
    let spots: Vec<_> = steps.iter().map(|step| step.spot).collect();
    let on_new_game = start_quick_game::<G>;
    let coach = view! {
        <Coach
            steps
            step
            prompt
            strays=tutorial.strays
            on_forward=move || tutorial.forward()
            on_back=move || tutorial.back()
            on_new_game
        />
    };
    view! {
        <div
            class="tutorial"
            class:is-guided=move || step.get().is_some()
            data-pointing=move || step.get().and_then(|step| spots[step])
        >
            {frame(tutorial.session, Offers { coach: Some(coach.into_any()), ..offers(tutorial.session) })}
        </div>
    }
    .into_any()
}

impl<G: TableGame> Tutorial<G> {
    fn new(lesson: Lesson<G>) -> Self {
        let (game, count) = (GameId::of::<G>() as u32, lesson.steps().len());
        let first = Bookmark::LESSON.get(game).unwrap_or(0).min(count);
        let session = Session::new(seated(lesson.record_at(first)), notes());
        let (lesson, read) = (StoredValue::new(lesson), RwSignal::new(first));
        let progress = Memo::new(move |_| {
            session.with_record(|record| lesson.read_value().progress(record, read.get()))
        });
        Effect::new(move || {
            _ = Bookmark::LESSON.set(game, progress.read().step().unwrap_or(count))
        });
        on_cleanup(|| _ = Bookmark::LESSON.clear());
        Self { lesson, session, read, progress, strays: RwSignal::new(0) }
    }

    /// Plays the rival, marks what to tap, and holds back every other move.
    fn guide(self) {
        self.session.set_script(Some(Script {
            allows: Box::new(move |moves| self.allows(moves)),
            rival: Box::new(move |record| self.lesson.read_value().rival_moves(record)),
        }));
        // The session drops advice whenever another move is made, such as the rival's.
        Effect::new(move || {
            let progress = self.progress.get();
            if progress != Progress::Finished && self.session.advice.get() != progress.moves() {
                self.session.advice.set(progress.moves().to_vec());
            }
        });
        Effect::new(move || {
            self.progress.track();
            self.strays.set(0);
        });
    }

    fn allows(self, moves: &[G::Move]) -> bool {
        match self.progress.get_untracked() {
            // Playing on must not be lost, so the game is saved as soon as this move is in.
            Progress::Finished => set_timeout(move || self.play_on(), Duration::ZERO),
            progress if progress.moves().starts_with(moves) => {}
            _ => {
                self.strays.update(|strays| *strays += 1);
                return false;
            }
        }
        true
    }

    fn is_playing_out(self) -> bool {
        self.session.is_busy() || self.session.is_in_suspense()
    }

    fn prompt(self) -> Prompt {
        match &*self.progress.read() {
            _ if self.is_playing_out() => Prompt::Wait,
            Progress::At { moves, .. } if moves.is_empty() => Prompt::Read,
            Progress::At { .. } if self.session.actor.get().is_none() => Prompt::Wait,
            Progress::At { .. } => Prompt::Play,
            Progress::Astray { .. } => Prompt::Astray,
            Progress::Finished => Prompt::Finished,
        }
    }

    fn forward(self) {
        match self.progress.get_untracked() {
            _ if untrack(|| self.prompt()) == Prompt::Wait => self.session.hurry(),
            Progress::At { step, moves } if moves.is_empty() => self.read.set(step + 1),
            Progress::At { moves, .. } => self.session.play(moves[0]),
            Progress::Astray { step } => self.set_up(step),
            Progress::Finished => self.play_on(),
        }
    }

    fn back(self) {
        let step = self.progress.read_untracked().step();
        let step = step.unwrap_or_else(|| self.lesson.read_value().steps().len());
        self.set_up(step.saturating_sub(1));
    }

    fn set_up(self, step: usize) {
        self.read.set(step);
        self.session.follow(seated(self.lesson.read_value().record_at(step)));
    }

    fn play_on(self) {
        if self.read.is_disposed() {
            return;
        }
        let mut record = untrack(|| self.session.with_record(Record::clone));
        record.set_id(random_number());
        // Someone who has only just learnt the game meets the lowest rung.
        for (seat, player) in Seat::ALL.into_iter().zip(record.header().players.clone()) {
            if seat != LEARNER {
                record.set_player(seat, Rung::LOWEST.player(player.name.as_str(), &[]));
            }
        }
        let notes = notes();
        let key = change_library(|library| library.create(&record, &notes, None));
        Route::Game(key.to_string()).replace();
    }
}

fn notes() -> Notes {
    let mut notes = Notes::default();
    notes.mark(Unrated::Tutorial);
    notes
}

/// `record` with the learner under the name that this device knows, if any.
fn seated<G: TableGame>(mut record: Record<G>) -> Record<G> {
    let learner = owner();
    let name = match learner.name.as_str() {
        "" => Name::new(&t!("learn-learner")).unwrap_or_default(),
        _ => learner.name,
    };
    record.set_player(LEARNER, Player { name, kind: learner.kind });
    record
}
