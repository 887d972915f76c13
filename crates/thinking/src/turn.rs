//! A computer's turn.

use cairn_bots::request::{Proposal, Request};
use cairn_bots::{Clock, Limit, Playable, Search, search, think, turn_alike};
use cairn_core::{Random, Record, Rung};
use cairn_games::{GameId, with_game};

/// Leaves room within a second for starting a worker, and for the answer's way back.
const THINKING_MS: f64 = 700.0;
/// `expert`'s work in each worker, as a multiple of what it does in the `cairn` command.
const EFFORT: u32 = 10;

pub(crate) fn answer(json: &str, clock: Clock) -> Option<String> {
    let request: Request = serde_json::from_str(json).ok()?;
    let game = GameId::from_name(&request.game)?;
    serde_json::to_string(&with_game!(game, G => propose::<G>(&request, clock))?).ok()
}

fn propose<G: Playable>(request: &Request, clock: Clock) -> Option<Proposal> {
    let record: Record<G> = request.record.parse().ok()?;
    let proposal = |turn: Vec<G::Move>, margin| {
        Some(Proposal { moves: turn.iter().map(ToString::to_string).collect(), margin })
    };
    let Some(random) = request.random else {
        return proposal(turn_alike(&record, request.bot), 0.0);
    };
    let seat = record.position().next().seat()?;
    let view = record.position().view(Some(seat));
    let random = &mut Random::new(random.into());
    let limit = Limit::Capped { ms: THINKING_MS, clock };
    let (turn, margin) = if request.bot.rung() == Some(Rung::EXPERT) {
        let size = Search { playouts: EFFORT * G::EXPERT.playouts, ..G::EXPERT };
        let choice = search::<G>(&view, size, limit, random);
        (choice.turn, choice.margin)
    } else {
        (think::<G>(&view, request.bot, limit, random), 0.0)
    };
    // JSON has no infinity, which is the margin of a turn without a rival.
    proposal(turn, margin.clamp(0.0, 1.0))
}
