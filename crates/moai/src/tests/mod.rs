//! A test for each rule, on positions laid out by hand.

mod bidding;
mod disasters;
mod ending;
mod placing;
mod resolution;
mod upkeep;

use cairn_core::{Next, Options, PlayerCount, Seat};

use crate::epoch::Pile;
use crate::{
    Cards, Clan, Crew, EpochId, Event, Holdings, Moai, Move, Phase, Position, Refusal, Statues,
    Worker,
};

fn seat(number: usize) -> Seat {
    Seat::from_number(number).unwrap()
}

fn cards(text: &str) -> Cards {
    let Ok(Move::Bid(cards)) = format!("bid {text}").parse() else { panic!("no cards: {text}") };
    cards
}

fn crew(text: &str) -> Crew {
    cards(text).pieces().filter_map(|card| card.strength()).collect()
}

/// An island in its first round with no workers, no cards in hand and the seats in order.
struct Table {
    position: Position,
    events: Vec<Event>,
}

impl Table {
    fn new(players: usize) -> Self {
        Self::with_options(players, &[])
    }

    fn with_options(players: usize, names: &[&str]) -> Self {
        let add = |options: Options, name: &&str| options.with::<Moai>(name).unwrap();
        let options = names.iter().fold(Options::default(), add);
        let mut position = Position::new(PlayerCount::new(players).unwrap(), options.into());
        position.island.round = 1;
        for seat in position.seats() {
            let supply = position.island.rules.numbers.workers;
            position.clans[seat] = Clan { supply, ..Clan::default() };
        }
        Self { position, events: Vec::new() }
    }

    fn clan(&mut self, number: usize) -> &mut Clan {
        &mut self.position.clans[seat(number)]
    }

    fn holdings(&mut self, number: usize) -> &mut Holdings {
        &mut self.clan(number).holdings
    }

    fn board(mut self, number: usize, workers: &str) -> Self {
        for worker in workers.split(' ').map(|word| word.parse::<Worker>().unwrap()) {
            self.clan(number).board.add(worker);
            self.clan(number).supply[worker.strength] -= 1;
        }
        self
    }

    fn reserve(mut self, number: usize, strengths: &str) -> Self {
        let clan = self.clan(number);
        clan.reserve = crew(strengths);
        clan.supply = clan.supply - clan.reserve;
        self
    }

    fn hand(mut self, number: usize, text: &str) -> Self {
        self.clan(number).hand = cards(text);
        self.position.deck = self.position.deck - cards(text);
        self
    }

    fn wood(mut self, number: usize, wood: u8) -> Self {
        self.holdings(number).wood = wood;
        self
    }

    fn boats(mut self, number: usize, boats: u8) -> Self {
        self.holdings(number).boats = boats;
        self
    }

    fn statues(mut self, number: usize, heights: &[u8]) -> Self {
        self.holdings(number).standing = Statues::of(heights);
        self
    }

    fn trees(mut self, spaces: &str) -> Self {
        for space in spaces.split(' ').map(|word| word.parse::<crate::Space>().unwrap()) {
            self.position.island.wood = self.position.island.wood | space;
        }
        self
    }

    fn pile(&self, ids: &str) -> Pile {
        let cards = self.position.island.rules.numbers.epoch_cards;
        let mut pile = Pile::default();
        for id in ids.split_whitespace().map(|word| word.parse::<EpochId>().unwrap()) {
            pile.add(cards.iter().position(|card| card.id == id).unwrap());
        }
        pile
    }

    fn card(mut self, number: usize, id: &str) -> Self {
        let found = self.position.island.find(self.pile(id), id.parse().unwrap());
        self.holdings(number).card = found.map(|(_, card)| card);
        self
    }

    fn at(mut self, phase: Phase) -> Self {
        self.position.island.phase = phase;
        self
    }

    /// Seat 1 is to choose among `ids`.
    fn offering(mut self, ids: &str) -> Self {
        self.position.island.offer = self.pile(ids);
        self.at(Phase::Choose { seat: seat(1) })
    }

    fn placing(self) -> Self {
        self.at(Phase::Place { seat: seat(1) })
    }

    /// Ends the placing step, and runs on to the next decision.
    fn resolving(self) -> Self {
        self.placing().play("pass")
    }

    /// Plays moves separated by commas.
    fn play(mut self, moves: &str) -> Self {
        for text in moves.split(", ") {
            let mv = text.parse().unwrap();
            assert_eq!(self.position.check(mv), Ok(()), "{text} in\n{}", self.position);
            self.position.apply(mv, &mut self.events);
        }
        self
    }

    fn moves(&self) -> String {
        let moves: Vec<_> = self.position.legal_moves().iter().map(Move::to_string).collect();
        moves.join(", ")
    }

    fn refusal(&self, mv: &str) -> Refusal {
        self.position.check(mv.parse().unwrap()).unwrap_err()
    }

    fn phase(&self) -> Phase {
        self.position.island.phase
    }

    fn is_next(&self, number: usize) -> bool {
        self.position.next() == Next::Seat(seat(number))
    }

    /// Equal workers are listed once.
    fn workers(&self, number: usize) -> String {
        let mut workers = Vec::new();
        let board = &self.position.clans[seat(number)].board;
        board.visit(crate::Spaces::ALL, |worker| workers.push(worker.to_string()));
        workers.join(" ")
    }
}
