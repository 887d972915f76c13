use cairn_core::{Game, Options, PlayerCount, Random, Seed};
use cairn_moai::{Moai, Move};

/// Every position of a random game, with the move made there. The seed picks players and options.
pub(crate) fn random_game(seed: u64) -> Vec<(Moai, Move)> {
    let mut random = Random::new(seed);
    let chosen = Moai::OPTIONS.iter().filter(|_| random.below(4) == 0);
    let options = chosen.fold(Options::default(), |set, name| set.with::<Moai>(name).unwrap());
    play(Moai::new(PlayerCount::ALL[seed as usize % 4], options), seed, random)
}

/// The same from any start.
pub(crate) fn play(mut game: Moai, seed: u64, mut random: Random) -> Vec<(Moai, Move)> {
    let next = || {
        let mv = game.chance_move(Seed(seed)).or(random.choose(&game.legal_moves()).copied())?;
        let before = game;
        game.play(mv).unwrap();
        Some((before, mv))
    };
    std::iter::from_fn(next).collect()
}
