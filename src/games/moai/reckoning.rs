//! The final scoring.

use cairn_core::Seat;
use cairn_moai::{Event, Score};
use cairn_moai_table::{Ranking, statues_of};
use leptos::prelude::*;

use super::controls::Controls;
use super::face::StatueFace;
use super::pieces::pieces;
use crate::kit::{Art, Button, Emblem, LineChart, Series};
use crate::platform::words::t;

pub(super) fn reckoning(controls: Controls) -> AnyView {
    let session = controls.session;
    let view = session.view.get_untracked();
    let Ranking { scores, winners, is_tie_broken, .. } = Ranking::new(&view);
    let (best, winners) = (scores[0].1, scores[..winners].iter().map(|&(seat, _)| seat));
    let heights = winners.clone().flat_map(|seat| view.clan(seat).holdings.standing.heights());
    let ahu: Vec<_> = heights.map(|height| view! { <span><StatueFace height /></span> }).collect();
    let names: Vec<String> = winners.map(|seat| session.name(seat)).collect();
    let palm = || view! { <Art id="island.svg#tree" class="moai-palm" /> };

    let row = |&(seat, score): &(Seat, Score)| {
        let holdings = view.clan(seat).holdings;
        view! {
            <tr class=format!("seat-{seat}") data-winner=score.rank() == best.rank() data-seat=seat.number()>
                <th scope="row">
                    <span class="moai-clan-name"><Emblem seat /> <b>{session.name(seat)}</b></span>
                    <span class="moai-clan-statues">{pieces(statues_of(holdings))}</span>
                </th>
                {[score.standing, score.fallen, score.workers, score.wood, score.total()].map(|points| view! { <td>{points}</td> })}
            </tr>
        }
    };
    let columns = [
        (Some("statue"), t!("moai-score-standing")),
        (Some("statue-fallen"), t!("moai-score-fallen")),
        (Some("withdraw"), t!("moai-score-workers")),
        (Some("log"), t!("moai-score-wood")),
        (None, t!("moai-score-total")),
    ];
    let column = |(symbol, name): (Option<&str>, String)| {
        let art = symbol
            .map(|id| view! { <Art id=format!("island.svg#{id}") class="moai-column-art" /> });
        view! { <th scope="col">{art} {name}</th> }
    };
    view! {
        <section class="moai-reckoning" aria-label=t!("moai-reckoning") tabindex="0">
            <header>
                <h2>{t!("winners", count = names.len(), names = names)}</h2>
                {is_tie_broken.then(|| view! { <p>{t!("moai-tie-broken")}</p> })}
                <div class="moai-monument">{palm()} {ahu} {palm()}</div>
            </header>
            <div class="moai-scores">
                <table>
                    <thead>
                        <tr><th scope="col">{t!("moai-score-clan")}</th> {columns.map(column)}</tr>
                    </thead>
                    <tbody>{scores.iter().map(row).collect_view()}</tbody>
                </table>
                <div class="stack">
                    {chart(controls)}
                    <p class="muted">{t!("moai-score-help")}</p>
                    <Button icon="eye" label=t!("moai-see-island") on_press=move || controls.lingers.set(true) />
                </div>
            </div>
        </section>
    }
    .into_any()
}

/// Each clan's points as each round begins, and at the end.
fn chart(controls: Controls) -> impl IntoView {
    let steps = controls.session.steps.read_untracked();
    let is_milestone = |event: &Event| matches!(event, Event::RoundBegan { .. } | Event::GameOver);
    let milestones = steps.iter().filter(|step| step.events.iter().any(is_milestone));
    let line = |seat| Series {
        seat,
        name: controls.session.name(seat),
        values: milestones.clone().map(|step| step.points[seat]).collect(),
    };
    let series: Vec<Series> = controls.seats().map(line).collect();
    let highest = series.iter().flat_map(|line| &line.values).copied().max().unwrap_or(0);
    view! { <LineChart label=t!("moai-chart") series range=0..=highest /> }
}
