//! What the lists show of a saved game.

use cairn_core::{Header, Seat};
use cairn_games::GameId;
use cairn_library::{LocalSummary, State, Summary, Waiting};
use cairn_session::Holding;
use leptos::prelude::*;

use crate::kit::{Art, Emblem, Icon, player_name};
use crate::platform::dates::date_and_time;
use crate::platform::relays::is_live;
use crate::platform::route::Route;
use crate::platform::words::t;

pub(crate) fn game_title(game: GameId) -> String {
    t!(format!("game-{}", game.name()))
}

pub(super) fn title(game: &Summary) -> String {
    if game.title.is_empty() { game_title(game.game) } else { game.title.clone() }
}

pub(crate) fn tag(text: String) -> AnyView {
    view! { " " <span class="tag">{text}</span> }.into_any()
}

pub(super) fn game_link(local: &LocalSummary) -> AnyView {
    let game = &local.summary;
    let tags = [
        (!game.title.is_empty()).then(|| game_title(game.game)),
        is_live(&game.key.to_string()).then(|| t!("library-live")),
        game.daily.is_some().then(|| t!("library-daily")),
        game.notes.assisted.then(|| t!("library-assisted")),
        game.key.is_copy().then(|| t!("library-other-course")),
        local.is_uncounted().then(|| t!("library-uncounted")),
    ];
    let (points, progress): (&[i32], _) = match &game.state {
        State::Playing { progress, .. } => (&[], Some(*progress)),
        State::Over { points, .. } => (points, None),
    };
    let meter = |percent: u8| {
        view! { <span class="saved-meter"><span style=format!("width:{percent}%") /></span> }
    };
    view! {
        <a class="saved-main" href=Route::Game(game.key.to_string()).href()>
            <Art id=format!("covers.svg#{}", game.game.name()) class="saved-cover" />
            <span class="saved-text">
                <span class="saved-title">
                    <strong><bdi>{title(game)}</bdi></strong>
                    {tags.into_iter().flatten().map(tag).collect_view()}
                </span>
                {waiting_badge(local)}
                {players(&game.header, points)}
                <span class="saved-status">
                    <span>{status(game)}</span>
                    <span class="muted">{date_and_time(game.updated)}</span>
                </span>
                {progress.map(meter)}
            </span>
        </a>
    }
    .into_any()
}

/// A live table whose game has not begun.
pub(super) fn lobby_link(table: &Route, game: GameId) -> AnyView {
    view! {
        <a class="saved-main" href=table.href()>
            <Art id=format!("covers.svg#{}", game.name()) class="saved-cover" />
            <span class="saved-text">
                <span class="saved-title"><strong>{game_title(game)}</strong> {tag(t!("library-live"))}</span>
                {t!("library-lobby")}
            </span>
        </a>
    }
    .into_any()
}

fn waiting_badge(game: &LocalSummary) -> Option<AnyView> {
    let (class, icon, text) = match game.waiting()? {
        Waiting::ToBeSent => ("unsent", "share", t!("library-unsent")),
        Waiting::ForFriend(seat) => {
            let name = player_name(game.summary.header.players.get(seat.index()), seat);
            ("theirs", "history", t!("library-waiting-for", name = name))
        }
        _ if game.holding == Holding::Unchosen => ("mine", "person", t!("library-choose-seat")),
        _ => ("mine", "play", t!("library-your-turn")),
    };
    Some(view! { <span class=format!("saved-waiting {class}")><Icon name=icon /> <span>{text}</span></span> }.into_any())
}

/// With their `points`, if there are any.
pub(super) fn players(header: &Header, points: &[i32]) -> AnyView {
    let player = |(seat, player)| {
        let seat: Seat = seat;
        let points =
            points.get(seat.index()).map(|points| view! { " " <b>{points.to_string()}</b> });
        view! { <span><Emblem seat /> <bdi>{player_name(Some(player), seat)}</bdi> {points}</span> }
    };
    let players = Seat::ALL.into_iter().zip(&header.players).map(player).collect_view();
    view! { <span class="saved-players">{players}</span> }.into_any()
}

fn status(game: &Summary) -> String {
    let name = |seat: &Seat| player_name(game.header.players.get(seat.index()), *seat);
    match &game.state {
        State::Playing { progress, next: Some(seat) } => {
            t!("library-progress-turn", percent = *progress, name = name(seat))
        }
        State::Playing { progress, next: None } => t!("library-progress", percent = *progress),
        State::Over { winners, .. } => {
            let names: Vec<String> = winners.iter().map(name).collect();
            t!("library-won", count = names.len(), names = names)
        }
    }
}
