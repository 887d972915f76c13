//! Events and moves in words, for the log, captions, hints and screen readers.

use cairn_core::{Message, Names, Seat, message};
use cairn_moai::{Cause, Claim, EpochKind, Event, Move, Target, View};

use crate::space_name;
use crate::words::{at, card_word, card_words, kind_name, target_name, worker_name};

/// None for an event too small to tell.
pub fn describe(event: &Event, names: Names) -> Option<Message> {
    let (seat, sentence) = match *event {
        Event::RoundBegan { round } => return Some(message!("moai-log-round", round = round)),
        Event::DeckRemade { .. } => return Some(message!("moai-log-remade")),
        Event::Drawn(card) if card.kind() == EpochKind::Admiral => {
            return Some(message!("moai-log-admiral"));
        }
        Event::Drawn(card) => {
            return Some(message!("moai-log-drawn", card = kind_name(card.kind())));
        }
        Event::WoodGrew(space) => return Some(message!("moai-log-grew", at = at(space))),
        Event::ForestFull => return Some(message!("moai-log-forest-full")),
        Event::ForestTied { space, total } => {
            return Some(message!("moai-log-tied", at = at(space), total = total));
        }
        Event::GameOver => return Some(message!("moai-log-over")),
        Event::OrderSet { order } => {
            let all: Vec<_> = order.iter().map(|&seat| names(seat)).collect();
            (order[0], message!("moai-log-order", order = all))
        }
        Event::Struck { seat, target } => (target.victim().unwrap_or(seat), disaster(target)),
        _ => deed(*event, names)?,
    };
    Some(sentence.with("name", names(seat)))
}

/// Who did it, and the sentence without their name.
fn deed(event: Event, names: Names) -> Option<(Seat, Message)> {
    Some(match event {
        Event::Dealt { seat, card: Some(card) } => {
            (seat, message!("moai-log-dealt", card = card_word(card)))
        }
        Event::BidSealed { seat, .. } => (seat, message!("moai-log-sealed")),
        Event::BidShown { seat, cards } if cards.is_empty() => (seat, message!("moai-log-no-bid")),
        Event::BidShown { seat, cards } => {
            (seat, message!("moai-log-bid", total = cards.total(), cards = card_words(cards)))
        }
        Event::Ranked { birdman, seat } => {
            (birdman, message!("moai-log-ranked", other = names(seat)))
        }
        Event::Chose { seat, card } => {
            (seat, message!("moai-log-chose", card = kind_name(card.kind())))
        }
        Event::Placed { seat, worker } => {
            (seat, message!("moai-log-placed", worker = worker_name(worker), at = at(worker.space)))
        }
        Event::Swapped { seat, workers: [one, other] } => {
            let first = message!("moai-log-swapped", one = worker_name(one), here = at(one.space));
            (seat, first.with("other", worker_name(other)).with("there", at(other.space)))
        }
        Event::Passed { seat } => (seat, message!("moai-log-passed")),
        Event::TurnedUp { seat, space, crew } => {
            let strengths: Vec<_> = crew.pieces().map(|strength| strength.get()).collect();
            (seat, message!("moai-log-turned", strengths = strengths, at = at(space)))
        }
        Event::WoodTaken { seat, space, claim } => {
            let sentence = match claim {
                Claim::Alone => message!("moai-log-wood-alone"),
                Claim::Strongest { total } => message!("moai-log-wood-strongest", total = total),
                Claim::Awarded { .. } => message!("moai-log-wood-awarded"),
            };
            (seat, sentence.with("at", at(space)))
        }
        Event::Carved { seat, height, .. } => (seat, message!("moai-log-carved", height = height)),
        Event::Ate { seat, food, mouths } => {
            let short = mouths.saturating_sub(food);
            (seat, message!("moai-log-ate", food = food, mouths = mouths, short = short))
        }
        Event::Raided { seat, victim, strength, hit } => {
            let sentence =
                if hit { message!("moai-log-raid") } else { message!("moai-log-raid-missed") };
            (seat, sentence.with("other", names(victim)).with("strength", strength.get()))
        }
        Event::Lost { seat, worker, cause } => {
            let sentence = match cause {
                Cause::Sickness => message!("moai-log-lost-sickness"),
                Cause::Hunger => message!("moai-log-lost-hunger"),
                Cause::Raid(_) => message!("moai-log-lost-raid"),
            };
            (seat, sentence.with("worker", worker_name(worker)).with("at", at(worker.space)))
        }
        Event::Returned { seat, worker } => {
            let space = space_name(worker.space);
            (seat, message!("moai-log-returned", worker = worker_name(worker), space = space))
        }
        Event::Born { seat, strength, cards } => {
            (seat, message!("moai-log-born", strength = strength.get(), cards = card_words(cards)))
        }
        Event::BoatBuilt { seat } => (seat, message!("moai-log-built")),
        _ => return None,
    })
}

/// Its `name` is the victim's.
fn disaster(target: Target) -> Message {
    match target {
        Target::Wood(_) => message!("moai-log-fire-wood"),
        Target::Boat(_) => message!("moai-log-fire-boat"),
        Target::Workers(_, space) => message!("moai-log-sickness", at = at(space)),
        Target::EmptyField => message!("moai-log-erosion-empty"),
        Target::Farmer(..) => message!("moai-log-erosion"),
        Target::Statue(_, height) => message!("moai-log-topple", height = height),
    }
}

/// The viewer's move in a few words, as an order.
pub fn describe_move(view: &View, mv: Move, names: Names) -> Message {
    match mv {
        Move::Deal(card) => card_word(card),
        Move::Draw(id) => kind_name(id.kind),
        Move::Bid(cards) if cards.is_empty() => message!("moai-move-no-bid"),
        Move::Bid(cards) => message!("moai-move-bid", cards = card_words(cards)),
        Move::Rank(seat) => message!("moai-move-rank", name = names(seat)),
        Move::Choose(id, target) => {
            let card = view.island().offered().find(|card| card.id == id);
            let (cards, withdraw) = card.map_or((0, 0), |card| (card.cards, card.withdraw));
            let sentence = match target {
                Some(target) => message!("moai-move-strike", target = target_name(target, names)),
                None => message!("moai-move-choose"),
            };
            sentence
                .with("card", kind_name(id.kind))
                .with("cards", cards)
                .with("withdraw", withdraw)
        }
        Move::Place(strength, space) => {
            message!("moai-move-place", strength = strength.get(), at = at(space))
        }
        Move::Swap(one, other) => {
            let first = message!("moai-move-swap", one = worker_name(one), here = at(one.space));
            first.with("other", worker_name(other)).with("there", at(other.space))
        }
        Move::Pass => message!("moai-move-pass"),
        Move::Award(seat) => message!("moai-move-award", name = names(seat)),
        Move::Carve(space) => {
            let height = view.statue_for(space).unwrap_or(0);
            message!("moai-move-carve", height = height, at = at(space))
        }
        Move::Lose(worker) => {
            message!("moai-move-lose", worker = worker_name(worker), at = at(worker.space))
        }
        Move::Raid(strength, victim) => {
            message!("moai-move-raid", name = names(victim), strength = strength.get())
        }
        Move::Withdraw(worker) => {
            message!(
                "moai-move-withdraw",
                worker = worker_name(worker),
                space = space_name(worker.space)
            )
        }
        Move::Birth(lower, higher) => {
            message!("moai-move-birth", lower = lower.get(), higher = higher.get())
        }
        Move::Build => message!("moai-move-build"),
        Move::End => message!("moai-move-end"),
    }
}
