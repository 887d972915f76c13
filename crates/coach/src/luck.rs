//! What chance gave or took: each seat's win chance after what was really drawn and rolled, less
//! its mean over what might have been. The same judge rates both, so luck averages nought.

use std::ops::Range;

use cairn_core::{BySeat, Next, Random, Record, Seed};

use crate::Studied;
use crate::rounding::rounded;
use crate::sureness::Sureness;

/// Over the chance moves among `moves`. Empty if there are none, or if the game has secrets and is
/// not over: luck is judged with all of them in view.
pub(crate) fn luck<G: Studied>(record: &Record<G>, moves: Range<usize>) -> Vec<f32> {
    if G::HAS_SECRETS && record.position().next() != Next::Over {
        return Vec::new();
    }
    let mut random = Random::new(moves.start as u64);
    let sureness = Sureness::at::<G>(record.header());
    let (mut total, mut before_chance) = (None, None);
    for step in record.replay().take(moves.end).skip(moves.start) {
        if step.before.next() == Next::Chance {
            before_chance.get_or_insert(step.before);
        }
        if let Some(before) = before_chance.take_if(|_| step.after.next() != Next::Chance) {
            let (earlier, now): (BySeat<f32>, _) =
                (total.unwrap_or_default(), swing(&before, &step.after, sureness, &mut random));
            total = Some(BySeat::from_fn(|seat| earlier[seat] + now[seat]));
        }
    }
    total.map_or_else(Vec::new, |total| rounded(record.position(), total))
}

fn swing<G: Studied>(before: &G, real: &G, sureness: Sureness, random: &mut Random) -> BySeat<f32> {
    let mut means = [BySeat::<f32>::default(); 2];
    for _ in 0..G::LUCK_SAMPLES {
        let mut imagined = before.clone();
        play_chance(&mut imagined, random);
        let afterwards = Random::new(random.next_u64());
        for (mean, mut game) in means.iter_mut().zip([real.clone(), imagined]) {
            game.play_to_forecast(&mut afterwards.clone());
            let chances = game.forecast().win_chances;
            *mean = BySeat::from_fn(|seat| mean[seat] + chances[seat] / G::LUCK_SAMPLES as f32);
        }
    }
    let [real, usual] = means.map(|mean| sureness.calibrated(mean));
    BySeat::from_fn(|seat| real[seat] - usual[seat])
}

pub(crate) fn play_chance<G: Studied>(game: &mut G, random: &mut Random) {
    let seed = Seed(random.next_u64());
    while let Some(mv) = game.chance_move(seed) {
        game.apply(mv);
    }
}
