use cairn_core::{Bot, Game, Next, Random};

use crate::search::{Choice, Method};
use crate::{Level, Limit, Playable};

/// The moves that `bot` makes for the seat that is next, whose view this must be: until another
/// seat or chance is next, or the turn has ended. Empty if no seat is next.
///
/// `random` is the player's own, and must not come from the record's seed.
pub fn think<G: Playable>(
    view: &G::View,
    bot: Bot,
    limit: Limit,
    random: &mut Random,
) -> Vec<G::Move> {
    let world = G::sample(view, random);
    match bot {
        _ if world.next().seat().is_none() => Vec::new(),
        Bot::Random => random_turn(world, random),
        Bot::Greedy => G::greedy(view),
        _ => G::search(view, bot, limit, random),
    }
}

/// [`think`] for `expert`, with `effort` times its fixed work.
#[doc(hidden)]
pub fn ponder<G: Playable>(
    view: &G::View,
    effort: u32,
    limit: Limit,
    random: &mut Random,
) -> Choice<G::Move> {
    let expert = G::level(Bot::Expert);
    let level = Level { playouts: expert.playouts.saturating_mul(effort), ..expert };
    Method::<G>::of(level).choose(view, limit, random)
}

/// [`think`] for `greedy` alone. It links neither the search nor any weights.
pub fn greedy<G: Playable>(view: &G::View) -> Vec<G::Move> {
    match G::sample(view, &mut Random::new(0)).next() {
        Next::Seat(_) => G::greedy(view),
        Next::Chance | Next::Over => Vec::new(),
    }
}

/// Each move is drawn evenly from the legal ones. A move can uncover what the sampled world only
/// guessed, so in a game with secrets it stops after one.
fn random_turn<G: Game>(mut world: G, random: &mut Random) -> Vec<G::Move> {
    let mover = world.next();
    let mut turn = Vec::new();
    while mover.seat().is_some() && world.next() == mover {
        let Some(&mv) = random.choose(&world.legal_moves()) else { break };
        turn.push(mv);
        if world.play(mv).is_err() || G::ends_turn(mv) || G::HAS_SECRETS {
            break;
        }
    }
    turn
}
