//! A scoring's three comparisons as bars: as it happened, or as it would be now.

use cairn_core::Seat;
use cairn_glen_more::{Area, Scoring};
use cairn_glen_more_table::scorings;
use leptos::prelude::*;

use super::face;
use super::pieces::{beside, flag, name, picture};
use super::state::{OpenSheet, State};
use crate::games::count_up::CountUp;
use crate::kit::{Button, Emblem, Sheet};
use crate::platform::sound::play;
use crate::platform::words::t;

/// A bar is full at this count, unless someone has more.
const SHORTEST_SCALE: u16 = 5;

/// Once all is counted, its button has that `label` and leads to the `next` sheet.
pub(super) fn sheet(
    state: State,
    scoring: Scoring,
    label: String,
    next: Option<OpenSheet>,
) -> AnyView {
    state.session.hold();
    let (is_new, leads_on) = (state.session.is_in_suspense(), next.is_some());
    let count = CountUp::new(Area::ALL.len(), is_new, move || {
        play(&["scoring"], false);
        // After the last scoring, the winner is still to come.
        if !leads_on {
            state.session.end_suspense();
        }
    });
    let go_on = Callback::new(move |()| state.sheet.set(next.clone()));
    view! {
        <Sheet title=t!("gm-scoring", number = scoring.number) class="wide gm-scoring" on_close=go_on>
            {comparisons(state, scoring, count)}
            <div class="actions">
                <button type="button" class="button primary" data-autofocus="" on:click=move |_| if count.is_done() { go_on.run(()) } else { count.skip() }>
                    {move || if count.is_done() { label.clone() } else { t!("skip") }}
                </button>
            </div>
        </Sheet>
    }
    .into_any()
}

/// A button for each scoring that has taken place.
pub(super) fn past_scorings(state: State) -> Option<AnyView> {
    let past = scorings(state.session.steps.read().iter().flat_map(|step| &step.events));
    let button = |&scoring: &Scoring| {
        let open = move || state.open(OpenSheet::PastScoring(scoring));
        view! { <Button icon="trophy" label=t!("gm-scoring", number = scoring.number) on_press=open /> }
    };
    let buttons = past.iter().map(button).collect_view();
    let group = view! { <div class="actions gm-past" role="group" aria-label=t!("gm-past-scorings")>{buttons}</div> };
    (!past.is_empty()).then(|| group.into_any())
}

pub(super) fn comparisons(state: State, scoring: Scoring, count: CountUp) -> AnyView {
    let seats = state.seats();
    let area = |(line, area)| comparison(state, scoring, area, count.shows(line));
    let total = |&seat: &Seat| {
        let so_far = move || {
            let areas = Area::ALL.into_iter().take(count.lines_shown());
            let points: u8 = areas.map(|area| scoring.of(seat, area).points).sum();
            beside("point", format!("+{points}"))
        };
        view! {
            <li class=format!("seat-{seat}")>
                <Emblem seat /> {name(state, seat)}
                <b>{so_far}</b>
            </li>
        }
    };
    view! {
        <div class="gm-areas">{Area::ALL.into_iter().enumerate().map(area).collect_view()}</div>
        <ul class="gm-totals">{seats.iter().map(total).collect_view()}</ul>
        <p class="muted gm-note">{t!("gm-scoring-how")}</p>
    }
    .into_any()
}

fn comparison(state: State, scoring: Scoring, area: Area, is_shown: Memo<bool>) -> AnyView {
    let (id, title) = match area {
        Area::Barrels => ("barrel", t!("gm-area-barrels")),
        Area::Chieftains => ("chieftain", t!("gm-area-chieftains")),
        Area::Cards => ("card", t!("gm-area-cards")),
    };
    let seats = state.seats();
    let counts = seats.iter().map(|&seat| scoring.of(seat, area).count);
    let (least, most) = (counts.clone().min().unwrap_or(0), counts.max().unwrap_or(0));
    let percent = |count: u16| u32::from(count) * 100 / u32::from(most.max(SHORTEST_SCALE));
    let once_shown =
        |text: String| move || if is_shown.get() { text.clone() } else { String::new() };
    let bar = |&seat: &Seat| {
        let score = scoring.of(seat, area);
        let words =
            t!("gm-bar", name = state.name(seat), count = score.count, points = score.points);
        view! {
            <li class=format!("seat-{seat}") data-none=move || flag(is_shown.get() && score.points == 0)>
                <span class="visually-hidden">{once_shown(words)}</span>
                <span class="gm-bar-name" aria-hidden="true"><Emblem seat /> {name(state, seat)}</span>
                <span class="gm-bar" aria-hidden="true">
                    <i style=once_shown(format!("width:{}%", percent(score.count))) />
                    <i style=once_shown(format!("width:{}%", percent(least))) />
                </span>
                <span aria-hidden="true">{once_shown(score.count.to_string())}</span>
                <b aria-hidden="true">{once_shown(format!("+{}", score.points))}</b>
            </li>
        }
    };
    view! {
        <div class="gm-area">
            <h3>{picture(face::piece(id))} {title}</h3>
            <ul>{seats.iter().map(bar).collect_view()}</ul>
        </div>
    }
    .into_any()
}
