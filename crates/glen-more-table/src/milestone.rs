use cairn_core::{Message, message};
use cairn_glen_more::{Chain, GlenMore, Place, Tile};

const LAST_SCORING: u8 = 3;

/// A scoring that comes before the mover's next turn. It is certain: each place that leaves the
/// back of the chain brings one draw, whatever the rivals and the die do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestone {
    pub scoring: u8,
    /// No rival moves before it.
    pub is_at_once: bool,
}

impl Milestone {
    /// If the mover, who is still at the back, moves onto `tile`.
    pub fn after_taking(game: &GlenMore, tile: Tile) -> Option<Self> {
        Self::before_reaching(game, Place::Tile(tile), 1)
    }

    /// If the mover, who has left the back, ends the turn.
    pub fn after_ending(game: &GlenMore) -> Option<Self> {
        Self::before_reaching(game, Place::Figure(game.mover()), 0)
    }

    fn before_reaching(game: &GlenMore, mine: Place, leaving: usize) -> Option<Self> {
        let (chain, stacks) = (game.chain(), game.stacks());
        let gap = Chain::LENGTH - chain.places().len();
        let brings_scoring = |position| gap + position >= usize::from(stacks.until_scoring());
        let is_next = |place| place == mine || matches!(place, Place::Figure(_));
        let next_player = leaving + chain.places().skip(leaving).position(is_next)?;
        brings_scoring(chain.position(mine)?).then(|| Self {
            scoring: stacks.next_scoring(),
            is_at_once: brings_scoring(next_player),
        })
    }

    pub fn ends_game(self) -> bool {
        self.scoring == LAST_SCORING
    }

    pub fn sentence(self) -> Message {
        match (self.ends_game(), self.is_at_once) {
            (true, true) => message!("gm-ends-at-once"),
            (true, false) => message!("gm-ends-before-next"),
            (false, true) => message!("gm-scores-at-once", number = self.scoring),
            (false, false) => message!("gm-scores-before-next", number = self.scoring),
        }
    }
}
