//! A sitting at which one person moves for every seat, with no computer and no curtain.

use cairn_core::{Game, Seat};

use crate::Sitting;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Studying {
    /// Whose eyes the table is shown through, if not those of whoever is to move.
    pub eyes: Option<Seat>,
    /// Nobody may move after the turn that begins at so many moves.
    pub only_turn: Option<usize>,
}

impl<G: Game> Sitting<G> {
    pub fn study(&mut self, studying: Studying) {
        self.studying = Some(studying);
        self.settle();
    }

    pub fn is_studied(&self) -> bool {
        self.studying.is_some()
    }

    /// The moves of [`Studying::only_turn`], once it is complete.
    pub fn finished_turn(&self) -> Option<&[G::Move]> {
        let played = self.record.moves().get(self.studying?.only_turn?..)?;
        let last = played.iter().position(|&mv| G::HAS_SECRETS || G::ends_turn(mv))?;
        Some(&played[..=last])
    }
}
