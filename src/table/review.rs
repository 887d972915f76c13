//! The coach's verdict on a finished game.

use std::ops::Range;

use cairn_core::Seat;
use cairn_session::task::{Answer, Task};
use cairn_session::{Sitting, turn_starts};
use leptos::prelude::*;

use super::hint::percent;
use crate::kit::{Button, Emblem, LineChart, Series};
use crate::platform::thinker::{ask, parse_moves};
use crate::platform::words::{say, t};
use crate::session::Session;
use crate::session::TableGame;

const COSTLIEST: usize = 5;
/// A smaller loss is within the search's noise.
const LEAST_COST: f32 = 0.03;

#[derive(Clone)]
struct Verdict {
    seat: Seat,
    moves: Range<usize>,
    answer: Answer,
}

impl Verdict {
    fn cost(&self) -> f32 {
        self.answer.turns.first().map_or(0.0, |best| best.win_chance - self.answer.played_chance)
    }
}

#[derive(Clone, Copy)]
struct Review {
    turns: StoredValue<Vec<(Seat, Range<usize>)>>,
    verdicts: RwSignal<Vec<Verdict>>,
    has_failed: RwSignal<bool>,
}

pub(super) fn review<G: TableGame>(session: Session<G>, branch: Callback<usize>) -> AnyView {
    let turns = session.with_sitting(Sitting::turns_to_review);
    let total = turns.len();
    let review = Review {
        turns: StoredValue::new(turns),
        verdicts: RwSignal::default(),
        has_failed: RwSignal::new(false),
    };
    judge_next(session, review);
    let done = move || review.verdicts.read().len();
    let is_complete = Memo::new(move |_| done() == total);
    let progress = move || {
        view! {
            <label class="stack">
                {t!("review-progress")} <progress max=total value=done></progress>
            </label>
        }
    };
    let body = move || match (review.has_failed.get(), is_complete.get()) {
        (true, _) => view! { <p role="alert">{t!("coach-failed")}</p> }.into_any(),
        (false, false) => progress().into_any(),
        (false, true) => untrack(|| findings(session, &review.verdicts.read(), branch)),
    };
    body.into_any()
}

fn judge_next<G: TableGame>(session: Session<G>, review: Review) {
    let done = review.verdicts.read_untracked().len();
    let Some((seat, moves)) = review.turns.read_value().get(done).cloned() else { return };
    session.with_record(|record| {
        let played = record.moves()[moves.clone()].iter().map(ToString::to_string).collect();
        ask(record, moves.start, Task::Review(played), move |answer| match answer {
            _ if review.verdicts.is_disposed() => {}
            Some(answer) => {
                review.verdicts.write().push(Verdict { seat, moves, answer });
                judge_next(session, review);
            }
            None => review.has_failed.set(true),
        });
    });
}

fn findings<G: TableGame>(
    session: Session<G>,
    verdicts: &[Verdict],
    branch: Callback<usize>,
) -> AnyView {
    let (players, winners) =
        session.with_record(|record| (record.position().players(), record.position().winners()));
    let series = |seat: Seat| {
        let chances =
            verdicts.iter().filter_map(|verdict| verdict.answer.chances.get(seat.index()));
        let outcome = if winners.contains(&seat) { 1.0 / winners.len() as f32 } else { 0.0 };
        let values = chances.chain([&outcome]).map(|&chance| percent(chance)).collect();
        Series { seat, name: session.name(seat), values }
    };
    let series = players.seats().map(series).collect();
    let locals = session.with_sitting(Sitting::local_seats);
    let mut costly: Vec<&Verdict> = verdicts.iter().collect();
    costly.retain(|verdict| locals.is_empty() || locals.contains(&verdict.seat));
    costly.retain(|verdict| verdict.cost() >= LEAST_COST);
    costly.sort_by_key(|verdict| -percent(verdict.cost()));
    costly.truncate(COSTLIEST);
    view! {
        <h3>{t!("review-chances")}</h3>
        <LineChart label=t!("review-chart") series range=0..=100 />
        <h3>{t!("review-costliest")}</h3>
        {costly.is_empty().then(|| view! { <p>{t!("review-flawless")}</p> })}
        <ul class="review-turns">
            {costly.into_iter().map(|verdict| costly_turn(session, verdict, branch)).collect_view()}
        </ul>
    }
    .into_any()
}

fn costly_turn<G: TableGame>(
    session: Session<G>,
    verdict: &Verdict,
    branch: Callback<usize>,
) -> AnyView {
    let Verdict { seat, ref moves, ref answer } = *verdict;
    let best = answer.turns.first().cloned().unwrap_or_default();
    let start = moves.start;
    // As the history counts turns.
    let number = turn_starts(&session.steps.read()).partition_point(|&turn| turn <= start);
    let (view, played) = session.with_record(|record| {
        (
            record.truncated(start).position().view(Some(seat)),
            record.moves()[moves.clone()].to_vec(),
        )
    });
    let describe = |moves: &[G::Move]| say(&G::describe_turn(&view, moves, session));
    view! {
        <li class="card">
            <h4><Emblem seat /> {t!("review-turn", name = session.name(seat), turn = number)}</h4>
            <p>
                <b>{t!("review-played", percent = percent(answer.played_chance))}</b>
                {describe(&played)}
            </p>
            <p>
                <b>{t!("review-better", percent = percent(best.win_chance))}</b>
                {describe(&parse_moves::<G>(&best.moves))}
                <small>{best.reason.as_ref().map(say)}</small>
            </p>
            <Button icon="play" label=t!("review-try") on_press=move || branch.run(start) />
        </li>
    }
    .into_any()
}
