//! The review in two lines, for the final sheet: one thing done well, and one lesson.

use cairn_coach::{Grade, Rated, Turn, Verdict};
use cairn_core::{Record, Seat};
use cairn_library::Key;
use leptos::prelude::*;

use super::outline::Outline;
use super::{Reviewing, Scope, chance, sign};
use crate::platform::route::Route;
use crate::platform::thinker::parse_moves;
use crate::platform::words::{say, t};
use crate::session::TableGame;

/// Of fewer turns, as after an early resignation, there is nothing to tell.
const FEWEST_TURNS: usize = 3;

/// For `seat` in the finished `game` that is saved under `key`. Only its own turns are judged.
pub(crate) fn takeaways<G: TableGame>(key: Key, game: Record<G>, seat: Seat) -> Option<AnyView> {
    let outline = StoredValue::new(Outline::of(&game, Some(seat)));
    if outline.read_value().turns.len() < FEWEST_TURNS {
        return None;
    }
    let scope = Scope { key: key.clone(), own_seats: vec![seat], is_over: true };
    let reviewing = Reviewing::start(scope, game.clone(), outline);
    let advice = Callback::new(move |(start, better): (usize, Rated)| {
        let name = |seat: Seat| outline.read_value().names[seat.index()].clone();
        let title = game.truncated(start).position().title(&parse_moves::<G>(&better.moves), &name);
        t!("takeaway-better", turn = title, reason = better.sentence(&name))
    });
    Some(room(key, seat, outline, reviewing, advice))
}

/// It has its size before the two lines come. They come together, since any turn may change either.
fn room(
    key: Key,
    seat: Seat,
    outline: StoredValue<Outline>,
    reviewing: Reviewing,
    advice: Callback<(usize, Rated), String>,
) -> AnyView {
    let total = outline.read_value().turns.len();
    let is_done = Memo::new(move |_| reviewing.left.get() == 0);
    let content = move || {
        match (is_done.get(), reviewing.has_failed.get()) {
        (true, _) => untrack(|| lines(&key, seat, &outline.read_value(), reviewing, advice)),
        (false, true) => view! { <p>{t!("coach-failed")}</p> }.into_any(),
        (false, false) => view! {
            <label>{t!("review-progress")} <progress max=total value=move || total - reviewing.left.get() /></label>
        }
        .into_any(),
    }
    };
    view! { <div class="takeaways">{content}</div> }.into_any()
}

fn lines(
    key: &Key,
    seat: Seat,
    outline: &Outline,
    reviewing: Reviewing,
    advice: Callback<(usize, Rated), String>,
) -> AnyView {
    let review = reviewing.review.read();
    let found = review.highlights(&outline.turns, seat);
    let title = |turn: &Turn| outline.titles[outline.index(turn.start)].clone();
    let done_well = found.done_well.map(|(turn, verdict)| {
        let lead =
            if verdict.grade.is_error() { t!("report-nearest") } else { t!("report-done-well") };
        line(key, turn, verdict.grade, lead, say(&turn.label), title(turn))
    });
    let lesson = |(turn, verdict): (&Turn, &Verdict)| {
        let note =
            t!("takeaway-fall", turn = turn.label.clone(), cost = chance(verdict.cost(seat)));
        let better = verdict.better.clone().map(|better| advice.run((turn.start, better)));
        let text = better.unwrap_or_else(|| title(turn));
        line(key, turn, verdict.grade, t!("takeaway-lesson"), note, text)
    };
    let flawless = || view! { <p>{t!("report-mattered", count = 0)}</p> }.into_any();
    (done_well, found.costliest.map_or_else(flawless, lesson)).into_any()
}

/// It leads to that turn on the analysis board.
fn line(key: &Key, turn: &Turn, grade: Grade, lead: String, note: String, text: String) -> AnyView {
    view! {
        <a class="takeaway" href=Route::Analysis(format!("{key}/{}", turn.start)).href()>
            <i class="mark" data-kind=grade.id() aria-hidden="true">{sign(grade)}</i>
            <span><span><b>{lead}</b> " " <small>{note}</small></span> " " <span>{text}</span></span>
        </a>
    }
    .into_any()
}
