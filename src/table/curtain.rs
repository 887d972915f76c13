//! What stands between the people at one device and each other's secrets. The table behind it
//! shows an onlooker's view.

use cairn_core::Seat;
use cairn_sitting::{Holding, SeatSet, Sitting};
use leptos::prelude::*;

use super::bar::Bar;
use crate::kit::{Button, Emblem, Sheet, finger_level};
use crate::platform::paint::after_paint;
use crate::platform::words::t;
use crate::session::{Session, TableGame};

pub(super) fn curtain<G: TableGame>(session: Session<G>, seat: Seat, offers_link: bool) -> AnyView {
    let name = session.name(seat);
    after_paint(|| _ = dodge_finger());
    let lift = move || session.change(Sitting::lift_curtain);
    let play_by_link = move || {
        view! { <Button label=t!("curtain-send-link") on_press=move || session.set_here(seat, false) /> }
    };
    view! {
        <Bar class=format!("curtain seat-{seat}") text=t!("curtain-pass", name = name.as_str()) takes_focus=true>
            <Button icon="eye" class="primary" label=t!("curtain-lift", name = name) on_press=lift />
            {offers_link.then(play_by_link)}
        </Bar>
    }
    .into_any()
}

/// The buttons lie at the foot of the dock, where hardly any move is made. If the last one was, they
/// change places with the sentence, so that one tap too many shows nobody's hand.
fn dodge_finger() -> Option<()> {
    let dock = document().query_selector(".dock.curtain").ok()??;
    let frame = dock.get_bounding_client_rect();
    let lower_half = frame.bottom() - frame.height() / 2.0..frame.bottom();
    lower_half.contains(&finger_level()).then(|| _ = dock.set_attribute("data-raised", ""))
}

/// Asks who is at this device. The question can be put aside, to look at the table first.
pub(super) fn seat_choice<G: TableGame>(session: Session<G>) -> AnyView {
    let is_asking = RwSignal::new(true);
    let choose = move |holding| move || session.introduce(holding);
    let person = move |seat: Seat| {
        let choose = choose(Holding::Only([seat].into_iter().collect()));
        let is_next = session.with_latest(|record| record.position().next().seat() == Some(seat));
        view! {
            <button type="button" class="button" on:click=move |_| choose()>
                <Emblem seat />
                {t!("seat-choice-one", name = session.name(seat))}
                {is_next.then(|| view! { <small aria-hidden="true">{t!("seat-choice-next")}</small> })}
            </button>
        }
    };
    let people = move || Holding::Everyone.seats(&session.header.read());
    view! {
        <Bar class="curtain" text=t!("seat-choice-pending")>
            <Button icon="person" class="primary" label=t!("seat-choice-open") on_press=move || is_asking.set(true) />
        </Bar>
        <Show when=move || is_asking.get()>
            <leptos::portal::Portal>
                <Sheet title=t!("seat-choice") on_close=move || is_asking.set(false)>
                    <div class="stack seat-choice">
                        {untrack(|| people().into_iter().map(person).collect_view())}
                        <Button label=t!("seat-choice-all") on_press=choose(Holding::Everyone) />
                        <Button label=t!("seat-choice-none") on_press=choose(Holding::Only(SeatSet::default())) />
                    </div>
                </Sheet>
            </leptos::portal::Portal>
        </Show>
    }
    .into_any()
}
