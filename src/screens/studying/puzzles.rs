//! Where the puzzles and the guides begin: for each game the rating, today's puzzle and the themes.

use cairn_coach::{Puzzles, Theme};
use cairn_games::GameId;
use cairn_journal::{PuzzleProgress, Scale};
use leptos::prelude::*;

use super::puzzle_book::{progress, route, standing, todays, with_puzzles};
use crate::kit::{Art, Icon, Page};
use crate::platform::route::Route;
use crate::platform::words::{say, t};
use crate::screens::stats::fresh_start;

pub(crate) fn puzzles_page() -> AnyView {
    let section = |game: GameId| {
        let name = t!(format!("game-{}", game.name()));
        view! {
            <section class="card stack puzzle-game" aria-label=name.clone()>
                <header>
                    <Art id=format!("covers.svg#{}", game.name()) class="puzzle-cover" />
                    <h2>{name.clone()}</h2>
                </header>
                {with_puzzles(game, move |puzzles| following(game, puzzles))}
            </section>
        }
    };
    view! { <Page title=t!("puzzles-title")>{GameId::ALL.map(section)}</Page> }.into_any()
}

/// The offers, as the journal has them now.
fn following(game: GameId, puzzles: Puzzles) -> AnyView {
    let puzzles = StoredValue::new(puzzles);
    let progress = Memo::new(move |_| progress(game, &puzzles.read_value()));
    (move || offers(game, &puzzles.read_value(), &progress.read())).into_any()
}

fn offers(game: GameId, puzzles: &Puzzles, progress: &PuzzleProgress) -> AnyView {
    let is_daily_done = todays(puzzles).is_some_and(|puzzle| progress.result(&puzzle.id).is_some());
    let theme = |theme: Theme| {
        let own = puzzles.all().iter().filter(|puzzle| puzzle.theme == theme);
        let (count, solved) =
            (own.clone().count(), own.filter(|it| progress.result(&it.id) == Some(true)).count());
        (count > 0).then(|| {
            view! { <a class="button" href=route(game, theme.id()).href()>{say(&theme.name())} " " <small>{format!("{solved}/{count}")}</small></a> }
        })
    };
    view! {
        <p class="puzzle-standing">
            <b>{standing(progress)}</b> " "
            <span>{t!("puzzles-solved", solved = progress.solved(), tried = progress.tried(), count = puzzles.all().len())}</span>
        </p>
        <div class="puzzle-ways">
            <a class="button primary" href=route(game, "").href()><Icon name="play" /> {t!("puzzle-next")}</a>
            <a class="button" href=route(game, "daily").href()>
                <Icon name=if is_daily_done { "check" } else { "calendar" } />
                {if is_daily_done { t!("puzzle-daily-done") } else { t!("puzzle-daily") }}
            </a>
            <a class="button" href=Route::Guide(game.name().into()).href()><Icon name="learn" /> {t!("guide-link")}</a>
        </div>
        <h3>{t!("puzzles-themes")}</h3>
        <div class="puzzle-themes">{Theme::ALL.into_iter().filter_map(theme).collect_view()}</div>
        {(progress.rated > 0).then(|| fresh_start(game, Scale::Puzzles))}
    }
    .into_any()
}
