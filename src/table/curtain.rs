//! What stands between the people at one device and each other's secrets. The table behind it
//! shows an onlooker's view.

use cairn_core::Seat;
use cairn_session::{Seating, Sitting};
use leptos::prelude::*;

use super::Table;
use super::dock::Bar;
use super::frame::Frame;
use super::panel::Panel;
use crate::session::Session;
use crate::text::t;
use crate::ui::{Button, Emblem};

pub(super) fn curtain<G: Table>(session: Session<G>, frame: Frame, seat: Seat) -> AnyView {
    let name = session.name(seat);
    let lift = move || session.change(Sitting::lift_curtain);
    let play_by_link = move || {
        // Anyone may be holding the device, so they say who they are before a secret is shown.
        session.change_notes(|notes| notes.seating = Seating::Unchosen);
        frame.panel.set(Some(Panel::Share));
    };
    view! {
        <Bar class=format!("curtain seat-{seat}") text=t!("curtain-pass", name = name.as_str()) takes_focus=true>
            <Button icon="eye" class="primary" label=t!("curtain-lift", name = name) on_press=lift />
            <Button icon="link" label=t!("curtain-send-link") on_press=play_by_link />
        </Bar>
    }
    .into_any()
}

pub(super) fn seat_choice<G: Table>(session: Session<G>) -> AnyView {
    let choose = move |seating| move || session.change_notes(|notes| notes.seating = seating);
    let players = Seat::ALL.into_iter().zip(session.header.get_untracked().players);
    let people = players.filter(|(_, player)| player.kind.bot().is_none()).map(|(seat, _)| {
        let choose = choose(Seating::Own(seat));
        view! {
            <button type="button" class="button" on:click=move |_| choose()>
                <Emblem seat />
                {t!("seat-choice-one", name = session.name(seat))}
            </button>
        }
    });
    let people = people.collect_view();
    view! {
        <Bar class="curtain" text=t!("seat-choice")>
            {people}
            <Button label=t!("seat-choice-all") on_press=choose(Seating::Shared) />
        </Bar>
    }
    .into_any()
}
