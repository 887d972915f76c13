//! Study as the page uses it: by questions in JSON. No test depends on which turn a net prefers.

mod analysis;
mod puzzles;
mod review;

use cairn_bots::greedy;
use cairn_core::{Game, Message, Next, Record, Seat};
use cairn_study::{Question, Studied};
use cairn_text::{Catalogue, languages};
use serde::de::DeserializeOwned;

fn ask<Answer: DeserializeOwned>(question: &Question) -> Option<Answer> {
    let clock = || panic!("an answer must not depend on the time");
    let answer = cairn_study::answer(&serde_json::to_string(question).unwrap(), &clock)?;
    Some(serde_json::from_str(&answer).unwrap())
}

fn names(seat: Seat) -> String {
    format!("Clan {seat}")
}

/// Between two players who are both `greedy`, whose moves are pinned.
fn greedy_game<G: Studied>(seed: u64) -> Record<G> {
    let header = format!("cairn 1\ngame {}\nseat human\nseat human\nseed {seed}", G::NAME);
    let mut record: Record<G> = header.parse().unwrap();
    while let next @ (Next::Seat(_) | Next::Chance) = record.position().next() {
        let moves = match record.position().chance_move(record.header().seed.unwrap()) {
            Some(chance) => vec![chance],
            None => greedy::<G>(&record.position().view(next.seat())),
        };
        play(&mut record, &moves);
    }
    record
}

fn play<G: Game>(record: &mut Record<G>, moves: &[G::Move]) {
    moves.iter().for_each(|&mv| drop(record.play(mv).unwrap()));
}

/// In English, once every language is known to have all of it.
fn said(message: &Message) -> String {
    thread_local! {
        static ALL: Vec<Catalogue> = languages().map(|tag| Catalogue::new([tag])).collect();
    }
    for text in ALL.with(|all| Vec::from_iter(all.iter().map(|one| one.say(message)))) {
        assert!(!text.contains(['⟦', '{']), "{text}");
    }
    cairn_text::english(message)
}
