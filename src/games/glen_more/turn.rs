//! The turn panel: what to do next, or what is selected, above the End turn button.

use cairn_core::{Game, message};
use cairn_glen_more::{GlenMore, Move, Phase, Resource, Tile};
use cairn_glen_more_assist::{Offer, closing_moves, offers, points_left, words};
use leptos::prelude::*;

use super::board::{Board, Selection};
use super::deed::{Deed, Shape, named_offer};
use super::face::{card_help, kind_help};
use super::inspect::{self, sale_button};
use super::news::news;
use super::overlay::Overlay;
use super::taking;
use super::widgets::{flag, note, piece, tile_art};
use crate::platform::words::{say, t};
use crate::session::TableGame;

/// How many lines of the log the panel shows while others play.
const RECENT_LINES: usize = 4;

pub(super) fn turn_panel(board: Board) -> AnyView {
    let content = move || {
        let game = board.game.get();
        let selected = match board.selection.get() {
            Selection::Nothing => None,
            Selection::Chain(tile) => Some(taking::chain_tile(board, &game, tile)),
            Selection::Cell(cell) => inspect::placed_tile(board, &game, cell),
            Selection::Card(card) => Some(inspect::card(board, card)),
        };
        selected.unwrap_or_else(|| overview(board, &game))
    };
    let can_end = Memo::new(move |_| board.is_in(Phase::Activate) || board.is_in(Phase::Discarded));
    view! {
        <section class="gm-turn" aria-label=t!("gm-turn")>
            <div class="gm-turn-body" tabindex="0">{content}</div>
            <p class="visually-hidden" role="status">{move || spoken(board)}</p>
            {move || can_end.get().then(|| end_button(board))}
        </section>
    }
    .into_any()
}

/// What the panel says of the selection, for a screen reader whose focus is elsewhere.
fn spoken(board: Board) -> Option<String> {
    let game = board.game.read();
    let territory = game.territory(board.shown.get());
    let help = match board.selection.get() {
        Selection::Nothing => return None,
        Selection::Chain(tile) => kind_help(tile.kind()),
        Selection::Cell(cell) => kind_help(territory.tile(territory.plot_at(cell)?).kind()),
        Selection::Card(card) => card_help(card),
    };
    let mut sentences = vec![say(&help)];
    sentences.extend(board.plan.read().iter().flat_map(|plan| taking::terms(&game, plan)));
    Some(sentences.join(" "))
}

fn prompt(text: String) -> AnyView {
    view! { <h2 class="gm-prompt">{text}</h2> }.into_any()
}

fn overview(board: Board, game: &GlenMore) -> Vec<AnyView> {
    let Some(actor) = board.session.actor.get() else { return watching(board, game) };
    let mut parts = match game.phase() {
        Phase::Take => choosing(board, game),
        Phase::Gain { plot, owed } => gaining(board, game.own().tile(plot), owed),
        _ => activating(board, game),
    };
    if let Some(Move::Sell(resource, cell)) = board.advised.get() {
        parts.splice(1..1, sale_button(board, game, resource, cell));
    }
    if board.shown.get() != actor {
        let back = Deed::new(Shape::Wide, piece("tile"), t!("gm-back-home"));
        parts.insert(1, back.on_press(move || board.visit(actor)));
    }
    parts
}

fn choosing(board: Board, game: &GlenMore) -> Vec<AnyView> {
    let (title, advice) = if game.chain().tiles().any(|tile| game.can_take(tile)) {
        (t!("gm-choose-tile"), None)
    } else if game.must_discard() {
        (t!("gm-choose-discard"), Some(t!("gm-choose-discard-how")))
    } else {
        (t!("gm-choose-sale"), Some(t!("gm-choose-sale-how")))
    };
    let news = news(board, game);
    let advice = advice.or_else(|| news.is_none().then(|| t!("gm-choose-tile-how")));
    [prompt(title)]
        .into_iter()
        .chain(advice.map(|advice| note("muted", advice)))
        .chain(news)
        .collect()
}

fn gaining(board: Board, tile: Tile, owed: u8) -> Vec<AnyView> {
    let choice = |cube: Resource| {
        Deed::new(Shape::Wide, piece(cube.id()), say(&cube.name()))
            .playing(board, vec![Move::Gain(cube)])
    };
    vec![
        prompt(t!("gm-choose-gain", tile = words::tile(tile), count = owed)),
        inspect::resource_row(Resource::ALL.map(choice).into()),
    ]
}

