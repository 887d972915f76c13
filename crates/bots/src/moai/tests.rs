//! Moai's computer players.

use cairn_arena::{Contender, Match, Played};
use cairn_core::{Bot, Game, Next, Options, PlayerCount, Random, Replayed, Seat, checksum};
use cairn_moai::{Moai, Move, Numbers, Phase, Space, Spaces, View, Zone};

use crate::moai::net::Evaluator;
use crate::moai::options::spots;
use crate::moai::policy::Ratings;
use crate::{Breadth, Limit, Playable, think};

struct Computer(Bot);

impl Contender<Moai> for Computer {
    fn think(&self, view: &View, _: Seat, random: &mut Random) -> Vec<Move> {
        think::<Moai>(view, self.0, Limit::Work, random)
    }
}

fn seats(computers: &[Computer]) -> Vec<&dyn Contender<Moai>> {
    computers.iter().map(|computer| computer as _).collect()
}

fn game(computers: &[Computer], options: Options, seed: u64) -> Played<Moai> {
    Match { games: 1, seed, options }.game(&seats(computers), 0)
}

fn win_share<const N: usize>(bots: [Bot; N], options: Options, games: u32) -> f64 {
    let series = Match { games, seed: 7, options };
    series.play(&seats(&bots.map(Computer)), |_| {})[0].wins.mean
}

/// Every decision of games that mix good and wild play, with each player count and option.
fn decisions(games: u64) -> impl Iterator<Item = (Moai, Seat)> {
    (0..games).flat_map(|seed| {
        let players = PlayerCount::ALL[seed as usize % 4];
        let option = Moai::OPTIONS.get(seed as usize % (Moai::OPTIONS.len() + 2));
        let options =
            option.and_then(|name| Options::default().with::<Moai>(name)).unwrap_or_default();
        let bots = [Bot::Easy, Bot::Random, Bot::Greedy, Bot::Easy, Bot::Random].map(Computer);
        let record = game(&bots[..players.get()], options, seed).record;
        let decision = |step: Replayed<Moai>| Some((step.before, step.before.next().seat()?));
        record.replay().filter_map(decision).collect::<Vec<_>>()
    })
}

#[test]
fn every_player_ends_a_game_with_any_numbers_and_head_starts() {
    for seed in 0..24 {
        let mut options = Numbers::anywhere(&mut Random::new(seed)).options().unwrap();
        for (seat, gift) in Seat::ALL[..2].iter().zip(Moai::GIFTS) {
            options = options.with_head_start::<Moai>(*seat, gift.name, gift.most.into()).unwrap();
        }
        let bots = [Bot::Easy, Bot::Greedy, Bot::Random, Bot::Medium, Bot::Greedy].map(Computer);
        let played = game(&bots[..2 + seed as usize % 4], options, seed);
        assert!(played.resignations.is_empty() && played.end().next() == Next::Over);
    }
}

/// A game of two after `moves`, which are separated by commas.
fn after(moves: &str) -> Moai {
    let mut game = Moai::new(PlayerCount::ALL[0], Options::default());
    for text in moves.split(", ") {
        game.play(text.parse().unwrap()).expect(text);
    }
    game
}

/// Seat 1 holds five of `card`, and is to bid. One wood has grown.
fn opening(card: &str) -> String {
    let hand = format!("deal {card}, ").repeat(5);
    format!(
        "{hand}deal 3, deal 3, deal 2, deal 1, deal raid, draw calm-1e, draw calm-1d, draw boat-1d"
    )
}

fn placing(card: &str) -> String {
    format!("{}, bid {card}, bid, choose calm-1d, choose calm-1e", opening(card))
}

#[test]
fn games_that_differ_only_in_secrets_get_the_same_move() {
    let pairs = [
        [format!("{}, bid", opening("1")), format!("{}, bid 2 2 2", opening("2"))],
        [1, 3].map(|strength| format!("{}, place {strength} forest1", placing("1"))),
    ];
    for pair in pairs {
        let [one, other] = pair.map(|moves| after(&moves));
        assert_ne!(one.position(), other.position());
        let views = [one, other].map(|game| game.view(game.next().seat()));
        for bot in Bot::NAMED.into_iter().filter(|bot| bot.plays::<Moai>()) {
            let moves = views
                .each_ref()
                .map(|view| think::<Moai>(view, bot, Limit::Work, &mut Random::new(1)));
            assert_eq!(moves[0], moves[1], "{bot:?}");
        }
    }
}

/// Playouts hand the net whole positions.
#[test]
fn the_net_reads_no_secret() {
    let mut random = Random::new(3);
    let mut different = 0;
    for (game, seat) in decisions(10) {
        let world = Moai::imagine(&game.view(Some(seat)), &mut random);
        different += usize::from(world.position() != game.position());
        let [real, sampled] = [game, world].map(|game| {
            let mut ratings = Ratings::default();
            ratings.rate(Evaluator::in_use(), game.position(), seat);
            (ratings.options, ratings.logits)
        });
        assert_eq!(real, sampled, "in\n{game}");
    }
    assert!(different > 1000);
}

/// Exchanges the numbers of two spaces in `mv`.
fn renumbered(mv: Move, [one, other]: [Space; 2]) -> Move {
    let (one, other) = (one.to_string(), other.to_string());
    mv.to_string().replace(&one, "_").replace(&other, &one).replace('_', &other).parse().unwrap()
}

