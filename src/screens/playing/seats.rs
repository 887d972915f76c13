//! Who plays which seat, changed in mid-game.

use cairn_core::{Player, Seat};
use cairn_games::GameId;
use cairn_ladder::{Rung, told_apart};
use cairn_session::Holding;
use leptos::prelude::*;

use crate::kit::Button;
use crate::platform::words::t;
use crate::screens::setup::PlayerRow;
use crate::session::{Session, TableGame};

pub(super) fn seats<G: TableGame>(session: Session<G>) -> AnyView {
    session.hold();
    let row = move |(seat, player): (Seat, Player)| {
        let on_change = move |player| hand_over(session, seat, player);
        let is_elsewhere = !untrack(|| session.local_notes()).holding.holds(seat);
        let on_move = move |is_elsewhere: bool| session.set_here(seat, !is_elsewhere);
        view! { <PlayerRow game={GameId::of::<G>()} seat player is_elsewhere on_change on_move /> }
    };
    let players = Seat::ALL.into_iter().zip(session.header.get_untracked().players);
    let choose_again = move || session.introduce(Holding::Unchosen);
    let is_by_link = move || matches!(session.local_notes().holding, Holding::Only(_));
    view! {
        <div class="stack">
            {players.map(row).collect_view()}
            <p class="muted">{t!("seats-assisted")}</p>
            <Show when=is_by_link>
                <Button icon="person" label=t!("seats-choose-again") on_press=choose_again />
            </Show>
        </div>
    }
    .into_any()
}

fn hand_over<G: TableGame>(session: Session<G>, seat: Seat, player: Player) {
    let mut others = session.header.get_untracked().players;
    let before = others.remove(seat.index());
    session.jump(|sitting| {
        // The sitting tells only levels apart.
        if Rung::of(&before) != Rung::of(&player) {
            sitting.mark_assisted();
        }
        sitting.set_player(seat, told_apart(player, &others));
    });
}
