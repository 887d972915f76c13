//! Asks the workers for a computer's turn.

use std::cell::RefCell;
use std::rc::Rc;

use cairn_bots::request::{Proposal, Request, elect};
use cairn_core::{Bot, Game, Record, Rung};
use leptos::prelude::on_cleanup;

use crate::platform::thinker::{Topic, capacity, parse_moves, send, without_seed};

/// How a computer comes by its turn.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Answers {
    /// With fresh luck, and as well as this device allows, unless the game may yet be shared.
    Freely,
    /// As on every other device.
    Alike,
}

/// `reply` gets no moves if the workers have failed, and is not run once the calling effect is
/// cleaned up. Where it is free to, `expert` thinks in every worker, each with luck of its own.
pub(crate) fn ask_for_turn<G: Game>(
    record: &Record<G>,
    bot: Bot,
    manner: Answers,
    reply: impl Fn(Vec<G::Move>) + Copy + 'static,
) {
    let is_expert = bot.rung() == Some(Rung::EXPERT);
    // A lone person may share the deal afterwards, and only `expert` would play the worse for it.
    let is_lone = record.header().players.iter().filter(|player| player.is_person()).count() == 1;
    let is_free = manner == Answers::Freely && (is_expert || !is_lone);
    let workers = if is_free && is_expert { capacity() } else { 1 };
    let answers = Rc::new(RefCell::new(Vec::new()));
    let record = without_seed(record, record.moves().len());
    let mut request = Request { game: G::NAME.to_owned(), record, random: None, bot };
    for _ in 0..workers {
        // The browser tests seed `Math.random`, and so meet the same play on every run.
        request.random = is_free.then(|| (js_sys::Math::random() * f64::from(u32::MAX)) as u32);
        let answers = answers.clone();
        let hear = move |json: Option<String>| {
            let mut answers = answers.borrow_mut();
            answers.push(json.and_then(|json| serde_json::from_str::<Proposal>(&json).ok()));
            if answers.len() == workers {
                let proposals: Vec<_> = answers.drain(..).flatten().collect();
                reply(parse_moves::<G>(elect(&proposals)));
            }
        };
        let thought = send(Topic::TASK, &serde_json::to_string(&request).unwrap_or_default(), hear);
        on_cleanup(move || thought.cancel());
    }
}
