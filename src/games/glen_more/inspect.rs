//! The turn panel for a placed tile or a card: what it is, and what can be done with it now.

use cairn_glen_more::{
    Activation, Cell, GlenMore, Kind, Move, Phase, Plot, Refusal, Resource, Tile,
};
use cairn_glen_more_assist::{Offer, Purchase, offers};
use leptos::prelude::*;

use super::board::{Board, Selection};
use super::chain::name_and_line;
use super::deed::{Deed, Shape, offer_button};
use super::face::{CardFace, card_help, kind_help, kind_name};
use super::overlay::Overlay;
use super::payment::change_button;
use super::widgets::{note, piece, tile_art};
use crate::kit::IconButton;
use crate::platform::words::{say, t};

fn heading(board: Board, picture: AnyView, name: String, text: String) -> AnyView {
    view! {
        <div class="gm-subject">
            {picture}
            <h2>{name}</h2>
            <IconButton icon="close" label=t!("gm-deselect") on_press=move || board.select(Selection::Nothing) />
            <p>{text}</p>
        </div>
    }
    .into_any()
}

pub(super) fn tile_heading(board: Board, tile: Tile, placed: bool) -> AnyView {
    heading(board, tile_art(tile, placed), name_and_line(tile), say(&kind_help(tile.kind())))
}

pub(super) fn card(board: Board, card: Kind) -> Vec<AnyView> {
    let picture = view! { <CardFace card /> }.into_any();
    vec![heading(board, picture, say(&kind_name(card)), say(&card_help(card)))]
}

pub(super) fn placed_tile(board: Board, game: &GlenMore, cell: Cell) -> Option<Vec<AnyView>> {
    let territory = game.territory(board.shown.get());
    let plot = territory.plot_at(cell)?;
    let mut parts = vec![tile_heading(board, territory.tile(plot), true)];
    if board.is_at_home() {
        if game.phase() == Phase::Activate {
            parts.extend(activations(board, game, plot));
        }
        parts.extend(people(board, game, cell));
        parts.extend(
            Resource::ALL.into_iter().filter_map(|cube| sale_button(board, game, cube, cell)),
        );
    }
    Some(parts)
}

/// Five choices side by side.
pub(super) fn resource_row(choices: Vec<AnyView>) -> AnyView {
    view! { <div class="gm-resources">{choices}</div> }.into_any()
}

fn activations(board: Board, game: &GlenMore, plot: Plot) -> Vec<AnyView> {
    let cell = game.own().cell(plot);
    let mut offers = offers(game, plot, Board::wants_free_gains());
    let advised = board.advised.get().and_then(|mv| Offer::of(game, vec![mv]));
    if let Some(advised) = advised.filter(|offer| offer.cell == cell && !offers.contains(offer)) {
        offers.insert(0, advised);
    }
    let direct = offers.iter().filter(|offer| offer.moves.len() == 1).count();
    let preferred = offers.iter().find(|offer| offer.moves.len() == 1).map(|offer| offer.payment);
    let mut parts = Vec::new();
    match game.check_activation(plot) {
        Err(Refusal::Loch | Refusal::OutOfReach | Refusal::AlreadyUsed) => {}
        Err(refusal) => parts.push(note("gm-reason", say(&refusal.into()))),
        Ok(Activation::Trade(trade)) if offers.is_empty() => {
            let refusal = trade.baskets().first().and_then(|&cubes| game.check_bill(cubes).err());
            parts.extend(refusal.map(|refusal| note("gm-reason", say(&refusal.into()))));
        }
        Ok(_) if !game.reach().contains(plot) => parts.push(note("muted", t!("gm-uses-ness"))),
        Ok(_) => {}
    }
    if game.check_activation(plot) == Ok(Activation::ProduceAny) {
        let buttons = offers.into_iter().map(|offer| offer_button(board, offer, Shape::Wide));
        parts.push(resource_row(buttons.collect()));
        return parts;
    }
    // A sale is more than pictures can tell.
    parts.extend(offers.into_iter().enumerate().map(|(rank, offer)| {
        let is_spelled_out = rank == 0 || !offer.sale.moves.is_empty();
        offer_button(board, offer, if is_spelled_out { Shape::Wide } else { Shape::Pictured })
    }));
    parts.extend(change_button(board, game, Purchase::Activation(cell), preferred, direct));
    parts
}

fn people(board: Board, game: &GlenMore, cell: Cell) -> Vec<AnyView> {
    let own = game.own();
    let is_walker = |plot| game.steps() > 0 && own.members(plot) > 0;
    let mut parts = Vec::new();
    if own.plot_at(cell).is_some_and(|plot| is_walker(plot) && !own.around(plot).is_empty()) {
        parts.push(note("", t!("gm-choose-target")));
    }
    let promotion = Move::Promote(cell);
    if game.check(promotion).is_ok() {
        let deed = Deed::new(Shape::Narrow, piece("chieftain"), t!("gm-promote"));
        let deed = deed.standing_for(board, &[promotion]);
        let is_last = own.member_count() == 1;
        parts.push(deed.on_press(move || match is_last {
            true => board.overlay.set(Some(Overlay::LastMember(cell))),
            false => board.play(&[promotion]),
        }));
    }
    parts
}

/// If that cube can be sold.
pub(super) fn sale_button(
    board: Board,
    game: &GlenMore,
    cube: Resource,
    cell: Cell,
) -> Option<AnyView> {
    let sale = Move::Sell(cube, cell);
    game.check(sale).ok()?;
    let coins = game.market().level(cube);
    let text = t!("gm-sell-one", resource = cube.name(), coins = coins);
    Some(Deed::new(Shape::Narrow, piece(cube.id()), text).playing(board, vec![sale]))
}
