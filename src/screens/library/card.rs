//! What the lists show of a saved game.

use cairn_core::{Header, Options, Seat};
use cairn_games::GameId;
use cairn_journal::ListedDeal;
use cairn_library::{State, Summary};
use cairn_live::Standing;
use cairn_progress::challenge_of;
use leptos::prelude::*;

use super::waiting::{game_badge, table_badge};
use crate::kit::{Art, Emblem, own_rules, player_name};
use crate::platform::dates::{date_and_time, day_and_time};
use crate::platform::relays::{LiveState, live_state};
use crate::platform::route::Route;
use crate::platform::storage::{journal, with_library};
use crate::platform::words::{numeral, say, t};

pub(crate) fn game_title(game: GameId) -> String {
    t!(format!("game-{}", game.name()))
}

pub(super) fn title(game: &Summary) -> String {
    match challenge_of(game) {
        _ if !game.title.is_empty() => game.title.clone(),
        Some(challenge) => say(&challenge.title()),
        None => game_title(game.game),
    }
}

pub(crate) fn tag(text: String) -> AnyView {
    view! { " " <span class="tag">{text}</span> }.into_any()
}

/// For a game that is only in memory.
pub(super) fn unstored_tag(is_unstored: Memo<bool>) -> AnyView {
    (move || is_unstored.get().then(|| tag(t!("library-unstored")))).into_any()
}

/// Whether it is finished, and would count if one of its seats were claimed.
pub(super) fn is_uncounted(game: &Summary) -> bool {
    game.is_uncounted() && game.game_ref().is_some_and(|of| untrack(journal).result(of).is_none())
}

fn is_struck(game: &Summary) -> bool {
    game.game_ref().is_some_and(|of| untrack(journal).is_struck(of))
}

pub(super) fn game_link(game: &Summary) -> AnyView {
    let live = live_state(&game.key);
    // A live game's save is dated when a move arrives, which may be long after it was made.
    let time = match &live {
        Some(LiveState::Known(table)) => {
            table.moved_at.map(|time| t!("library-last-move", time = day_and_time(time)))
        }
        Some(LiveState::Listed) if !game.is_over() => None,
        _ => Some(date_and_time(game.updated)),
    };
    // A challenge's twist is no rule of the person's own.
    let options = if game.is_challenge { Options::default() } else { game.header.options };
    let tags = [
        (!game.title.is_empty() || game.is_challenge).then(|| game_title(game.game)),
        game.is_challenge.then(|| t!("journey-challenge")),
        live.is_some().then(|| t!("library-live")),
        game.daily.is_some().then(|| t!("library-daily")),
        options.has_head_start().then(|| t!("head-start")),
        (!options.changes().is_empty()).then(|| t!("own-numbers-tag")),
        game.assisted.then(|| t!("library-assisted")),
        game.key.is_copy().then(|| t!("library-other-course")),
        (is_uncounted(game) || is_struck(game)).then(|| t!("library-uncounted")),
    ];
    let (points, progress): (&[i32], _) = match &game.state {
        State::Playing { progress, .. } => (&[], Some(*progress)),
        State::Over { points, .. } => (points, None),
    };
    let key = game.key.clone();
    let is_unsaved = Memo::new(move |_| {
        with_library(|library| library.unsaved().iter().any(|(unsaved, _)| *unsaved == key))
    });
    let name = |seat: Seat| player_name(game.header.players.get(seat.index()), seat);
    let own_rules = own_rules::in_brief(game.game, options, &name);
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
                    {unstored_tag(is_unsaved)}
                </span>
                {game_badge(game)}
                {players(&game.header, points, &game.resigned)}
                {own_rules.map(|text| view! { <small>{text}</small> })}
                <span class="saved-status">
                    <span>{status(game, live.is_some())}</span>
                    <span class="muted">{time}</span>
                </span>
                {progress.map(meter)}
            </span>
        </a>
    }
    .into_any()
}

/// A live table that has no save: its game has not begun, or found no room.
pub(super) fn table_link(table: &Standing) -> AnyView {
    let header = Header {
        players: table.places.iter().map(|place| place.player.clone()).collect(),
        ..Header::default()
    };
    view! {
        <a class="saved-main" href=Route::Live(table.name.clone()).href()>
            <Art id=format!("covers.svg#{}", table.game.name()) class="saved-cover" />
            <span class="saved-text">
                <span class="saved-title"><strong>{game_title(table.game)}</strong> {tag(t!("library-live"))}</span>
                {table_badge(table)}
                {players(&header, &[], &[])}
            </span>
        </a>
    }
    .into_any()
}

pub(crate) fn friend_name(name: &str) -> String {
    if name.is_empty() { t!("deal-unnamed") } else { cairn_text::isolated(name) }
}

/// A deal that is shared with friends.
pub(crate) fn deal_link(deal: &ListedDeal) -> AnyView {
    let names: Vec<String> = deal.names.iter().map(|name| friend_name(name)).collect();
    let friends =
        if names.is_empty() { t!("deal-no-friends") } else { t!("deal-with", names = names) };
    view! {
        <a class="saved-main" href=Route::Link(deal.link.clone()).href()>
            <Art id=format!("covers.svg#{}", deal.game.name()) class="saved-cover" />
            <span class="saved-text">
                <span class="saved-title"><strong>{game_title(deal.game)}</strong> {(!deal.is_played).then(|| tag(t!("deal-unplayed")))}</span>
                <span class="saved-status"><span>{friends}</span> <span class="muted">{day_and_time(deal.time)}</span></span>
            </span>
        </a>
    }
    .into_any()
}

/// With their `points`, if there are any.
pub(super) fn players(header: &Header, points: &[i32], resigned: &[Seat]) -> AnyView {
    let player = |(seat, player)| {
        let seat: Seat = seat;
        let points = points.get(seat.index()).map(|points| view! { " " <b>{numeral(*points)}</b> });
        let resigned = resigned.contains(&seat).then(|| tag(t!("resigned")));
        view! { <span><Emblem seat /> <bdi>{player_name(Some(player), seat)}</bdi> {points} {resigned}</span> }
    };
    let players = Seat::ALL.into_iter().zip(&header.players).map(player).collect_view();
    view! { <span class="saved-players">{players}</span> }.into_any()
}

fn status(game: &Summary, is_live: bool) -> String {
    let name = |seat: &Seat| player_name(game.header.players.get(seat.index()), *seat);
    match &game.state {
        State::Playing { progress, next: Some(seat) } if !is_live && !game.is_given_up() => {
            t!("library-progress-turn", percent = *progress, name = name(seat))
        }
        State::Playing { progress, .. } => t!("library-progress", percent = *progress),
        State::Over { winners, .. } => {
            let names: Vec<String> = winners.iter().map(name).collect();
            t!("library-won", count = names.len(), names = names)
        }
    }
}