/// From each round's first placement, the game goes on twice: as it did, and with two empty spaces
/// that are alike exchanged.
#[test]
fn play_within_a_round_is_the_same_whatever_the_numbers_of_the_spaces() {
    let (standard, mut compared) = (Options::default().with::<Moai>("standard").unwrap(), 0);
    let choice = |game: &Moai, seat| {
        let mut ratings = Ratings::default();
        ratings.rate(Evaluator::in_use(), game.position(), seat);
        let spots = |mv| spots(game.position(), seat, mv);
        let options = ratings.options.iter().map(|&mv| spots(mv));
        let mut rated: Vec<_> =
            options.zip(ratings.logits.iter().map(|logit| logit.to_bits())).collect();
        rated.sort();
        (spots(ratings.favourite(game.position(), seat)), rated)
    };
    for seed in 0..8 {
        let bots = [Bot::Easy, Bot::Random, Bot::Hard, Bot::Greedy, Bot::Easy].map(Computer);
        let record = game(&bots[..2 + seed % 4], standard, seed as u64).record;
        let is_placing =
            |game: &Moai| matches!(game.position().island().phase, Phase::Place { .. });
        for step in
            record.replay().filter(|step| is_placing(&step.after) && !is_placing(&step.before))
        {
            let (position, wood) = (step.after.position(), step.after.position().island().wood);
            let empty = position
                .seats()
                .fold(Spaces::ALL, |empty, seat| empty - position.clan(seat).board.occupied());
            let spaces = |zone| position.island().rules.spaces(zone);
            for alike in [wood, spaces(Zone::Forest) - wood, spaces(Zone::Volcano)] {
                let spaces: Vec<Space> = (alike & empty).collect();
                let [first, .., last] = spaces[..] else { continue };
                let [mut game, mut twin] = [step.after; 2];
                for &mv in &record.moves()[step.place + 1..] {
                    let island = *game.position().island();
                    // Ties in the forest are settled in the order of the spaces, by the rules.
                    if island.round != position.island().round
                        || matches!(island.phase, Phase::Award { .. })
                    {
                        break;
                    }
                    if let Some(seat) = game.next().seat() {
                        assert_eq!(choice(&game, seat), choice(&twin, seat), "in\n{game}");
                        compared += 1;
                    }
                    game.play(mv).unwrap();
                    twin.play(renumbered(mv, [first, last])).unwrap();
                }
            }
        }
    }
    assert!(compared > 2000, "{compared}");
}

#[test]
fn an_imagined_world_agrees_with_the_view() {
    let mut random = Random::new(4);
    for (game, seat) in decisions(4) {
        let view = game.view(Some(seat));
        assert_eq!(Moai::imagine(&view, &mut random).view(Some(seat)), view);
    }
}

#[test]
fn an_imagined_rival_is_nearer_the_truth_than_an_evenly_drawn_one() {
    let standard = Options::default().with::<Moai>("standard").unwrap();
    let (mut random, mut misses) = (Random::new(5), [0; 2]);
    let positions = (1..=12).flat_map(|seed| {
        let record = game(&[Bot::Hard; 2].map(Computer), standard, seed).record;
        record.replay().map(|step| step.after).collect::<Vec<_>>()
    });
    for real in positions {
        let view = real.view(Some(Seat::FIRST));
        let board = |world: &Moai| world.position().clan(Seat::ALL[1]).board;
        for _ in 0..4 {
            let worlds = [Moai::imagine(&view, &mut random), Moai::sample(&view, &mut random)];
            for (world, misses) in worlds.iter().zip(&mut misses) {
                let miss = |at| board(world).at(at).total().abs_diff(board(&real).at(at).total());
                *misses += board(&real).occupied().map(miss).map(u32::from).sum::<u32>();
            }
        }
    }
    assert!(10 * misses[0] < 9 * misses[1], "{misses:?}");
}

#[test]
fn every_candidate_is_legal() {
    for (game, ..) in decisions(10) {
        let candidates = game.candidates(usize::MAX, Breadth::Any, &mut Random::new(0));
        assert!(!candidates.is_empty());
        for turn in candidates {
            assert!(game.clone().play(turn[0]).is_ok(), "{} in\n{game}", turn[0]);
        }
    }
}

/// It is frozen, so that figures measured against it stay comparable.
#[test]
fn greedy_plays_as_it_always_has() {
    let computers = [Bot::Greedy; 5].map(Computer);
    let fingerprints = [2, 5].map(|players| {
        let moves = (0..20).flat_map(|seed| {
            game(&computers[..players], Options::default(), seed).record.moves().to_vec()
        });
        checksum(&moves.map(|mv| mv.to_string()).collect::<String>())
    });
    assert_eq!(fingerprints, [3_818_029_459, 1_821_014_073]);
}

#[test]
fn greedy_beats_random() {
    assert!(win_share([Bot::Greedy, Bot::Random], Options::default(), 100) >= 0.95);
}

/// The shipped weights fit the inputs: if either changes alone, the net plays nonsense.
#[test]
fn hard_beats_greedy() {
    for options in [Options::default(), Options::default().with::<Moai>("standard").unwrap()] {
        assert!(win_share([Bot::Hard, Bot::Greedy], options, 20) >= 0.9);
        assert!(win_share([Bot::Hard, Bot::Greedy, Bot::Greedy, Bot::Greedy], options, 20) >= 0.55);
    }
}
