//! The computer's characters, wherever they are shown.

use cairn_core::{Name, Player, PlayerKind, Rung};
use cairn_games::GameId;
use leptos::prelude::*;

use crate::platform::boot::own_file;
use crate::platform::words::{say, t};

/// As decoration. The portraits are a file of their own, so that the start page does not wait.
pub(crate) fn portrait(rung: Rung) -> AnyView {
    let style =
        format!("background-image:url({});--place:{}", own_file("portraits.svg"), rung.index());
    view! { <span class="portrait" style=style /> }.into_any()
}

/// The face of the rival called `name`, and what it says, if it speaks.
pub(crate) fn speech(rung: Rung, name: String, line: Option<String>) -> AnyView {
    let bubble = |line: String| {
        let spoken = t!("banter-spoken", name = name, line = line.as_str());
        view! { <p><span aria-hidden="true">{line}</span><span class="visually-hidden">{spoken}</span></p> }
    };
    view! { <div class="speech">{portrait(rung)} {line.map(bubble)}</div> }.into_any()
}

/// `Rung 3`, and the level that it is, if it is one.
pub(crate) fn rung_title(rung: Rung) -> String {
    let title = t!("ladder-rung", number = usize::from(rung.number()));
    match rung.level() {
        Some(level) => format!("{title} ({})", t!(format!("kind-{level}"))),
        None => title,
    }
}

/// Its rung and its rating.
pub(crate) fn rung_strength(rung: Rung, game: GameId) -> String {
    t!("ladder-strength", rung = rung_title(rung), rating = game.rating_of(rung).to_string())
}

/// Its portrait beside `heading`, how strong it is and how it plays.
pub(crate) fn rival_card(rung: Rung, game: GameId, heading: Option<String>) -> AnyView {
    view! {
        <div class="rival">
            {portrait(rung)}
            <div>
                {heading.map(|heading| view! { <strong>{heading}</strong> })}
                <small>{t!("setup-computer")} " · " {rung_strength(rung, game)}</small>
                {say(&game.description_of(rung))}
            </div>
        </div>
    }
    .into_any()
}

/// A small portrait and the rung's number, to stand beside a name. Nothing unless a rung plays.
pub(crate) fn rival_badge(rung: Memo<Option<Rung>>, game: GameId) -> AnyView {
    let badge = move |rung: Rung| {
        let title = format!("{}. {}", rung_strength(rung, game), say(&game.description_of(rung)));
        view! { <span class="rival-badge" title=title>{portrait(rung)} <span>{rung.number()}</span></span> }
    };
    (move || rung.get().map(badge)).into_any()
}

/// `name`, and for a screen reader what [`rival_badge`] shows.
pub(crate) fn name_with_rung(name: String, rung: Option<Rung>) -> String {
    match rung {
        Some(rung) => t!("ladder-spoken", name = name, number = usize::from(rung.number())),
        None => name,
    }
}

/// The options of a `<select>` of computer players. A baseline is one only if `player` is it.
pub(crate) fn rival_options(player: &Player) -> AnyView {
    let option = |value: String, text: String, is_chosen: bool| {
        view! { <option value=value selected=is_chosen>{text}</option> }
    };
    let chosen = player.kind.rung();
    let rung = |rung: Rung| {
        let text = format!("{} · {}", rung.number(), rung.character());
        match rung.level() {
            Some(level) => {
                let text = format!("{text} ({})", t!(format!("kind-{level}")));
                option(level.to_string(), text, chosen == Some(rung))
            }
            None => option(rung.to_string(), text, chosen == Some(rung)),
        }
    };
    let baseline = player.kind.bot().filter(|_| chosen.is_none());
    let baseline = baseline.map(|name| option(name.to_string(), t!(format!("kind-{name}")), true));
    Rung::all().map(rung).chain(baseline).collect_view().into_any()
}

/// Who an option of a `<select>` of players stands for. Any but a computer's is a person.
pub(crate) fn chosen_player(option: &str, name: Name) -> Player {
    Player::new(PlayerKind::from_name(option).unwrap_or(PlayerKind::Human), name)
}

/// The option that stands for `player`.
pub(crate) fn player_option(player: &Player) -> String {
    player.kind.rung().map_or(player.kind.to_string(), |rung| rung.to_string())
}
