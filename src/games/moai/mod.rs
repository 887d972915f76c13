//! Moai's table. It sees the viewer's view alone, so no rival's secret can reach the page.

mod controls;
mod desk;
mod explain;
pub(crate) mod face;
mod flights;
mod island;
mod keys;
mod layout;
mod pieces;
mod players;
mod reckoning;
mod reveal;
mod round;
mod rules;
mod scenery;
mod shore;
mod study;
mod tray;

use cairn_core::{Message, Options};
use cairn_moai::{Event, Moai, Move, View};
use cairn_moai_table::{Reveal, idle_answer, is_idle_question};
use leptos::prelude::*;

use self::controls::Controls;
pub(super) use self::reckoning::statues_in_row;
use crate::kit::reference::Folding;
use crate::session::TableGame;
use crate::session::{Session, Slots};

impl TableGame for Moai {
    const DEFAULT_OPTIONS: &'static [&'static str] = &["standard"];

    fn table(session: Session<Self>, slots: Slots) -> AnyView {
        super::sound::chime_at_turn(session);
        layout::layout(Controls::new(session), slots)
    }

    fn rules(options: Option<Options>) -> AnyView {
        options.map_or_else(rules::rules_of_any_numbers, |options| {
            rules::rules(options, Folding::Closed)
        })
    }

    fn describe(event: &Event, session: Session<Self>) -> Option<Message> {
        cairn_moai_table::describe(event, &|seat| session.name(seat))
    }

    fn exhibit(piece: &str) -> Option<AnyView> {
        study::exhibit(piece)
    }

    fn secrets(session: Session<Self>) -> AnyView {
        study::secrets(session)
    }

    fn pause_before(mv: Move, view: &View, is_mine: bool) -> f32 {
        cairn_moai_table::pause_before(mv, view, is_mine)
    }

    fn automatic_move(view: &View, free_gains: bool) -> Option<Move> {
        view.automatic_move().or_else(|| idle_answer(view).filter(|_| free_gains))
    }

    fn is_openly_forced(onlooker: &View) -> bool {
        onlooker.is_openly_forced() || is_idle_question(onlooker)
    }

    fn warning(view: &View, moves: &[Move]) -> Option<Message> {
        cairn_moai_table::warning(view, moves)
    }

    fn keeps_suspense(events: &[Event], is_watched: bool) -> bool {
        events.contains(&Event::GameOver) || (is_watched && Reveal::new(events).is_some())
    }

    fn reveals(event: &Event) -> bool {
        event.reveals()
    }
}
