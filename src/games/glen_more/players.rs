//! A strip for each player. On a tablet it also has their territory in small.

use cairn_core::{Game, Seat};
use cairn_games::GameId;
use cairn_glen_more::{Cell, Tile};
use cairn_glen_more_table::{Bounds, ClanSummary, Framing, Tap};
use leptos::html::{Button, Div};
use leptos::prelude::*;

use super::face::{self, kind_name};
use super::pieces::{beside, flag, goods, name, picture};
use super::state::State;
use crate::games::pool::pool;
use crate::games::sketch::{Sketch, sketched};
use crate::games::spoken::speak_later;
use crate::kit::{Emblem, name_with_rung, rival_badge, size_of};
use crate::platform::words::{numeral, say, t};

/// In pixels.
const LARGEST_SMALL_TILE: f32 = 48.0;

pub(super) fn players(state: State) -> AnyView {
    let seats = state.seats();
    view! {
        <section class="gm-players" data-spot="players" data-few=flag(seats.len() <= 3) aria-label=t!("gm-players")>
            {seats.iter().map(|&seat| strip(state, seat)).collect_view()}
        </section>
    }
    .into_any()
}

fn strip(state: State, seat: Seat) -> AnyView {
    let standing = Memo::new(move |_| {
        let mut clan =
            ClanSummary::of(&state.settled.read().game, seat, state.hides_points_of(seat));
        // It would tell what is being counted up.
        clan.projected.take_if(|_| state.session.is_in_suspense());
        clan
    });
    let score = Memo::new(move |_| {
        let standing = standing.read();
        (standing.points, standing.projected, state.settled.read().news.points[seat])
    });
    let owned = Memo::new(move |_| standing.read().goods());
    let cards = Memo::new(move |_| state.settled.read().game.clan(seat).cards);
    let places =
        move || cards.get().iter().map(|card| say(&kind_name(card))).collect::<Vec<_>>().join(", ");
    let has_won = Memo::new(move |_| state.settled.read().game.winners().contains(&seat));
    let is_roomy = Memo::new(move |_| state.layout.get().is_roomy());
    let rung = Memo::new(move |_| state.session.header.read().players[seat.index()].kind.rung());
    let button = NodeRef::<Button>::new();
    Effect::new(move || {
        let (name, standing) =
            (name_with_rung(state.session.ranked_name(seat), rung.get()), standing.get());
        speak_later(move || {
            if let Some(button) = button.try_get_untracked().flatten() {
                let label = t!("gm-strip", name = name, goods = standing.words());
                let _ = button.set_attribute("aria-label", &label);
            }
        });
    });
    view! {
        <button
            type="button"
            class=format!("gm-strip seat-{seat}")
            data-seat=seat.number()
            data-moving=move || flag(state.settled.read().game.next().seat() == Some(seat))
            data-resigned=move || flag(state.settled.read().game.has_resigned(seat))
            data-won=move || flag(has_won.get())
            aria-pressed=move || if state.shown.get() == seat { "true" } else { "false" }
            node_ref=button
            on:click=move |_| state.tap(Tap::Show(seat, None))
        >
            <span class="gm-standing">
                <span class="gm-owner">
                    <Emblem seat /> {sketched(move || name(state, seat))}
                    {rival_badge(rung, GameId::GlenMore)}
                </span>
                {points(score)}
                {sketched(move || goods(owned.get()))}
                <span class="gm-places">{places}</span>
            </span>
            {move || is_roomy.get().then(|| untrack(|| miniature(state, seat)))}
        </button>
    }
    .into_any()
}

/// The points, what they would be at the end, and those gained since the viewer's turn.
fn points(score: Memo<(Option<i16>, Option<i16>, u16)>) -> AnyView {
    let own = move || beside("point", score.get().0.map_or("?".to_owned(), numeral));
    let gained = move || {
        let gained = score.get().2;
        Sketch::new("span", "gm-gained").flag("hidden", gained == 0).text(format!("+{gained}"))
    };
    let projected = move || {
        let total = score.get().1.map(|points| format!(" ≈ {}", numeral(points)));
        Sketch::new("span", "gm-projected")
            .flag("data-none", total.is_none())
            .child(Sketch::new("small", "").text(t!("gm-projected-short")))
            .text(total.unwrap_or_default())
    };
    view! { <span class="gm-points">{sketched(own)}</span> {sketched(gained)} {sketched(projected)} }
        .into_any()
}

fn miniature(state: State, seat: Seat) -> AnyView {
    let frame = NodeRef::<Div>::new();
    let size = size_of(frame, (0.0, 0.0));
    let tiles = Memo::new(move |_| {
        let game = &state.settled.read().game;
        let territory = game.territory(seat);
        territory
            .plots()
            .iter()
            .map(|plot| (territory.cell(plot), territory.tile(plot)))
            .collect::<Vec<_>>()
    });
    let style = move || {
        tiles.read();
        let bounds = Bounds::of_tiles(&state.settled.read_untracked().game, seat);
        let shot = Framing { bounds, size: size.get(), target: 0.0 }.whole();
        let cell = shot.scale.min(LARGEST_SMALL_TILE);
        let [x, y] = [shot.centre.0, shot.centre.1].map(|at| (-(at + 0.5) * cell) as i32);
        format!("width:{0}px;height:{0}px;margin:{y}px {x}px", cell as i32)
    };
    let tile = |&(cell, tile): &(Cell, Tile), is_used: bool| {
        let style = format!("margin:{}00% {}00%", cell.y, cell.x);
        picture(face::tile(tile, true)).with("style", &style).flag("hidden", !is_used)
    };
    view! { <div class="gm-miniature" node_ref=frame><span style=style>{pool(tiles, tile)}</span></div> }.into_any()
}
