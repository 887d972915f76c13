//! The final scoring line by line, the winner, and the points over the game.

use cairn_core::{BySeat, Game, Seat};
use cairn_glen_more::{Event, GlenMore, Kind, Reckoning};
use leptos::prelude::*;

use super::board::Board;
use super::face::kind_name;
use super::widgets::{flag, note, person};
use crate::kit::{Emblem, LineChart, Series, Sheet};
use crate::platform::words::{say, t};

/// Who won, and by which tie-break if it took one.
pub(super) fn verdict(board: Board, game: &GlenMore) -> String {
    let winners = game.winners();
    let points = winners.first().map_or(0, |&seat| game.points(seat));
    let tied = board.seats().into_iter().filter(|&seat| game.points(seat) == points).count();
    let names: Vec<String> = winners.iter().map(|&seat| board.session.name(seat)).collect();
    match names.len() {
        1 if tied > 1 => t!("gm-wins-on-cubes", name = names, points = points),
        1 => t!("gm-wins", name = names, points = points),
        _ => t!("gm-share-win", names = names, points = points),
    }
}

pub(super) fn reckoning_sheet(board: Board) -> AnyView {
    let (game, steps) = (board.game.get(), board.session.steps.read());
    let mut scorings = BySeat::<[i16; 3]>::default();
    let mut reckonings = BySeat::default();
    for event in steps.iter().flat_map(|step| &step.events) {
        match event {
            Event::Scored(scoring) => Seat::ALL.into_iter().for_each(|seat| {
                scorings[seat][usize::from(scoring.number) - 1] = scoring.total(seat).into();
            }),
            Event::Reckoned(all) => reckonings = *all,
            _ => {}
        }
    }
    let traded = |seat| reckonings[seat].before - scorings[seat].iter().sum::<i16>();
    let mut lines = vec![Line::new(t!("gm-line-activations"), |seat| Some(traded(seat)))];
    lines.extend((0..3).map(|index| {
        Line::new(t!("gm-scoring", number = index + 1), |seat| Some(scorings[seat][index]))
    }));
    lines.extend(final_lines(&game, &reckonings));
    lines.push(Line::new(t!("gm-line-total"), |seat| Some(reckonings[seat].total())));
    let figures = game.winners().into_iter().map(|seat| person("figure", seat)).collect_view();
    let (verdict, table, chart) =
        (verdict(board, &game), table(board, lines, &game.winners()), chart(board));
    view! {
        <Sheet title=t!("gm-reckoning") class="wide" on_close=move || board.overlay.set(None)>
            <p class="gm-verdict">{figures} <span>{verdict}</span></p>
            <div class="gm-results">{table} {chart}</div>
        </Sheet>
    }
    .into_any()
}

/// The next scoring and the final one, as if both took place now.
pub(super) fn forecast(board: Board) -> AnyView {
    let game = board.game.get();
    let scoring = game.scoring_now();
    let reckonings = BySeat::from_fn(|seat| game.reckoning_now(seat));
    let unless_hidden = |seat, points| (!board.hides_points_of(seat)).then_some(points);
    let scored = |seat| i16::from(scoring.total(seat));
    let mut lines = vec![
        Line::new(t!("gm-line-so-far"), |seat| unless_hidden(seat, reckonings[seat].before)),
        Line::new(t!("gm-scoring", number = scoring.number), |seat| Some(scored(seat))),
    ];
    lines.extend(final_lines(&game, &reckonings));
    let total = |seat| unless_hidden(seat, reckonings[seat].total() + scored(seat));
    lines.push(Line::new(t!("gm-line-total"), total));
    vec![table(board, lines, &[]), note("muted", t!("gm-size-how"))].into_any()
}

struct Line {
    label: String,
    /// `None` is hidden.
    points: BySeat<Option<i16>>,
}

impl Line {
    fn new(label: String, points: impl FnMut(Seat) -> Option<i16>) -> Self {
        Self { label, points: BySeat::from_fn(points) }
    }
}

/// Without the lines of cards that nobody holds.
fn final_lines(game: &GlenMore, all: &BySeat<Reckoning>) -> Vec<Line> {
    let card = |kind, points: fn(&Reckoning) -> i16| {
        let is_held = game.players().seats().any(|seat| game.clan(seat).cards.has(kind));
        is_held.then(|| Line::new(say(&kind_name(kind)), |seat| Some(points(&all[seat]))))
    };
    let lines = [
        card(Kind::DuartCastle, |reckoning| reckoning.duart_castle),
        card(Kind::IonaAbbey, |reckoning| reckoning.iona_abbey),
        card(Kind::LochMorar, |reckoning| reckoning.loch_morar),
        Some(Line::new(t!("gm-line-coins"), |seat| Some(all[seat].coins))),
        Some(Line::new(t!("gm-line-size"), |seat| Some(all[seat].size))),
    ];
    lines.into_iter().flatten().collect()
}

fn table(board: Board, lines: Vec<Line>, winners: &[Seat]) -> AnyView {
    let seats = board.seats();
    let head = |&seat: &Seat| {
        view! { <th scope="col"><Emblem seat /> <span>{board.session.name(seat)}</span></th> }
    };
    let row = |(index, line): (usize, Line)| {
        let cell = |&seat: &Seat| {
            let points = line.points[seat];
            let text = points.map_or("?".to_owned(), |points| points.to_string().replace('-', "−"));
            view! { <td data-none=flag(points == Some(0)) data-won=flag(winners.contains(&seat))>{text}</td> }
        };
        let cells = seats.iter().map(cell).collect_view();
        view! { <tr style=format!("--line-number:{index}")><th scope="row">{line.label}</th> {cells}</tr> }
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
fn chart(board: Board) -> AnyView {
    let steps = board.session.steps.read();
    let moments = steps.iter().filter(|step| step.ends_turn).chain(steps.last());
    let series = |seat| Series {
        seat,
        name: board.session.name(seat),
        values: moments.clone().map(|step| step.points[seat]).collect(),
    };
    let series: Vec<Series> = board.seats().into_iter().map(series).collect();
    let values = series.iter().flat_map(|series| series.values.iter().copied());
    let range = values.clone().fold(0, i32::min)..=values.fold(0, i32::max);
    view! { <LineChart label=t!("gm-chart") series range /> }.into_any()
}
