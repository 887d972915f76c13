//! Gains that cost nothing, which the table takes for the player.

use cairn_glen_more::{Activation, GlenMore, Move, Payment, Phase, Plot, Resource};

/// The next activation that no player would regret, if the player wants those made.
pub fn automatic_move(game: &GlenMore, free_gains: bool) -> Option<Move> {
    let is_harmless = |&(_, activation): &(Plot, Activation)| match activation {
        Activation::Produce(resource) => !might_rather_buy(game, resource),
        _ => true,
    };
    let (plot, _) = unpaid(game).filter(|_| free_gains).find(is_harmless)?;
    Some(activation(game, plot))
}

/// End, after the free gains that were held back for the sake of a trade, if those are wanted.
pub fn closing_moves(game: &GlenMore, free_gains: bool) -> Vec<Move> {
    let mut moves = if free_gains { all_free(game) } else { Vec::new() };
    moves.push(Move::End);
    moves
}

/// Every activation that takes no payment, no choice and no Loch Ness.
pub(crate) fn all_free(game: &GlenMore) -> Vec<Move> {
    unpaid(game).map(|(plot, _)| activation(game, plot)).collect()
}

fn activation(game: &GlenMore, plot: Plot) -> Move {
    Move::Use(game.own().cell(plot), Payment::NOTHING)
}

fn unpaid(game: &GlenMore) -> impl Iterator<Item = (Plot, Activation)> {
    let plots = (game.activatable() & game.reach()).iter();
    plots.filter(|_| game.phase() == Phase::Activate).filter_map(|plot| {
        match game.own().tile(plot).kind().activation()? {
            Activation::Trade(_) | Activation::ProduceAny => None,
            free => Some((plot, free)),
        }
    })
}

/// One may buy only what one lacks. So whoever would pay a trade with a bought cube and keep the
/// new one must trade first.
fn might_rather_buy(game: &GlenMore, resource: Resource) -> bool {
    let owned = game.clan(game.mover()).cubes[resource];
    let mut needed = 0;
    for plot in game.activatable().iter() {
        if let Some(Activation::Trade(trade)) = game.own().tile(plot).kind().activation() {
            needed += trade.baskets().iter().map(|basket| basket[resource]).max().unwrap_or(0);
        }
    }
    let coins = || game.after_selling_all().clan(game.mover()).coins;
    needed > owned
        && game.market().purchase_price(resource, 1).is_some_and(|price| price <= coins())
}
