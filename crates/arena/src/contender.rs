use std::time::Duration;

use cairn_core::{Game, Next, Random, Seat};

/// A computer player. It is shown its seat's view, never the position or the deal's seed.
pub trait Contender<G: Game>: Sync {
    /// The next moves of `seat`: at least one, and at most the rest of its turn.
    fn think(&self, view: &G::View, seat: Seat, random: &mut Random) -> Vec<G::Move>;
}

impl<G: Game, F> Contender<G> for F
where
    F: Fn(&G::View, Seat, &mut Random) -> Vec<G::Move> + Sync,
{
    fn think(&self, view: &G::View, seat: Seat, random: &mut Random) -> Vec<G::Move> {
        self(view, seat, random)
    }
}

/// How long this thread has run on a core. A player timed by it is as strong on a busy machine
/// as on an idle one.
pub fn cpu_time() -> Duration {
    cpu_time::ThreadTime::now().as_duration()
}

/// [`cpu_time`] in milliseconds, as a player's clock tells it.
pub fn cpu_ms() -> f64 {
    cpu_time().as_secs_f64() * 1000.0
}

/// Lets `contender` play for the seat that is next, until another seat or chance is, or it has
/// closed its turn. Returns its moves: none if no seat is next.
///
/// # Panics
/// If the contender offers no move, or an illegal one.
pub fn take_turn<G: Game>(
    position: &mut G,
    contender: &dyn Contender<G>,
    random: &mut Random,
) -> Vec<G::Move> {
    let mut turn = Vec::new();
    let Next::Seat(seat) = position.next() else { return turn };
    loop {
        let moves = contender.think(&position.view(Some(seat)), seat, random);
        assert!(!moves.is_empty(), "seat {seat} offered no move in\n{position}");
        for mv in moves {
            if let Err(refusal) = position.play(mv) {
                panic!("seat {seat} offered `{mv}` ({refusal:?}) in\n{position}");
            }
            turn.push(mv);
            if G::ends_turn(mv) || position.next() != Next::Seat(seat) {
                return turn;
            }
        }
    }
}
