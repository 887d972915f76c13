//! What the protocol needs to know of a game besides its rules. Every device has to agree on it.

use cairn_core::{Game, Seat};
use cairn_games::{GlenMore, Moai};
use cairn_moai::{Event, Phase};
use cairn_moai_table::is_idle_question;

pub trait LiveGame: Game {
    /// The move that everybody can see to be the only one.
    fn openly_forced_move(&self) -> Option<Self::Move> {
        None
    }

    /// Whether the event shows what was a secret, so that its move cannot be taken back unseen.
    fn shows_secret(_event: &Self::Event) -> bool {
        false
    }

    /// Whether `seat` is not next, but can make its move already, as with a sealed bid.
    fn can_move_early(&self, _seat: Seat) -> bool {
        false
    }
}

impl LiveGame for GlenMore {}

impl LiveGame for Moai {
    fn openly_forced_move(&self) -> Option<Self::Move> {
        let onlooker = self.view(None);
        (onlooker.is_openly_forced() || is_idle_question(&onlooker)).then_some(())?;
        self.view(Some(self.next().seat()?)).automatic_move()
    }

    fn shows_secret(event: &Event) -> bool {
        event.reveals()
    }

    fn can_move_early(&self, seat: Seat) -> bool {
        matches!(self.position().island().phase, Phase::Bid { seat: next } if next < seat)
    }
}
