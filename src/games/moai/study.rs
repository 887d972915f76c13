//! What the analysis board and the guide draw: moves on the island, secrets, and single pieces.

use cairn_core::{Game, Seat};
use cairn_moai::{Card, Cards, EpochId, Moai, Move, Space, Spaces, Strength, Worker};
use cairn_moai_table::{Piece, space_name};
use leptos::prelude::*;

use super::face::card_name;
use super::pieces::{piece, pieces};
use crate::games::pool::redrawn;
use crate::kit::Emblem;
use crate::platform::words::{say, t};
use crate::session::{Mark, Session};

/// A badge for each marked move that concerns `space`.
pub(super) fn on_space(session: Session<Moai>, space: Space) -> AnyView {
    badges(session, move |mv| match mv {
        Move::Place(_, at) | Move::Carve(at) => at == space,
        Move::Lose(worker) | Move::Withdraw(worker) => worker.space == space,
        Move::Swap(one, other) => one.space == space || other.space == space,
        _ => false,
    })
}

pub(super) fn on_epoch_card(session: Session<Moai>, card: EpochId) -> AnyView {
    badges(session, move |mv| matches!(mv, Move::Choose(chosen, _) if chosen == card))
}

/// A bid is marked on each kind of card that it holds.
pub(super) fn on_hand(session: Session<Moai>, card: Card) -> AnyView {
    badges(session, move |mv| matches!(mv, Move::Bid(cards) if cards[card] > 0))
}

fn badges(session: Session<Moai>, is_here: impl Fn(Move) -> bool + Send + 'static) -> AnyView {
    let is_here: Box<dyn Fn(Move) -> bool + Send> = Box::new(is_here);
    redrawn(move || {
        let marks = session.marks.read();
        let here = marks.iter().filter(|mark| mark.moves.first().is_some_and(|&mv| is_here(mv)));
        let badges: Vec<_> = here.map(Mark::badge).collect();
        (!badges.is_empty())
            .then(|| view! { <span class="marks" aria-hidden="true">{badges}</span> }.into_any())
    })
}

/// Every clan's hand, sealed bid, reserve and face-down workers.
pub(super) fn secrets(session: Session<Moai>) -> AnyView {
    let clan = move |game: &Moai, seat: Seat| {
        let view = game.view(Some(seat));
        let clan = *view.own()?;
        let row = |name: String, pictures: Vec<Piece>, words: Vec<String>| {
            (!pictures.is_empty()).then(|| {
                view! { <p><span>{name}</span> <span role="img" aria-label=words.join(", ")>{pieces(pictures)}</span></p> }
            })
        };
        let cards = |name, cards: Cards| {
            row(
                name,
                cards.pieces().map(Piece::Card).collect(),
                cards.pieces().map(|card| say(&card_name(card))).collect(),
            )
        };
        let workers = |name, strengths: Vec<Strength>| {
            let words = strengths.iter().map(|strength| strength.get().to_string()).collect();
            row(name, strengths.into_iter().map(|strength| worker(seat, strength)).collect(), words)
        };
        let face_down =
            |space| workers(say(&space_name(space)), clan.board.at(space).down.pieces().collect());
        Some(view! {
            <div class=format!("secrets seat-{seat}")>
                <h2><Emblem seat /> " " {session.name(seat)}</h2>
                {cards(t!("moai-hand"), clan.hand)}
                {clan.bid.filter(|_| view.has_sealed_bid(seat)).map(|bid| cards(t!("board-sealed-bid"), bid))}
                {workers(t!("moai-reserve"), clan.reserve.pieces().collect())}
                {Spaces::ALL.filter_map(face_down).collect_view()}
            </div>
        })
    };
    let clans = move || {
        let game = session.with_record(|record| *record.position());
        game.players().seats().filter_map(|seat| clan(&game, seat)).collect_view()
    };
    clans.into_any()
}

fn worker(seat: Seat, strength: Strength) -> Piece {
    Piece::worker(seat, Worker::farmer(strength))
}

pub(super) fn exhibit(id: &str) -> Option<AnyView> {
    let (kind, detail) = id.split_once('-').unwrap_or((id, ""));
    let number = detail.parse().ok();
    let strength = Strength::ALL.into_iter().find(|strength| Some(strength.get()) == number);
    Some(piece(match kind {
        "worker" => worker(Seat::FIRST, strength?),
        "statue" => Piece::Statue(number?),
        "card" => Piece::Card(Card::ALL.into_iter().find(|card| card.strength() == strength)?),
        "wood" => Piece::Symbol("log"),
        "boat" => Piece::Symbol("boat"),
        _ => return None,
    }))
}
