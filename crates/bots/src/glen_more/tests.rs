//! Holds the fast paths to the checked one. In these tests the routine checks each of its moves.

use std::collections::BTreeSet;

use cairn_core::{Bot, Game, Options, PlayerCount, Random, Record};
use cairn_glen_more::{GlenMore, Move, Phase};

use super::count::lead;
use super::last_turn::{Finish, best_ending};
use super::net::Evaluator;
use super::planner::Plan;
use super::playout::Openings;
use super::routine::{Start, starts};
use crate::{Benchmarked, Limit, Playable, Search, search, think};

/// Each position of random games where a tile is to be taken.
fn turn_starts(games: usize) -> Vec<GlenMore> {
    let (mut random, mut positions) = (Random::new(0), Vec::new());
    for players in PlayerCount::ALL.into_iter().cycle().take(games) {
        let mut game = GlenMore::new(players, Options::default());
        while let Some(&mv) = random.choose(&game.legal_moves()) {
            positions.extend((game.phase() == Phase::Take).then_some(game));
            Playable::apply(&mut game, mv);
        }
    }
    positions
}

#[test]
fn the_starts_are_all_that_any_sales_allow() {
    let mut discards = 0;
    for game in turn_starts(100) {
        let legal = game.after_selling_all().legal_moves().into_iter().chain(game.legal_moves());
        let legal = legal.filter_map(|mv| match mv {
            Move::Take { tile, cell, .. } => Some((tile, Some(cell))),
            Move::Discard(tile) => Some((tile, None)),
            _ => None,
        });
        let found = starts(&game).into_iter().filter_map(|start| match start {
            Start::Take(tile, cell) => Some((tile, Some(cell))),
            Start::Discard(tile) => Some((tile, None)),
            Start::Resume => None,
        });
        assert_eq!(found.collect::<BTreeSet<_>>(), legal.collect(), "in\n{game}");
        assert!(Openings::of(&game).list.iter().all(|open| starts(&game).contains(&open.start)));
        discards += u32::from(game.must_discard());
    }
    assert!(discards > 0);
}

#[test]
fn playouts_reach_the_end_by_legal_moves() {
    let mut random = Random::new(1);
    for mut game in turn_starts(20) {
        while game.phase() != Phase::Over {
            assert!(game.play_quickly(&mut random) > 0);
        }
    }
}

#[test]
fn plans_that_a_tree_recalls_are_legal_under_other_luck() {
    let size = Search { candidates: 2, playouts: 40, horizon: 0 };
    let mut random = Random::new(2);
    for game in turn_starts(8) {
        let turn = search::<GlenMore>(&game, size, Limit::Work, &mut random).turn;
        assert_eq!(turn.last(), Some(&Move::End));
    }
}

#[test]
fn a_polished_plan_is_the_turn_that_was_rated() {
    let mut improved = 0;
    for game in turn_starts(8) {
        let judge = Evaluator::in_use().judge(&game);
        let usual = Plan::usual(&game, starts(&game)[0], &judge);
        let polished = usual.polished(&game, &judge, &mut |_| {});
        let mut after = game;
        polished.moves(&game).into_iter().for_each(|mv| Playable::apply(&mut after, mv));
        assert_eq!(judge(&after), polished.rating);
        assert!(polished.rating >= usual.rating);
        improved += u32::from(polished.rating > usual.rating);
    }
    assert!(improved > 20);
}

/// The judge keeps most of its sums from one turn to the next; a forecast works out all of them.
#[test]
fn the_judge_agrees_with_a_forecast_on_every_turn_that_it_tries() {
    for game in turn_starts(8) {
        let judge = Evaluator::in_use().judge(&game);
        let mut check = |plan: Plan| {
            let after = plan.after(&game);
            let points = after.forecast().points;
            assert!((plan.rating - lead(&after, |seat| points[seat])).abs() < 1e-3, "in\n{after}");
        };
        for start in starts(&game).into_iter().step_by(5) {
            let usual = Plan { is_wide: true, ..Plan::usual(&game, start, &judge) };
            check(usual);
            usual.polished(&game, &judge, &mut check);
        }
    }
}

#[test]
fn the_wide_routine_has_the_same_usual_turn_and_finds_better_ones() {
    let mut gains = Vec::new();
    for game in turn_starts(48) {
        let judge = Evaluator::in_use().judge(&game);
        for start in starts(&game).into_iter().step_by(5) {
            let narrow = Plan::usual(&game, start, &judge);
            let wide = Plan { is_wide: true, ..narrow };
            assert_eq!(wide.after(&game), narrow.after(&game));
            let usually = narrow.polished(&game, &judge, &mut |_| {});
            gains.push(narrow.polished_widely(&game, &judge).rating - usually.rating);
        }
    }
    assert!(gains.iter().sum::<f32>() > 10.0);
    assert!(gains.iter().all(|&gain| gain >= 0.0));
}

/// Its last clan member is worth a point as a chieftain, and the game as a way to place a tile.
#[test]
fn expert_does_not_throw_a_won_game() {
    let text = include_str!("../../../../tests/games/faults/expert-throws-a-won-game.cairn");
    let game = *text.parse::<Record<GlenMore>>().unwrap().position();
    for seed in 0..20 {
        let turn = think::<GlenMore>(&game, Bot::Expert, Limit::Work, &mut Random::new(seed));
        assert!(!turn.contains(&"promote 0,0".parse().unwrap()), "{seed}: {turn:?}");
    }
}

#[test]
fn expert_leaves_no_point_in_a_last_turn() {
    let text = include_str!("../../../../tests/games/faults/expert-leaves-a-point.cairn");
    let (game, random) =
        (*text.parse::<Record<GlenMore>>().unwrap().position(), &mut Random::new(0));
    let mut after = game;
    for mv in think::<GlenMore>(&game, Bot::Expert, Limit::Work, random) {
        Playable::apply(&mut after, mv);
    }
    assert_eq!(Finish::after_turn(&after), Some(best_ending(&game, u32::MAX).unwrap().finish));
}
