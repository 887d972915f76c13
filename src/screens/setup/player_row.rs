use cairn_core::{Bot, Name, Player, PlayerKind, Seat};
use leptos::prelude::*;

use crate::kit::Emblem;
use crate::kit::player_name;
use crate::platform::words::{say, t};

/// A seat's name and who plays it. A name that cannot be kept says why, and `on_change` then
/// gets the last one that could.
#[component]
pub(crate) fn PlayerRow(
    seat: Seat,
    player: Player,
    #[prop(into)] on_change: Callback<(Player,)>,
) -> impl IntoView {
    let mut kinds: Vec<_> =
        [Bot::Greedy].into_iter().chain(Bot::LEVELS).map(PlayerKind::Computer).collect();
    kinds.insert(0, PlayerKind::Human);
    if !kinds.contains(&player.kind) {
        kinds.push(player.kind);
    }
    let (name, chosen) = (player.name.as_str().to_owned(), player.kind);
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
        if let Some(kind) = PlayerKind::from_name(&event_target_value(&event)) {
            player.write().kind = kind;
            on_change.run((player.get_untracked(),));
        }
    };
    let option = |kind: PlayerKind| {
        view! {
            <option value=kind.name() selected=kind == chosen>{t!(format!("kind-{}", kind.name()))}</option>
        }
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
                {kinds.into_iter().map(option).collect_view()}
            </select>
            {move || fault.get().map(|fault| view! { <p role="alert">{fault}</p> })}
        </div>
    }
}
