//! The Glen More table.

mod board;
mod camera;
mod chain;
mod deed;
mod drag;
pub(crate) mod face;
mod flights;
mod focus;
mod inspect;
mod long_press;
mod market;
mod news;
mod overlay;
mod payment;
mod players;
mod reckoning;
mod rules;
mod scoring;
mod spot;
mod taking;
mod territory;
mod turn;
mod widgets;

use cairn_core::{Game, Message, Options, Seat};
use cairn_glen_more::{Event, GlenMore, Move};
use cairn_glen_more_assist::{automatic_move, words};
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use crate::kit::reference::Folding;
use crate::session::TableGame;
use crate::session::{Session, Slots};
use board::{Board, Selection};
use long_press::LongPress;

impl TableGame for GlenMore {
    fn table(session: Session<Self>, slots: Slots) -> AnyView {
        let board = Board::new(session);
        let by_keyboard = focus::follow_turn(board);
        let long_press = LongPress::new();
        let on_key = move |event: KeyboardEvent| {
            by_keyboard.set_value(true);
            if event.key() == "Escape" {
                board.select(Selection::Nothing);
            }
        };
        view! {
            <div
                class="gm"
                data-phase=move || board.phase_name()
                on:keydown=on_key
                on:pointerdown=move |event| {
                    by_keyboard.set_value(false);
                    long_press.begin(board, &event);
                }
                on:pointermove=move |event| long_press.follow(&event)
                on:pointerup=move |_| long_press.cancel()
                on:pointercancel=move |_| long_press.cancel()
                on:click:capture=move |event| long_press.swallow_click(&event)
                on:contextmenu=move |event| long_press.swallow_menu(&event)
            >
                {chain::chain(board)}
                {territory::territory(board)}
                {turn::turn_panel(board)}
                <div class="gm-market-place">{market::market(board)}</div>
                {players::players(board)}
                {flights::flights(board)}
                <div class="unplaced-slots">{slots.aside} {slots.dock}</div>
                {overlay::overlay(board)}
            </div>
        }
        .into_any()
    }

    fn rules(options: Option<Options>) -> AnyView {
        rules::rules(if options.is_some() { Folding::Closed } else { Folding::Open })
    }

    fn describe(event: &Event, session: Session<Self>) -> Option<Message> {
        let steps = session.steps.read_untracked();
        let mut set_up = steps.iter().take_while(|step| step.mover.is_none());
        if set_up.any(|step| step.events.contains(event)) {
            return None;
        }
        let seats: Vec<Seat> = session.view.read_untracked().players().seats().collect();
        words::event(event, &seats, &|seat| session.name(seat))
    }

    fn describe_turn(view: &Self, moves: &[Move], _: Session<Self>) -> Message {
        words::turn(view, moves)
    }

    fn pause_before(mv: Move, view: &Self, is_mine: bool) -> f32 {
        match mv {
            Move::Draw(_) if view.chain().passed() == 0 => 0.0,
            Move::Draw(_) => 0.5,
            _ if is_mine => 0.0,
            Move::Roll(_) | Move::End => 1.5,
            Move::Take { .. } | Move::Discard(_) => 1.2,
            _ => 0.9,
        }
    }

    fn automatic_move(view: &Self, free_gains: bool) -> Option<Move> {
        automatic_move(view, free_gains)
    }
}
