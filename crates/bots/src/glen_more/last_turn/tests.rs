use cairn_core::{Bot, Next, Options, PlayerCount, Random, Record, Seed};

use super::*;
use crate::{Limit, think};

/// The first position of a game at which the mover's turn is sure to be the last.
fn last_turn(seed: u64, bot: Bot) -> Option<GlenMore> {
    let mut game = GlenMore::new(PlayerCount::ALL[seed as usize % 4], Options::default());
    let mut random = Random::new(seed);
    while !is_last_turn(&game) {
        let moves = match game.next() {
            Next::Over => return None,
            Next::Chance => Vec::from_iter(game.chance_move(Seed(seed))),
            Next::Seat(_) => think::<GlenMore>(&game, bot, Limit::Work, &mut random),
        };
        moves.into_iter().for_each(|mv| drop(game.play(mv).unwrap()));
    }
    Some(game)
}

/// By the engine's own final scoring.
fn played_out(mut game: GlenMore) -> Finish {
    let mover = game.mover();
    while let Some(chance) = game.chance_move(Seed(0)) {
        game.play(chance).unwrap();
    }
    assert_eq!(game.next(), Next::Over);
    let strongest = rivals(&game).map(|rival| game.points(rival)).max().unwrap();
    let winners = game.winners();
    let share = if winners.contains(&mover) { Finish::WHOLE / winners.len() as u8 } else { 0 };
    Finish { share, margin: (game.points(mover) - strongest) as i16 }
}

/// Tries every legal move but walks, and merges only positions that are alike on every tile.
/// `None` if there are more than `limit`.
fn by_brute_force(start: &GlenMore, limit: usize) -> Option<Finish> {
    let (mut open, mut seen, mut best) = (vec![*start], HashSet::new(), None);
    while let Some(game) = open.pop() {
        game.for_each_action(&mut |action| {
            let mut after = game;
            after.apply(action, &mut |_| {});
            match action {
                Move::End => best = best.max(Some(Finish::as_it_stands(&after))),
                Move::Walk { .. } => {}
                _ if seen.insert(fingerprint(&after)) => open.push(after),
                _ => {}
            }
        });
        if seen.len() > limit {
            return None;
        }
    }
    best
}

fn fingerprint(game: &GlenMore) -> Vec<u8> {
    let (own, clan) = (game.own(), game.clan(game.mover()));
    let owed = if let Phase::Gain { owed, .. } = game.phase() { owed } else { 0 };
    let mut bytes = vec![clan.points as u8, clan.coins, clan.barrels as u8, clan.chieftains, owed];
    bytes.extend([game.steps(), game.has_ness().into(), (game.phase() == Phase::Take).into()]);
    bytes.extend(Resource::ALL.map(|resource| game.market().level(resource)));
    for plot in own.plots().iter() {
        bytes.extend([own.tile(plot).index() as u8, own.members(plot)]);
        bytes.extend([game.reach(), game.used()].map(|plots| u8::from(plots.contains(plot))));
        bytes.extend(Resource::ALL.map(|resource| own.cubes(plot)[resource]));
    }
    bytes
}

/// Returns how many positions were small enough to compare.
fn compare_with_brute_force(games: u64, limit: usize) -> usize {
    let bots = [Bot::Easy, Bot::Random, Bot::Greedy];
    let turns = (0..games).filter_map(|seed| last_turn(seed, bots[seed as usize % 3]));
    let compared = turns.filter(|game| {
        let ending = best_ending(game, u32::MAX).unwrap();
        let mut after = *game;
        ending.moves.iter().for_each(|&mv| drop(after.play(mv).unwrap()));
        assert_eq!(played_out(after), ending.finish, "in\n{game}");
        let truth = by_brute_force(game, limit);
        truth.inspect(|&truth| assert_eq!(ending.finish, truth, "in\n{game}")).is_some()
    });
    compared.count()
}

#[test]
fn no_legal_turn_ends_better() {
    assert!(compare_with_brute_force(90, 5_000) >= 30);
}

#[test]
#[ignore = "takes a minute"]
fn no_legal_turn_ends_better_in_larger_positions() {
    let compared = compare_with_brute_force(600, 100_000);
    println!("{compared} positions compared");
    assert!(compared >= 300);
}

fn turn_with_a_point_to_find() -> GlenMore {
    let text = include_str!("../../../../../tests/games/faults/expert-leaves-a-point.cairn");
    *text.parse::<Record<GlenMore>>().unwrap().position()
}

#[test]
fn it_says_when_it_gives_up() {
    let game = turn_with_a_point_to_find();
    let (hasty, whole) = (best_ending(&game, 40).unwrap(), best_ending(&game, u32::MAX).unwrap());
    assert!(!hasty.is_proven && whole.is_proven);
    assert!(hasty.finish < whole.finish);
}

#[test]
fn an_early_turn_has_no_ending() {
    let mut game = GlenMore::new(PlayerCount::ALL[0], Options::default());
    while let Some(chance) = game.chance_move(Seed(1)) {
        game.play(chance).unwrap();
    }
    assert!(!is_last_turn(&game));
    assert_eq!(best_ending(&game, u32::MAX), None);
}
