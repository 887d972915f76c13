//! What a review leads with: one thing done well, and the three turns that mattered.

use cairn_coach::{Turn, Verdict};
use cairn_core::Seat;
use leptos::prelude::*;

use super::panel::Panel;
use crate::platform::words::t;
use crate::screens::review::{chance, sign};

/// For a seat whose turns have all been judged.
pub(super) fn highlights(panel: Panel, seat: Seat) -> AnyView {
    let (outline, review) = (panel.outline.read_value(), panel.reviewing.review.read_untracked());
    let found = review.highlights(&outline.turns, seat);
    let item = |(turn, verdict): (&Turn, &Verdict)| {
        let (index, grade) = (outline.index(turn.start), verdict.grade);
        let before = chance(verdict.played + verdict.cost(seat));
        let fall = grade
            .is_error()
            .then(|| t!("report-fall", before = before, after = chance(verdict.played)));
        view! {
            <button type="button" class="turn-card report-highlight" on:click=move |_| panel.show_turn(index)>
                <i class="mark" data-kind=grade.id() aria-hidden="true">{sign(grade)}</i>
                <span class="turn-words">{t!("board-status", turn = turn.label.clone(), name = outline.titles[index].as_str())}</span>
                " " <b class="turn-chance">{fall}</b>
            </button>
        }
    };
    let done_well = found.done_well.map(|turn| {
        let heading =
            if turn.1.grade.is_error() { t!("report-nearest") } else { t!("report-done-well") };
        view! { <h2>{heading}</h2> {item(turn)} }
    });
    view! {
        <div class="turn-cards">
            {done_well}
            <h2>{t!("report-mattered", count = found.mattered.len())}</h2>
            {found.mattered.into_iter().map(item).collect_view()}
        </div>
    }
    .into_any()
}
