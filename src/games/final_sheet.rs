//! The end of a game on one sheet, in the table's place: the winner, the rival's word, the scores,
//! and then what the screen has to offer.

use cairn_core::Header;
use leptos::prelude::*;

use super::count_up::CountUp;
use super::victory::{Victory, scene};
use crate::kit::{Icon, focus_first, is_sheet_open};
use crate::platform::paint::after_paint;
use crate::platform::words::t;

pub(super) struct FinalSheet {
    pub(super) victory: Victory,
    pub(super) count: CountUp,
    pub(super) scores: AnyView,
    /// See [`Slots`](crate::session::Slots).
    pub(super) sequel: Option<ViewFn>,
    /// Puts the sheet away, to look at the table.
    pub(super) linger: Callback<()>,
}

/// Draws the sheet while it `is_shown`, and again if a seat is renamed or changes hands.
pub(super) fn while_final(is_shown: Memo<bool>, header: Memo<Header>, draw: ViewFn) -> AnyView {
    let sheet = move || {
        is_shown.get().then(|| {
            header.track();
            untrack(|| draw.run())
        })
    };
    sheet.into_any()
}

impl FinalSheet {
    pub(super) fn view(self) -> AnyView {
        let Self { victory, count, scores, sequel, linger } = self;
        // The control that had the focus has gone with the table.
        after_paint(|| {
            let is_lost = |held: web_sys::Element| held.matches("body, [data-final] *") == Ok(true);
            if !is_sheet_open() && document().active_element().is_none_or(is_lost) {
                focus_first(&[".final"]);
            }
        });
        let to_table = view! {
            <button type="button" class="button" hidden=move || !count.is_done() on:click=move |_| linger.run(())>
                <Icon name="eye" /> <span>{t!("final-table")}</span>
            </button>
        };
        let foot = sequel.map(|sequel| {
            let content = move || count.is_done().then(|| untrack(|| sequel.run()));
            view! { <div class="final-foot">{content}</div> }
        });
        view! {
            <section class="final" aria-label=t!("final-title") tabindex="-1">
                {scene(victory, count, to_table.into_any())}
                <div class="final-scores" tabindex="0">{scores}</div>
                {foot}
            </section>
        }
        .into_any()
    }
}
