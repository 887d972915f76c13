//! Moai's computer players.

use std::collections::BTreeSet;

use cairn_arena::{Contender, Match, Played};
use cairn_core::{Bot, Game, Options, PlayerCount, Random, Seat, checksum};
use cairn_moai::{Moai, Move, View};

use crate::moai::net::SHIPPED;
use crate::moai::policy::Ratings;
use crate::{Limit, Playable, hint, review, think};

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
fn decisions(games: u64) -> impl Iterator<Item = (Moai, Seat, Move)> {
    (0..games).flat_map(|seed| {
        let players = PlayerCount::ALL[seed as usize % 4];
        let option = Moai::OPTIONS.get(seed as usize % (Moai::OPTIONS.len() + 2));
        let options =
            option.and_then(|name| Options::default().with::<Moai>(name)).unwrap_or_default();
        let bots = [Bot::Easy, Bot::Random, Bot::Greedy, Bot::Easy, Bot::Random].map(Computer);
        let mut position = Moai::new(players, options);
        game(&bots[..players.get()], options, seed).moves.into_iter().filter_map(move |mv| {
            let before = position;
            position.play(mv).unwrap();
            Some((before, before.next().seat()?, mv))
        })
    })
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

/// Seat 1 is to carve, with one wood and a crew of 9.
fn carving() -> Moai {
    let mine = [
        "2 field",
        "2 field",
        "2 field",
        "1 field",
        "1 forest1",
        "1 forest2",
        "3 volcano1",
        "3 volcano1",
        "3 volcano1",
    ];
    let theirs = [
        "3 field",
        "3 field",
        "3 field",
        "2 forest6",
        "2 forest6",
        "2 forest6",
        "1 forest6",
        "1 forest6",
        "1 forest6",
    ];
    let pairs =
        mine.iter().zip(theirs).map(|(mine, theirs)| format!(", place {mine}, place {theirs}"));
    after(&(placing("1") + &pairs.collect::<String>()))
}

#[test]
fn games_that_differ_only_in_secrets_get_the_same_move_and_hint() {
    let pairs = [
        [format!("{}, bid", opening("1")), format!("{}, bid 2 2 2", opening("2"))],
        [1, 3].map(|strength| format!("{}, place {strength} forest1", placing("1"))),
    ];
    for pair in pairs {
        let [one, other] = pair.map(|moves| after(&moves));
        assert_ne!(one.position(), other.position());
        let views = [one, other].map(|game| game.view(game.next().seat()));
        for &bot in Moai::BOTS {
            let moves = views
                .each_ref()
                .map(|view| think::<Moai>(view, bot, Limit::Work, &mut Random::new(1)));
            assert_eq!(moves[0], moves[1], "{bot:?}");
        }
        let hints = views.map(|view| hint::<Moai>(&view, Limit::Work, &mut Random::new(1)));
        assert_eq!(hints[0], hints[1]);
    }
}

/// Playouts hand the net whole positions, and a hint's reason is worked out in a sampled one.
#[test]
fn neither_the_net_nor_a_reason_reads_a_secret() {
    let mut random = Random::new(3);
    let mut different = 0;
    for (game, seat, mv) in decisions(10) {
        let world = Moai::imagine(&game.view(Some(seat)), &mut random);
        different += usize::from(world.position() != game.position());
        let [real, sampled] = [game, world].map(|game| {
            let mut ratings = Ratings::default();
            ratings.rate(&*SHIPPED, game.position(), seat);
            (ratings.options, ratings.logits, game.reason(&[mv]))
        });
        assert_eq!(real, sampled, "in\n{game}");
    }
    assert!(different > 1000);
}

#[test]
fn an_imagined_world_agrees_with_the_view() {
    let mut random = Random::new(4);
    for (game, seat, _) in decisions(4) {
        let view = game.view(Some(seat));
        assert_eq!(Moai::imagine(&view, &mut random).view(Some(seat)), view);
    }
}

#[test]
fn an_imagined_rival_is_nearer_the_truth_than_an_evenly_drawn_one() {
    let standard = Options::default().with::<Moai>("standard").unwrap();
    let (mut random, mut misses) = (Random::new(5), [0; 2]);
    let positions = (1..=12).flat_map(|seed| {
        let mut real = Moai::new(PlayerCount::ALL[0], standard);
        let moves = game(&[Bot::Hard; 2].map(Computer), standard, seed).moves;
        moves.into_iter().map(move |mv| real.play(mv).map(|_| real).unwrap())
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
fn every_option_is_legal_and_has_a_reason_in_words() {
    let mut keys = BTreeSet::new();
    for (game, ..) in decisions(10) {
        let candidates = game.candidates(usize::MAX, &mut Random::new(0));
        assert!(!candidates.is_empty());
        for turn in candidates {
            assert!(game.clone().play(turn[0]).is_ok(), "{} in\n{game}", turn[0]);
            let reason = game.reason(&turn);
            if keys.insert(reason.key.clone()) {
                assert!(!cairn_text::english(&reason).contains(['⟦', '{']), "{reason:?}");
            }
        }
    }
    let catalogue = include_str!("../../../../locales/en/moai-coach.ftl");
    assert_eq!(keys.len(), catalogue.matches("moai-why-").count(), "{keys:?}");
}

#[test]
fn a_reason_gives_the_numbers_that_the_move_leads_to() {
    let reason = |game: Moai, mv: &str| cairn_text::english(&game.reason(&[mv.parse().unwrap()]));
    let contest = after(&format!("{}, place 1 forest1", placing("1")));
    assert_eq!(reason(contest, "place 3 field"), "Brings your food to 3, for 9 mouths.");
    assert_eq!(
        reason(contest, "place 3 forest1"),
        "Fights for wood with a strength of 3, against about 2."
    );
    assert_eq!(reason(carving(), "carve volcano1"), "Turns 1 wood into a statue of 9.");
    assert_eq!(
        reason(after(&opening("2")), "bid 2"),
        "Goes before any bid below 2, and keeps 2 pairs for births."
    );
}

#[test]
fn a_hint_is_three_different_legal_moves_the_best_first() {
    let game = after(&placing("1"));
    let hints = hint::<Moai>(&game.view(Some(Seat::FIRST)), Limit::Work, &mut Random::new(1));
    let moves: BTreeSet<String> = hints.iter().map(|hint| hint.moves[0].to_string()).collect();
    assert_eq!(moves.len(), 3);
    assert!(hints.iter().all(|hint| game.legal_moves().contains(&hint.moves[0])));
    assert!(hints.is_sorted_by(|one, other| one.win_chance >= other.win_chance));
}

#[test]
fn a_review_finds_a_blunder() {
    let view = carving().view(Some(Seat::FIRST));
    let review = review::<Moai>(&view, &[Move::Pass], Limit::Work, &mut Random::new(1)).unwrap();
    assert_eq!(review.best.moves[0].to_string(), "carve volcano1");
    assert!(review.best.win_chance > review.played + 0.05, "{review:?}");
}

#[test]
fn any_move_can_be_reviewed() {
    let no_time = Limit::Time { ms: 0.0, clock: &|| 0.0 };
    for (game, seat, mv) in decisions(4) {
        let review = review::<Moai>(&game.view(Some(seat)), &[mv], no_time, &mut Random::new(1));
        let total: f32 = review.expect("the move is legal").win_chances.iter().sum();
        assert!((total - 1.0).abs() < 1e-4, "{mv} in\n{game}");
    }
}

/// It is frozen, so that figures measured against it stay comparable.
#[test]
fn greedy_plays_as_it_always_has() {
    let computers = [Bot::Greedy; 5].map(Computer);
    let fingerprints = [2, 5].map(|players| {
        let moves =
            (0..20).flat_map(|seed| game(&computers[..players], Options::default(), seed).moves);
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
