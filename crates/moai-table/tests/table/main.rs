//! The table's logic at every step of random games.

mod early_moves;
mod meals;
mod pace;
mod pieces;
mod showing;
mod taps;

use cairn_core::{Game, Options, PlayerCount, Random, Seed};
use cairn_moai::{Card, Moai, Move, Spaces, Strength, View};
use cairn_moai_table::{Decision, Draft, Focus, Outcome, Tap};

/// Calls `check` with each position of some random games, and the move made there.
fn at_every_step(games: u64, mut check: impl FnMut(&Moai, Move)) {
    for seed in 0..games {
        let mut random = Random::new(seed);
        let mut game = Moai::new(PlayerCount::ALL[seed as usize % 4], Options::default());
        while let Some(mv) =
            game.chance_move(Seed(seed)).or(random.choose(&game.legal_moves()).copied())
        {
            check(&game, mv);
            game.play(mv).unwrap();
        }
    }
}

fn movers_view(game: &Moai) -> Option<View> {
    game.next().seat().map(|seat| game.view(Some(seat)))
}

/// Every control that leads somewhere.
fn offered(decision: &Decision) -> Vec<Tap> {
    let cards = decision.view.island().offered().map(|card| Tap::Focus(Focus::Card(card.id)));
    let pieces = Strength::ALL.map(Tap::Reserve).into_iter().chain(Card::ALL.map(Tap::Raise));
    let taps = decision.choices().into_iter().chain(Spaces::ALL.map(Tap::Space));
    taps.chain(cards).chain(pieces).filter(|&tap| decision.offers(tap)).collect()
}

/// The decisions that someone meets who taps about at random.
fn fumbling(view: &View, random: &mut Random) -> Vec<Decision> {
    let next = |decision: &Decision| match decision.tap(*random.choose(&offered(decision))?) {
        Outcome::Drafted(draft) => Decision::new(view, draft),
        _ => None,
    };
    std::iter::successors(Decision::new(view, Draft::default()), next).take(12).collect()
}

fn drafted(view: &View, decision: &Decision, tap: Tap) -> Decision {
    let Outcome::Drafted(draft) = decision.tap(tap) else { panic!("{tap} drafts nothing") };
    Decision::new(view, draft).unwrap()
}
