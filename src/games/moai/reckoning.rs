//! The final scoring.

use cairn_core::{Game, Header, Seat};
use cairn_games::GameId;
use cairn_moai::{Event, Moai, Score, View};
use cairn_moai_table::{is_tie_broken, statues_of};
use leptos::prelude::*;

use super::controls::Controls;
use super::face::large;
use super::pieces::pieces;
use crate::games::final_sheet::FinalSheet;
use crate::games::victory::{Exhibit, Victory, final_count};
use crate::kit::own_rules::head_starts;
use crate::kit::{Art, Emblem, LineChart, Series};
use crate::platform::words::t;

const PALM: i32 = 140;
const FACE: i32 = 150;

pub(super) fn final_sheet(controls: Controls, sequel: Option<ViewFn>) -> AnyView {
    let session = controls.session;
    let view = session.view.get_untracked();
    let score = |seat| (seat, view.clan(seat).score());
    let scores: Vec<(Seat, Score)> = session.ranked_seats().into_iter().map(score).collect();
    let mut columns = vec![
        (Some("island.svg#statue"), t!("moai-score-standing")),
        (Some("island.svg#statue-fallen"), t!("moai-score-fallen")),
        (Some("island.svg#withdraw"), t!("moai-score-workers")),
        (Some("island.svg#log"), t!("moai-score-wood")),
    ];
    let has_head_start = scores.iter().any(|(_, score)| score.head_start > 0);
    if has_head_start {
        columns.push((Some("pieces.svg#point"), t!("head-start")));
    }
    let (shown_parts, fallen) = (columns.len(), view.island().rules.numbers.fallen_statue.name());
    columns.push((None, t!("moai-score-total")));
    let (count, is_tie_broken) = (final_count(session, shown_parts), is_tie_broken(&view));
    let (winners, verdict) =
        untrack(|| (session.with_record(|record| record.position().winners()), session.verdict()));
    let points = |seat| view.clan(seat).score().total().into();
    let victory = Victory::new(
        session,
        verdict,
        points,
        exhibits(&view, &winners),
        faces(&session.header.read(), &winners),
    );

    let row = move |&(seat, score): &(Seat, Score)| {
        let parts = [score.standing, score.fallen, score.workers, score.wood, score.head_start];
        let part = |(line, points): (usize, u16)| {
            let is_shown = count.shows(line);
            view! { <td data-counted=is_shown>{move || is_shown.get().then_some(points)}</td> }
        };
        let is_winner = winners.contains(&seat);
        let has_won = move || count.is_done() && is_winner;
        view! {
            <tr class=format!("seat-{seat}") data-winner=has_won data-seat=seat.number()>
                <th scope="row">
                    <span class="moai-clan-name"><Emblem seat /> <b>{session.name(seat)}</b></span>
                    {session.has_resigned(seat).then(|| view! { <small>{t!("resigned")}</small> })}
                    <span class="moai-clan-statues">{pieces(statues_of(view.clan(seat).holdings))}</span>
                </th>
                {parts.into_iter().take(shown_parts).enumerate().map(part).collect_view()}
                <td>{move || parts[..count.lines_shown()].iter().sum::<u16>()}</td>
            </tr>
        }
        .into_any()
    };
    // In the order of the seats, until the order of the ranks gives nothing away.
    let rows = move || {
        let mut scores = scores.clone();
        if !count.is_done() {
            scores.sort_by_key(|&(seat, _)| seat);
        }
        untrack(|| scores.iter().map(&row).collect_view())
    };
    let afterwards = move || {
        let head_starts =
            untrack(|| head_starts(GameId::Moai, session.options(), &|seat| session.name(seat)));
        view! {
            {head_starts.into_iter().map(|text| view! { <p>{text}</p> }).collect_view()}
            {is_tie_broken.then(|| view! { <p>{t!("moai-tie-broken")}</p> })}
            {untrack(|| chart(controls))}
            <p class="muted">{t!("moai-score-help", fallen = fallen)}</p>
        }
    };
    let column = |(symbol, name): (Option<&str>, String)| {
        let art = symbol.map(|id| view! { <Art id class="moai-column-art" /> });
        view! { <th scope="col">{art} {name}</th> }
    };
    let scores = view! {
        <div class="moai-scores">
            <table class:has-head-start=has_head_start>
                <thead>
                    <tr><th scope="col">{t!("moai-score-clan")}</th> {columns.into_iter().map(column).collect_view()}</tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
            <div class="stack">{move || count.is_done().then(afterwards)}</div>
        </div>
    };
    let linger = Callback::new(move |()| controls.lingers.set(true));
    FinalSheet { victory, count, scores: scores.into_any(), sequel, linger }.view()
}

/// Room for the face of each rival that has won, to the left of the statues. A person has no figure here.
fn faces(header: &Header, winners: &[Seat]) -> Vec<(Seat, Exhibit)> {
    let rivals = winners.iter().filter(|seat| header.players[seat.index()].kind.rung().is_some());
    let room = |(&seat, place): (&Seat, i32)| {
        (seat, Exhibit { area: [-FACE * place, -FACE, FACE, FACE], ..Exhibit::default() })
    };
    rivals.zip(1..).map(room).collect()
}

/// Without the palms.
pub(in crate::games) fn statues_in_row(game: &Moai, seat: Seat) -> Vec<Exhibit> {
    exhibits(&game.view(None), &[seat]).into_iter().filter(|it| !it.label.is_empty()).collect()
}

/// The winners' statues in a row between two palms. A taller one is drawn taller.
fn exhibits(view: &View, winners: &[Seat]) -> Vec<Exhibit> {
    let palm = || (large("tree", [80, 80]), [PALM; 2], String::new());
    let statue = |height: u8| {
        let tall = 126 + 7 * i32::from(height);
        (large("statue", [40, 72]), [tall * 5 / 9, tall], height.to_string())
    };
    let heights = winners.iter().flat_map(|&seat| view.clan(seat).holdings.standing.heights());
    let mut right = 0;
    let in_row = |(face, [width, height], label): (String, [i32; 2], String)| {
        right += width;
        Exhibit { face, area: [right - width, -height, width, height], label }
    };
    [palm()].into_iter().chain(heights.map(statue)).chain([palm()]).map(in_row).collect()
}

/// Each clan's points as each round begins, and at the end.
fn chart(controls: Controls) -> impl IntoView {
    let steps = controls.session.steps.read_untracked();
    let is_milestone = |event: &Event| matches!(event, Event::RoundBegan { .. });
    let milestones =
        steps.iter().filter(|step| step.events.iter().any(is_milestone)).chain(steps.last());
    let line = |seat| Series {
        seat,
        name: controls.session.name(seat),
        values: milestones.clone().map(|step| step.points[seat]).collect(),
    };
    let series: Vec<Series> = controls.seats().map(line).collect();
    let highest = series.iter().flat_map(|line| &line.values).copied().max().unwrap_or(0);
    view! { <LineChart label=t!("moai-chart") series range=0..=highest /> }
}
