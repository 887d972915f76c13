//! The coach's best turns. Their words lie in the table's aside, and their buttons in the top bar.

use cairn_coach::{Analysis, Question, Rated, percent};
use cairn_sitting::{Sitting, Unrated};
use leptos::prelude::*;

use super::coach::ask_coach;
use super::contrast::contrast_table;
use crate::kit::{Button, Icon, IconButton, notify};
use crate::platform::thinker::{Thought, parse_moves};
use crate::platform::words::{say, t};
use crate::session::{Session, TableGame};

pub(super) struct Hints<G: TableGame> {
    session: Session<G>,
    /// The moment of the game that they were asked for.
    revision: RwSignal<Option<u32>>,
    /// Empty while the coach thinks.
    turns: RwSignal<Vec<Rated>>,
    chosen: RwSignal<usize>,
    /// A small screen shows the chosen turn's contrast only after a tap on its card.
    is_unfolded: RwSignal<bool>,
    pub(super) are_open: Memo<bool>,
    thought: StoredValue<Option<Thought>>,
}

impl<G: TableGame> Clone for Hints<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: TableGame> Copy for Hints<G> {}

impl<G: TableGame> Hints<G> {
    pub(super) fn new(session: Session<G>) -> Self {
        let revision = RwSignal::new(None);
        let are_open = Memo::new(move |_| {
            revision.get().is_some_and(|asked| asked == session.with_sitting(Sitting::revision))
                && session.looking_at.get().is_none()
        });
        let thought = StoredValue::new(None::<Thought>);
        Effect::new(move || {
            if are_open.get() {
                on_cleanup(move || {
                    thought.try_get_value().flatten().into_iter().for_each(Thought::cancel)
                });
            }
        });
        Self {
            session,
            revision,
            turns: RwSignal::default(),
            chosen: RwSignal::new(0),
            is_unfolded: RwSignal::new(false),
            are_open,
            thought,
        }
    }

    pub(super) fn ask(self) {
        if self.are_open.get_untracked() {
            return;
        }
        let revision = self.session.with_sitting(Sitting::revision);
        self.revision.set(Some(revision));
        self.turns.set(Vec::new());
        self.is_unfolded.set(false);
        let reply = move |turns: Vec<Rated>| {
            if !self.session.is_at(revision) || self.revision.get() != Some(revision) {
                return;
            }
            if turns.is_empty() {
                self.close();
                return notify(t!("coach-failed"));
            }
            self.session.mark(Unrated::Hint);
            self.session.own_up_to_hint();
            self.turns.set(turns);
            self.choose(0);
        };
        let question = self.session.with_record(|record| Question::analyse(record, None, &[]));
        let reply = move |analysis: Option<Analysis>| reply(analysis.unwrap_or_default().best);
        self.thought.set_value(Some(ask_coach(&question, reply)));
    }

    fn choose(self, place: usize) {
        self.chosen.set(place);
        self.session.advice.set(parse_moves::<G>(&self.turns.read_untracked()[place].moves));
    }

    fn close(self) {
        self.revision.set(None);
        self.session.advice.set(Vec::new());
    }

    fn for_each_turn(self, draw: fn(Self, usize, Rated) -> AnyView) -> impl IntoView {
        move || {
            let turns = self.turns.get().into_iter().enumerate();
            turns.map(|(place, turn)| untrack(|| draw(self, place, turn))).collect_view()
        }
    }

    /// A small screen shows only the chosen card, and chooses by the buttons in the top bar.
    pub(super) fn cards(self) -> impl IntoView {
        let thinking = move || {
            self.turns
                .read()
                .is_empty()
                .then(|| view! { <p class="hint-thinking">{t!("hint-thinking")}</p> })
        };
        view! {
            <Show when=move || self.are_open.get()>
                <section class="hints" class:is-unfolded=self.is_unfolded aria-label=t!("hint") aria-live="polite">
                    {thinking}
                    {self.for_each_turn(Self::card)}
                </section>
            </Show>
        }
    }

    pub(super) fn controls(self) -> impl IntoView {
        view! {
            <Show when=move || self.are_open.get()>
                <div class="hint-controls">
                    <div class="hint-choices">{self.for_each_turn(Self::choice)}</div>
                    <Button
                        class="primary"
                        label=t!("hint-play")
                        disabled=Signal::derive(move || self.turns.read().is_empty())
                        on_press=move || self.session.play_asking(&self.session.advice.get_untracked())
                    />
                    <IconButton icon="close" label=t!("hint-close") on_press=move || self.close() />
                </div>
            </Show>
        }
    }

    fn card(self, place: usize, turn: Rated) -> AnyView {
        let moves = parse_moves::<G>(&turn.moves);
        let names = |seat| self.session.name(seat);
        let summary =
            self.session.with_record(|record| say(&record.position().title(&moves, &names)));
        let words = view! {
            <b>{t!("win-chance", percent = percent(turn.win_chance))}</b>
            " " <span>{summary}</span>
            " " <small aria-hidden="true">{say(&turn.sentence(&names))}</small>
            " " <span class="visually-hidden">{say(&turn.in_words(&names))}</span>
        };
        let card = self.chooser(place, "hint-card", words.into_any());
        let Some(contrast) = &turn.contrast else { return card };
        // A screen reader has it in the card, as a sentence.
        view! {
            <div class="hint-compared" on:click=move |_| self.is_unfolded.update(|it| *it ^= true)>
                {card}
                <div class="hint-contrast" aria-hidden="true"><Icon name="next" /> {contrast_table(contrast)}</div>
            </div>
        }
        .into_any()
    }

    fn choice(self, place: usize, turn: Rated) -> AnyView {
        let chance = t!("hint-chance", percent = percent(turn.win_chance));
        let words = view! { {chance} " " <small>{t!("hint-to-win")}</small> };
        self.chooser(place, "hint-choice", words.into_any())
    }

    fn chooser(self, place: usize, class: &'static str, words: AnyView) -> AnyView {
        let is_chosen = move || (self.chosen.get() == place).to_string();
        view! { <button type="button" class=class aria-pressed=is_chosen on:click=move |_| self.choose(place)>{words}</button> }
            .into_any()
    }
}
