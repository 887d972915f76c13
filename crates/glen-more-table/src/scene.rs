use cairn_core::Seat;
use cairn_glen_more::{Cell, GlenMore, Kind, Move, Phase, Tile};

use crate::plan::Plan;
use crate::{News, Offer, offers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Nothing,
    Chain(Tile),
    /// A tile of the territory that is shown.
    Cell(Cell),
    Card(Kind),
}

/// A position, and how someone is looking at it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a GlenMore,
    /// Whether a person at this device is to move.
    pub can_act: bool,
    /// Whose territory is shown.
    pub shown: Seat,
    pub selection: Selection,
    pub plan: Option<&'a Plan>,
    /// From [`all_offers`].
    pub offers: &'a [Offer],
    /// The moves still to play of a hint or a tutorial's step.
    pub advice: &'a [Move],
    pub news: &'a News,
}

impl Scene<'_> {
    pub(super) fn is_in(self, phase: Phase) -> bool {
        self.can_act && self.game.phase() == phase
    }

    /// Whether the territory that is shown is that of a person who is to move.
    pub(super) fn is_at_home(self) -> bool {
        self.can_act && self.shown == self.game.mover()
    }

    pub(super) fn advised(self) -> Option<Move> {
        self.advice.first().copied().filter(|_| self.can_act)
    }
}

/// The offers of each tile in turn, and those of one tile the best first.
pub fn all_offers(game: &GlenMore, free_gains: bool) -> Vec<Offer> {
    if game.phase() != Phase::Activate {
        return Vec::new();
    }
    // Full tiles too, which a sale would make room on.
    let in_range = if game.has_ness() { game.own().plots() } else { game.reach() };
    (in_range - game.used()).iter().flat_map(|plot| offers(game, plot, free_gains)).collect()
}
