//! One turn to find, as a puzzle or a mistake set again: it can be tried until it is found or
//! asked for, and the solution is then played out.

use std::time::Duration;

use cairn_coach::{Judgement, Question};
use cairn_core::Record;
use cairn_sitting::{Notes, Sitting, Studying};
use leptos::prelude::*;

use super::card::Card;
use super::stage::Stage;
use crate::kit::{Button, IconButton};
use crate::platform::settings::setting;
use crate::platform::thinker::parse_moves;
use crate::platform::words::t;
use crate::session::{Mark, Script, Session, TableGame};
use crate::table::ask_coach;

const BEATS_A_MOVE: f32 = 1.5;

/// What stands around the turn to find.
pub(super) struct Setting {
    pub(super) title: String,
    pub(super) status: Signal<String>,
    pub(super) task: String,
    /// Runs at each answer, with whether it was right. Asking for the solution is a wrong one.
    pub(super) on_answer: Callback<bool>,
    pub(super) on_back: Callback<()>,
    /// In the top bar.
    pub(super) button: AnyView,
    /// Once the solution is known: the way on, and what else there is to say.
    pub(super) onward: ViewFn,
    pub(super) notes: ViewFn,
}

#[derive(Clone, PartialEq)]
enum Phase {
    Trying,
    Judging,
    Failed,
    Wrong(Option<Card>),
    Done { is_found: bool, attempt: Option<Card>, solution: Card },
}

#[derive(Clone, Copy)]
enum Wish {
    Undo,
    Retry,
    Solution,
    Replay,
}

struct Exercise<G: TableGame> {
    session: Session<G>,
    start: StoredValue<Record<G>>,
    phase: RwSignal<Phase>,
    question: Callback<Vec<G::Move>, Question>,
    on_answer: Callback<bool>,
    is_open: RwSignal<bool>,
    /// The latest answer, or else the mistake that was played. The solution is set beside it.
    answer: StoredValue<Vec<G::Move>>,
}

impl<G: TableGame> Clone for Exercise<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: TableGame> Copy for Exercise<G> {}

/// `question` has an attempt judged, or with no moves asks for the solution.
pub(super) fn exercise<G: TableGame>(
    start: Record<G>,
    mistake: Option<Mark<G::Move>>,
    question: Callback<Vec<G::Move>, Question>,
    setting: Setting,
) -> AnyView {
    let studying =
        Studying { eyes: start.position().next().seat(), only_turn: Some(start.moves().len()) };
    let session = Session::new(start.clone(), Notes::default());
    session.jump(|sitting| sitting.study(studying));
    let answer =
        StoredValue::new(mistake.as_ref().map(|mark| mark.moves.clone()).unwrap_or_default());
    session.marks.set(mistake.into_iter().collect());
    let (phase, is_open) = (RwSignal::new(Phase::Trying), RwSignal::new(false));
    let (start, on_answer) = (StoredValue::new(start), setting.on_answer);
    let exercise = Exercise { session, start, phase, question, on_answer, is_open, answer };
    exercise.watch();
    let can_undo = Signal::derive(move || {
        !matches!(phase.get(), Phase::Judging | Phase::Done { .. })
            && session.with_record(|record| record.moves().len() > start.read_value().moves().len())
    });
    let wish = Callback::new(move |wish| exercise.grant(wish));
    stage(setting, phase, is_open, can_undo, wish).with_table(session)
}

impl<G: TableGame> Exercise<G> {
    fn watch(self) {
        // A move that uncovers a secret is played only once it is right.
        let allows = Box::new(move |moves: &[G::Move]| {
            let is_open = matches!(
                self.phase.get_untracked(),
                Phase::Trying | Phase::Wrong(_) | Phase::Failed
            );
            if is_open && G::HAS_SECRETS {
                self.judge(Some(moves.to_vec()));
            }
            is_open && !G::HAS_SECRETS
        });
        self.session.set_script(Some(Script { allows, rival: Box::new(|_| Vec::new()) }));
        let turn = Memo::new(move |_| {
            self.session.with_sitting(|sitting| sitting.finished_turn().map(<[_]>::to_vec))
        });
        Effect::new(move || {
            if let Some(turn) = turn.get().filter(|_| self.phase.get_untracked() == Phase::Trying) {
                self.judge(Some(turn));
            }
        });
        // A tap on the table asks for its desk, which a finished exercise has no more use for.
        Effect::new(move || {
            if !self.is_open.get() && matches!(*self.phase.read(), Phase::Done { .. }) {
                self.is_open.set(true);
            }
        });
        // The table would make the viewer's own moves all at once.
        let is_playing_out = Memo::new(move |_| self.session.is_playing_out());
        Effect::new(move || {
            if is_playing_out.get() {
                self.session.hold();
            }
        });
        Effect::new(move || {
            self.session.steps.track();
            let pause =
                Duration::from_millis((BEATS_A_MOVE * setting(|it| it.pace.beat_ms())) as u64);
            let advance = move || self.session.change(Sitting::advance);
            if is_playing_out.get()
                && let Ok(timer) = set_timeout_with_handle(advance, pause)
            {
                on_cleanup(move || timer.clear());
            }
        });
    }

