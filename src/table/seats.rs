//! Who plays which seat, changed in mid-game.

use cairn_core::{Player, Seat};
use cairn_session::Seating;
use leptos::prelude::*;

use super::Table;
use crate::session::Session;
use crate::setup::PlayerRow;
use crate::text::t;
use crate::ui::Button;

pub(super) fn seats<G: Table>(session: Session<G>) -> AnyView {
    session.hold();
    let row = move |(seat, player): (Seat, Player)| {
        let on_change = move |player| session.jump(|sitting| sitting.set_player(seat, player));
        view! { <PlayerRow seat player on_change /> }
    };
    let players = Seat::ALL.into_iter().zip(session.header.get_untracked().players);
    let choose_again = move || session.change_notes(|notes| notes.seating = Seating::Unchosen);
    let is_by_link = move || matches!(session.notes().seating, Seating::Own(_));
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
