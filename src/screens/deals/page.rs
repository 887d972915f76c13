//! One deal for many: its set-up, everybody's results, and the links that carry them.

use cairn_core::{Link, Message, Name, Seat, message};
use cairn_deals::{Arrived, Table, receive};
use cairn_games::with_game;
use cairn_journal::{Deal, Fact, SharedFact};
use cairn_sitting::Holding;
use leptos::prelude::*;

use super::audit::audit_rivals;
use super::gallery::gallery;
use super::results::results;
use super::sending::sending;
use crate::kit::{Art, Button, Confirm, Icon, Page, own_rules, player_name, portrait};
use crate::platform::dates::day_and_month;
use crate::platform::route::Route;
use crate::platform::storage::{change_library, journal, note, peek_library, with_library};
use crate::platform::words::t;
use crate::screens::daily::{self, DealState, deal_state, par, today};
use crate::screens::library::{DeadEnd, friend_name, game_title, report, unstored};
use crate::screens::naming::Naming;
use crate::screens::new_game::{owner, start};

pub(super) fn linked(address: &str) -> AnyView {
    arrive(address).map(page).unwrap_or_else(|cause| {
        let text = t!("share-link-refused", cause = cause);
        view! { <DeadEnd title=t!("share-link-refused-title") text /> }.into_any()
    })
}

fn arrive(address: &str) -> Result<Arrived, Message> {
    let Some(Link::Deal(link)) = Link::find(address.as_bytes())? else {
        return Err(message!("link-not-found"));
    };
    let arrived = change_library(|library| receive(library, &link))?;
    // An address that is copied from here spoils nothing. But while storage refuses what the link
    // has brought, a reload must find the link again.
    if peek_library(|library| library.refusal().is_none()) {
        Route::Link(arrived.address.clone()).note();
    }
    Ok(arrived)
}

fn page(arrived: Arrived) -> AnyView {
    let news = news(&arrived);
    let Arrived { deal, address, .. } = arrived;
    let (game, key, naming) = (deal.game, deal.key(), Naming::default());
    let deal = StoredValue::new(deal);
    let table = Memo::new(move |_| Table::of(&journal(), &deal.read_value()));
    audit_rivals(table);
    let remove = move || {
        let link = address.clone();
        note(Fact::Shared(key, SharedFact::Listed { game, link, is_listed: false }));
        Route::Daily(String::new()).replace();
    };
    let (remove, is_asking) = (Callback::from(remove), RwSignal::new(false));
    let question = move || {
        let (title, text) = (t!("deal-remove"), t!("deal-remove-detail"));
        view! { <Confirm action=title.clone() title text on_confirm=remove on_close=move || is_asking.set(false) /> }
    };
    view! {
        {unstored(false)}
        <Page title=t!("deal-title")>
            {news.into_iter().map(report).collect_view()}
            {set_up(deal, table, naming)}
            {results(table)}
            {sending(table)}
            {gallery(table)}
            <div class="actions deal-foot">
                <a class="button quiet" href=Route::Daily(String::new()).href()>{t!("deal-list")}</a>
                <Button icon="trash" class="quiet" label=t!("deal-remove") on_press=move || is_asking.set(true) />
            </div>
            {naming.question()}
            {move || is_asking.get().then(question)}
        </Page>
    }
    .into_any()
}

fn news(Arrived { added, known, refused, .. }: &Arrived) -> Vec<Result<String, String>> {
    let mut names: Vec<String> = added.iter().map(|name| friend_name(name)).collect();
    names.dedup();
    let news = match added.len() {
        0 => (*known > 0).then(|| t!("deal-known", count = *known)),
        count => Some(t!("deal-added", count = count, names = names)),
    };
    let refusal = |(name, cause): &(String, Message)| {
        Err(t!("deal-refused", name = friend_name(name), cause = cause.clone()))
    };
    news.map(Ok).into_iter().chain(refused.iter().map(refusal)).collect()
}

fn set_up(deal: StoredValue<Deal>, table: Memo<Table>, naming: Naming) -> AnyView {
    let Deal { game, seat, .. } = *deal.read_value();
    let (date, header) = (deal.read_value().date(), deal.read_value().header(&Name::default()));
    let name = |of: Seat| match of == seat {
        true => t!("deal-your-seat"),
        false => player_name(header.players.get(of.index()), of),
    };
    let seats = Seat::ALL.into_iter().take(header.players.len());
    let rivals: Vec<String> = seats.filter(|&other| other != seat).map(name).collect();
    let faces =
        header.players.iter().filter_map(|player| player.kind.rung()).map(portrait).collect_view();
    let against = t!("deal-against", names = rivals, seat = seat.number());
    let own_rules = own_rules::in_brief(game, header.options, &name);
    let today = today();
    let day = move || {
        let date = date.filter(|&date| date <= today.get())?;
        let par = par(game, date, false).map(|par| format!(" · {}", t!("daily-par", par = par)));
        Some(view! { <small>{t!("deal-of-day", date = day_and_month(date))} {par}</small> })
    };
    let is_begun =
        Memo::new(move |_| with_library(|it| it.unfinished_try(&deal.read_value())).is_some());
    let is_played = Memo::new(move |_| table.read().is_played);
    let on_press = Callback::from(naming.before(move || play(&deal.get_value())));
    let dare = move || {
        let table = table.read();
        let (name, points) = table.to_beat()?;
        Some(view! { <h2>{t!("deal-dare", name = friend_name(name), points = points)}</h2> })
    };
    // This may be a stranger's first screen.
    let learn = move || {
        let (href, label) = (
            Route::Learn(game.name().into()).href(),
            t!("home-learn-game", game = game_title(game)),
        );
        (!journal().has_results(game))
            .then(|| view! { <a class="button" href=href><Icon name="learn" /> {label}</a> })
    };
    let button = move || match date.filter(|&date| date > today.get()) {
        _ if is_begun.get() => {
            view! { <Button icon="play" class="primary" label=t!("deal-resume") on_press /> }
                .into_any()
        }
        _ if is_played.get() => {
            view! { <Button icon="rematch" label=t!("deal-again") on_press /> }.into_any()
        }
        Some(date) => view! { <p>{t!("deal-to-come", date = day_and_month(date))}</p> }.into_any(),
        None => view! {
            {dare}
            <p class="deal-about">{t!("deal-about")}</p>
            <Button icon="play" class="primary" label=t!("deal-play") on_press />
            {learn}
        }
        .into_any(),
    };
    view! {
        <section class="card deal-set-up" class:is-played=is_played aria-label=game_title(game)>
            <div class="deal-line">
                <Art id=format!("covers.svg#{}", game.name()) class="deal-cover" />
                <p><strong>{game_title(game)}</strong> <span>{against}</span> {day}</p>
                <div class="deal-faces">{faces}</div>
            </div>
            {own_rules.map(|text| view! { <p class="muted deal-note">{text}</p> })}
            {button}
        </section>
    }
    .into_any()
}

/// Looks again, since another tab may have begun it. A first try at a daily deal is that day's.
fn play(deal: &Deal) {
    if let Some(key) = peek_library(|library| library.unfinished_try(deal)) {
        return Route::Game(key.to_string()).go();
    }
    match deal.date().filter(|&date| untrack(|| deal_state(deal.game, date)) == DealState::Fresh) {
        Some(date) => daily::play(deal.game, date),
        None => {
            with_game!(deal.game, G => start::<G>(deal.header(&owner().name), Holding::Everyone, None));
        }
    }
}
