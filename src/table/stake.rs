//! Whether the game is rated, and the question before help that would end that.

use cairn_sitting::Sitting;
use leptos::prelude::*;

use crate::kit::Confirm;
use crate::platform::words::{say, t};
use crate::session::{Session, TableGame};

/// Help that waits for an answer: the button that takes it, and what that does.
#[derive(Clone, Copy, Default)]
pub(super) struct Stake(RwSignal<Option<(String, Callback<()>)>>);

impl Stake {
    /// Takes the help at once, unless the game is still rated.
    pub(super) fn ask<G: TableGame>(self, session: Session<G>, action: String, help: Callback<()>) {
        match untrack(|| session.with_sitting(Sitting::is_rating_at_stake)) {
            true => self.0.set(Some((action, help))),
            false => help.run(()),
        }
    }

    pub(super) fn question(self) -> impl IntoView {
        let question = move |(action, on_confirm): (String, Callback<()>)| {
            let on_close = move || self.0.set(None);
            view! { <Confirm title=t!("stake-question") text=t!("stake-warning") action on_confirm on_close /> }
        };
        move || self.0.get().map(question)
    }
}

/// For the menu. After the end, the result is what tells.
pub(super) fn standing<G: TableGame>(session: Session<G>) -> Option<String> {
    session.with_sitting(|sitting| match sitting.why_unrated() {
        Some(cause) => Some(t!("unrated-because", reason = say(&cause.reason()))),
        None => sitting.is_rating_at_stake().then(|| t!("rated-game")),
    })
}
