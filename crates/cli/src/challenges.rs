//! `cairn challenges` and `cairn attempt`.

use cairn_bots::{Playable, play_alike};
use cairn_core::{Game, Message, Record, message};
use cairn_games::GameId;
use cairn_journey::{Challenge, Judged, Progress, Reading, State};
use serde_json::{Value, json};

use crate::call::Format;
use crate::failure::Failure;
use crate::lines;
use crate::words::{self, say};

pub(crate) fn list<G: Game>(format: Format) -> String {
    let challenges = Challenge::all(GameId::of::<G>()).iter();
    if format.json {
        return words::json(&Vec::from_iter(challenges.map(challenge_json::<G>)));
    }
    let entry = |challenge: &Challenge| {
        let stars =
            star_lines(challenge.conditions().map(|conditions| said(conditions).join("; ")));
        let text = [say(challenge.goal())].into_iter().chain(stars);
        lines([heading(challenge)].into_iter().chain(text.map(|line| format!("  {line}"))))
    };
    challenges.map(entry).collect::<Vec<_>>().join("\n")
}

fn challenge_json<G: Game>(challenge: &Challenge) -> Value {
    json!({
        "id": challenge.id,
        "stop": challenge.stop,
        "rival": challenge.rival().to_string(),
        "seat": challenge.seat(),
        "title": say(challenge.title()),
        "goal": say(challenge.goal()),
        "stars": challenge.conditions().map(said),
        "idea": say(challenge.idea()),
        "record": challenge.start::<G>().map(|record| record.to_string()),
        "witness": challenge.witness::<G>().map(|record| record.to_string()),
    })
}

/// The record once chance and the rivals have answered, and how it then stands.
pub(crate) fn attempt<G: Playable + Judged>(
    mut record: Record<G>,
    format: Format,
) -> Result<String, Failure> {
    let challenge = Challenge::of(&record).ok_or(Failure::Record(message!("cli-no-challenge")))?;
    play_alike(&mut record);
    let Progress { stars, earned, is_over } = challenge.progress(&record);
    if format.json {
        let needs = stars.map(|needs| Vec::from_iter(needs.into_iter().map(reading_json)));
        let (id, record, stars) = (challenge.id, record.to_string(), is_over.then_some(earned));
        return Ok(words::json(
            &json!({ "id": id, "record": record, "stars": stars, "needs": needs }),
        ));
    }
    let stars = stars.map(|needs| Vec::from_iter(needs.into_iter().map(reading_text)).join("; "));
    let result = is_over.then(|| say(message!("cli-stars-earned", count = earned)));
    let comments = [heading(challenge)].into_iter().chain(star_lines(stars)).chain(result);
    Ok(record.to_string() + &lines(comments.map(|line| format!("# {line}"))))
}

fn reading_json(reading: Reading) -> Value {
    let state = match reading.state {
        State::Met => "met",
        State::Open => "open",
        State::Lost => "lost",
    };
    json!({ "condition": say(reading.condition), "gauge": say(reading.gauge), "state": state })
}

fn reading_text(reading: Reading) -> String {
    let mark = match reading.state {
        State::Met => " ✓",
        State::Open => "",
        State::Lost => " ✗",
    };
    format!("{} [{}{mark}]", say(reading.condition), say(reading.gauge))
}

fn heading(challenge: &Challenge) -> String {
    let (id, title, rival) = (challenge.id, challenge.title(), challenge.rival().character());
    say(message!("cli-challenge", id = id, title = title, stop = challenge.stop, rival = rival))
}

fn star_lines(stars: [String; 3]) -> impl Iterator<Item = String> {
    (1..).zip(stars).map(|(count, needs)| format!("{:3} {needs}", "★".repeat(count)))
}

fn said(messages: Vec<Message>) -> Vec<String> {
    messages.into_iter().map(say).collect()
}
