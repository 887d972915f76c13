//! A session at a live table, which plays the computers and the people elsewhere for it.

use cairn_core::{Game, Next, Seat};
use cairn_sitting::Sitting;
use leptos::prelude::*;

use super::{Session, TableGame};
use crate::platform::renew;

/// What the people at this device have done, for the table to know.
pub(crate) enum Deed<G: Game> {
    /// The sitting has changed in any way, perhaps by a move.
    Changed,
    /// They return to so many moves.
    TookBack(usize),
    /// A seat's sealed bid or queue, or none.
    Planned(Seat, Vec<G::Move>),
    TookHint(Seat),
}

/// What only the table knows.
#[derive(Clone, Default, PartialEq)]
pub(super) struct TableFacts {
    due: Vec<Seat>,
    forbids_hints: bool,
}

impl<G: TableGame> Session<G> {
    pub(crate) fn go_live(self, on_deed: Callback<Deed<G>>) {
        self.on_deed.set_value(Some(on_deed));
        self.change(Sitting::go_live);
    }

    pub(crate) fn is_live(self) -> bool {
        self.on_deed.read_value().is_some()
    }

    pub(super) fn report(self, deed: Deed<G>) {
        if let Some(on_deed) = self.on_deed.get_value() {
            untrack(|| on_deed.run(deed));
        }
    }

    /// `due` are the seats that have a move to make once all that has arrived is played out.
    pub(crate) fn set_table_facts(self, due: Vec<Seat>, allows_hints: bool) {
        renew(&self.table_facts, TableFacts { due, forbids_hints: !allows_hints });
    }

    /// Whether the coach may be asked, here or by way of the analysis board or a branch.
    pub(crate) fn allows_hints(self) -> bool {
        !self.table_facts.read().forbids_hints || self.facts.next.get() == Next::Over
    }

    /// Lets the others at a live table know that the viewer has had the coach's help.
    pub(crate) fn own_up_to_hint(self) {
        let is_playing = self.facts.next.get_untracked() != Next::Over;
        if let Some(seat) = self.viewer.get_untracked().filter(|_| is_playing) {
            self.report(Deed::TookHint(seat));
        }
    }

    /// The seats to show as being to move. At a live table that is everybody who has still to bid.
    pub(crate) fn seats_to_move(self) -> Vec<Seat> {
        let Some(next) = self.announced_seat().filter(|_| !self.is_in_suspense()) else {
            return Vec::new();
        };
        let due = self.table_facts.read().due.clone();
        let is_present = due.len() > 1 && self.looking_at.get().is_none() && !self.is_busy();
        if is_present && due.contains(&next) { due } else { vec![next] }
    }

    /// Whether the viewer may make a move, such as a sealed bid, before their turn has come.
    pub(crate) fn may_move_early(self) -> bool {
        self.is_live() && self.viewer.get().is_some() && self.looking_at.get().is_none()
    }

    pub(crate) fn early_move(self) -> Option<G::Move> {
        self.facts.early_move.get()
    }

    pub(crate) fn set_early_move(self, mv: Option<G::Move>) {
        if let Some(seat) = self.viewer.get_untracked() {
            self.report(Deed::Planned(seat, Vec::from_iter(mv)));
            self.change(|sitting| sitting.set_early_move(seat, mv));
        }
    }
}
