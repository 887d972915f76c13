//! What the table remembers besides the game: what is selected, shown and open.

use cairn_core::{Game, Seat};
use cairn_glen_more::{Cell, GlenMore, Kind, Move, Payment, Phase, Tile};
use cairn_glen_more_assist::{News, Preview, cells_for, sensible_payment};
use leptos::prelude::*;

use super::overlay::Overlay;
use crate::platform::settings::setting;
use crate::session::Session;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Selection {
    Nothing,
    Chain(Tile),
    /// A tile of the territory that is shown.
    Cell(Cell),
    Card(Kind),
}

/// The selected tile of the chain, ready to be placed.
#[derive(Clone, PartialEq)]
pub(super) struct Plan {
    pub(super) tile: Tile,
    pub(super) payment: Payment,
    pub(super) cells: Vec<(Cell, Preview)>,
}

impl Plan {
    pub(super) fn preview(&self, cell: Cell) -> Option<&Preview> {
        self.cells.iter().find(|(open, _)| *open == cell).map(|(_, preview)| preview)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Board {
    pub(super) session: Session<GlenMore>,
    pub(super) game: Memo<GlenMore>,
    pub(super) selection: RwSignal<Selection>,
    /// The player's own choice for the selected tile, in place of the sensible one.
    pub(super) payment: RwSignal<Option<Payment>>,
    pub(super) plan: Memo<Option<Plan>>,
    /// The open cell under the pointer, the dragged tile or the focus.
    pub(super) pointed: RwSignal<Option<Cell>>,
    /// Whose territory is shown.
    pub(super) shown: Memo<Seat>,
    pub(super) overlay: RwSignal<Option<Overlay>>,
    pub(super) news: Memo<News>,
    /// The next move of a hint or a tutorial.
    pub(super) advised: Memo<Option<Move>>,
    /// A territory that was asked for, in place of the mover's.
    visited: RwSignal<Option<Seat>>,
}

impl Board {
    pub(super) fn new(session: Session<GlenMore>) -> Self {
        let (game, selection) = (session.view, RwSignal::new(Selection::Nothing));
        let (payment, visited) = (RwSignal::new(None), RwSignal::new(None));
        let advised =
            Memo::new(move |_| session.actor.get().and(session.advice.get().first().copied()));
        let plan = Memo::new(move |_| {
            let Selection::Chain(tile) = selection.get() else { return None };
            session.actor.get()?;
            let advised = match advised.get() {
                Some(Move::Take { tile: same, payment, .. }) if same == tile => Some(payment),
                _ => None,
            };
            plan_for(&game.read(), tile, payment.get().or(advised))
        });
        let followed = Memo::new(move |before| followed_seat(session, before.copied()));
        let news = Memo::new(move |_| {
            let steps = session.steps.read();
            let events = steps.iter().flat_map(|step| &step.events).rev();
            let viewer = session.viewer.get().filter(|_| game.read().phase() != Phase::Over);
            viewer.map(|viewer| News::for_seat(viewer, events)).unwrap_or_default()
        });
        let board = Self {
            session,
            game,
            selection,
            payment,
            plan,
            pointed: RwSignal::new(None),
            shown: Memo::new(move |_| visited.get().unwrap_or_else(|| followed.get())),
            overlay: RwSignal::new(None),
            news,
            advised,
            visited,
        };
        board.forget_what_is_stale();
        board
    }

    fn forget_what_is_stale(self) {
        let stage = Memo::new(move |_| {
            let game = self.game.read();
            (game.mover(), game.phase(), game.chain().passed())
        });
        Effect::new(move || {
            // Read, not just tracked: a memo that nobody reads never runs.
            stage.with(|_| ());
            self.session.jumps.track();
            untrack(|| self.select(Selection::Nothing));
        });
        Effect::new(move || {
            let advised = self.advised.get();
            if self.session.actor.get().is_some() {
                self.visited.set(None);
            }
            if advised.is_some() {
                untrack(|| self.select(Selection::Nothing));
            }
        });
        Effect::new(move || {
            self.game.track();
            self.advised.track();
            self.payment.set(None);
        });
    }

    pub(super) fn select(self, selection: Selection) {
        if self.selection.get_untracked() != selection {
            self.selection.set(selection);
            self.payment.set(None);
            self.pointed.set(None);
        }
        if matches!(selection, Selection::Chain(_)) && self.is_in(Phase::Take) {
            self.visited.set(None);
        }
    }

    /// Selects, or lets go of what is selected already.
    pub(super) fn toggle(self, selection: Selection) {
        let is_selected = self.selection.get_untracked() == selection;
        self.select(if is_selected { Selection::Nothing } else { selection });
    }

    pub(super) fn visit(self, seat: Seat) {
        if self.shown.get_untracked() != seat {
            self.select(Selection::Nothing);
        }
        self.visited.set(Some(seat));
    }

    /// A sale keeps the selection, as it is mostly made for the sake of what is selected.
    pub(super) fn play(self, moves: &[Move]) {
        if !matches!(moves.last(), Some(Move::Sell(..))) {
            self.select(Selection::Nothing);
            self.overlay.set(None);
        }
        self.visited.set(None);
        self.session.play_all(moves);
    }

    /// Places the planned tile, if it may go on `cell`.
    pub(super) fn place(self, cell: Cell) {
        let plan = self.plan.get_untracked().filter(|plan| plan.preview(cell).is_some());
        if let Some(Plan { tile, payment, .. }) = plan {
            self.play(&[Move::Take { tile, cell, payment }]);
        }
    }

    /// Whether a person at this device is to act in `phase`.
    pub(super) fn is_in(self, phase: Phase) -> bool {
        self.session.actor.get().is_some() && self.game.read().phase() == phase
    }

    /// Whether the territory that is shown is that of a person who is to act.
    pub(super) fn is_at_home(self) -> bool {
        self.session.actor.get() == Some(self.shown.get())
    }

    pub(super) fn seats(self) -> Vec<Seat> {
        self.game.read_untracked().players().seats().collect()
    }

    pub(super) fn hides_points_of(self, seat: Seat) -> bool {
        self.session.options().has::<GlenMore>(GlenMore::HIDDEN_POINTS)
            && self.session.viewer.get() != Some(seat)
            && self.game.read().phase() != Phase::Over
    }

    pub(super) fn wants_free_gains() -> bool {
        setting(|settings| settings.free_gains)
    }

    pub(super) fn phase_name(self) -> &'static str {
        match self.game.read().phase() {
            Phase::Draw | Phase::Roll => "chance",
            Phase::Take => "take",
            Phase::Gain { .. } => "gain",
            Phase::Activate | Phase::Discarded => "activate",
            Phase::Over => "over",
        }
    }
}

fn plan_for(game: &GlenMore, tile: Tile, wanted: Option<Payment>) -> Option<Plan> {
    let plan = |payment| {
        let cells = cells_for(game, tile, payment).into_iter();
        let cells: Vec<_> =
            cells.map(|cell| (cell, Preview::of(game, tile, cell, payment))).collect();
        (!cells.is_empty()).then_some(Plan { tile, payment, cells })
    };
    wanted.and_then(plan).or_else(|| plan(sensible_payment(game, tile)?))
}

/// The mover's territory comes into view once there is something to see in it.
fn followed_seat(session: Session<GlenMore>, before: Option<Seat>) -> Seat {
    let game = session.view.read();
    let viewer = session.viewer.get();
    let is_person = |seat: &Seat| session.header.read().players[seat.index()].kind.bot().is_none();
    let waiting = match game.phase() {
        Phase::Take | Phase::Draw | Phase::Roll => before.or(viewer),
        Phase::Over => game.winners().into_iter().find(is_person).or(viewer),
        _ => None,
    };
    session.actor.get().or(waiting).unwrap_or(game.mover())
}
