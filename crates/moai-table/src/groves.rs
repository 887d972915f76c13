//! The woods around the forest's spaces, which dwindle with the island's wood.

use cairn_moai::{EpochCard, Zone};

use crate::Scene;

const COLUMNS: usize = 13;
const ROWS: usize = 4;

/// A few trees of the scenery.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grove {
    /// Its middle, in hundredths of the island's width and height.
    pub place: [usize; 2],
    /// It stands while more than this share of the wood is left, in hundredths.
    pub falls_at: usize,
}

impl Grove {
    /// From the back to the front: a row behind the spaces, and the rest between them.
    pub fn all() -> Vec<Self> {
        let cells = (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column)));
        let cells: Vec<_> = cells.filter(|&(row, column)| row == 0 || column % 2 == 0).collect();
        let grove = |(index, &(row, column)): (usize, &(usize, usize))| {
            let across = (3 + column * 94 / (COLUMNS - 1) + index % 3 - 1).clamp(6, 94);
            // A stride that shares no factor with their number scatters the felling.
            let falls_at = index * 13 % cells.len() * 100 / cells.len();
            Self { place: [across, 31 + row * 7 + index * 5 % 3], falls_at }
        };
        cells.iter().enumerate().map(grove).collect()
    }
}

impl Scene {
    /// The wood that stands or is still to grow, in hundredths of all that the epoch cards bring.
    pub fn forest_left(&self) -> usize {
        let island = self.view.island();
        let wood = |card: EpochCard| usize::from(card.wood);
        let standing = island.rules.spaces(Zone::Forest).filter(|&at| self.has_wood(at)).count();
        let all: usize = island.rules.numbers.epoch_cards.iter().copied().map(wood).sum();
        (standing + island.cards_to_come().map(wood).sum::<usize>()) * 100 / all.max(1)
    }
}
