use cairn_session::Sitting;
use cairn_session::task::{Task, Turn};
use leptos::prelude::*;

use super::Table;
use crate::session::{Session, ask, parse_moves};
use crate::text::{say, t};
use crate::ui::{Button, IconButton, notify};

/// The coach's advice for one moment of the game.
#[derive(Clone, Default)]
pub(super) struct Hints {
    revision: Option<u32>,
    /// `None` while the coach thinks.
    turns: Option<Vec<Turn>>,
}

impl Hints {
    pub(super) fn are_current<G: Table>(&self, session: Session<G>) -> bool {
        self.revision == Some(session.with_sitting(Sitting::revision))
    }
}

pub(super) fn ask_for_hints<G: Table>(session: Session<G>, hints: RwSignal<Hints>) {
    if hints.read().are_current(session) {
        return;
    }
    session.change_notes(|notes| notes.assisted = true);
    let revision = session.with_sitting(Sitting::revision);
    hints.set(Hints { revision: Some(revision), turns: None });
    let reply = move |turns: Vec<Turn>| {
        if !session.is_at(revision) || hints.read().revision != Some(revision) {
            return;
        }
        let Some(best) = turns.first() else {
            hints.set(Hints::default());
            return notify(t!("coach-failed"));
        };
        session.advice.set(parse_moves::<G>(&best.moves));
        hints.write().turns = Some(turns);
    };
    session.with_record(|record| {
        let count = record.moves().len();
        ask(record, count, Task::Hint, move |answer| reply(answer.unwrap_or_default().turns));
    });
}

pub(super) fn hint_bar<G: Table>(session: Session<G>, hints: RwSignal<Hints>) -> AnyView {
    let close = move || {
        hints.set(Hints::default());
        session.advice.set(Vec::new());
    };
    let cards = move || match hints.get().turns {
        None => view! { <p class="dock-text">{t!("hint-thinking")}</p> }.into_any(),
        Some(turns) => {
            turns.into_iter().map(|turn| untrack(|| card(session, turn))).collect_view().into_any()
        }
    };
    view! {
        <section class="dock hints" aria-label=t!("hint")>
            <div class="hint-cards" aria-live="polite">{cards}</div>
            <div class="dock-actions">
                <Button
                    class="primary"
                    label=t!("hint-play")
                    disabled=Signal::derive(move || hints.read().turns.is_none())
                    on_press=move || session.play_all(&session.advice.get_untracked())
                />
                <IconButton icon="close" label=t!("hint-close") on_press=close />
            </div>
        </section>
    }
    .into_any()
}

fn card<G: Table>(session: Session<G>, turn: Turn) -> impl IntoView {
    let moves = parse_moves::<G>(&turn.moves);
    let summary = say(&G::describe_turn(&session.view.read(), &moves, session));
    let moves = StoredValue::new(moves);
    view! {
        <button
            type="button"
            class="hint-card"
            aria-pressed=move || (*session.advice.read() == *moves.read_value()).to_string()
            on:click=move |_| session.advice.set(moves.get_value())
        >
            <b>{t!("win-chance", percent = percent(turn.win_chance))}</b>
            <span>{summary}</span>
            <small>{turn.reason.as_ref().map(say)}</small>
        </button>
    }
}

pub(super) fn percent(chance: f32) -> i32 {
    (chance * 100.0).round() as i32
}
