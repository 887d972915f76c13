//! Whether the game is rated, and the question before help that would end that.

use cairn_sitting::Unrated;
use leptos::prelude::*;

use crate::kit::Confirm;
use crate::platform::words::{say, t};
use crate::session::{Session, TableGame};

/// What help would cost.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cost {
    Rating,
    /// All but one of a challenge's.
    Stars,
}

impl Cost {
    pub(super) fn of_help<G: TableGame>(session: Session<G>) -> Option<Self> {
        untrack(|| {
            session.with_sitting(|sitting| {
                let notes = sitting.notes();
                let has_stars = notes.unrated == Some(Unrated::Challenge) && !notes.assisted;
                let rating = sitting.is_rating_at_stake().then_some(Self::Rating);
                rating.or(has_stars.then_some(Self::Stars))
            })
        })
    }

    pub(super) fn warning(self) -> String {
        if self == Self::Rating { t!("stake-warning") } else { t!("stake-stars-warning") }
    }

    fn question(self) -> String {
        if self == Self::Rating { t!("stake-question") } else { t!("stake-stars-question") }
    }
}

/// Help that waits for an answer: its cost, the button that takes it, and what that does.
#[derive(Clone, Copy, Default)]
pub(super) struct Stake(RwSignal<Option<(Cost, String, Callback<()>)>>);

impl Stake {
    /// Takes the help at once, unless it has a cost.
    pub(super) fn ask(self, cost: Option<Cost>, action: String, help: Callback<()>) {
        match cost {
            Some(cost) => self.0.set(Some((cost, action, help))),
            None => help.run(()),
        }
    }

    pub(super) fn question(self) -> impl IntoView {
        let question = move |(cost, action, on_confirm): (Cost, String, Callback<()>)| {
            let on_close = move || self.0.set(None);
            view! { <Confirm title=cost.question() text=cost.warning() action on_confirm on_close /> }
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