    fn grant(self, wish: Wish) {
        match (wish, self.phase.get_untracked()) {
            (_, Phase::Judging) => {}
            (Wish::Solution, _) => self.judge(None),
            (Wish::Replay, Phase::Done { solution, .. }) => self.play_out(&solution),
            (Wish::Undo, _) => {
                self.phase.set(Phase::Trying);
                self.is_open.set(false);
                self.session.jump(Sitting::undo);
            }
            _ => {
                self.phase.set(Phase::Trying);
                self.is_open.set(false);
                self.session.follow(self.start.get_value());
            }
        }
    }

    /// Without an attempt, it asks for the solution.
    fn judge(self, attempt: Option<Vec<G::Move>>) {
        let is_attempt = attempt.is_some();
        attempt.into_iter().for_each(|moves| self.answer.set_value(moves));
        self.phase.set(Phase::Judging);
        ask_coach(&self.question.run(self.answer.get_value()), move |judgement| match judgement {
            _ if self.phase.is_disposed() => {}
            Some(judgement) => self.take(&judgement, is_attempt),
            None => self.phase.set(Phase::Failed),
        });
    }

    fn take(self, judgement: &Judgement, is_attempt: bool) {
        let card = |rated| Card::new(&self.start.read_value(), rated);
        let (is_found, attempt) = (
            is_attempt && judgement.is_right,
            judgement.attempt.as_ref().filter(|_| is_attempt).map(card),
        );
        self.on_answer.run(is_found);
        self.is_open.set(true);
        if is_attempt && !is_found {
            return self.phase.set(Phase::Wrong(attempt));
        }
        let solution = card(&judgement.solution);
        self.phase.set(Phase::Done {
            is_found,
            attempt: attempt.clone(),
            solution: solution.clone(),
        });
        if !is_found || G::HAS_SECRETS {
            self.play_out(attempt.as_ref().unwrap_or(&solution));
        }
    }

    fn play_out(self, turn: &Card) {
        let mut after = self.start.get_value();
        self.session.follow(after.clone());
        self.session.marks.set(vec![turn.mark::<G>(Some(1))]);
        parse_moves::<G>(&turn.moves).into_iter().for_each(|mv| _ = after.play(mv));
        // Not `Session::receive`, which may run before the table is held.
        self.session.jump(|sitting| sitting.receive(after));
    }
}

fn stage(
    setting: Setting,
    phase: RwSignal<Phase>,
    is_open: RwSignal<bool>,
    can_undo: Signal<bool>,
    wish: Callback<Wish>,
) -> Stage {
    let Setting { title, status, task, on_back, button, onward, notes, .. } = setting;
    let action = move |label: String, class, wanted| {
        view! { <Button label class on_press=move || wish.run(wanted) /> }.into_any()
    };
    let give_up = move || action(t!("exercise-show"), "", Wish::Solution);
    let retry = move || action(t!("exercise-retry"), "primary", Wish::Retry);
    let body = move || {
        let nothing = || ().into_any();
        let (kind, headline, details, actions) = match phase.get() {
            Phase::Trying => ("task", task.clone(), nothing(), vec![give_up()]),
            Phase::Judging => ("task", t!("exercise-judging"), nothing(), Vec::new()),
            Phase::Failed => ("wrong", t!("coach-failed"), nothing(), vec![retry()]),
            Phase::Wrong(attempt) => {
                let details = attempt.map(|card| card.graded("board-tried")).into_any();
                ("wrong", t!("exercise-wrong"), details, vec![retry(), give_up()])
            }
            Phase::Done { is_found, attempt, solution } => {
                let other = attempt.filter(|attempt| !attempt.reads_like(&solution));
                let contrast = solution.contrast().filter(|_| other.is_none());
                let details = view! {
                    {other.map(|card| card.graded("board-tried"))}
                    <div class="turn-card">{solution.words(Some(1), Some(t!("exercise-solution")))} {contrast}</div>
                    {untrack(|| notes.run())}
                };
                let headline = if is_found { t!("exercise-right") } else { t!("exercise-shown") };
                let actions =
                    vec![untrack(|| onward.run()), action(t!("exercise-replay"), "", Wish::Replay)];
                (if is_found { "right" } else { "shown" }, headline, details.into_any(), actions)
            }
        };
        view! {
            <div class="exercise-words" tabindex="0"><p class="exercise-headline" data-kind=kind>{headline}</p> {details}</div>
            <div class="exercise-actions">{actions}</div>
        }
    };
    let cannot_undo = Signal::derive(move || !can_undo.get());
    let undo = view! { <IconButton icon="undo" label=t!("undo") repeats=true disabled=cannot_undo on_press=move || wish.run(Wish::Undo) /> };
    Stage {
        title,
        status,
        on_back,
        buttons: (undo, button).into_any(),
        panel: view! { <div class="exercise" aria-live="polite">{body}</div> }.into_any(),
        is_open,
    }
}
