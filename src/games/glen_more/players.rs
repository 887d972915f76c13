//! A strip for each player, the buttons that unfold the market and the scores, and the log.

use cairn_core::{Seat, message};
use cairn_glen_more::{Area, Clan, Phase, Resource};
use cairn_glen_more_assist::words;
use leptos::prelude::*;

use super::board::Board;
use super::overlay::Overlay;
use super::widgets::{amount, flag, piece};
use crate::kit::{Emblem, Icon};
use crate::platform::words::t;
use crate::table::log;

pub(super) fn players(board: Board) -> AnyView {
    view! {
        <section class="gm-players" aria-label=t!("gm-players")>
            <div class="gm-strips" data-spot="players">
                {board.seats().into_iter().map(|seat| strip(board, seat)).collect_view()}
            </div>
            <button
                type="button"
                class="gm-unfold gm-market-button"
                data-spot="market"
                on:click=move |_| board.overlay.set(Some(Overlay::Market))
            >
                <Icon name="market" />
                <small>{t!("gm-market")}</small>
            </button>
            {countdown(board)}
            <div class="gm-log">{log(board.session)}</div>
        </section>
    }
    .into_any()
}

fn strip(board: Board, seat: Seat) -> AnyView {
    let session = board.session;
    let clan = Memo::new(move |_| *board.game.read().clan(seat));
    let points = Memo::new(move |_| (!board.hides_points_of(seat)).then(|| clan.read().points));
    let gained = Memo::new(move |_| board.news.read().points[seat]);
    view! {
        <button
            type="button"
            class=format!("gm-strip seat-{seat}")
            data-seat=seat.number()
            data-moving=move || flag(session.next.get().seat() == Some(seat))
            aria-pressed=move || (board.shown.get() == seat).to_string()
            aria-label=move || label(session.name(seat), &clan.read(), points.get())
            on:click=move |_| board.visit(seat)
        >
            <span class="gm-name"><Emblem seat /> <b>{move || session.name(seat)}</b></span>
            <span class="gm-score">
                {move || (gained.get() > 0).then(|| view! { <small>{format!("+{}", gained.get())}</small> })}
                {move || amount("point", points.get().map_or("?".to_owned(), |points| points.to_string()))}
            </span>
            {goods(board, seat)}
        </button>
    }
    .into_any()
}

/// What a seat has, in pieces. Its strip says the same in words.
pub(super) fn goods(board: Board, seat: Seat) -> AnyView {
    let count = move |id: &'static str, read: Box<dyn Fn(&Clan) -> u16 + Send + Sync>| {
        let count = Memo::new(move |_| read(board.game.read().clan(seat)));
        view! {
            <span class="gm-amount" data-piece=id data-none=move || flag(count.get() == 0)>
                {piece(id)} {move || count.get()}
            </span>
        }
    };
    let cubes =
        Resource::ALL.map(|cube| count(cube.id(), Box::new(move |clan| clan.cubes[cube].into())));
    let others = [
        count("coin", Box::new(|clan| clan.coins.into())),
        count("barrel", Box::new(|clan| clan.barrels)),
        count("chieftain", Box::new(|clan| Area::Chieftains.count(clan))),
        count("card", Box::new(|clan| clan.cards.count().into())),
        count("tile", Box::new(|clan| clan.plots.len() as u16)),
    ];
    view! {
        <span class="gm-goods" aria-hidden="true">
            <span class="gm-counts">{others}</span>
            <span class="gm-stock">{cubes}</span>
        </span>
    }
    .into_any()
}

fn label(name: String, clan: &Clan, points: Option<i16>) -> String {
    let mut goods = vec![
        points.map_or(message!("gm-points-hidden"), |count| message!("gm-points", count = count)),
        message!("gm-coins", count = clan.coins),
        message!("gm-barrels", count = clan.barrels),
        message!("gm-chieftains", count = clan.chieftains),
        message!("gm-tams", count = clan.tams),
        message!("gm-cards", count = clan.cards.count()),
        message!("gm-tiles", count = clan.plots.len()),
    ];
    goods.extend(words::cubes(clan.cubes));
    t!("gm-strip", name = name, goods = goods)
}

/// How many draws are left before the next scoring. It opens the scores and the tiles to come.
fn countdown(board: Board) -> AnyView {
    let stacks = Memo::new(move |_| {
        let game = board.game.read();
        (game.phase() != Phase::Over).then(|| game.stacks())
    });
    let text = Memo::new(move |_| match stacks.get() {
        Some(stacks) => {
            t!("gm-until-scoring", count = stacks.until_scoring(), number = stacks.next_scoring())
        }
        None => t!("gm-reckoning"),
    });
    let open = move |_| {
        let is_over = stacks.get_untracked().is_none();
        board.overlay.set(Some(if is_over { Overlay::Reckoning } else { Overlay::Outlook }));
    };
    view! {
        <button
            type="button"
            class="gm-unfold gm-countdown"
            data-spot="scoring"
            aria-label=move || text.get()
            on:click=open
        >
            <Icon name="trophy" />
            <small>{move || stacks.get().map(|stacks| amount("tile", stacks.until_scoring()))}</small>
            <span>{move || text.get()}</span>
        </button>
    }
    .into_any()
}
