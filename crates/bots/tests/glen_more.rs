//! Glen More's computer players, through the public interface.

use std::cell::Cell;

use cairn_arena::{Contender, Match, Played};
use cairn_bots::{Limit, bench, greedy, think};
use cairn_core::{Bot, Game, Header, Name, Next, Options, Player, PlayerCount, PlayerKind};
use cairn_core::{Random, Record, Seat, Seed};
use cairn_glen_more::{GlenMore, Move};

fn player(bot: Bot) -> impl Contender<GlenMore> {
    move |view: &GlenMore, _: Seat, random: &mut Random| {
        think::<GlenMore>(view, bot, Limit::Work, random)
    }
}

fn with_seats<T>(bots: &[Bot], run: impl FnOnce(&[&dyn Contender<GlenMore>]) -> T) -> T {
    let players: Vec<_> = bots.iter().copied().map(player).collect();
    run(&players.iter().map(|player| player as _).collect::<Vec<_>>())
}

fn game(bots: &[Bot], seed: u64) -> Played<GlenMore> {
    with_seats(bots, |seats| Match { games: 1, seed, options: Options::default() }.game(seats, 0))
}

fn win_share(bots: &[Bot], games: u32) -> f64 {
    let series = Match { games, seed: 7, options: Options::default() };
    with_seats(bots, |seats| series.play(seats, |_| {})[0].wins.mean)
}

/// The position before each move.
fn positions(played: &Played<GlenMore>) -> Vec<GlenMore> {
    played.record.replay().map(|step| step.before).collect()
}

/// The start of a turn in the middle of a game of three.
fn midgame() -> GlenMore {
    let positions = positions(&game(&[Bot::Greedy; 3], 1));
    let starts_turn = |pair: &&[GlenMore]| {
        pair[0].next() == Next::Chance && pair[1].next().seat().is_some() && pair[1].progress() > 50
    };
    positions.windows(2).find(starts_turn).expect("a turn in the second half")[1]
}

/// A clock that moves on by a millisecond whenever it is read.
fn ticking(now: &Cell<f64>) -> impl Fn() -> f64 {
    || now.replace(now.get() + 1.0)
}

fn assert_whole_turn(mut game: GlenMore, turn: &[Move]) {
    let mover = game.next();
    for &mv in turn {
        assert_eq!(game.next(), mover, "{turn:?} goes on after its end");
        game.play(mv).unwrap_or_else(|refusal| panic!("{mv}: {refusal:?} in\n{game}"));
    }
    assert_eq!(turn.last(), Some(&Move::End));
}

/// Random play reaches what good play never does: forced sales, discards, stranded clans.
#[test]
fn every_player_finishes_any_turn_legally() {
    let (mut random, now) = (Random::new(0), Cell::new(0.0));
    let limit = Limit::Time { ms: 2.0, clock: &ticking(&now) };
    for seed in 0..24 {
        let seats = vec![Bot::Random; PlayerCount::ALL[seed % 4].get()];
        for (position, &bot) in
            positions(&game(&seats, seed as u64)).iter().zip(Bot::NAMED.iter().cycle())
        {
            let turn = think::<GlenMore>(position, bot, limit, &mut random);
            match position.next() {
                Next::Seat(_) => assert_whole_turn(*position, &turn),
                _ => assert_eq!(turn, []),
            }
        }
    }
}

#[test]
fn nobody_moves_in_a_finished_game() {
    let (end, random) = (*game(&[Bot::Greedy; 2], 0).end(), &mut Random::new(0));
    assert_eq!(greedy::<GlenMore>(&end), []);
    assert_eq!(think::<GlenMore>(&end, Bot::Expert, Limit::Work, random), []);
}

#[test]
fn the_seed_of_a_record_never_changes_a_move() {
    let moves = game(&[Bot::Greedy; 2], 3).record.moves().to_vec();
    let turn_starts = moves.iter().enumerate().filter(|(_, mv)| matches!(mv, Move::Take { .. }));
    let (count, _) = turn_starts.into_iter().nth(6).expect("a seventh turn");
    let turn = |bot, seed| {
        let human = Player { kind: PlayerKind::Human, name: Name::default() };
        let header =
            Header { players: vec![human; 2], seed: Some(Seed(seed)), ..Header::default() };
        let mut record = Record::<GlenMore>::new(header).expect("two seats");
        moves[..count].iter().for_each(|&mv| drop(record.play(mv).expect("the game was played")));
        let view = record.position().view(record.position().next().seat());
        think::<GlenMore>(&view, bot, Limit::Work, &mut Random::new(5))
    };
    for bot in Bot::NAMED {
        assert!(!turn(bot, 1).is_empty());
        assert_eq!(turn(bot, 1), turn(bot, 2), "{bot:?}");
    }
}

/// The baselines are frozen, so that figures measured against them stay comparable.
#[test]
fn the_baselines_play_as_they_always_have() {
    let fingerprint = |bots: &[Bot], games| {
        let moves = (0..games).flat_map(|seed| game(bots, seed).record.moves().to_vec());
        let text: String = moves.map(|mv| mv.to_string()).collect();
        text.bytes().fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
    };
    let random = fingerprint(&[Bot::Random; 3], 5);
    let greedy = [fingerprint(&[Bot::Greedy; 2], 20), fingerprint(&[Bot::Greedy; 5], 20)];
    let flat = fingerprint(&[Bot::Flat, Bot::Greedy], 1);
    assert_eq!(
        (random, greedy, flat),
        (4_053_180_941, [1_001_953_050, 1_407_959_821], 123_515_260)
    );
}

#[test]
fn greedy_beats_random() {
    assert!(win_share(&[Bot::Greedy, Bot::Random], 200) >= 0.95);
}

#[test]
fn hard_beats_three_greedy() {
    assert!(win_share(&[Bot::Hard, Bot::Greedy, Bot::Greedy, Bot::Greedy], 20) >= 0.7);
}

#[test]
fn a_slow_clock_cuts_the_work_short_and_a_fast_one_changes_nothing() {
    let turn = |limit| think::<GlenMore>(&midgame(), Bot::Expert, limit, &mut Random::new(0));
    assert_eq!(turn(Limit::Capped { ms: 800.0, clock: &|| 0.0 }), turn(Limit::Work));
    let now = Cell::new(0.0);
    assert_whole_turn(midgame(), &turn(Limit::Capped { ms: 5.0, clock: &ticking(&now) }));
    assert_eq!(now.get(), 6.0);
}

#[test]
fn the_benchmark_counts_whole_games() {
    let speed = bench::<GlenMore>(0.0, &ticking(&Cell::new(0.0)));
    let moves_per_game = speed.moves_per_second / speed.games_per_second;
    assert!((250.0..600.0).contains(&moves_per_game), "{moves_per_game}");
    assert!(speed.turns_per_second > speed.games_per_second);
}

#[test]
fn every_player_ends_a_game_with_the_greatest_head_starts() {
    let give = |options: Options, gift: &cairn_core::Gift| {
        options.with_head_start::<GlenMore>(Seat::FIRST, gift.name, gift.most.into()).unwrap()
    };
    let series =
        Match { games: 1, seed: 1, options: GlenMore::GIFTS.iter().fold(Options::default(), give) };
    for bots in [[Bot::Hard, Bot::Greedy], [Bot::Greedy, Bot::Easy], [Bot::Random, Bot::Medium]] {
        let played = with_seats(&bots, |seats| series.game(seats, 0));
        assert!(played.resignations.is_empty() && played.end().winners() == [Seat::FIRST]);
    }
}
