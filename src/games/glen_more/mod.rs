//! The Glen More table. `layout` joins its parts, and each part draws what the crate
//! `cairn-glen-more-table` works out for it.

mod camera;
mod cells;
mod chain;
mod desk;
mod drag;
mod ending;
mod explain;
mod face;
mod flights;
mod focus;
mod layout;
mod market;
mod payment;
mod pieces;
mod players;
mod pointer;
mod reckoning;
mod rules;
mod scoring;
mod sheets;
mod state;
mod study;
mod territory;

use cairn_core::{Game, Message, Options, Seat};
use cairn_glen_more::{Event, GlenMore, Move};
use cairn_glen_more_table::{automatic_move, pause_before, warning};
use leptos::prelude::*;

pub(super) use self::ending::territory_of;
use crate::kit::reference::Folding;
use crate::session::{Session, Slots, TableGame};

impl TableGame for GlenMore {
    fn table(session: Session<Self>, slots: Slots) -> AnyView {
        super::sound::chime_at_turn(session);
        layout::table(session, slots)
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
        cairn_glen_more_table::describe(event, &seats, &|seat| session.name(seat))
    }

    fn exhibit(piece: &str) -> Option<AnyView> {
        study::exhibit(piece)
    }

    fn pause_before(mv: Move, view: &Self, is_mine: bool) -> f32 {
        pause_before(mv, view, is_mine)
    }

    fn keeps_suspense(events: &[Event], _is_watched: bool) -> bool {
        events.iter().any(|event| matches!(event, Event::Scored(_)))
    }

    fn automatic_move(view: &Self, free_gains: bool) -> Option<Move> {
        automatic_move(view, free_gains)
    }

    fn warning(view: &Self, moves: &[Move]) -> Option<Message> {
        warning(view, moves)
    }
}
