//! Whom to play next.

use cairn_core::Header;
use cairn_games::GameId;
use cairn_sitting::Holding;
use leptos::prelude::*;

use super::offer;
use crate::kit::portrait;
use crate::platform::words::t;
use crate::screens::new_game::start_against;
use crate::session::{Session, TableGame};

/// After a lone person's game against rungs: the next, at a table of the same size and options.
/// Not after one with rules of its own, which is no step on the ladder.
pub(crate) fn next_game_button<G: TableGame>(session: Session<G>) -> Option<AnyView> {
    let Header { players, options, .. } = session.header.get_untracked();
    let people = Holding::Everyone.seats(&session.header.read_untracked());
    let is_here = |seat| untrack(|| session.notes()).holding.holds(seat);
    if options.has_own_rules()
        || !matches!(people[..], [seat] if is_here(seat))
        || players.iter().all(|player| player.kind.rung().is_none())
    {
        return None;
    }
    // The game is saved, and so rated, just after this is first drawn.
    let (rung, rivals) = (Memo::new(|_| offer(GameId::of::<G>())), players.len() - 1);
    let button = move || {
        let rung = rung.get();
        let play = move |_| start_against::<G>(rung, rivals, options);
        view! {
            <button type="button" class="button primary next-game" on:click=play>
                {portrait(rung)}
                {t!("ladder-next", name = rung.character())}
            </button>
        }
    };
    Some(button.into_any())
}
