//! The review as a whole: where the game was decided, and each player's accuracy, errors and luck.

use cairn_coach::{Grade, percent};
use cairn_core::Seat;
use leptos::prelude::*;

use super::highlights::highlights;
use super::panel::{Action, Panel};
use crate::kit::{Button, Emblem};
use crate::platform::words::{say, t};
use crate::screens::review::sign;
use crate::screens::rival::signed;

const ERRORS: [Grade; 3] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

#[derive(Clone, PartialEq)]
pub(super) struct Standing {
    pub(super) seat: Seat,
    pub(super) accuracy: Option<u8>,
    /// The win chance that chance gave or took.
    pub(super) luck: Option<f32>,
    /// Whether its mistakes are offered to learn from.
    pub(super) is_own: bool,
}

pub(super) fn report(
    panel: Panel,
    standings: Signal<Vec<Standing>>,
    summary: Memo<Vec<String>>,
) -> AnyView {
    let (total, left) = (panel.outline.read_value().turns.len(), panel.reviewing.left);
    let is_done = Memo::new(move |_| left.get() == 0);
    let state = move || {
        match (panel.reviewing.has_failed.get(), is_done.get()) {
        (true, _) => view! { <p role="alert">{t!("coach-failed")}</p> }.into_any(),
        (false, false) => view! {
            <label>{t!("review-progress")} <progress max=total value=move || total - left.get()></progress></label>
        }
        .into_any(),
        (false, true) => ().into_any(),
    }
    };
    let error = |grade: Grade| {
        view! { <th scope="col"><i class="mark" data-kind=grade.id() role="img" title=say(&grade.name()) aria-label=say(&grade.name())>{sign(grade)}</i></th> }
    };
    view! {
        <section class="analysis-report" aria-label=t!("review") tabindex="0">
            {state}
            {lessons(panel, standings)}
            <table>
                <thead>
                    <tr>
                        <td></td>
                        <th scope="col">{t!("report-accuracy")}</th>
                        {ERRORS.map(error)}
                        <th scope="col">{t!("report-luck")}</th>
                    </tr>
                </thead>
                <tbody>{move || standings.get().into_iter().map(|standing| row(panel, standing)).collect_view()}</tbody>
            </table>
            <div class="report-summary">{move || summary.get().into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}</div>
            <p class="muted">{t!("report-key")}</p>
        </section>
    }
    .into_any()
}

/// The places in the outline of a seat's turns with such a grade.
fn graded(panel: Panel, seat: Seat, is_wanted: impl Fn(Grade) -> bool) -> Vec<usize> {
    let (outline, review) = (panel.outline.read_value(), panel.reviewing.review.read());
    let has_it = |&index: &usize| {
        let turn = &outline.turns[index];
        turn.seat == seat
            && review.verdict(turn.start).is_some_and(|verdict| is_wanted(verdict.grade))
    };
    (0..outline.turns.len()).filter(has_it).collect()
}

fn row(panel: Panel, Standing { seat, accuracy, luck, .. }: Standing) -> AnyView {
    let name = panel.outline.read_value().names[seat.index()].clone();
    let count = |grade: Grade| {
        let turns = graded(panel, seat, |other| other == grade);
        let (count, label) = (
            turns.len(),
            t!("report-show", name = name.as_str(), grade = grade.name(), count = turns.len()),
        );
        let show_next = move |_| {
            let now = panel.outline.read_value().index(panel.anchor.get_untracked());
            panel.show_turn(turns.iter().copied().find(|&turn| turn > now).unwrap_or(turns[0]));
        };
        view! { <td><button type="button" aria-label=label disabled=count == 0 on:click=show_next>{count}</button></td> }
    };
    let or_dash = |text: Option<String>| text.unwrap_or_else(|| "–".to_owned());
    let luck = luck.map(|luck| signed(percent(luck)));
    view! {
        <tr>
            <th scope="row"><Emblem seat /> " " {name.clone()}</th>
            <td><b>{or_dash(accuracy.map(|percent| t!("board-percent", percent = percent)))}</b></td>
            {ERRORS.map(count)}
            <td>{or_dash(luck)}</td>
        </tr>
    }
    .into_any()
}

/// For each of one's own seats, as soon as all its turns are judged. Several are folded up.
fn lessons(panel: Panel, standings: Signal<Vec<Standing>>) -> AnyView {
    let mut own = standings.get_untracked();
    own.retain(|standing| standing.is_own);
    let is_alone = own.len() == 1;
    let lesson = move |Standing { seat, .. }| {
        let errors = Memo::new(move |_| {
            let turns =
                panel.outline.read_value().turns.iter().filter(|turn| turn.seat == seat).count();
            let is_judged = turns > 0 && graded(panel, seat, |_| true).len() == turns;
            is_judged.then(|| graded(panel, seat, Grade::is_error).len())
        });
        move || {
            let count = errors.get()?;
            let learn = (count > 0 && !panel.is_guarded).then(|| {
                let on_press = move || panel.act.run(Action::Learn(seat));
                view! { <Button icon="learn" class="primary" label=t!("report-learn", count = count) on_press /> }
            });
            let body = view! { <div class="report-lesson">{highlights(panel, seat)} {learn}</div> };
            let name = panel.outline.read_value().names[seat.index()].clone();
            Some(match is_alone {
                true => body.into_any(),
                false => view! { <details><summary><Emblem seat /> " " {t!("report-for", name = name)}</summary> {body}</details> }.into_any(),
            })
        }
    };
    own.into_iter().map(lesson).collect_view().into_any()
}