/// The best offer of each tile in reach: the advised one, then trades, then what is free.
fn tile_offers(board: Board, game: &GlenMore) -> Vec<AnyView> {
    let advised = board.advised.get().and_then(|mv| Offer::of(game, vec![mv]));
    let plots = (game.reach() - game.used()).iter();
    let best =
        plots.filter_map(|plot| offers(game, plot, Board::wants_free_gains()).into_iter().next());
    let mut best: Vec<Offer> = best
        .filter(|offer| advised.as_ref().is_none_or(|advised| advised.cell != offer.cell))
        .collect();
    best.sort_by_key(|offer| {
        (offer.moves.len() == 1 && offer.payment.items().is_empty(), offer.sale.coins)
    });
    let button = |offer: Offer| match offer.moves[..] {
        [Move::UseFor(cell, _)] => {
            let choice = message!("gm-choices", count = 1);
            let text = t!("gm-named", name = words::tile(offer.tile), text = choice);
            let deed = Deed::new(Shape::Wide, tile_art(offer.tile, true), text);
            deed.on_press(move || board.select(Selection::Cell(cell)))
        }
        _ => named_offer(board, offer),
    };
    advised
        .map(|offer| named_offer(board, offer))
        .into_iter()
        .chain(best.into_iter().map(button))
        .collect()
}

fn activating(board: Board, game: &GlenMore) -> Vec<AnyView> {
    let deeds = tile_offers(board, game);
    let can_walk = game.steps() > 0 && !game.own().manned().is_empty();
    let title = match (deeds.is_empty(), can_walk) {
        (false, _) => t!("gm-activate"),
        (true, true) => t!("gm-move-people"),
        (true, false) => t!("gm-all-done"),
    };
    let mut parts = vec![prompt(title)];
    parts.extend(deeds);
    if can_walk {
        let how = match game.phase() {
            Phase::Discarded => t!("gm-step-after-discard"),
            _ => t!("gm-steps-how", count = game.steps()),
        };
        parts.push(hint_line("step", how));
    }
    if !(game.activatable() - game.reach()).is_empty() {
        parts.push(hint_line("card", t!("gm-ness-how")));
    }
    parts
}

fn hint_line(id: &str, text: String) -> AnyView {
    view! { <p class="gm-note gm-with-piece">{piece(id)} <span>{text}</span></p> }.into_any()
}

/// While nobody here is to act: the latest lines of the log, or the result.
fn watching(board: Board, game: &GlenMore) -> Vec<AnyView> {
    let session = board.session;
    if game.phase() == Phase::Over {
        let open = move || board.overlay.set(Some(Overlay::Reckoning));
        return vec![
            prompt(super::reckoning::verdict(board, game)),
            Deed::new(Shape::Wide, piece("point"), t!("gm-reckoning")).on_press(open),
        ];
    }
    let steps = session.steps.read();
    let events = steps.iter().flat_map(|step| &step.events).rev();
    let lines = events.filter_map(|event| GlenMore::describe(event, session)).take(RECENT_LINES);
    let title = match game.next().seat() {
        Some(seat) => t!("gm-playing", name = session.name(seat)),
        None => t!("gm-chain-moves"),
    };
    let lines = lines.map(|line| note("gm-recent", say(&line)));
    [prompt(title)].into_iter().chain(lines).collect()
}

fn end_button(board: Board) -> AnyView {
    let unused = move || {
        let game = board.game.get();
        let steps = if game.own().manned().is_empty() { 0 } else { game.steps() };
        let points = points_left(&game);
        let mut left = Vec::new();
        left.extend((points > 0).then(|| message!("gm-points", count = points)));
        left.extend((steps > 0).then(|| message!("gm-steps", count = steps)));
        (!left.is_empty()).then(|| view! { <small>{t!("gm-unused", things = left)}</small> })
    };
    let is_advised = move || board.advised.get() == Some(Move::End);
    let end = move |_| {
        let collects = Board::wants_free_gains() && !is_advised();
        board.play(&closing_moves(&board.game.get_untracked(), collects));
    };
    view! {
        <button type="button" class="button primary gm-end" data-advised=move || flag(is_advised()) on:click=end>
            {t!("gm-end-turn")} " " {unused}
        </button>
    }
    .into_any()
}
