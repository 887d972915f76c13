use cairn_core::{Game, Options, Random, Seat, Seed};
use rayon::prelude::*;

use crate::standing::Outcome;
use crate::{Contender, Played, Standing, play_game};

/// Purposes of the match's seed. The deals and the players' randomness share nothing.
const DEALS: u32 = 0;
const PLAYERS: u32 = 1;

/// A series of games. Each deal is played once for each contender, the seats moving on by one.
#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub games: u32,
    pub seed: u64,
    /// A head start stays with its contender: the first seat's is the first contender's.
    pub options: Options,
}

impl Match {
    /// Plays on all cores (`RAYON_NUM_THREADS` limits them), shows `on_game` each finished game,
    /// and returns the standings in the order of `contenders`. The number of cores never changes
    /// the result.
    ///
    /// # Panics
    /// Unless there are two to five contenders.
    pub fn play<G: Game>(
        &self,
        contenders: &[&dyn Contender<G>],
        on_game: impl Fn(&Played<G>) + Sync,
    ) -> Vec<Standing> {
        let play = |number| {
            let played = self.game(contenders, number);
            on_game(&played);
            Outcome::of_each_contender(&played)
        };
        let none = || vec![Outcome::default(); contenders.len()];
        let add = |sums: Vec<Outcome>, more: Vec<Outcome>| {
            sums.into_iter().zip(more).map(|(sum, more)| sum + more).collect()
        };
        let totals = (0..self.games).into_par_iter().with_max_len(1).map(play).reduce(none, add);
        totals.into_iter().map(|total| total.standing(self.games)).collect()
    }

    /// Plays only the game with this `number`, from 0.
    pub fn game<G: Game>(&self, contenders: &[&dyn Contender<G>], number: u32) -> Played<G> {
        let count = contenders.len();
        let seated: Vec<usize> = (0..count).map(|seat| (seat + number as usize) % count).collect();
        let in_seat_order: Vec<_> = seated.iter().map(|&place| contenders[place]).collect();
        let deal = Seed(Seed(self.seed).stream(DEALS, number / count as u32).next_u64());
        let mut random: Random = Seed(self.seed).stream(PLAYERS, number);
        let options =
            self.options.reseated(&|seat| Seat::from_number(seated.get(seat.index())? + 1));
        Played { seated, ..play_game(&in_seat_order, options, deal, &mut random) }
    }
}
