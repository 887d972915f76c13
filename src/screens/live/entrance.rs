//! What comes before any connection: a name, and what the relays will see.

use cairn_core::{Name, Options, Seat};
use cairn_games::GameId;
use cairn_live::host_of;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::kit::{Art, Button, Icon, Page, own_rules};
use crate::platform::route::Route;
use crate::platform::words::t;
use crate::screens::library::game_title;
use crate::screens::naming::{name_field, remember};
use crate::screens::new_game::owner;

#[derive(Clone, PartialEq)]
pub(super) enum Purpose {
    Host,
    /// A saved game, whose people have their names already.
    GoOn,
    /// With the name of whoever has sent the invitation, which may be empty, and what it
    /// [tells of the rules](cairn_live::Invitation::own_rules).
    Join(Name, Option<Option<Options>>),
}

#[component]
pub(super) fn Entrance(
    game: GameId,
    purpose: Purpose,
    addresses: Vec<String>,
    /// Gets the name of whoever wants a seat, or none for a device that only shows the table.
    on_enter: Callback<Option<Name>>,
) -> impl IntoView {
    let hosts: Vec<String> = addresses.iter().map(|address| host_of(address).to_owned()).collect();
    let name = RwSignal::new(Ok(owner().name));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Ok(name) = name.get_untracked() {
            remember(&name);
            on_enter.run(Some(name));
        }
    };
    let (lead, action) = match &purpose {
        Purpose::Host => (t!("live-host-lead"), t!("live-open")),
        Purpose::GoOn => (t!("live-go-on-lead"), t!("live-open")),
        Purpose::Join(inviter, _) if inviter.as_str().is_empty() => {
            (t!("live-join-lead", game = game_title(game)), t!("live-sit-down"))
        }
        Purpose::Join(inviter, _) => (
            t!("live-invited-by", name = inviter.as_str(), game = game_title(game)),
            t!("live-sit-down"),
        ),
    };
    let is_guest = matches!(purpose, Purpose::Join(..));
    let own_rules = match purpose {
        Purpose::Join(_, Some(options)) => Some(told_rules(game, options)),
        _ => None,
    };
    let is_new = purpose != Purpose::GoOn;
    let field = move || {
        view! {
            <label class="name-field">
                {t!("name-yours")}
                {name_field(owner().name, Callback::new(move |typed| name.set(typed)), Callback::new(|_| ()))}
            </label>
        }
    };
    view! {
        <Page title=t!("live-title", game = game_title(game))>
            <form class="card stack live-entrance" on:submit=submit>
                <Art id=format!("covers.svg#{}", game.name()) class="cover" />
                <p><strong>{lead}</strong></p>
                {is_guest.then(|| view! { <p class="muted">{t!(format!("game-{}-blurb", game.name()))}</p> })}
                {own_rules}
                {is_new.then(field)}
                <p class="muted live-privacy">
                    {t!("live-privacy", relays = hosts)} " "
                    {(!is_guest).then(|| view! { <a href=Route::Settings.href()>{t!("live-choose-relays")}</a> })}
                </p>
                <button type="submit" class="button primary"><Icon name="play" /> {action}</button>
                {is_new.then(|| view! { <Button icon="eye" label=t!("live-watch") on_press=move || on_enter.run(None) /> })}
                {is_guest.then(|| learning(game))}
            </form>
        </Page>
    }
}

/// Who sits where is not known before connecting, so a head start is told by its seat.
fn told_rules(game: GameId, options: Option<Options>) -> AnyView {
    let seat = |seat: Seat| t!("seat-number", seat = seat.number());
    match options.and_then(|options| own_rules::in_full(game, options, &seat)) {
        Some(rules) => view! { {rules} <small>{t!("own-rules-when-invited")}</small> }.into_any(),
        None => view! { <p class="own-rules">{t!("own-rules-untold")}</p> }.into_any(),
    }
}

/// For somebody who is new to the game. Back leads to the table again.
pub(super) fn learning(game: GameId) -> AnyView {
    let name = || game.name().to_owned();
    view! {
        <div class="live-buttons">
            <a class="button quiet" href=Route::Learn(name()).href()><Icon name="learn" /> {t!("home-learn")}</a>
            <a class="button quiet" href=Route::Rules(name()).href()><Icon name="rules" /> {t!("rules")}</a>
        </div>
    }
    .into_any()
}
