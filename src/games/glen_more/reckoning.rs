//! How the game ended, and the outlook on how it would end now.

use cairn_core::{Game, Seat};
use cairn_glen_more::Tile;
use cairn_glen_more_assist::table::{Line, final_lines, forecast_lines, verdict};
use cairn_glen_more_assist::words;
use leptos::prelude::*;

use super::face::{self, kind_help};
use super::pieces::{flag, name, note, picture, sentences};
use super::scoring::{comparisons, past_scorings};
use super::state::State;
use crate::kit::{Emblem, LineChart, Series, Sheet};
use crate::platform::words::{say, t};

pub(super) fn reckoning_sheet(state: State) -> AnyView {
    let game = state.game.get();
    let lines = final_lines(&game, state.session.steps.read().iter().flat_map(|step| &step.events));
    let figures = game.winners().into_iter().map(|seat| picture(face::person("figure", seat)));
    let (figures, verdict) = (figures.collect_view(), verdict(&game, &|seat| state.name(seat)));
    let (table, chart, past) =
        (table(state, lines, &game.winners()), chart(state), past_scorings(state));
    view! {
        <Sheet title=t!("gm-reckoning") class="wide" on_close=move || state.close_sheet()>
            <p class="gm-verdict">{figures} <span>{say(&verdict)}</span></p>
            <div class="gm-results">{table} {chart}</div>
            {past}
        </Sheet>
    }
    .into_any()
}

pub(super) fn outlook_sheet(state: State) -> AnyView {
    state.session.hold();
    let game = state.game.get();
    let (count, number) = (game.stacks().until_scoring(), game.stacks().next_scoring());
    let section = |title: String, content: AnyView| {
        view! { <div class="gm-section"><h3>{title}</h3> {content}</div> }
    };
    let forecast = table(state, forecast_lines(&game, &|seat| state.hides_points_of(seat)), &[]);
    let mut sections =
        vec![section(t!("gm-if-scored-now"), comparisons(state, &game.scoring_now()))];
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

fn table(state: State, lines: Vec<Line>, winners: &[Seat]) -> AnyView {
    let seats = state.seats();
    let head = |&seat: &Seat| {
        view! { <th scope="col"><Emblem seat /> {name(state, seat)}</th> }
    };
    let row = |(index, line): (usize, Line)| {
        let cell = |&seat: &Seat| {
            let points = line.points[seat];
            let text = points.map_or("?".to_owned(), |points| points.to_string().replace('-', "−"));
            view! { <td data-none=flag(points == Some(0)) data-won=flag(winners.contains(&seat))>{text}</td> }
        };
        let cells = seats.iter().map(cell).collect_view();
        view! { <tr style=format!("--line-number:{index}")><th scope="row">{say(&line.label)}</th> {cells}</tr> }
    };
    view! {
        <table class="gm-reckoning">
            <thead><tr><td /> {seats.iter().map(head).collect_view()}</tr></thead>
            <tbody>{lines.into_iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// Each seat's points after every turn, and after the final scoring.
fn chart(state: State) -> AnyView {
    let steps = state.session.steps.read();
    let moments = steps.iter().filter(|step| step.ends_turn).chain(steps.last());
    let series = |seat| Series {
        seat,
        name: state.name(seat),
        values: moments.clone().map(|step| step.points[seat]).collect(),
    };
    let series: Vec<Series> = state.seats().into_iter().map(series).collect();
    let values = series.iter().flat_map(|series| series.values.iter().copied());
    let range = values.clone().fold(0, i32::min)..=values.fold(0, i32::max);
    view! { <LineChart label=t!("gm-chart") series range /> }.into_any()
}
