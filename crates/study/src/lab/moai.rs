use cairn_core::{Game, Options};
use cairn_moai::{Card, Moai, Move, Step, Zone};

use super::Subject;
use super::habits::Habit;
use crate::Theme;

impl Subject for Moai {
    const CLEAR: f32 = 0.05;
    const HABITS: &[Habit<Self>] = &[
        Habit {
            id: "no-bids",
            bend: |_, turn| unless(turn, |mv| matches!(mv, Move::Bid(cards) if !cards.is_empty())),
        },
        Habit {
            id: "all-in",
            bend: |game, turn| {
                let hand = game.position().clan(game.next().seat()?).hand;
                let numbered = hand.count() - hand[Card::Raid];
                unless(turn, |mv| matches!(mv, Move::Bid(cards) if cards.count() < numbered))
            },
        },
        Habit { id: "no-births", bend: |_, turn| unless(turn, |mv| matches!(mv, Move::Birth(..))) },
        Habit {
            id: "strong-never-farm",
            bend: |_, turn| unless(turn, |mv| places(mv, Zone::Fields) == Some(3)),
        },
        Habit {
            id: "weak-woodcutters",
            bend: |_, turn| unless(turn, |mv| places(mv, Zone::Forest) > Some(1)),
        },
        Habit {
            id: "small-crews",
            bend: |game, turn| {
                let board = game.position().clan(game.next().seat()?).board;
                unless(turn, |mv| match mv {
                    Move::Place(_, at) => at.zone() == Zone::Volcano && board.at(at).count() >= 2,
                    _ => false,
                })
            },
        },
    ];

    fn options() -> Options {
        Options::default().with::<Self>("standard").expect("Moai has a standard set")
    }

    fn theme(&self, solution: &[Move]) -> Theme {
        match (self.position().island().phase.step(), solution) {
            (_, [Move::Place(_, space)]) if space.zone() == Zone::Forest => Theme::WOOD,
            (_, [Move::Place(_, space)]) if space.zone() != Zone::Volcano => Theme::FOOD,
            (Some(Step::Bidding), _) => Theme::BIDDING,
            (Some(Step::EpochCards), _) => Theme::EPOCH_CARD,
            (Some(Step::Forest), _) => Theme::WOOD,
            (Some(Step::Food), _) => Theme::FOOD,
            (Some(Step::Placing | Step::Volcano), _) => Theme::STATUES,
            (Some(Step::Upkeep) | None, _) => Theme::UPKEEP,
        }
    }

    fn intricacy(&self, _: &[Move]) -> f32 {
        90.0 * (self.legal_moves().len() as f32).log2()
    }
}

fn unless(turn: Vec<Move>, is_shunned: impl Fn(Move) -> bool) -> Option<Vec<Move>> {
    (!turn.iter().copied().any(is_shunned)).then_some(turn)
}

/// The strength of the worker that `mv` places in `zone`.
fn places(mv: Move, zone: Zone) -> Option<u8> {
    match mv {
        Move::Place(strength, space) if space.zone() == zone => Some(strength.get()),
        _ => None,
    }
}
