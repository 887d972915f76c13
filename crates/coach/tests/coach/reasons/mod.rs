//! Every clause that the coach can say, held to the positions that it speaks of. Each test fails on
//! a clause that it does not know, and on one in the catalogue that it never met.

mod glen_more;
mod moai;

use std::collections::BTreeSet;

use cairn_bots::{Limit, Playable, think};
use cairn_core::{Argument, Bot, Message, Next, Options, PlayerCount, Random, Seed};

/// Every decision of games that mix good and wild play, with each number of players and option.
fn decisions<G: Playable>(games: u64) -> Vec<G> {
    let (mut random, mut decisions) = (Random::new(0), Vec::new());
    for seed in 0..games {
        let option = G::OPTIONS.get(seed as usize % (G::OPTIONS.len() + 2));
        let options =
            option.and_then(|name| Options::default().with::<G>(name)).unwrap_or_default();
        let mut game = G::new(PlayerCount::ALL[seed as usize % 4], options);
        while game.next() != Next::Over {
            let moves = match game.next().seat() {
                None => game.chance_move(Seed(seed)).into_iter().collect(),
                Some(seat) => {
                    decisions.push(game.clone());
                    let bot = [Bot::Easy, Bot::Random, Bot::Greedy][seat.index() % 3];
                    think::<G>(&game.view(Some(seat)), bot, Limit::Work, &mut random)
                }
            };
            moves.into_iter().for_each(|mv| drop(game.play(mv).unwrap()));
        }
    }
    decisions
}

fn argument<'a>(message: &'a Message, name: &str) -> &'a Argument {
    let found = message.arguments.iter().find(|(known, _)| known == name);
    &found.unwrap_or_else(|| panic!("no {name} in {message:?}")).1
}

fn number(message: &Message, name: &str) -> i64 {
    let Argument::Number(number) = argument(message, name) else { panic!("{message:?}") };
    *number
}

fn text<'a>(message: &'a Message, name: &str) -> &'a str {
    let Argument::Text(text) = argument(message, name) else { panic!("{message:?}") };
    text
}

fn part<'a>(message: &'a Message, name: &str) -> &'a Message {
    let Argument::Message(part) = argument(message, name) else { panic!("{message:?}") };
    part
}

/// The keys of the clauses that were checked.
#[derive(Default)]
struct Met(BTreeSet<String>);

impl Met {
    fn note(&mut self, clause: &Message) {
        if self.0.insert(clause.key.to_string()) {
            crate::said(clause);
        }
    }

    /// Those of `catalogue` that start with `prefix`, and were not met.
    fn missed<'a>(&self, catalogue: &'a str, prefix: &str) -> Vec<&'a str> {
        let keys = catalogue.lines().filter_map(|line| Some(line.split_once(" =")?.0));
        keys.filter(|key| key.starts_with(prefix) && !self.0.contains(*key)).collect()
    }
}
