//! One puzzle on its table.

use cairn_core::Seat;
use cairn_games::{GameId, with_game};
use cairn_study::{Puzzle, Puzzles, Question, Theme};
use leptos::prelude::*;

use super::card::signed;
use super::exercise::{Setting, exercise};
use super::outline::names;
use super::puzzle_book::{note_try, progress, route, todays, with_puzzles};
use crate::kit::{Button, IconButton};
use crate::platform::route::Route;
use crate::platform::words::t;
use crate::screens::library::DeadEnd;
use crate::screens::share::{app_address, send_link};
use crate::session::TableGame;

const DAILY: &str = "daily";

pub(crate) fn puzzle_page(name: &str) -> AnyView {
    let missing =
        || view! { <DeadEnd title=t!("puzzles-title") text=t!("puzzle-missing") /> }.into_any();
    let (game, name) = match name.split_once('/').unwrap_or((name, "")) {
        (DAILY, _) => (Some(GameId::GlenMore), DAILY.to_owned()),
        (game, name) => (GameId::from_name(game), name.to_owned()),
    };
    let Some(game) = game else { return missing() };
    with_puzzles(game, move |puzzles| {
        let chosen = match (name.as_str(), Theme::from_id(&name)) {
            (DAILY, _) => todays(&puzzles),
            ("", _) => return go_to_next(game, &puzzles, None),
            (_, Some(theme)) => return go_to_next(game, &puzzles, Some(theme)),
            (id, None) => puzzles.find(id),
        };
        let table =
            chosen.and_then(|puzzle| with_game!(game, G => table::<G>(puzzle, puzzles.clone())));
        table.unwrap_or_else(missing)
    })
}

fn go_to_next(game: GameId, puzzles: &Puzzles, theme: Option<Theme>) -> AnyView {
    let progress = progress(game, puzzles);
    let rating = progress.rating();
    let fit = |puzzle: &&Puzzle| (progress.result(&puzzle.id), puzzle.rating.abs_diff(rating));
    let themed = puzzles.all().iter().filter(|puzzle| Some(puzzle.theme) == theme).min_by_key(fit);
    let next = themed.or_else(|| puzzles.next_for(&progress));
    next.map_or(Route::Puzzles, |puzzle| route(game, &puzzle.id)).replace();
    ().into_any()
}

fn table<G: TableGame>(puzzle: &Puzzle, puzzles: Puzzles) -> Option<AnyView> {
    let record = puzzle.record::<G>()?;
    let mover = record.position().next().seat().unwrap_or(Seat::FIRST);
    // The board shows no unfinished game that has secrets.
    let analysis = (!G::HAS_SECRETS)
        .then(|| Route::Analysis(format!("{}/{}", record.link_fragment(), record.moves().len())));
    let setting = setting(
        GameId::of::<G>(),
        puzzle.clone(),
        puzzles,
        &names(&record)[mover.index()],
        analysis,
    );
    let (before, solution) = (record.clone(), puzzle.solution.clone());
    let question =
        Callback::new(move |moves: Vec<G::Move>| Question::attempt(&before, &solution, &moves));
    Some(exercise(record, None, question, setting))
}

fn setting(
    game: GameId,
    puzzle: Puzzle,
    puzzles: Puzzles,
    mover: &str,
    analysis: Option<Route>,
) -> Setting {
    let is_daily = todays(&puzzles) == Some(&puzzle);
    let before = progress(game, &puzzles);
    let (counts, rating) = (before.result(&puzzle.id).is_none(), RwSignal::new(None));
    let (link, task) = (
        app_address() + &route(game, &puzzle.id).href(),
        t!("puzzle-task", name = mover, task = puzzle.task()),
    );
    let about = t!(
        "puzzle-about",
        theme = puzzle.theme.name(),
        rating = puzzle.rating,
        proof = puzzle.proof.name()
    );
    let on_answer = Callback::new(move |is_right| {
        if rating.get_untracked().is_none() {
            note_try(game, &puzzle, is_right);
            rating.set(Some(progress(game, &puzzles).rating()));
        }
    });
    let first = before.rating();
    let status = move || match rating.get().filter(|_| counts) {
        Some(now) => {
            let change = signed(i32::from(now) - i32::from(first));
            t!("puzzle-rating-changed", rating = now, change = change)
        }
        None if is_daily => t!("puzzle-daily"),
        None => t!("puzzle-rating", rating = first),
    };
    let notes = move || {
        let analyse =
            |route: &Route| view! { <a class="button" href=route.href()>{t!("board-open")}</a> };
        view! {
            <p>{about.clone()}</p>
            {(!counts).then(|| view! { <p class="muted">{t!("puzzle-tried-before")}</p> })}
            {analysis.as_ref().map(analyse)}
        }
    };
    Setting {
        title: t!("puzzles-title"),
        status: Signal::derive(status),
        task,
        on_answer,
        on_back: Callback::new(|()| Route::Puzzles.go()),
        button: view! { <IconButton icon="share" label=t!("puzzle-share") on_press=move || send_link(link.clone(), || ()) /> }.into_any(),
        onward: ViewFn::from(move || view! { <Button class="primary" label=t!("puzzle-next") on_press=move || route(game, "").go() /> }),
        notes: ViewFn::from(notes),
    }
}
