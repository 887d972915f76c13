//! After a game against the computer: how it stands to the par and to friends, and the way to them.

use cairn_deals::{Letter, Table, is_as_dealt};
use cairn_games::GameId;
use cairn_journal::{Date, Deal, GameRef, GameResult};
use leptos::prelude::*;

use super::{against_par, challenge_friends, par, today};
use crate::kit::{Button, Icon, IconButton};
use crate::platform::dates;
use crate::platform::route::Route;
use crate::platform::storage::journal;
use crate::platform::words::t;
use crate::screens::share::{app_address, share_text};
use crate::session::{Session, TableGame};

/// What a row of the final sheet holds. Nothing until the game has a result here.
pub(crate) fn standing<G: TableGame>(session: Session<G>) -> AnyView {
    let game = GameId::of::<G>();
    let is_as_dealt = untrack(|| session.with_record(is_as_dealt));
    row(Signal::derive(move || {
        let header = session.header.read();
        (GameRef::of(game, &header), Deal::of(game, &header).filter(|_| is_as_dealt))
    }))
}

fn row(game: Signal<(Option<GameRef>, Option<Deal>)>) -> AnyView {
    let today = today();
    let result = Memo::new(move |_| journal().result(game.read().0?).cloned());
    let table = Memo::new(move |_| {
        let deal =
            game.get().1.filter(|deal| result.read().as_ref().is_some_and(|it| deal.fits(it)));
        Some(Table::of(&journal(), &deal?))
    });
    let told = move || {
        let result = result.get()?;
        let among_friends = table.read().as_ref().and_then(|table| among_friends(table, &result));
        let lines: Vec<_> = of_the_day(&result).into_iter().chain(among_friends).collect();
        let href = result.daily.map(|date| Route::Daily(date).href());
        (!lines.is_empty())
            .then(|| view! { <a class="deal-standing" href=href>{lines.join("\n")}</a> })
    };
    let share = move || {
        let (label, on_press) = share_result(result.read().as_ref()?, today.get())?;
        Some(view! { <IconButton icon="share" label on_press /> })
    };
    let challenge = move || {
        let table = table.get()?;
        let link = Letter::of(&table.deal).link()?.to_string();
        if table.has_friends() {
            let href = Route::Link(link).href();
            return Some(view! { <a class="button deal-challenge" href=href><Icon name="flag" /> {t!("deal-compare")}</a> }.into_any());
        }
        let on_press = move || challenge_friends(link.clone());
        Some(view! { <Button icon="flag" class="deal-challenge" label=t!("deal-challenge") on_press /> }.into_any())
    };
    (told, share, challenge).into_any()
}

/// The par and the streak, if it is the result of a daily deal.
fn of_the_day(result: &GameResult) -> Vec<String> {
    let Some(date) = result.daily.as_deref().and_then(Date::read) else { return Vec::new() };
    let points = result.own().filter(|_| result.is_scored).map(|own| own.points);
    let par = points.zip(par(result.game, date, true)).map(|(own, par)| against_par(own, par));
    let streak = journal().streak(dates::now());
    let has_counted =
        streak.current > 0 && streak.days.contains(&date) && date + 1 >= dates::today();
    par.into_iter().chain(has_counted.then(|| t!("daily-streak", days = streak.current))).collect()
}

fn among_friends(table: &Table, result: &GameResult) -> Option<String> {
    let own = table.own().filter(|_| table.has_friends())?;
    match own.game.id == result.of.id {
        true => Some(t!("deal-rank", rank = own.rank?, count = table.ranked())),
        false => Some(t!("deal-first-stands")),
    }
}

/// A button's label, and what shares a daily deal's result in words that give none of it away.
pub(crate) fn share_result(result: &GameResult, today: Date) -> Option<(String, Callback<()>)> {
    let (date, own) = (result.daily.as_deref()?, result.own().filter(|_| result.is_scored)?);
    let (points, place) = (own.points, own.place);
    let text = t!(
        "daily-result",
        game = t!(format!("game-{}", result.game.name())),
        date = date,
        points = points,
        place = place,
        players = result.seats.len(),
        help = if result.assisted { "assisted" } else { "unassisted" },
        address = app_address(),
    );
    let label = match date == today.to_string() {
        true => t!("daily-share", points = points),
        false => t!("daily-share-earlier", points = points),
    };
    Some((label, Callback::new(move |()| share_text(text.clone()))))
}
