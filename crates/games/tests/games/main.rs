//! What every game has to pass, and the record and link formats.

mod arrivals;
mod every_game;
mod links;
mod own_rules;
mod pasting;
mod readers;
mod records;
mod resigning;
mod rungs;
mod samples;

use std::fs;
use std::path::Path;

use cairn_core::{
    Game, Header, Name, Next, Options, Player, PlayerCount, PlayerKind, Random, Record, Seat, Seed,
};
use cairn_games::{AnyRecord, Moai};
use cairn_moai::Numbers;

const NAMES: [&str; 5] = ["Ailsa", "Benoît", "Jörg", "Moana", "Rua"];

/// A whole game of random moves. `number` also decides its options.
fn random_game<G: Game>(players: usize, number: u64) -> Record<G> {
    let chosen = G::OPTIONS.iter().enumerate().filter(|(bit, _)| number >> bit & 1 == 1);
    game_with(players, number, Options::named::<G>(chosen.map(|(_, name)| name)))
}

/// The same with head starts, and in Moai with any numbers.
fn game_with_own_rules<G: Game>(players: usize, number: u64) -> Record<G> {
    let mut random = Random::new(number);
    let numbers =
        (G::NAME == Moai::NAME).then(|| Numbers::anywhere(&mut random).options().unwrap());
    let mut options = numbers.unwrap_or_default().with::<G>(G::OPTIONS[random.below(2)]).unwrap();
    for _ in 0..=random.below(8) {
        let (seat, gift) = (Seat::ALL[random.below(players)], random.choose(G::GIFTS).unwrap());
        let amount = [1, gift.most.into(), 1 + random.below(gift.most.into())][random.below(3)];
        let more = options.with_head_start::<G>(seat, gift.name, amount as u64).unwrap();
        if more.check::<G>(PlayerCount::new(players).unwrap()).is_ok() {
            options = more;
        }
    }
    game_with(players, number, options)
}

fn game_with<G: Game>(players: usize, number: u64, options: Options) -> Record<G> {
    let mut random = Random::new(number);
    let player = |name| Player { kind: PlayerKind::Human, name: Name::new(name).unwrap() };
    let seed = Seed(random.next_u64());
    let mut record = Record::<G>::new(Header {
        players: NAMES.into_iter().take(players).map(player).collect(),
        options,
        seed: Some(seed),
        id: Some(random.next_u64()),
    })
    .unwrap();
    while record.position().next() != Next::Over {
        assert!(record.moves().len() < 5000, "game {number} does not end");
        let position = record.position();
        let chance = position.chance_move(seed);
        record
            .play(chance.unwrap_or_else(|| *random.choose(&position.legal_moves()).unwrap()))
            .unwrap();
    }
    record
}

/// In English, with the line if there is one.
fn refusal(input: impl AsRef<[u8]>) -> String {
    let text = cairn_text::english(&AnyRecord::read(input.as_ref()).unwrap_err().into());
    assert!(!text.contains('⟦'), "{text}");
    text
}

/// A file under `tests/`.
fn sample(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests").join(path))
        .unwrap()
}
