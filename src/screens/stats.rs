//! Results and best scores, from the finished games in the library.

use cairn_ladder::{Career, Opposition, results_by_opposition};
use cairn_library::{BestScore, GameStats, LocalSummary, Results, local_statistics};
use leptos::prelude::*;

use crate::kit::{Art, Page, player_name, rung_title};
use crate::platform::dates::date_and_time;
use crate::platform::route::Route;
use crate::platform::words::t;
use crate::screens::library::{game_title, tag};
use crate::screens::rival::{finished_games, rating_section};
use crate::screens::studying::accuracy_trend;

#[component]
pub(crate) fn StatsPage() -> impl IntoView {
    let content = || {
        let finished = finished_games();
        let games = local_statistics(finished.clone());
        if games.is_empty() {
            return invitation();
        }
        view! {
            {games.iter().map(|stats| game_stats(stats, &finished)).collect_view()}
            <p class="muted stats-note">{t!("stats-note")}</p>
        }
        .into_any()
    };
    view! { <Page title=t!("stats-title")>{content}</Page> }
}

fn game_stats(stats: &GameStats, finished: &[LocalSummary]) -> AnyView {
    let figure =
        |label: String, value: String| view! { <div><dt>{label}</dt><dd>{value}</dd></div> };
    let best = stats.best.first().map_or(0, |best| best.points);
    let by_players = stats.by_players.iter();
    let by_players =
        by_players.map(|(count, results)| (t!("stats-players", count = *count), results));
    let by_level = results_by_opposition(stats.game, finished);
    let by_level = by_level.iter().map(|(rivals, results)| (opposition_name(*rivals), results));
    view! {
        <section class="card stats" aria-label=game_title(stats.game)>
            <Art id=format!("covers.svg#{}", stats.game.name()) class="cover" />
            <h2>{game_title(stats.game)}</h2>
            <dl class="stats-figures">
                {figure(t!("stats-played"), stats.total.played.to_string())}
                {figure(t!("stats-won"), stats.total.won.to_string())}
                {figure(t!("stats-best"), best.to_string())}
                {figure(t!("stats-assisted"), stats.total.assisted.to_string())}
            </dl>
            {rating_section(&Career::of(stats.game, finished.to_vec()))}
            {accuracy_trend(stats.game)}
            {table(t!("stats-by-level"), by_level.collect())}
            {table(t!("stats-by-players"), by_players.collect())}
            <h3>{t!("stats-best-scores")}</h3>
            <ol class="stats-best">{stats.best.iter().map(best_score).collect_view()}</ol>
        </section>
    }
    .into_any()
}

fn opposition_name(opposition: Opposition) -> String {
    match opposition {
        Opposition::People => t!("stats-people"),
        Opposition::Baseline(bot) => t!(format!("kind-{}", bot.name())),
        Opposition::Rung(rung) => format!("{}, {}", rung.character(), rung_title(rung)),
    }
}

fn table(heading: String, rows: Vec<(String, &Results)>) -> AnyView {
    let columns = [heading, t!("stats-played"), t!("stats-won"), t!("stats-mean")];
    let row = |(label, results): (String, &Results)| {
        view! {
            <tr>
                <th scope="row">{label}</th>
                <td>{results.played.to_string()} {assisted(results.assisted)}</td>
                <td>{wins(results)}</td>
                <td>{results.mean_points().to_string()}</td>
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

fn wins(results: &Results) -> AnyView {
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

fn best_score(BestScore { points, seat, game }: &BestScore) -> AnyView {
    let players = &game.header.players;
    let facts = [
        t!("stats-players", count = players.len()),
        opposition_name(Opposition::of(&game.header)),
        date_and_time(game.updated),
    ];
    view! {
        <li>
            <a href=Route::Game(game.key.to_string()).href()>
                <b>{points.to_string()}</b>
                <span>
                    <bdi>{player_name(players.get(seat.index()), *seat)}</bdi>
                    {game.notes.assisted.then(|| tag(t!("library-assisted")))}
                    <small>{facts.join(" · ")}</small>
                </span>
            </a>
        </li>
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
