//! The options of a game that is still to start, for New game and the lobby alike.

use cairn_core::{Game, Options, PlayerCount};
use cairn_games::{GameId, with_game};
use leptos::prelude::*;

use super::Entrant;
use super::numbers::{is_a_set, numbers_choice};
use crate::kit::Switch;
use crate::platform::words::t;

#[derive(Clone, Copy)]
pub(crate) struct Draft {
    pub(crate) game: GameId,
    pub(crate) options: Memo<Options>,
    /// In seat order.
    pub(crate) entrants: Memo<Vec<Entrant>>,
    pub(crate) on_change: Callback<Options>,
}

impl Draft {
    /// The names of the options that are on.
    pub(super) fn names(self) -> Vec<&'static str> {
        with_game!(self.game, G => self.options.get().names::<G>().collect())
    }

    /// The head starts stay.
    pub(super) fn choose(self, names: Vec<&'static str>, changes: &str) {
        let named = with_game!(self.game, G => Options::named::<G>(names));
        self.on_change
            .run(named.with_changes(changes).with_head_starts_of(self.options.get_untracked()));
    }
}

/// Moai's sets of numbers exclude each other, so they are one choice. Any other option is a switch.
pub(crate) fn options(draft: Draft) -> AnyView {
    let all = with_game!(draft.game, G => G::OPTIONS);
    let numbers = all.iter().any(|name| is_a_set(name)).then(|| numbers_choice(draft));
    let switches = all.iter().filter(|name| !is_a_set(name));
    (numbers, switches.map(|name| option_switch(draft, name)).collect_view()).into_any()
}

/// Why they make no game for those who are seated, if they do not.
pub(crate) fn refusal(draft: Draft) -> Option<String> {
    let players = PlayerCount::new(draft.entrants.read().len().max(2))?;
    let cause = with_game!(draft.game, G => draft.options.get().check::<G>(players)).err()?;
    Some(t!("setup-refused", cause = cause))
}

fn option_switch(draft: Draft, name: &'static str) -> impl IntoView {
    let on_change = move |wanted: bool| {
        let mut names = untrack(|| draft.names());
        names.retain(|option| *option != name);
        names.extend(wanted.then_some(name));
        draft.choose(names, draft.options.get_untracked().changes());
    };
    view! {
        <Switch
            label=t!(format!("option-{name}"))
            detail=t!(format!("option-{name}-detail"))
            checked=Signal::derive(move || draft.names().contains(&name))
            on_change
        />
    }
}
