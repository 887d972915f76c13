//! One puzzle on its table.

use cairn_coach::{Puzzle, Puzzles, Question, Theme};
use cairn_core::Seat;
use cairn_games::{GameId, with_game};
use cairn_journal::{DailyFact, Date, Fact, PuzzleProgress};
use leptos::prelude::*;

use super::exercise::{Setting, exercise};
use super::puzzle_book::{note_try, of_day, progress, route, standing, todays, with_puzzles};
use crate::kit::{Button, IconButton};
use crate::platform::bookmark::Bookmark;
use crate::platform::dates::{day_and_month, today};
use crate::platform::route::Route;
use crate::platform::storage::note;
use crate::platform::words::{say, t};
use crate::screens::library::DeadEnd;
use crate::screens::review::outline::names;
use crate::screens::rival::rating_change;
use crate::screens::share::{app_address, send_link};
use crate::session::TableGame;

const DAILY: &str = "daily";

/// `None` unless `name` is a game and perhaps `daily`, a date, a topic, or a whole id and perhaps the topic
/// that the next puzzle keeps to.
pub(crate) fn puzzle_page(name: &str) -> Option<AnyView> {
    let (game, name) = match name.split_once('/').unwrap_or((name, "")) {
        (DAILY, _) => (GameId::GlenMore, DAILY),
        (game, name) => (GameId::from_name(game)?, name),
    };
    let is_id = |name: &str| name.len() == 8 && name.bytes().all(|byte| byte.is_ascii_hexdigit());
    let date = Date::read(name);
    let (name, topic) = match name.split_once('/') {
        Some((id, topic)) if is_id(id) => (id.to_owned(), topic.to_owned()),
        _ if is_id(name) || name == DAILY || date.is_some() => (name.to_owned(), String::new()),
        _ => (String::new(), name.to_owned()),
    };
    on_topic(game, &Puzzles::default(), &topic)?;
    Some(with_puzzles(game, move |puzzles| {
        let chosen = match name.as_str() {
            DAILY => todays(&puzzles),
            "" => return go_to_next(game, &puzzles, &topic),
            id => match date {
                Some(date) => of_day(&puzzles, date).filter(|_| date <= today()),
                None => puzzles.find(id),
            },
        };
        let table = chosen.and_then(
            |puzzle| with_game!(game, G => table::<G>(puzzle, puzzles.clone(), &topic, date)),
        );
        table.unwrap_or_else(missing_puzzle)
    }))
}

/// All of them, if `topic` is empty.
fn on_topic(game: GameId, puzzles: &Puzzles, topic: &str) -> Option<Puzzles> {
    if topic.is_empty() {
        Some(puzzles.clone())
    } else {
        with_game!(game, G => puzzles.on::<G>(topic))
    }
}

pub(crate) fn missing_puzzle() -> AnyView {
    view! { <DeadEnd title=t!("puzzles-title") text=t!("puzzle-missing") /> }.into_any()
}

fn go_to_next(game: GameId, puzzles: &Puzzles, topic: &str) -> AnyView {
    let (progress, wanted) =
        (progress(game, puzzles), on_topic(game, puzzles, topic).unwrap_or_default());
    let next = wanted.all().iter().min_by_key(|puzzle| progress.turn_of(&puzzle.id, puzzle.rating));
    next.map_or(Route::Puzzles, |puzzle| route(game, &format!("{}/{topic}", puzzle.id))).replace();
    ().into_any()
}

/// `date` is the day of the calendar that it was opened from.
fn table<G: TableGame>(
    puzzle: &Puzzle,
    puzzles: Puzzles,
    topic: &str,
    date: Option<Date>,
) -> Option<AnyView> {
    let record = puzzle.record::<G>()?;
    let mover = record.position().next().seat().unwrap_or(Seat::FIRST);
    // The board shows no unfinished game that has secrets.
    let analysis = (!G::HAS_SECRETS)
        .then(|| Route::Analysis(format!("{}/{}", record.link_fragment(), record.moves().len())));
    let here = format!("{}/{}/{topic}", G::NAME, puzzle.id);
    Bookmark::ORIGIN
        .set(record.course(usize::MAX), Route::Puzzle(here.trim_end_matches('/').into()).href());
    let setting = setting(
        GameId::of::<G>(),
        puzzle.clone(),
        puzzles,
        &names(&record)[mover.index()],
        analysis,
        topic,
        date,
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
    topic: &str,
    date: Option<Date>,
) -> Setting {
    let is_daily = todays(&puzzles) == Some(&puzzle);
    let day = date.or(is_daily.then(today));
    let (before, is_rated, next) =
        (progress(game, &puzzles), puzzle.is_rated(), route(game, topic));
    let is_from_guide = !topic.is_empty() && Theme::from_id(topic).is_none();
    let back = match date {
        Some(date) => Route::Daily(date.to_string()),
        None if is_from_guide => Route::Guide(game.name().into()),
        None => Route::Puzzles,
    };
    let (counts, after) =
        (before.result(&puzzle.id).is_none(), RwSignal::new(None::<PuzzleProgress>));
    let (link, task) = (
        app_address() + &route(game, &puzzle.id).href(),
        t!("puzzle-task", name = mover, task = puzzle.task()),
    );
    let about = match is_rated {
        true => t!(
            "puzzle-about",
            theme = puzzle.theme.name(),
            rating = puzzle.rating,
            proof = puzzle.proof.name()
        ),
        false => say(&puzzle.proof.name()),
    };
    let on_answer = Callback::new(move |is_right| {
        if is_rated && after.read_untracked().is_none() {
            note_try(game, &puzzle, is_right);
            if let Some(day) = day {
                note(Fact::Daily(game, day, DailyFact::Puzzle { is_solved: is_right }));
            }
            after.set(Some(untrack(|| progress(game, &puzzles))));
        }
    });
    let status = move || match after.get().filter(|_| counts) {
        Some(after) => match after.rating() {
            Some(now) => rating_change(before.rating().map(|before| before.value), now.value),
            None => standing(&after),
        },
        None if !is_rated => t!("puzzle-unrated"),
        None if is_daily => t!("puzzle-daily"),
        None => date.map_or_else(
            || standing(&before),
            |date| t!("daily-puzzle-of", date = day_and_month(date)),
        ),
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
        on_back: Callback::new(move |()| back.go()),
        button: view! { <IconButton icon="share" label=t!("puzzle-share") on_press=move || send_link(link.clone(), || ()) /> }.into_any(),
        onward: ViewFn::from(move || view! { <Button class="primary" label=t!("puzzle-next") on_press={let next = next.clone(); move || next.go()} /> }),
        notes: ViewFn::from(notes),
    }
}
