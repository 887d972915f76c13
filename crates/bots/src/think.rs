use cairn_core::{Bot, Game, Random};

use crate::{Limit, Manner, Playable, search};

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
    match bot.rung() {
        _ if !is_to_move::<G>(view) => Vec::new(),
        Some(rung) => G::RUNGS[rung.index()].turn::<G>(view, limit, random),
        None if bot == Bot::Random => random_turn(G::sample(view, random), random),
        None if bot == Bot::Flat => G::flat(view, limit, random),
        None => G::greedy(view),
    }
}

/// [`think`] for `greedy` alone. It links neither the search nor any weights.
pub fn greedy<G: Playable>(view: &G::View) -> Vec<G::Move> {
    if is_to_move::<G>(view) { G::greedy(view) } else { Vec::new() }
}

impl Manner {
    /// The turn of the seat that is next, whose view this must be.
    pub fn turn<G: Playable>(
        self,
        view: &G::View,
        limit: Limit,
        random: &mut Random,
    ) -> Vec<G::Move> {
        match self {
            Self::Weak { weakness, leaning } => G::weak_turn(view, weakness, leaning, random),
            Self::Searching(size) => search::<G>(view, size, limit, random).turn,
        }
    }
}

fn is_to_move<G: Game>(view: &G::View) -> bool {
    G::sample(view, &mut Random::new(0)).next().seat().is_some()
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
