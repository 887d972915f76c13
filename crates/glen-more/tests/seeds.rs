//! What a seed deals is part of the record format.

use cairn_core::{Game, Options, PlayerCount, Random, Seed};
use cairn_glen_more::GlenMore;

fn chance_moves(seed: u64, play: u64, verb: &str) -> Vec<String> {
    let mut random = Random::new(play);
    let mut game = GlenMore::new(PlayerCount::ALL[0], Options::default());
    let mut moves = Vec::new();
    while let Some(&any) = random.choose(&game.legal_moves()) {
        let mv = game.chance_move(Seed(seed)).unwrap_or(any);
        game.play(mv).unwrap();
        moves.extend(mv.to_string().strip_prefix(verb).map(str::to_owned));
    }
    moves
}

#[test]
fn a_seed_deals_the_same_whatever_the_players_do_and_for_good() {
    let (draws, rolls) = (chance_moves(4711, 1, "draw "), chance_moves(4711, 1, "roll "));
    assert_eq!(draws, chance_moves(4711, 2, "draw "));
    assert_eq!(rolls[..8], chance_moves(4711, 2, "roll ")[..8]);
    assert_eq!(
        [0, 1, 7, 8, 30, 31, 50, 66].map(|place| &*draws[place]).join(" "),
        "village-0 quarry-0a forest-0a field-1a meadow-1 village-2a cawdor-castle loch-oich"
    );
    assert_eq!(rolls[..8].join(" "), "2 1 2 1 1 1 1 2");
}

#[test]
fn the_die_shows_one_half_the_time_and_three_a_sixth() {
    let rolls: Vec<String> = (0..300).flat_map(|seed| chance_moves(seed, seed, "roll ")).collect();
    for (pips, sixths) in [("1", 3.0), ("2", 2.0), ("3", 1.0)] {
        let share = rolls.iter().filter(|roll| *roll == pips).count() as f64 / rolls.len() as f64;
        assert!((share - sixths / 6.0).abs() < 0.025, "{pips}: {share}");
    }
}
