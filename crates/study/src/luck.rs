//! What chance gave or took: each seat's win chance after what was really drawn and rolled, less
//! its mean over what might have been. The same judge rates both, so luck averages nought.

use std::ops::Range;

use cairn_bots::for_study::outcome;
use cairn_core::{BySeat, Next, Random, Record, Seed};

use crate::Studied;
use crate::analysis::rounded;

/// Over the chance moves among `moves`. Empty if there are none, or if the game has secrets and is
/// not over: luck is judged with all of them in view.
pub(crate) fn luck<G: Studied>(record: &Record<G>, moves: Range<usize>) -> Vec<f32> {
    if G::HAS_SECRETS && record.position().next() != Next::Over {
        return Vec::new();
    }
    let mut position = record.truncated(moves.start).position().clone();
    let mut random = Random::new(moves.start as u64);
    let (mut total, mut before_chance) = (None, None);
    for &mv in &record.moves()[moves] {
        if position.next() == Next::Chance {
            before_chance.get_or_insert_with(|| position.clone());
        }
        position.play(mv).expect("a record holds only legal moves");
        if let Some(before) = before_chance.take_if(|_| position.next() != Next::Chance) {
            let (earlier, now): (BySeat<f32>, _) =
                (total.unwrap_or_default(), swing(&before, &position, &mut random));
            total = Some(BySeat::from_fn(|seat| earlier[seat] + now[seat]));
        }
    }
    total.map_or_else(Vec::new, |total| rounded(&position, total))
}

fn swing<G: Studied>(before: &G, real: &G, random: &mut Random) -> BySeat<f32> {
    let mut means = [BySeat::<f32>::default(); 2];
    for _ in 0..G::LUCK_SAMPLES {
        let mut imagined = before.clone();
        play_chance(&mut imagined, random);
        let afterwards = Random::new(random.next_u64());
        for (mean, mut game) in means.iter_mut().zip([real.clone(), imagined]) {
            game.play_to_forecast(&mut afterwards.clone());
            let chances = outcome(&game).win_chances;
            *mean = BySeat::from_fn(|seat| mean[seat] + chances[seat] / G::LUCK_SAMPLES as f32);
        }
    }
    let [real, usual] = means.map(G::calibrated);
    BySeat::from_fn(|seat| real[seat] - usual[seat])
}

pub(crate) fn play_chance<G: Studied>(game: &mut G, random: &mut Random) {
    let seed = Seed(random.next_u64());
    while let Some(mv) = game.chance_move(seed) {
        game.apply(mv);
    }
}
