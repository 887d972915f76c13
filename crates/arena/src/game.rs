use std::time::Duration;

use cairn_core::{BySeat, Game, Header, Message, Name, Next, Options, Player};
use cairn_core::{Random, Record, Seat, Seed};

use crate::{Contender, take_turn};

/// A finished game.
#[derive(Clone, Debug)]
pub struct Played<G: Game> {
    pub record: Record<G>,
    /// For each seat, the place of its player in the list of contenders.
    pub seated: Vec<usize>,
    pub effort: BySeat<Effort>,
    /// Who gave up, and why.
    pub resignations: Vec<(Seat, Message)>,
}

/// What a seat spent on thinking.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub turns: u32,
    pub time: Duration,
}

impl<G: Game> Played<G> {
    pub fn end(&self) -> &G {
        self.record.position()
    }

    /// 1 for a lone winner, split evenly among several, and 0 for the others.
    pub fn win_share(&self, seat: Seat) -> f64 {
        let winners = self.end().winners();
        if winners.contains(&seat) { 1.0 / winners.len() as f64 } else { 0.0 }
    }
}

/// Plays a whole game, with `contenders` in seat order. `deal` decides chance, and `random` the
/// players' own random choices. The record names every seat as a person's.
///
/// # Panics
/// Unless there are two to five contenders.
pub fn play_game<G: Game>(
    contenders: &[&dyn Contender<G>],
    options: Options,
    deal: Seed,
    random: &mut Random,
) -> Played<G> {
    let players = vec![Player::person(Name::default()); contenders.len()];
    let header = Header { players, options, seed: Some(deal), ..Header::default() };
    let mut record = Record::<G>::new(header).expect("a game has two to five contenders");
    let mut effort = BySeat::<Effort>::default();
    // A generator each, so that how long one seat thinks does not change another's choices.
    let mut generators = BySeat::from_fn(|_| Random::new(random.next_u64()));
    let mut seats: Vec<_> = contenders.iter().map(|contender| contender.sit_down()).collect();
    let mut resignations = Vec::new();
    loop {
        match record.position().next() {
            Next::Over => {
                return Played {
                    record,
                    seated: (0..contenders.len()).collect(),
                    effort,
                    resignations,
                };
            }
            Next::Chance => {
                let mv = record.position().chance_move(deal).expect("chance is next");
                record.play(mv).expect("chance makes legal moves");
            }
            Next::Seat(seat) => {
                let player = &mut *seats[seat.index()];
                let began = player.time();
                if let Err(cause) = take_turn(&mut record, player, &mut generators[seat]) {
                    record.resign(seat).expect("a seat resigns only once");
                    resignations.push((seat, cause));
                }
                effort[seat].time += player.time() - began;
                effort[seat].turns += 1;
            }
        }
    }
}
