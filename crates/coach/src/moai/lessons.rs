//! The strategy guide's advice, each piece with the bad habit that it warns of.

use cairn_core::Game;
use cairn_moai::{Card, Moai, Move, Zone};

use crate::{Lesson, Theme};

pub(super) const LESSONS: &[Lesson<Moai>] = &[
    Lesson {
        id: "small-crews",
        pieces: &["worker-3", "worker-3", "worker-3", "statue-9"],
        theme: Theme::STATUES,
        bend: |game, turn| {
            let board = game.position().clan(game.next().seat()?).board;
            unless(turn, |mv| match mv {
                Move::Place(_, at) => at.zone() == Zone::Volcano && board.at(at).count() >= 2,
                _ => false,
            })
        },
    },
    Lesson {
        id: "weak-woodcutters",
        pieces: &["worker-3", "wood"],
        theme: Theme::WOOD,
        bend: |_, turn| unless(turn, |mv| places(mv, Zone::Forest) > Some(1)),
    },
    Lesson {
        id: "strong-never-farm",
        pieces: &["worker-3", "boat"],
        theme: Theme::FOOD,
        bend: |_, turn| unless(turn, |mv| places(mv, Zone::Fields) == Some(3)),
    },
    Lesson {
        id: "no-births",
        pieces: &["card-3", "card-3", "worker-3"],
        theme: Theme::UPKEEP,
        bend: |_, turn| unless(turn, |mv| matches!(mv, Move::Birth(..))),
    },
    Lesson {
        id: "all-in",
        pieces: &["card-1", "card-2", "card-3"],
        theme: Theme::BIDDING,
        bend: |game, turn| {
            let hand = game.position().clan(game.next().seat()?).hand;
            let numbered = hand.count() - hand[Card::Raid];
            unless(turn, |mv| matches!(mv, Move::Bid(cards) if cards.count() < numbered))
        },
    },
    Lesson {
        id: "no-bids",
        pieces: &["card-1", "card-raid"],
        theme: Theme::BIDDING,
        bend: |_, turn| unless(turn, |mv| matches!(mv, Move::Bid(cards) if !cards.is_empty())),
    },
];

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
