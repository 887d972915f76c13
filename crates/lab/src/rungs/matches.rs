//! Matches between manners of play, which need not be those of the shipped rungs.

use std::sync::Mutex;

use cairn_arena::{Contender, Match, Played, Standing};
use cairn_bots::{Leaning, Limit, Manner, Playable};
use cairn_core::{Random, Seat};

use crate::subject::Subject;

struct Entrant(Manner);

impl<G: Playable> Contender<G> for Entrant {
    fn think(&self, view: &G::View, _: Seat, random: &mut Random) -> Vec<G::Move> {
        self.0.turn::<G>(view, Limit::Work, random)
    }
}

/// Shows `on_game` each finished game.
pub(super) fn play<G: Playable>(
    manners: &[Manner],
    series: Match,
    on_game: impl Fn(&Played<G>) + Sync,
) -> Vec<Standing> {
    let entrants: Vec<Entrant> = manners.iter().copied().map(Entrant).collect();
    let contenders: Vec<&dyn Contender<G>> = entrants.iter().map(|entrant| entrant as _).collect();
    series.play(&contenders, on_game)
}

/// The means of `count` for the two sides of a match.
pub(super) fn mean_counts<G: Playable>(
    sides: [Manner; 2],
    series: Match,
    count: impl Fn(&Played<G>, Seat) -> Vec<usize> + Sync,
) -> (Vec<Standing>, [Vec<f64>; 2]) {
    let means = Mutex::new([Vec::new(), Vec::new()]);
    let standings = play(&sides, series, |played: &Played<G>| {
        for (seat, &side) in played.end().players().seats().zip(&played.seated) {
            let (counts, mut means) = (count(played, seat), means.lock().expect("no game panics"));
            means[side].resize(counts.len(), 0.0);
            for (mean, count) in means[side].iter_mut().zip(counts) {
                *mean += count as f64 / f64::from(series.games);
            }
        }
    });
    (standings, means.into_inner().expect("no game panics"))
}

/// What a weak player leans to, how much of that it does in a game, and how much its rival does,
/// who is the same but for the leaning.
pub(super) fn indulgences<G: Subject>(
    manner: Manner,
    series: Match,
) -> Option<(Leaning, [f64; 2])> {
    let Manner::Weak { weakness, leaning: Some(leaning) } = manner else { return None };
    let sides = [manner, Manner::Weak { weakness, leaning: None }];
    let count = |played: &Played<G>, seat| vec![G::indulgence(leaning, played, seat)];
    Some((leaning, mean_counts::<G>(sides, series, count).1.map(|means| means[0])))
}
