//! How the game ended: the reckoning line by line, and then the winner's territory.

use cairn_core::{Game, Seat};
use cairn_games::GameId;
use cairn_glen_more::GlenMore;
use cairn_glen_more_table::{final_lines, verdict};
use leptos::prelude::*;

use super::face;
use super::pieces::note;
use super::reckoning::table;
use super::scoring::past_scorings;
use super::state::State;
use crate::games::final_sheet::FinalSheet;
use crate::games::victory::{Exhibit, Victory, final_count};
use crate::kit::own_rules::head_starts;
use crate::kit::{Detail, LineChart, Series};
use crate::platform::words::{say, t};

const TILE: i32 = 100;
const MEMBER: i32 = 46;
const FIGURE: i32 = 170;

pub(super) fn final_sheet(state: State, sequel: Option<ViewFn>) -> AnyView {
    let (session, game) = (state.session, state.session.view.get());
    let lines = final_lines(
        &game,
        session.options(),
        session.steps.read().iter().flat_map(|step| &step.events),
    );
    let count = final_count(session, lines.len() - 1);
    let verdict = say(&verdict(&game, &|seat| state.name(seat)));
    let (pieces, figures) = exhibits(&game, &game.winners());
    let victory = Victory::new(session, verdict, |seat| game.points(seat), pieces, figures);
    let head_starts = head_starts(GameId::GlenMore, session.options(), &|seat| state.name(seat));
    let afterwards =
        move || count.is_done().then(|| untrack(|| (chart(state), past_scorings(state))));
    let scores = view! {
        {table(state, lines, game.winners(), count)}
        {head_starts.into_iter().map(note).collect_view()}
        {game.is_conceded().then(|| note(t!("resign-no-final-scoring")))}
        {afterwards}
    };
    let linger = Callback::new(move |()| state.close_sheet());
    FinalSheet { victory, count, scores: scores.into_any(), sequel, linger }.view()
}

pub(in crate::games) fn territory_of(game: &GlenMore, seat: Seat) -> Vec<Exhibit> {
    exhibits(game, &[seat]).0
}

/// Each seat's territory with its clan members, and the figure that stands beside it.
fn exhibits(game: &GlenMore, seats: &[Seat]) -> (Vec<Exhibit>, Vec<(Seat, Exhibit)>) {
    let exhibit = |face, area| Exhibit { face, area, label: String::new() };
    let (mut all, mut figures, mut left) = (Vec::new(), Vec::new(), 0);
    for &seat in seats {
        let territory = game.territory(seat);
        let cells = || territory.plots().iter().map(|plot| territory.cell(plot));
        let west = cells().map(|cell| i32::from(cell.x)).min().unwrap_or(0);
        let south = cells().map(|cell| i32::from(cell.y)).max().unwrap_or(0);
        let origin = left + FIGURE;
        let mut people = Vec::new();
        for plot in territory.plots().iter() {
            let cell = territory.cell(plot);
            let x = origin + (i32::from(cell.x) - west) * TILE;
            let y = (i32::from(cell.y) - south - 1) * TILE;
            all.push(exhibit(face::zoomed(territory.tile(plot)), [x, y, TILE, TILE]));
            if territory.members(plot) > 0 {
                people.push(exhibit(face::person("member", seat), [x, y + 30, MEMBER, MEMBER]));
            }
            left = left.max(x + TILE);
        }
        let figure = face::person_face("figure", seat, Detail::Vector);
        figures.push((seat, exhibit(figure, [origin - FIGURE, -FIGURE, FIGURE, FIGURE])));
        all.extend(people);
    }
    (all, figures)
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
