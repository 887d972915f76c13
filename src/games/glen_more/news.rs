//! The tiles that rivals placed since the viewer's last turn. Each leads to where it lies.

use cairn_core::Seat;
use cairn_glen_more::{GlenMore, Tile};
use cairn_glen_more_assist::words;
use leptos::prelude::*;

use super::board::{Board, Selection};
use super::widgets::tile_art;
use crate::kit::Emblem;
use crate::platform::words::t;

pub(super) fn news(board: Board, game: &GlenMore) -> Option<AnyView> {
    let news = board.news.read();
    let placed = board.seats().into_iter().flat_map(|seat| {
        news.placed[seat].iter().filter_map(move |&tile| button(board, game, seat, tile))
    });
    let placed: Vec<AnyView> = placed.collect();
    (!placed.is_empty()).then(|| {
        view! {
            <h3 class="gm-news-title">{t!("gm-news")}</h3>
            <div class="gm-news">{placed}</div>
        }
        .into_any()
    })
}

fn button(board: Board, game: &GlenMore, seat: Seat, tile: Tile) -> Option<AnyView> {
    let territory = game.territory(seat);
    let cell = territory.cell(territory.plots().iter().find(|&plot| territory.tile(plot) == tile)?);
    let label = t!("gm-named", name = board.session.name(seat), text = words::tile(tile));
    let show = move |_| {
        board.visit(seat);
        board.select(Selection::Cell(cell));
    };
    let button = view! {
        <button type="button" aria-label=label on:click=show>
            {tile_art(tile, true)}
            <Emblem seat />
        </button>
    };
    Some(button.into_any())
}
