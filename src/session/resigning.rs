//! What a table says of those who have resigned.

use cairn_core::{Resignation, Seat};
use leptos::prelude::*;

use super::{Session, TableGame};
use crate::platform::words::t;

impl<G: TableGame> Session<G> {
    pub(crate) fn resignations(self) -> Vec<Resignation> {
        self.wording.read().resignations.clone()
    }

    /// By the move that is shown.
    pub(crate) fn has_resigned(self, seat: Seat) -> bool {
        let is_shown = |after| self.looking_at.get().is_none_or(|count| after <= count);
        self.wording
            .read()
            .resignations
            .iter()
            .any(|made| made.seat == seat && is_shown(made.after))
    }

    /// The seat's name for a list of scores, where the points alone would mislead.
    pub(crate) fn ranked_name(self, seat: Seat) -> String {
        let name = self.name(seat);
        if self.has_resigned(seat) { t!("resigned-name", name = name) } else { name }
    }

    /// From the first place to the last.
    pub(crate) fn ranked_seats(self) -> Vec<Seat> {
        let places = self.sitting.read_untracked().record().places();
        let mut seats = Seat::ALL[..places.len()].to_vec();
        seats.sort_by_key(|seat| places[seat.index()]);
        seats
    }

    /// For the log.
    pub(crate) fn resignation_line(self, seat: Seat) -> String {
        let (all, name) = (self.resignations(), self.name(seat));
        let is_last = all.last().is_some_and(|made| made.seat == seat);
        match is_last && all.len() + 1 == self.header.read().players.len() {
            true => t!("resign-ended", name = name),
            false => t!("resign-played-on", name = name),
        }
    }

    /// Who has won the game, which is over.
    pub(crate) fn verdict(self) -> String {
        let (winners, is_conceded) =
            self.with_record(|it| (it.position().winners(), it.position().is_conceded()));
        let names: Vec<String> = winners.into_iter().map(|seat| self.name(seat)).collect();
        match is_conceded {
            true => t!("resign-won", name = names),
            false => t!("winners", count = names.len(), names = names),
        }
    }
}
