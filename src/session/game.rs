//! What a game supplies to be played on screen.

use cairn_core::{Message, Options};
use cairn_sitting::Aids;
use leptos::prelude::{AnyView, IntoAny, ViewFn};

use super::Session;

/// What the frame shows on the table. Each goes into a positioned box of fixed size, which it
/// covers while it has something to show.
pub(crate) struct Slots {
    /// The curtain, the history, the wait for a friend: no move can be made meanwhile.
    pub(crate) dock: AnyView,
    /// Hints and banners, which must leave the controls free.
    pub(crate) aside: AnyView,
    /// The foot of the final sheet: what the result means here, and the ways on. A table that is
    /// only studied has none.
    pub(crate) sequel: Option<ViewFn>,
}

/// A game's components. They get the viewer's view through the session, never the position.
pub(crate) trait TableGame: cairn_banter::Eventful + cairn_coach::Studied {
    /// The options that a new game starts with.
    const DEFAULT_OPTIONS: &'static [&'static str] = &[];

    /// Fills a box of fixed size, under the top bar.
    fn table(session: Session<Self>, slots: Slots) -> AnyView;

    /// The rules of a game with `options`, folded for a sheet; without, the whole page of them.
    fn rules(options: Option<Options>) -> AnyView;

    /// A line of the log and for screen readers, or none for an event too small to tell.
    fn describe(event: &Self::Event, session: Session<Self>) -> Option<Message>;

    /// The picture of a piece that a strategy guide names.
    fn exhibit(piece: &str) -> Option<AnyView>;

    /// What every seat keeps hidden, for the analysis of a finished game.
    fn secrets(_session: Session<Self>) -> AnyView {
        ().into_any()
    }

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

    /// Why to ask before playing `moves`, which are legal but easy to regret.
    fn warning(_view: &Self::View, _moves: &[Self::Move]) -> Option<Message> {
        None
    }

    /// Whether the table takes its time to show a step with these events, and then calls
    /// [`Session::end_suspense`]. `is_watched`: moves are played out at a pace, and not skipped.
    fn keeps_suspense(events: &[Self::Event], is_watched: bool) -> bool;

    /// Whether the event shows what was a secret, so that undoing it asks first.
    fn reveals(_event: &Self::Event) -> bool {
        false
    }
}

pub(crate) fn aids<G: TableGame>() -> Aids<G> {
    Aids {
        automatic_move: G::automatic_move,
        is_openly_forced: G::is_openly_forced,
        reveals: G::reveals,
    }
}

pub(crate) fn default_options<G: TableGame>() -> Options {
    Options::named::<G>(G::DEFAULT_OPTIONS)
}
