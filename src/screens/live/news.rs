//! What a live table has to tell. Each banner lasts as long as it is true, and says what to do.

use cairn_core::Record;
use cairn_live::{Action, Delivery, Freshness, LiveGame, Notice, Reach, Status, Turn, host_of};
use leptos::prelude::*;

use super::invite::send_invitation;
use super::playing::key_of;
use super::table::{LiveTable, name_of, names};
use crate::kit::{Banner, Button};
use crate::platform::dates::day_and_time;
use crate::platform::route::Route;
use crate::platform::words::t;

fn sheet_button(table: LiveTable, label: String) -> AnyView {
    view! { <Button label on_press=move || table.is_sheet_open.set(true) /> }.into_any()
}

/// Whether the computer now has the seat of the person of this `name`.
fn is_computers(status: &Status, name: &str) -> bool {
    let mut players = status.places().iter().map(|place| &place.player);
    !name.is_empty() && players.any(|player| !player.is_person() && player.given_name() == name)
}

/// Why no relay carries the table, naming those that answer and do not keep it.
pub(super) fn outage(status: &Status) -> Option<String> {
    matches!(status.delivery, Delivery::Offline { .. }).then_some(())?;
    let relays = status.relays.iter();
    let unwilling = relays
        .filter(|relay| matches!(relay.reach, Some(Reach::Refusing(_) | Reach::KeepsNothing)));
    let hosts: Vec<&str> = unwilling.map(|relay| host_of(&relay.address)).collect();
    Some(match hosts.len() {
        0 => t!("live-offline"),
        count => t!("live-not-kept", count = count, relays = hosts),
    })
}

#[derive(Clone, PartialEq)]
enum Trouble {
    /// With whether it is this device's turn, so that it is said again for each move that cannot leave.
    Outage(String, bool),
    Stragglers(Vec<String>),
    Stale(Option<u64>),
}

pub(super) fn connection(table: LiveTable, by_link: Callback<()>) -> AnyView {
    let trouble = table.memo(|status| {
        let standing = &status.standing;
        if matches!(standing.turn, Turn::Over { .. }) && !standing.is_unsent
            || !status.unnamed_relays().is_empty()
        {
            return None;
        }
        match (outage(status), standing.freshness) {
            (Some(cause), _) => Some(Trouble::Outage(cause, standing.turn.is_mine())),
            (_, Freshness::AsOf(_)) if !status.is_caught_up || standing.is_unsent => None,
            (_, Freshness::AsOf(_)) if !status.stragglers.is_empty() => {
                Some(Trouble::Stragglers(names(status, &status.stragglers)))
            }
            (_, Freshness::AsOf(time)) => Some(Trouble::Stale(time)),
            _ => None,
        }
    });
    let invite =
        move |label| view! { <Button label on_press=move || send_invitation(table) /> }.into_any();
    let banner = move |trouble| {
        let (text, button) = match trouble {
            Trouble::Outage(cause, true) => (
                t!("live-outage-own-turn", cause = cause),
                sheet_button(table, t!("live-relays-short")),
            ),
            Trouble::Outage(cause, false) => {
                let send =
                    view! { <Button class="primary" label=t!("send-link") on_press=by_link /> };
                (
                    t!("live-outage", cause = cause),
                    (send, sheet_button(table, t!("live-relays-short"))).into_any(),
                )
            }
            Trouble::Stragglers(names) => {
                (t!("live-stragglers", names = names), invite(t!("live-invite")))
            }
            Trouble::Stale(Some(time)) => {
                (t!("live-stale", time = day_and_time(time)), invite(t!("live-nudge")))
            }
            Trouble::Stale(None) => (t!("live-stale-ever"), invite(t!("live-nudge"))),
        };
        view! { <Banner text closable=true>{button}</Banner> }
    };
    (move || trouble.get().map(banner)).into_any()
}

/// Points to the questions in the table's sheet, which have more to say than a banner can.
pub(super) fn asked(table: LiveTable) -> AnyView {
    let text = table.memo(|status| match &status.unnamed_server {
        _ if !status.unnamed_relays().is_empty() => Some(t!("live-relay-is-new")),
        Some((seat, _)) => Some(t!("live-call-is-asked", names = names(status, &[*seat]))),
        None => None,
    });
    let banner = move |text| view! { <Banner text closable=true>{sheet_button(table, t!("live-answer"))}</Banner> };
    (move || text.get().map(banner)).into_any()
}

pub(super) fn rematch_banner(on_press: Callback<()>) -> AnyView {
    view! { <Banner text=t!("live-rematch-begun")><Button icon="rematch" label=t!("live-join-rematch") on_press /></Banner> }.into_any()
}

pub(super) fn notices<G: LiveGame>(table: LiveTable) -> AnyView {
    let variant =
        |link: &str| Some(Route::Game(key_of(&Record::<G>::read_link(link).ok()?).to_string()));
    notices_with(table, variant)
}

/// `variant` finds the save of a game that has lost to the table's.
pub(super) fn notices_with(table: LiveTable, variant: fn(&str) -> Option<Route>) -> AnyView {
    let seats = move || {
        (table.status.read_untracked().game_number > 0).then(|| sheet_button(table, t!("seats")))
    };
    let banner = move |notice: Notice| {
        let (text, button) = match &notice {
            Notice::Variant(link) => {
                let open = |save: Route| {
                    view! { <a class="button" href=save.href()>{t!("live-open-variant")}</a> }
                        .into_any()
                };
                (t!("live-variant"), variant(link).map(open))
            }
            Notice::SeatLost(name) if is_computers(&table.status.read_untracked(), name) => {
                (t!("live-seat-to-computer"), seats())
            }
            Notice::SeatLost(name) if name.is_empty() => (t!("live-own-seat-lost"), seats()),
            Notice::SeatLost(name) => (t!("live-seat-lost", name = name.as_str()), seats()),
            &Notice::SeatShared(chair) => {
                let keep = view! { <Button label=t!("live-only-here") on_press=move || table.act(Action::PlayOnlyHere(chair)) /> };
                (t!("live-seat-shared"), Some(keep.into_any()))
            }
            Notice::Removed => (t!("live-removed"), None),
            Notice::MissedStart => (t!("live-missed-start"), seats()),
            Notice::CameLate => (t!("live-came-late"), seats()),
            Notice::UndoLapsed => (t!("live-undo-lapsed"), None),
            &Notice::Hint(chair) => {
                let status = table.status.read_untracked();
                let place = status.places().iter().find(|place| place.chair == chair);
                (t!("live-hint-taken", name = place.map(name_of).unwrap_or_default()), None)
            }
        };
        view! {
            <Banner text>
                {button}
                <Button label=t!("live-understood") on_press=move || table.act(Action::Dismiss(notice.clone())) />
            </Banner>
        }
    };
    let (notices, needs_update) =
        (table.memo(|status| status.notices.clone()), table.memo(|status| status.needs_update));
    view! {
        {move || needs_update.get().then(|| view! { <Banner text=t!("live-needs-update") closable=true /> })}
        {move || notices.get().into_iter().map(banner).collect_view()}
    }
    .into_any()
}
