//! Teaches the net to tell rivals' true secrets from those that a view draws evenly. What it learns
//! is how much likelier good play makes one guess than another.

use cairn_core::{Game, Random, Seat, Seed};
use cairn_moai::{Moai, Phase};
use cairn_neural::Learner;

use crate::forecast::shares;
use crate::moai::net::{Evaluator, Head, Layer, describe_prospects};
use crate::moai::policy::Ratings;
use crate::moai::situation::Situation;

const MOVES_PER_LESSON: usize = 5;
const GUESSES: usize = 3;

/// Plays `game` to its end, with its memory, which the other games of training do without.
pub(super) fn learn(learner: &mut Learner, mut game: Moai, random: &mut Random) {
    let (deal, mut ratings) = (Seed(random.next_u64()), Ratings::default());
    loop {
        let mv = match game.next().seat() {
            Some(seat) => {
                let is_bidding = matches!(game.position().island().phase, Phase::Bid { .. });
                if !is_bidding && random.below(MOVES_PER_LESSON) == 0 {
                    study(learner, &game, seat, random);
                }
                ratings.rate(Evaluator(learner.net()), game.position(), seat);
                Some(ratings.options[ratings.draw(random)])
            }
            None => game.chance_move(deal),
        };
        let Some(mv) = mv else { return };
        game.play(mv).expect("the net's options are legal");
    }
}

fn study(learner: &mut Learner, game: &Moai, seat: Seat, random: &mut Random) {
    const HEAD: Head = Head::Likelihood;
    let (view, net) = (game.view(Some(seat)), Evaluator(learner.net()));
    let rivals: Vec<Seat> = game.position().rivals(seat).collect();
    let rival = rivals[random.below(rivals.len())];
    let worlds = [*game].into_iter().chain((0..GUESSES).map(|_| Moai::sample(&view, random)));
    let pass = |world: Moai| {
        let inputs = describe_prospects(HEAD.row(), &Situation::new(world.position(), rival));
        (net.0.feed(&Layer::ZERO, inputs.active()), inputs)
    };
    let passes: Vec<_> = worlds.map(pass).collect();
    let guessed = shares(passes.iter().map(|(layer, _)| net.logit(HEAD, layer)).collect());
    for (place, ((layer, inputs), guessed)) in passes.iter().zip(guessed).enumerate() {
        let slopes = learner.raise_output(HEAD.row(), layer, f32::from(place == 0) - guessed);
        learner.raise_units(inputs.active(), &slopes);
    }
}
