//! A game's map, with its twelve stops.

use cairn_core::Rung;
use cairn_games::GameId;
use cairn_progress::{Beaten, Road, Stop};
use leptos::html::Ol;
use leptos::prelude::*;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use super::stars::{star, stars};
use super::stop::{beaten_text, stop_sheet};
use super::{NextStep, next_step, stop_route};
use crate::kit::{Icon, Page, portrait};
use crate::platform::boot::own_file;
use crate::platform::paint::after_paint;
use crate::platform::route::Route;
use crate::platform::storage::journal;
use crate::platform::words::t;
use crate::screens::library::game_title;
use crate::screens::naming::Naming;

/// Where `scenery/GAME-map.svg` has each stop, in hundredths: across and down on its tall map, and
/// then on its wide one.
#[rustfmt::skip]
fn places(game: GameId) -> [[u8; 4]; 12] {
    match game {
        GameId::GlenMore => [
            [20, 90, 8, 83], [66, 89, 25, 86], [82, 76, 42, 82], [42, 74, 59, 86],
            [17, 62, 76, 83], [57, 60, 91, 70], [83, 49, 75, 56], [45, 46, 56, 57],
            [17, 36, 36, 54], [57, 32, 17, 45], [82, 22, 39, 29], [47, 12, 63, 15],
        ],
        GameId::Moai => [
            [50, 87, 32, 78], [22, 77, 15, 66], [19, 61, 14, 40], [21, 45, 28, 24],
            [24, 29, 47, 18], [46, 16, 66, 20], [76, 24, 84, 31], [81, 40, 86, 58],
            [80, 56, 72, 76], [78, 73, 53, 79], [50, 68, 38, 54], [50, 47, 57, 43],
        ],
    }
}

pub(super) fn page(game: GameId, stop: Option<u8>) -> AnyView {
    let road = Memo::new(move |_| Road::of(&journal(), game));
    let open = RwSignal::new(stop.and_then(Rung::new));
    // Back from a game then returns to its stop.
    Effect::new(move || match open.get() {
        Some(rival) => stop_route(game, rival).note(),
        None => Route::Journey(game.name().to_owned()).note(),
    });
    let (list, naming) = (NodeRef::<Ol>::new(), Naming::default());
    let in_view = open.get_untracked().unwrap_or(road.read_untracked().next.rival);
    list.on_load(move |list| {
        after_paint(move || {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Center);
            let stop = list.query_selector(&format!("li:nth-child({})", in_view.number()));
            if let Ok(Some(stop)) = stop {
                stop.scroll_into_view_with_scroll_into_view_options(&options);
            }
        });
    });
    let markers = move || {
        let road = road.read();
        let marker = |(stop, place)| marker(stop, place, road.next.rival, open);
        road.stops.iter().zip(places(game)).map(marker).collect::<Vec<_>>()
    };
    let scenery = format!("url({})", own_file(&format!("scenery/{}-map.svg", game.name())));
    let title = t!(format!("journey-title-{}", game.name()));
    view! {
        <div class="journey">
            <Page title>
                {ways(game)}
                <ol class="journey-map" aria-label=t!("journey-stops") style:background-image=scenery node_ref=list>
                    {markers}
                </ol>
            </Page>
            {foot(game, road, open)}
            {move || open.get().map(|rival| untrack(|| stop_sheet(game, road, rival, open, naming)))}
            {naming.question()}
        </div>
    }
    .into_any()
}

/// To the other game's map, and to the achievements.
fn ways(game: GameId) -> AnyView {
    let other = |other: GameId| {
        let href = Route::Journey(other.name().to_owned()).href();
        view! { <a class="button journey-other" href=href><Icon name="map" /> {game_title(other)}</a> }
    };
    view! {
        <div class="journey-ways">
            {GameId::ALL.into_iter().filter(|&it| it != game).map(other).collect::<Vec<_>>()}
            <a class="button" href=Route::Achievements.href() aria-label=t!("achievements-title")>
                <Icon name="trophy" /> <span>{t!("achievements-title")}</span>
            </a>
        </div>
    }
    .into_any()
}

fn marker(stop: &Stop, place: [u8; 4], next: Rung, open: RwSignal<Option<Rung>>) -> AnyView {
    let (rival, (earned, of), [x, y, wide_x, wide_y]) = (stop.rival, stop.stars(), place);
    let label = [
        t!("journey-stop", number = rival.number(), name = rival.character()),
        beaten_text(stop.beaten),
        t!("journey-stars", count = earned, of = of),
    ];
    let class = match stop.beaten {
        Beaten::NotYet => "stop",
        Beaten::WithHelp => "stop is-beaten with-help",
        Beaten::Fairly => "stop is-beaten",
    };
    let row = |(_, best): &(_, Option<u8>)| stars(best.unwrap_or(0).into(), 3);
    view! {
        <li style=format!("--x:{x}%;--y:{y}%;--wide-x:{wide_x}%;--wide-y:{wide_y}%")>
            <button
                type="button"
                class=class
                aria-label=label.join(". ")
                aria-haspopup="dialog"
                aria-current=(rival == next).then_some("step")
                on:click=move |_| open.set(Some(rival))
            >
                {portrait(rival)}
                <span class="stop-seal"><Icon name="check" /></span>
                <span class="stop-plate">
                    <b><small>{rival.number().to_string()}</small> " " {rival.character()}</b>
                    <span>{stop.challenges.iter().map(row).collect::<Vec<_>>()}</span>
                </span>
            </button>
        </li>
    }
    .into_any()
}

/// It stays in view: how far the person has come, and the next step.
fn foot(game: GameId, road: Memo<Road>, open: RwSignal<Option<Rung>>) -> AnyView {
    let step = Memo::new(move |_| next_step(game));
    let totals = move || {
        let road = road.read();
        let ((earned, of), beaten, rivals) = (road.stars(), road.rivals_beaten(), road.stops.len());
        view! {
            <span role="img" aria-label=t!("journey-stars", count = earned, of = of)>{star(true)} {format!("{earned}/{of}")} <small>{t!("journey-total-stars")}</small></span>
            <span role="img" aria-label=t!("journey-rivals", count = beaten, of = rivals)><Icon name="check" /> {format!("{beaten}/{rivals}")} <small>{t!("journey-total-rivals")}</small></span>
        }
    };
    let words = move || {
        let NextStep { rung, title, detail, .. } = step.get();
        view! { {portrait(rung)} <span><b>{t!("ladder-next", name = title)}</b> " " <small>{detail}</small></span> }
    };
    view! {
        <aside class="journey-foot" aria-label=t!("journey-standing")>
            <p class="journey-totals">{totals}</p>
            <button type="button" class="button primary journey-next" on:click=move |_| open.set(Some(step.read_untracked().rung))>
                {words}
            </button>
        </aside>
    }
    .into_any()
}
