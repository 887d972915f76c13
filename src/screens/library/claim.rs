//! The question that a game from elsewhere asks before it counts.

use cairn_core::Header;
use cairn_sitting::{Holding, SeatSet};
use leptos::prelude::*;

use crate::kit::{Button, Emblem, Sheet, player_name};
use crate::platform::words::t;

/// `on_close` runs after any answer, and without one.
#[component]
pub(crate) fn ClaimSheet(
    header: Header,
    #[prop(into)] on_claim: Callback<(SeatSet,)>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let claim = move |seats: SeatSet| {
        on_claim.run((seats,));
        on_close.try_run(());
    };
    let person = |seat: cairn_core::Seat| {
        let name = player_name(header.players.get(seat.index()), seat);
        view! {
            <button type="button" class="button" on:click=move |_| claim([seat].into_iter().collect())>
                <Emblem seat /> {t!("claim-seat", name = name)}
            </button>
        }
    };
    let people = Holding::Everyone.seats(&header).into_iter().map(person).collect_view();
    view! {
        <Sheet title=t!("claim-question") on_close>
            <p>{t!("claim-detail")}</p>
            <div class="stack">
                {people}
                <Button label=t!("claim-nobody") on_press=move || claim(SeatSet::default()) />
            </div>
        </Sheet>
    }
}
