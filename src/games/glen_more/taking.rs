//! The turn panel for a tile of the chain: its price and the wait, or why it cannot be taken.

use cairn_glen_more::{GlenMore, Move, Phase, Tile};
use cairn_glen_more_assist::{Obstacle, Picker, Purchase, Wait, words};
use leptos::prelude::*;

use super::board::{Board, Plan};
use super::chain::cost_sentence;
use super::deed::{Deed, Shape};
use super::inspect::tile_heading;
use super::payment::change_button;
use super::widgets::{note, piece};
use crate::platform::words::{say, t};

pub(super) fn chain_tile(board: Board, game: &GlenMore, tile: Tile) -> Vec<AnyView> {
    let mut parts = vec![tile_heading(board, tile, false)];
    let obstacle = board.is_in(Phase::Take).then(|| Obstacle::to(game, tile)).flatten();
    match (board.plan.get(), obstacle) {
        (Some(plan), _) => parts.extend(planned(board, game, &plan)),
        (None, Some(obstacle)) => parts.extend(barred(board, game, tile, obstacle)),
        (None, None) => parts.push(note("", cost_sentence(tile))),
    }
    parts
}

/// The price, and the wait until the next turn.
pub(super) fn terms(game: &GlenMore, plan: &Plan) -> [String; 2] {
    let paid = words::payment(&plan.payment, Picker::coins(game, &plan.payment));
    let price = if paid.is_empty() { t!("gm-cost-free") } else { t!("gm-you-pay", payment = paid) };
    [price, say(&words::wait(&Wait::after(game, plan.tile)))]
}

fn planned(board: Board, game: &GlenMore, plan: &Plan) -> Vec<AnyView> {
    let [price, wait] = terms(game, plan);
    let preview = move || {
        let (plan, pointed) = (board.plan.read(), board.pointed.get());
        let preview = plan.as_ref().zip(pointed).and_then(|(plan, cell)| plan.preview(cell));
        preview.map_or_else(|| t!("gm-choose-cell"), |preview| say(&words::preview(preview)))
    };
    let mut parts = vec![
        view! { <p class="gm-note"><b>{price}</b> " " {wait}</p> }.into_any(),
        view! { <p class="gm-note gm-preview">{preview}</p> }.into_any(),
    ];
    parts.extend(change_button(board, game, Purchase::Tile(plan.tile), Some(plan.payment), 1));
    parts
}

fn barred(board: Board, game: &GlenMore, tile: Tile, obstacle: Obstacle) -> Vec<AnyView> {
    let mut parts = vec![note("gm-reason", say(&obstacle.reason()))];
    if let Obstacle::NeedsSale(_, sale) = obstacle {
        parts.push(
            Deed::new(Shape::Wide, piece("coin"), say(&words::sale(&sale)))
                .playing(board, sale.moves),
        );
    } else if game.must_discard() {
        let discard = Deed::new(Shape::Wide, piece("tile"), t!("gm-discard"));
        parts.push(discard.playing(board, vec![Move::Discard(tile)]));
    }
    parts
}
