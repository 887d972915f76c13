//! Choosing the seats and options of a new game.

mod options;
mod player_row;

use cairn_core::{Header, MAX_SEATS, Options, Player, PlayerCount, Random, Seat};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

pub(crate) use player_row::PlayerRow;

use crate::kit::{Art, Choice, Icon, Page, Switch};
use crate::platform::random_number;
use crate::platform::settings::change_settings;
use crate::platform::words::t;
use crate::screens::new_game::{computer, create, owner, usual_level};
use crate::session::TableGame;

#[derive(Clone, Copy)]
struct Draft {
    count: RwSignal<usize>,
    /// All five, so that a seat taken away and added again keeps its name.
    players: StoredValue<Vec<Player>>,
    is_shuffled: RwSignal<bool>,
    options: RwSignal<Vec<&'static str>>,
}

pub(crate) fn setup<G: TableGame>() -> AnyView {
    let start = |draft: Draft| {
        let add = |options: Options, name: &&str| options.with::<G>(name).unwrap_or(options);
        let options = draft.options.read().iter().fold(Options::default(), add);
        let header = Header { players: seated_players(draft), options, ..Header::default() };
        if let Some(table) = create::<G>(header, None) {
            table.replace();
        }
    };
    form(G::NAME, G::OPTIONS, G::DEFAULT_OPTIONS, start)
}

/// Also remembers the first person's name and the first level for quick games.
fn seated_players(draft: Draft) -> Vec<Player> {
    let mut players = draft.players.read_value()[..draft.count.get()].to_vec();
    change_settings(|settings| {
        if let Some(person) = players.iter().find(|player| player.kind.bot().is_none()) {
            settings.name = person.name.as_str().to_owned();
        }
        if let Some(bot) = players.iter().find_map(|player| player.kind.bot()) {
            settings.level = bot.name().to_owned();
        }
    });
    if draft.is_shuffled.get() {
        Random::new(random_number()).shuffle(&mut players);
    }
    players
}

fn form(
    game: &'static str,
    options: &'static [&'static str],
    defaults: &'static [&'static str],
    start: fn(Draft),
) -> AnyView {
    let mut players = vec![computer(usual_level()); MAX_SEATS];
    players[0] = owner();
    let draft = Draft {
        count: RwSignal::new(2),
        players: StoredValue::new(players),
        is_shuffled: RwSignal::new(false),
        options: RwSignal::new(defaults.to_vec()),
    };
    let row = move |seat: Seat| {
        let player = draft.players.read_value()[seat.index()].clone();
        let on_change = move |player| draft.players.write_value()[seat.index()] = player;
        view! { <PlayerRow seat player on_change /> }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match document().query_selector("[aria-invalid]") {
            Ok(Some(field)) => drop(field.unchecked_into::<web_sys::HtmlElement>().focus()),
            _ => start(draft),
        }
    };
    view! {
        <Page title=t!("setup-title", game = t!(format!("game-{game}")))>
            <form class="card stack setup" on:submit=submit>
                <Art id=format!("covers.svg#{game}") class="cover" />
                <Choice
                    label=t!("setup-players")
                    options=PlayerCount::ALL.map(|count| count.get().to_string()).to_vec()
                    chosen=Signal::derive(move || draft.count.get() - 2)
                    on_choose=move |place: usize| draft.count.set(PlayerCount::ALL[place].get())
                />
                <For each=move || Seat::ALL[..draft.count.get()].to_vec() key=|seat| *seat children=row />
                <Switch
                    label=t!("setup-shuffle")
                    checked=draft.is_shuffled
                    on_change=move |wanted| draft.is_shuffled.set(wanted)
                />
                {options::options(options, draft.options)}
                <p class="muted">{t!(format!("game-{game}-note"))}</p>
                <button type="submit" class="button primary"><Icon name="play" /> {t!("setup-start")}</button>
            </form>
        </Page>
    }
    .into_any()
}
