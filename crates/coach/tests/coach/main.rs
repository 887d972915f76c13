//! The coach as the page uses it: by questions in JSON. No test depends on which turn a net prefers.

mod analysis;
mod puzzles;
mod reasons;
mod review;
mod variations;

use cairn_bots::greedy;
use cairn_coach::{Question, Studied};
use cairn_core::{Game, Message, Next, Record, Seat};
use cairn_games::Moai;
use cairn_text::{Catalogue, languages};
use serde::de::DeserializeOwned;

fn ask<Answer: DeserializeOwned>(question: &Question) -> Option<Answer> {
    let answer = cairn_coach::answer(&serde_json::to_string(question).unwrap())?;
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

/// A game of two after `moves`, which are separated by commas.
fn moai_after(moves: &str) -> Record<Moai> {
    format!("cairn 1\ngame moai\nseat human\nseat human\n\n{}", moves.replace(", ", "\n"))
        .parse()
        .unwrap()
}

/// Seat 1 holds five of `card`, and is to bid. One wood has grown.
fn moai_opening(card: &str) -> String {
    let hand = format!("deal {card}, ").repeat(5);
    format!(
        "{hand}deal 3, deal 3, deal 2, deal 1, deal raid, draw calm-1e, draw calm-1d, draw boat-1d"
    )
}

fn moai_placing() -> String {
    format!("{}, bid 1, bid, choose calm-1d, choose calm-1e", moai_opening("1"))
}

/// Seat 1 is to carve, with one wood and a crew of 9.
fn moai_carving() -> String {
    let mine =
        "2 field,2 field,2 field,1 field,1 forest1,1 forest2,3 volcano1,3 volcano1,3 volcano1";
    let theirs =
        "3 field,3 field,3 field,2 forest6,2 forest6,2 forest6,1 forest6,1 forest6,1 forest6";
    let pairs = mine.split(',').zip(theirs.split(','));
    pairs.fold(moai_placing(), |moves, (mine, theirs)| {
        format!("{moves}, place {mine}, place {theirs}")
    })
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
