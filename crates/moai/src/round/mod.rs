//! What moves do, a file for each step of a round. Each step runs on by itself to the next
//! decision, and begins the following step when it has none left.

mod bidding;
mod disasters;
mod food;
mod forest;
mod placing;
mod upkeep;
mod volcano;

use cairn_core::Seat;

use crate::event::Log;
use crate::{Card, Cards, Cause, Event, Position, Space, Worker};

impl Position {
    /// Whether a card can be dealt, once an empty deck is remade from the discards.
    fn ready_deck(&mut self, log: &mut impl Log) -> bool {
        let island = &mut self.island;
        if self.deck.is_empty() && !island.discards.is_empty() {
            self.deck = std::mem::take(&mut island.discards);
            island.made_deck = self.deck;
            island.remakes = island.remakes.wrapping_add(1);
            log.note(Event::DeckRemade { cards: self.deck });
        }
        !self.deck.is_empty()
    }

    pub(crate) fn deal(&mut self, seat: Seat, card: Card, log: &mut impl Log) {
        self.deck[card] -= 1;
        self.clans[seat].hand[card] += 1;
        log.note(Event::Dealt { seat, card: Some(card) });
    }

    fn discard(&mut self, seat: Seat, cards: Cards) {
        self.clans[seat].hand = self.clans[seat].hand - cards;
        self.island.discards = self.island.discards + cards;
    }

    fn kill(&mut self, seat: Seat, worker: Worker, cause: Cause, log: &mut impl Log) {
        self.clans[seat].board.remove(worker);
        self.clans[seat].supply[worker.strength] += 1;
        log.note(Event::Lost { seat, worker: worker.into(), cause });
    }

    fn send_home(&mut self, seat: Seat, worker: Worker, log: &mut impl Log) {
        self.clans[seat].board.remove(worker);
        self.clans[seat].reserve[worker.strength] += 1;
        log.note(Event::Returned { seat, worker: worker.into() });
    }

    fn turn_up(&mut self, seat: Seat, space: Space, log: &mut impl Log) {
        let crew = self.clans[seat].board.turn_up(space);
        if !crew.is_empty() {
            log.note(Event::TurnedUp { seat, space, crew });
        }
    }

    fn first_player(&self) -> Option<Seat> {
        self.island.order.first().copied()
    }

    /// The next by seat, not by turn order.
    fn neighbour(&self, seat: Seat) -> Option<Seat> {
        self.seats().nth(seat.number())
    }
}
