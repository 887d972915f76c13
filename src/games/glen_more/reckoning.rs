//! The outlook on how the game would end now, and the table of a final scoring.

use cairn_core::Seat;
use cairn_glen_more::Tile;
use cairn_glen_more_table::{Line, forecast_lines, running_total, words};
use leptos::prelude::*;

use super::face::{self, kind_help};
use super::pieces::{flag, name, note, sentences};
use super::scoring::{comparisons, past_scorings};
use super::state::State;
use crate::games::count_up::CountUp;
use crate::kit::{Emblem, Sheet};
use crate::platform::words::{numeral, say, t};

pub(super) fn outlook_sheet(state: State) -> AnyView {
    state.session.hold();
    let game = state.game.get();
    let (count, number) = (game.stacks().until_scoring(), game.stacks().next_scoring());
    let section = |title: String, content: AnyView| {
        view! { <div class="gm-section"><h3>{title}</h3> {content}</div> }
    };
    let lines = forecast_lines(&game, &|seat| state.hides_points_of(seat));
    let whole = CountUp::whole(lines.len());
    let forecast = table(state, lines, Vec::new(), whole);
    let mut sections =
        vec![section(t!("gm-if-scored-now"), comparisons(state, game.scoring_now(), whole))];
    sections.extend(past_scorings(state).map(|past| section(t!("gm-past-scorings"), past)));
    sections.extend([
        section(t!("gm-to-come"), tiles_to_come(state)),
        section(t!("gm-if-ended-now"), vec![forecast, note(t!("gm-size-how"))].into_any()),
    ]);
    let title = t!("gm-until-scoring", count = count, number = number);
    view! { <Sheet title class="wide" on_close=move || state.close_sheet()>{sections}</Sheet> }
        .into_any()
}

fn tiles_to_come(state: State) -> AnyView {
    let tiles: Vec<Tile> = state.game.read().stacks().to_come().collect();
    let asked = RwSignal::new(None);
    let tile = move |&tile: &Tile| {
        view! {
            <button
                type="button"
                class="pictured"
                data-face=face::tile(tile, false)
                aria-label=sentences(&words::unplaced(tile))
                aria-current=move || (asked.get() == Some(tile)).then_some("true")
                on:click=move |_| asked.set(Some(tile))
            />
        }
    };
    let stack = |tiles: &[Tile]| {
        view! {
            <h4>{t!("gm-stack", number = tiles[0].stack().unwrap_or(0), count = tiles.len())}</h4>
            <div class="gm-stack">{tiles.iter().map(tile).collect_view()}</div>
        }
    };
    let answer = move || match asked.get() {
        Some(tile) => sentences(&[&words::unplaced(tile)[..], &[kind_help(tile.kind())]].concat()),
        None => t!("gm-to-come-how"),
    };
    view! {
        <p class="gm-answer" role="status">{answer}</p>
        {tiles.chunk_by(|one, other| one.stack() == other.stack()).map(stack).collect_view()}
    }
    .into_any()
}

/// The last of `lines` is the total, which runs along with the `count`.
pub(super) fn table(state: State, lines: Vec<Line>, winners: Vec<Seat>, count: CountUp) -> AnyView {
    let (seats, last, lines) = (state.seats(), lines.len() - 1, StoredValue::new(lines));
    let head = |&seat: &Seat| {
        let resigned =
            state.session.has_resigned(seat).then(|| view! { <small>{t!("resigned")}</small> });
        view! { <th scope="col"><Emblem seat /> {name(state, seat)} {resigned}</th> }
    };
    let row = |index: usize| {
        let is_shown = count.shows(index);
        let cell = |&seat: &Seat| {
            let points = move || match is_shown.get() {
                true => Some(lines.read_value()[index].points[seat]),
                false => (index == last)
                    .then(|| Some(running_total(&lines.read_value(), count.lines_shown(), seat))),
            };
            let text =
                move || points().map(|it| it.map_or("?".to_owned(), numeral)).unwrap_or_default();
            let has_won = winners.contains(&seat);
            view! { <td data-none=move || flag(points() == Some(Some(0))) data-won=move || flag(has_won && count.is_done())>{text}</td> }
        };
        let (label, cells) =
            (say(&lines.read_value()[index].label), seats.iter().map(cell).collect_view());
        view! { <tr data-counted=move || flag(is_shown.get())><th scope="row">{label}</th> {cells}</tr> }
    };
    view! {
        <table class="gm-reckoning">
            <thead><tr><td /> {seats.iter().map(head).collect_view()}</tr></thead>
            <tbody>{(0..=last).map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
