//! What a finished game means for the person's record, or the question whether it is theirs.

use cairn_games::GameId;
use cairn_journal::{GameRef, Journal, RATED_AFTER};
use cairn_sitting::{Holding, Unrated};
use leptos::portal::Portal;
use leptos::prelude::*;

use crate::kit::Button;
use crate::platform::storage::{journal, with_library};
use crate::platform::words::t;
use crate::screens::library::ClaimSheet;
use crate::screens::rival::rating_change;
use crate::session::{Session, TableGame};

fn game_of<G: TableGame>(session: Session<G>) -> Option<GameRef> {
    GameRef::of(GameId::of::<G>(), &session.header.read())
}

/// Whether the game would count if one of its seats were claimed. It tracks the journal.
pub(super) fn is_unclaimed<G: TableGame>(session: Session<G>) -> bool {
    let notes = session.notes();
    (notes.unclaimed || notes.holding == Holding::Unchosen)
        && !Holding::Everyone.seats(&session.header.read()).is_empty()
        && game_of(session).is_some_and(|game| journal().result(game).is_none())
}

/// A line for the final sheet. The result is written, and so told, just after the end is first drawn.
pub(super) fn verdict<G: TableGame>(session: Session<G>) -> Option<String> {
    if is_unclaimed(session) {
        return Some(t!("claim-pending"));
    }
    let game = game_of(session)?;
    if journal().result(game).is_some() && !with_library(|library| library.is_result_stored(game)) {
        return Some(t!("verdict-unstored"));
    }
    let text = told(&journal(), game)?;
    let was_taken_back = session.notes().unrated == Some(Unrated::Ended);
    Some(if was_taken_back { t!("verdict-stands", first = text) } else { text })
}

pub(super) fn claim_button<G: TableGame>(session: Session<G>) -> AnyView {
    let is_asking = RwSignal::new(false);
    let question = move || {
        let on_claim = move |seats| session.introduce(Holding::Only(seats));
        let (header, on_close) = (session.header.get_untracked(), move || is_asking.set(false));
        view! { <ClaimSheet header on_claim on_close /> }
    };
    view! {
        <Button icon="person" class="primary" label=t!("claim-open") on_press=move || is_asking.set(true) />
        <Show when=move || is_asking.get()><Portal>{question()}</Portal></Show>
    }
    .into_any()
}

fn told(journal: &Journal, game: GameRef) -> Option<String> {
    let result = journal.result(game)?;
    let games = &journal.career(result.game).games;
    Some(match (result.unrated, games.iter().rposition(|rated| rated.of == game)) {
        _ if journal.is_struck(game) => t!("verdict-struck"),
        // Nobody expects a rating from a game between people.
        (Some(Unrated::People), _) => return None,
        (Some(cause), _) => t!("unrated-because", reason = cause.reason()),
        (None, None) => t!("verdict-before-fresh-start"),
        (None, Some(place)) if place + 1 < RATED_AFTER => {
            t!("verdict-early", number = place + 1, needed = RATED_AFTER)
        }
        (None, Some(place)) => {
            rating_change((place >= RATED_AFTER).then_some(games[place].before), games[place].after)
        }
    })
}
