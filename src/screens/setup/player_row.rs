use cairn_core::{Bot, Name, Player, PlayerKind, Seat};
use leptos::prelude::*;

use crate::kit::{Emblem, player_name};
use crate::platform::words::{say, t};

/// The choice of a person elsewhere, beside the names of [`PlayerKind`].
const FRIEND: &str = "friend";

/// A seat's name and who plays it. A name that cannot be kept says why, and `on_change` then
/// gets the last one that could.
#[component]
pub(crate) fn PlayerRow(
    seat: Seat,
    player: Player,
    #[prop(into)] on_change: Callback<(Player,)>,
    #[prop(optional)] is_elsewhere: bool,
    /// With it, a person may be elsewhere. It learns whether they are, after `on_change` has run.
    #[prop(optional, into)]
    on_move: Option<Callback<(bool,)>>,
) -> impl IntoView {
    let mut kinds: Vec<_> =
        [Bot::Greedy].into_iter().chain(Bot::LEVELS).map(PlayerKind::Computer).collect();
    if player.kind != PlayerKind::Human && !kinds.contains(&player.kind) {
        kinds.push(player.kind);
    }
    let is_friend = is_elsewhere && player.kind == PlayerKind::Human;
    let (name, chosen) =
        (player.name.as_str().to_owned(), if is_friend { FRIEND } else { player.kind.name() });
    let player = RwSignal::new(player);
    let fault = RwSignal::new(None::<String>);
    let rename = move |event| {
        let name = Name::new(&event_target_value(&event));
        fault.set(name.as_ref().err().map(say));
        if let Ok(name) = name {
            player.write().name = name;
            on_change.run((player.get_untracked(),));
        }
    };
    let hand_over = move |event| {
        let choice = event_target_value(&event);
        player.write().kind = PlayerKind::from_name(&choice).unwrap_or(PlayerKind::Human);
        on_change.run((player.get_untracked(),));
        if let Some(on_move) = on_move.filter(|_| player.read_untracked().kind == PlayerKind::Human)
        {
            on_move.run((choice == FRIEND,));
        }
    };
    let option = move |value: &'static str| {
        view! { <option value=value selected=value == chosen>{t!(format!("kind-{value}"))}</option> }
    };
    let unnamed =
        move || player_name(Some(&Player { name: Name::default(), ..player.get() }), seat);
    view! {
        <div class="player-row">
            <Emblem seat />
            <input
                type="text"
                value=name
                placeholder=unnamed
                autocomplete="off"
                aria-label=t!("setup-name", seat = seat.number())
                aria-invalid=move || fault.read().is_some().then_some("true")
                on:input=rename
            />
            <select aria-label=t!("setup-kind", seat = seat.number()) on:change=hand_over>
                {option(PlayerKind::Human.name())}
                {on_move.map(|_| option(FRIEND))}
                <optgroup label=t!("setup-computer")>{kinds.into_iter().map(|kind| option(kind.name())).collect_view()}</optgroup>
            </select>
            {move || fault.get().map(|fault| view! { <p role="alert">{fault}</p> })}
        </div>
    }
}
