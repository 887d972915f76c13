//! "Learn from your mistakes": each of a seat's errors is set again.

use cairn_coach::{Question, Review, Turn, Verdict};
use cairn_core::{Record, Seat};
use leptos::prelude::*;

use super::exercise::{Setting, exercise};
use crate::kit::{Button, IconButton, notify};
use crate::platform::words::t;
use crate::screens::review::outline::Outline;
use crate::screens::review::{chance, sign};
use crate::session::{Mark, TableGame};

/// `learner` holds the seat and the place of the mistake that is set, until there is no more.
pub(super) fn mistakes<G: TableGame>(
    game: Record<G>,
    seat: Seat,
    outline: StoredValue<Outline>,
    review: RwSignal<Review>,
    learner: RwSignal<Option<(Seat, usize)>>,
) -> AnyView {
    let review = review.get_untracked();
    let error = |(turn, verdict): (&Turn, &Verdict)| {
        let outline = outline.read_value();
        let title = &outline.titles[outline.index(turn.start)];
        let task = t!(
            "mistake-task",
            turn = turn.label.clone(),
            played = title.as_str(),
            chance = chance(verdict.played)
        );
        let moves = game.moves()[turn.start..turn.end].to_vec();
        let mark = Mark { moves, label: sign(verdict.grade).into(), kind: verdict.grade.id() };
        Some((turn.start, mark, task, verdict.better.clone()?.moves))
    };
    let errors: Vec<_> =
        review.lessons(&outline.read_value().turns, seat).into_iter().filter_map(error).collect();
    let (count, found) = (errors.len(), StoredValue::new(0));
    let first = learner.get_untracked().map_or(0, |(_, place)| place);
    let shown =
        Memo::new(move |_| learner.get().map(|(_, place)| place).filter(|&place| place < count));
    let on_done = Callback::new(move |()| learner.set(None));
    // After a reload, the review may not be there yet.
    if first >= count {
        Effect::new(move || on_done.run(()));
    }
    let next = move || match shown.get_untracked().unwrap_or(count) + 1 {
        next if next < count => learner.set(Some((seat, next))),
        _ => {
            notify(t!("mistake-finished", found = found.get_value(), count = count - first));
            on_done.run(());
        }
    };
    let set = move |place: usize| {
        let (start, mark, task, better) = errors[place].clone();
        let (before, label) = (
            game.truncated(start),
            if place + 1 < count { "mistake-next" } else { "mistake-finish" },
        );
        let record = before.clone();
        let question =
            Callback::new(move |moves: Vec<G::Move>| Question::attempt(&record, &better, &moves));
        let setting = Setting {
            title: t!("mistake-title"),
            status: t!("mistake-status", number = place + 1, count = count).into(),
            task,
            on_answer: Callback::new(move |is_right| *found.write_value() += usize::from(is_right)),
            on_back: on_done,
            button: view! { <IconButton icon="skip" label=t!("mistake-skip") on_press=next /> }
                .into_any(),
            onward: ViewFn::from(
                move || view! { <Button class="primary" label=t!(label) on_press=next /> },
            ),
            notes: ViewFn::default(),
        };
        exercise(before, Some(mark), question, setting)
    };
    view! { <For each=move || shown.get() key=Clone::clone children=set /> }.into_any()
}
