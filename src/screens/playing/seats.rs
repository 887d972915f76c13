//! Who plays which seat, changed in mid-game.

use cairn_core::{Player, Seat};
use cairn_games::GameId;
use cairn_sitting::{Holding, Sitting};
use leptos::prelude::*;

use crate::kit::Button;
use crate::platform::words::t;
use crate::screens::setup::PlayerRow;
use crate::session::{Session, TableGame};

pub(super) fn seats<G: TableGame>(session: Session<G>) -> AnyView {
    session.hold();
    let row = move |(seat, player): (Seat, Player)| {
        let on_change = move |player| hand_over(session, seat, player);
        let is_elsewhere = !untrack(|| session.notes()).holding.holds(seat);
        let on_move = move |is_elsewhere: bool| session.set_here(seat, !is_elsewhere);
        let barred = Signal::derive(move || {
            session.with_sitting(|sitting| {
                [Sitting::may_bring_here, Sitting::may_send_away, Sitting::may_give_to_computer]
                    .map(|may| !may(sitting, seat))
            })
        });
        view! { <PlayerRow game={GameId::of::<G>()} seat player is_elsewhere barred on_change on_move /> }
    };
    let players = Seat::ALL.into_iter().zip(session.header.get_untracked().players);
    let choose_again = move || session.introduce(Holding::Unchosen);
    let is_open = Memo::new(move |_| {
        let mut seats = Seat::ALL.into_iter().take(session.header.read().players.len());
        session.with_sitting(|sitting| seats.all(|seat| sitting.may_bring_here(seat)))
    });
    let may_choose_again =
        move || is_open.get() && matches!(session.notes().holding, Holding::Only(_));
    let is_at_stake = untrack(|| session.with_sitting(Sitting::is_rating_at_stake));
    view! {
        <div class="stack">
            {players.map(row).collect_view()}
            <p class="muted">{t!("seats-assisted")} " " {is_at_stake.then(|| t!("stake-warning"))}</p>
            <p class="muted" hidden=is_open>{t!("fair-seats")} " " {G::HAS_SECRETS.then(|| t!("fair-computer"))}</p>
            <Show when=may_choose_again>
                <Button icon="person" label=t!("seats-choose-again") on_press=choose_again />
            </Show>
        </div>
    }
    .into_any()
}

fn hand_over<G: TableGame>(session: Session<G>, seat: Seat, player: Player) {
    let mut others = session.header.get_untracked().players;
    others.remove(seat.index());
    session.jump(|sitting| sitting.set_player(seat, player.told_apart(&others)));
}
