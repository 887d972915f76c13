use std::ops::RangeInclusive;

use cairn_core::Seat;
use leptos::prelude::*;

use super::{Emblem, sprite};

const WIDTH: f32 = 480.0;
const HEIGHT: f32 = 170.0;
const GRID_LINES: i32 = 4;

/// One seat's line, with its values evenly spaced.
pub(crate) struct Series {
    pub(crate) seat: Seat,
    pub(crate) name: String,
    pub(crate) values: Vec<i32>,
}

/// A line for each seat, told apart by its emblem as well as its colour.
#[component]
pub(crate) fn LineChart(
    label: String,
    series: Vec<Series>,
    range: RangeInclusive<i32>,
) -> impl IntoView {
    let low = *range.start();
    let grid_step = ((range.end() - low + GRID_LINES - 1) / GRID_LINES).max(1);
    let y =
        move |value: i32| HEIGHT * (1.0 - (value - low) as f32 / (grid_step * GRID_LINES) as f32);
    let grid_line = |line: i32| {
        let value = low + line * grid_step;
        let y = y(value) as i32;
        view! {
            <path class="chart-grid" d=format!("M0 {y}H{}", WIDTH as i32) />
            <text x="-6" y=y + 4>{value}</text>
        }
    };
    let line = |series: &Series| {
        let last = series.values.len().saturating_sub(1).max(1) as f32;
        let place = |(place, &value): (usize, &i32)| {
            ((WIDTH * place as f32 / last) as i32, y(value) as i32)
        };
        let points: Vec<(i32, i32)> = series.values.iter().enumerate().map(place).collect();
        let path: String = points.iter().map(|(x, y)| format!("{x},{y} ")).collect();
        // Staggered, since lines often end together.
        let marked = points.len() * (series.seat.index() + 4) / 9;
        let (x, y) = points.get(marked).copied().unwrap_or_default();
        view! {
            <g class=super::seat_class(series.seat)>
                <polyline points=path />
                <use href=sprite(&format!("pieces.svg#emblem-{}", series.seat)) x=x - 8 y=y - 8 width="16" height="16" />
            </g>
        }
    };
    let key =
        |series: &Series| view! { <span><Emblem seat=series.seat /> {series.name.clone()}</span> };
    view! {
        <figure class="chart">
            <svg viewBox="-34 -10 524 190" role="img" aria-label=label>
                {(0..=GRID_LINES).map(grid_line).collect_view()}
                {series.iter().map(line).collect_view()}
            </svg>
            <figcaption>{series.iter().map(key).collect_view()}</figcaption>
        </figure>
    }
}
