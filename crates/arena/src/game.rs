use std::time::Duration;

use cairn_core::{BySeat, Game, Next, Random, Seat, Seed};

use crate::{Contender, cpu_time, take_turn};

/// A finished game.
#[derive(Clone, Debug)]
pub struct Played<G: Game> {
    pub deal: Seed,
    /// With those of chance.
    pub moves: Vec<G::Move>,
    pub end: G,
    /// For each seat, the place of its player in the list of contenders.
    pub seated: Vec<usize>,
    pub effort: BySeat<Effort>,
}

/// What a seat spent on thinking.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub turns: u32,
    pub cpu_time: Duration,
}

impl<G: Game> Played<G> {
    /// 1 for a lone winner, split evenly among several, and 0 for the others.
    pub fn win_share(&self, seat: Seat) -> f64 {
        let winners = self.end.winners();
        if winners.contains(&seat) { 1.0 / winners.len() as f64 } else { 0.0 }
    }
}

/// Plays from `start` to the end, with `contenders` in seat order. `deal` decides chance, and
/// `random` the players' own random choices.
pub fn play_game<G: Game>(
    start: G,
    contenders: &[&dyn Contender<G>],
    deal: Seed,
    random: &mut Random,
) -> Played<G> {
    let mut position = start;
    let mut moves = Vec::new();
    let mut effort = BySeat::<Effort>::default();
    // A generator each, so that how long one seat thinks does not change another's choices.
    let mut generators = BySeat::from_fn(|_| Random::new(random.next_u64()));
    loop {
        match position.next() {
            Next::Over => break,
            Next::Chance => {
                let mv = position.chance_move(deal).expect("chance is next");
                position.play(mv).expect("chance makes legal moves");
                moves.push(mv);
            }
            Next::Seat(seat) => {
                let began = cpu_time();
                moves.extend(take_turn(
                    &mut position,
                    contenders[seat.index()],
                    &mut generators[seat],
                ));
                effort[seat].cpu_time += cpu_time() - began;
                effort[seat].turns += 1;
            }
        }
    }
    Played { deal, moves, end: position, seated: (0..contenders.len()).collect(), effort }
}
