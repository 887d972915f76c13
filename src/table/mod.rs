//! The frame around a game's table, and what a game supplies to sit in it.

mod curtain;
mod dock;
mod frame;
mod hint;
mod history;
mod log;
mod menu;
mod panel;
mod review;
mod seats;

use cairn_core::Message;
use leptos::prelude::AnyView;

pub(crate) use frame::frame_with;
pub(crate) use log::log;

use crate::session::Session;

/// A game's components. They get the viewer's view through the session, never the position.
pub(crate) trait Table: cairn_bots::Playable {
    /// The options that a new game starts with.
    const DEFAULT_OPTIONS: &'static [&'static str] = &[];

    /// Fills a box of fixed size, between the top bar and the dock.
    fn table(session: Session<Self>) -> AnyView;

    /// A line of the log and for screen readers, or none for an event too small to tell.
    fn describe(event: &Self::Event, session: Session<Self>) -> Option<Message>;

    /// A turn from `view` in a few words, for hints and the review.
    fn describe_turn(view: &Self::View, moves: &[Self::Move], session: Session<Self>) -> Message;

    /// How many beats to wait before a move that needs nobody at this device. With 0 it is
    /// played together with the move before. `is_mine`: it is an automatic move of the viewer.
    fn pause_before(mv: Self::Move, view: &Self::View, is_mine: bool) -> f32;

    /// The move to make for the viewer without asking. Undo skips such moves.
    fn automatic_move(view: &Self::View, free_gains: bool) -> Option<Self::Move>;

    /// Whether an onlooker can tell that the next seat has just one move. Its automatic move
    /// then needs no curtain and no link.
    fn is_openly_forced(_onlooker: &Self::View) -> bool {
        false
    }

    /// Whether the event shows what was a secret, so that undoing it asks first.
    fn reveals(_event: &Self::Event) -> bool {
        false
    }
}
