//! A scoring's three comparisons as bars: as it happened, or as it would be now.

use cairn_core::Seat;
use cairn_glen_more::{Area, Phase, Scoring, Tile};
use leptos::prelude::*;

use super::board::Board;
use super::chain::tile_label;
use super::face::kind_help;
use super::overlay::Overlay;
use super::reckoning;
use super::widgets::{amount, flag, piece, tile_art};
use crate::kit::{Emblem, Sheet};
use crate::platform::words::{say, t};

/// A bar is full at this count, unless someone has more.
const SHORTEST_SCALE: u16 = 5;

pub(super) fn scoring_sheet(board: Board, scoring: Scoring) -> AnyView {
    board.session.hold();
    let is_over = board.game.read().phase() == Phase::Over;
    let go_on = move || board.overlay.set(is_over.then_some(Overlay::Reckoning));
    let label = if is_over { t!("gm-reckoning") } else { t!("gm-go-on") };
    view! {
        <Sheet title=t!("gm-scoring", number = scoring.number) class="wide" on_close=go_on>
            {comparisons(board, &scoring)}
            <div class="actions">
                <button type="button" class="button primary" data-autofocus="" on:click=move |_| go_on()>
                    {label}
                </button>
            </div>
        </Sheet>
    }
    .into_any()
}

pub(super) fn outlook_sheet(board: Board) -> AnyView {
    board.session.hold();
    let game = board.game.get();
    let (count, number) = (game.stacks().until_scoring(), game.stacks().next_scoring());
    let section = |title: String, content: AnyView| {
        view! { <div class="gm-section"><h3>{title}</h3> {content}</div> }
    };
    let sections = [
        section(t!("gm-if-scored-now"), comparisons(board, &game.scoring_now())),
        section(t!("gm-to-come"), tiles_to_come(board)),
        section(t!("gm-if-ended-now"), reckoning::forecast(board)),
    ];
    let title = t!("gm-until-scoring", count = count, number = number);
    view! { <Sheet title class="wide" on_close=move || board.overlay.set(None)>{sections}</Sheet> }
        .into_any()
}

fn comparisons(board: Board, scoring: &Scoring) -> AnyView {
    let seats = board.seats();
    let total = |&seat: &Seat| {
        view! {
            <li class=format!("seat-{seat}")>
                <Emblem seat /> <span>{board.session.name(seat)}</span>
                <b>{amount("point", format!("+{}", scoring.total(seat)))}</b>
            </li>
        }
    };
    view! {
        <div class="gm-areas">{Area::ALL.map(|area| comparison(board, scoring, area))}</div>
        <ul class="gm-totals">{seats.iter().map(total).collect_view()}</ul>
        <p class="muted gm-note">{t!("gm-scoring-how")}</p>
    }
    .into_any()
}

fn comparison(board: Board, scoring: &Scoring, area: Area) -> AnyView {
    let (id, title) = match area {
        Area::Barrels => ("barrel", t!("gm-area-barrels")),
        Area::Chieftains => ("chieftain", t!("gm-area-chieftains")),
        Area::Cards => ("card", t!("gm-area-cards")),
    };
    let seats = board.seats();
    let counts = seats.iter().map(|&seat| scoring.of(seat, area).count);
    let (least, most) = (counts.clone().min().unwrap_or(0), counts.max().unwrap_or(0));
    let percent = |count: u16| u32::from(count) * 100 / u32::from(most.max(SHORTEST_SCALE));
    let bar = |&seat: &Seat| {
        let (score, name) = (scoring.of(seat, area), board.session.name(seat));
        let words = t!("gm-bar", name = name.as_str(), count = score.count, points = score.points);
        view! {
            <li class=format!("seat-{seat}") data-none=flag(score.points == 0)>
                <span class="visually-hidden">{words}</span>
                <span class="gm-bar-name" aria-hidden="true"><Emblem seat /> <span>{name}</span></span>
                <span class="gm-bar" aria-hidden="true">
                    <i style=format!("width:{}%", percent(score.count)) />
                    <i style=format!("width:{}%", percent(least)) />
                </span>
                <span aria-hidden="true">{score.count}</span>
                <b aria-hidden="true">{format!("+{}", score.points)}</b>
            </li>
        }
    };
    view! {
        <div class="gm-area">
            <h3>{piece(id)} {title}</h3>
            <ul>{seats.iter().map(bar).collect_view()}</ul>
        </div>
    }
    .into_any()
}

fn tiles_to_come(board: Board) -> AnyView {
    let tiles: Vec<Tile> = board.game.read().stacks().to_come().collect();
    let asked = RwSignal::new(None);
    let tile = move |&tile: &Tile| {
        view! {
            <button
                type="button"
                aria-label=tile_label(tile)
                aria-current=move || (asked.get() == Some(tile)).then_some("true")
                on:click=move |_| asked.set(Some(tile))
            >
                {tile_art(tile, false)}
            </button>
        }
    };
    let stack = |tiles: &[Tile]| {
        view! {
            <h4>{t!("gm-stack", number = tiles[0].stack().unwrap_or(0), count = tiles.len())}</h4>
            <div class="gm-stack">{tiles.iter().map(tile).collect_view()}</div>
        }
    };
    let answer = move || match asked.get() {
        Some(tile) => format!("{} {}", tile_label(tile), say(&kind_help(tile.kind()))),
        None => t!("gm-to-come-how"),
    };
    view! {
        <p class="gm-answer" role="status">{answer}</p>
        {tiles.chunk_by(|one, other| one.stack() == other.stack()).map(stack).collect_view()}
    }
    .into_any()
}
