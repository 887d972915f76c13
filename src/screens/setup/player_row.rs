use cairn_core::{Name, Player, PlayerKind, Seat};
use cairn_games::GameId;
use leptos::prelude::*;

use crate::kit::{Emblem, chosen_player, player_name, player_option, rival_card, rival_options};
use crate::platform::words::{say, t};

/// The choice of a person elsewhere, beside the names of [`PlayerKind`] and [`Rung`].
const FRIEND: &str = "friend";

/// A seat's name and who plays it. A name that cannot be kept says why, and `on_change` then
/// gets the last one that could.
#[component]
pub(crate) fn PlayerRow(
    game: GameId,
    seat: Seat,
    player: Player,
    #[prop(into)] on_change: Callback<(Player,)>,
    is_elsewhere: bool,
    /// Who cannot have this seat: a person here, one elsewhere, the computer.
    #[prop(into, default = Signal::stored([false; 3]))]
    barred: Signal<[bool; 3]>,
    /// Learns whether a person is elsewhere, after `on_change` has run.
    #[prop(into)]
    on_move: Callback<(bool,)>,
) -> impl IntoView {
    let (is_person, rivals) = (player.kind == PlayerKind::Human, rival_options(&player));
    let first_name = player.given_name().to_owned();
    let name = StoredValue::new(Name::new(&first_name).unwrap_or_default());
    let choice = RwSignal::new(player_option(&player));
    let report =
        move || on_change.run((chosen_player(&choice.read_untracked(), name.get_value()),));
    let unnamed = Memo::new(move |_| chosen_player(&choice.read(), Name::default()));
    let fault = RwSignal::new(None::<String>);
    let rename = move |event| {
        let typed = Name::new(&event_target_value(&event));
        fault.set(typed.as_ref().err().map(say));
        if let Ok(typed) = typed {
            name.set_value(typed);
            report();
        }
    };
    let hand_over = move |event| {
        choice.set(event_target_value(&event));
        report();
        if unnamed.read_untracked().kind == PlayerKind::Human {
            on_move.run((choice.read_untracked() == FRIEND.to_owned(),));
        }
    };
    let person = move |value: &'static str, is_chosen: bool, place: usize| {
        view! { <option value=value selected=is_person && is_chosen disabled=move || barred.get()[place]>{t!(format!("kind-{value}"))}</option> }
    };
    view! {
        <div class="player-row">
            <Emblem seat />
            <input
                type="text"
                value=first_name
                placeholder=move || player_name(Some(&unnamed.read()), seat)
                autocomplete="off"
                aria-label=t!("setup-name", seat = seat.number())
                aria-invalid=move || fault.read().is_some().then_some("true")
                on:input=rename
            />
            <select aria-label=t!("setup-kind", seat = seat.number()) on:change=hand_over>
                {person("human", !is_elsewhere, 0)}
                {person(FRIEND, is_elsewhere, 1)}
                <optgroup label=t!("setup-computer") disabled=move || barred.get()[2]>{rivals}</optgroup>
            </select>
            {move || fault.get().map(|fault| view! { <p role="alert">{fault}</p> })}
            {move || unnamed.read().kind.rung().map(|rung| rival_card(rung, game, None))}
        </div>
    }
}
