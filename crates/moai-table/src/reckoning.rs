//! The final scoring.

use cairn_moai::View;

/// Whether the tallest statue has parted two clans that have the most points.
pub fn is_tie_broken(view: &View) -> bool {
    let island = view.island();
    let in_contest = island.players.seats().filter(|&seat| !island.resigned[seat]);
    let mut ranks = in_contest.map(|seat| view.clan(seat).score().rank());
    let best = ranks.clone().max().unwrap_or_default();
    ranks.any(|rank| rank.0 == best.0 && rank != best)
}
