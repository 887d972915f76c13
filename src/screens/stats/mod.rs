//! The rating, results and best scores, from the journal.

mod accuracy;
mod graph;
mod habit;
mod rating;
mod results;

use cairn_games::GameId;
use cairn_journal::{Career, Statistics, Tally};
use leptos::prelude::*;

use self::accuracy::accuracy_trend;
use self::habit::costliest_habit;
pub(crate) use self::rating::fresh_start;
use self::rating::rating_section;
use self::results::{best_scores, latest_results, opposition_name};
use crate::kit::{Art, Banner, Button, Page};
use crate::platform::route::Route;
use crate::platform::storage::{change_library, journal, with_library};
use crate::platform::words::{numeral, t};
use crate::screens::library::game_title;

#[component]
pub(crate) fn StatsPage() -> impl IntoView {
    let played = Memo::new(|_| {
        GameId::ALL.into_iter().filter(|&game| journal().has_results(game)).collect::<Vec<_>>()
    });
    let content = move || match played.get() {
        games if games.is_empty() => invitation(),
        games => view! {
            {games.into_iter().map(|game| untrack(|| game_section(game))).collect_view()}
            <p class="muted stats-note">{t!("stats-note")}</p>
        }
        .into_any(),
    };
    view! { <Page title=t!("stats-title")>{damage()} {content}</Page> }
}

fn damage() -> impl IntoView {
    let count = Memo::new(|_| with_library(|library| library.damaged_entries()));
    let dismiss = || change_library(|library| library.drop_damaged_entries());
    move || {
        (count.get() > 0).then(|| {
            view! {
                <Banner text=t!("journal-damaged", count = count.get())>
                    <Button label=t!("storage-understood") on_press=dismiss />
                </Banner>
            }
        })
    }
}

fn game_section(game: GameId) -> AnyView {
    let figures = Memo::new(move |_| (journal().statistics(game), journal().career(game).clone()));
    view! {
        <section class="card stats" aria-label=game_title(game)>
            <Art id=format!("covers.svg#{}", game.name()) class="cover" />
            <h2>{game_title(game)}</h2>
            {move || figures.with(|(stats, career)| untrack(|| sums(game, stats, career)))}
            {latest_results(game)}
        </section>
    }
    .into_any()
}

fn sums(game: GameId, stats: &Statistics, career: &Career) -> AnyView {
    let figure =
        |label: String, value: String| view! { <div><dt>{label}</dt><dd>{value}</dd></div> };
    let best = stats.best.first().and_then(|(_, best)| best.own());
    let by_players = stats.by_players.iter();
    let by_players = by_players.map(|(count, tally)| (t!("stats-players", count = *count), tally));
    let by_rival =
        stats.by_opposition.iter().map(|(rival, tally)| (opposition_name(*rival), tally));
    let tables = || {
        (
            table(t!("stats-by-level"), by_rival.collect()),
            table(t!("stats-by-players"), by_players.collect()),
        )
    };
    view! {
        <dl class="stats-figures">
            {figure(t!("stats-played"), stats.total.played.to_string())}
            {figure(t!("stats-won"), stats.total.won.to_string())}
            {figure(t!("stats-best"), or_dash(best.map(|best| best.points)))}
            {figure(t!("stats-assisted"), stats.total.assisted.to_string())}
        </dl>
        {rating_section(career)}
        {accuracy_trend(&stats.accuracies)}
        {costliest_habit(game, &stats.habits)}
        {(stats.total.played > 0).then(tables)}
        {best_scores(&stats.best)}
    }
    .into_any()
}

fn or_dash(number: Option<impl ToString>) -> String {
    number.map_or("–".to_owned(), numeral)
}

fn table(heading: String, rows: Vec<(String, &Tally)>) -> AnyView {
    let columns = [heading, t!("stats-played"), t!("stats-won"), t!("stats-mean")];
    let row = |(label, results): (String, &Tally)| {
        view! {
            <tr>
                <th scope="row">{label}</th>
                <td>{results.played.to_string()} {assisted(results.assisted)}</td>
                <td>{wins(results)}</td>
                <td>{or_dash(results.mean_points())}</td>
            </tr>
        }
    };
    view! {
        <div class="stats-scroll" tabindex="0"><table class="stats-table">
            <thead><tr>{columns.map(|title| view! { <th scope="col">{title}</th> }).collect_view()}</tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table></div>
    }
    .into_any()
}

fn assisted(count: usize) -> impl IntoView {
    (count > 0).then(|| view! { <small>{t!("stats-of-them-assisted", count = count)}</small> })
}

fn wins(results: &Tally) -> AnyView {
    let Some(percent) = (results.won * 100 + results.contested / 2).checked_div(results.contested)
    else {
        return "–".into_any();
    };
    let text = match results.contested == results.played {
        true => t!("stats-wins", count = results.won, percent = percent),
        false => {
            t!("stats-wins-of", count = results.won, games = results.contested, percent = percent)
        }
    };
    view! {
        {text}
        <span class="saved-meter"><span style=format!("width:{percent}%") /></span>
        {assisted(results.won_assisted)}
    }
    .into_any()
}

fn invitation() -> AnyView {
    view! {
        <div class="card stack library-empty stats-empty">
            <Art id="covers.svg#glen-more" class="cover" />
            <p>{t!("stats-empty")}</p>
            <a class="button primary" href=Route::Home.href()>{t!("new-game")}</a>
        </div>
    }
    .into_any()
}
