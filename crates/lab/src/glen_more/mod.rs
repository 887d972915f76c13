mod last_turns;
mod style;

use cairn_arena::Played;
use cairn_bots::glen_more::{Finish, is_last_turn};
use cairn_bots::{Leaning, Playable};
use cairn_coach::glen_more::{LONG_JUMP, jump};
use cairn_coach::{Studied, Theme};
use cairn_core::{Record, Seat};
use cairn_glen_more::{GlenMore, Move};

use crate::subject::Subject;

const SHORT_STEP: usize = 2;

impl Subject for GlenMore {
    const MEASURES: &[&str] = &style::MEASURES;
    const DEEP_HORIZON: u32 = 2;

    fn measure(played: &Played<Self>, seat: Seat) -> Vec<usize> {
        style::measure(played, seat).into()
    }

    fn indulgence(leaning: Leaning, played: &Played<Self>, seat: Seat) -> usize {
        style::indulgence(leaning, played, seat)
    }

    fn theme(&self, solution: &[Move]) -> Theme {
        let end = after(self, solution);
        let (old, new) = (self.clan(self.mover()), end.clan(self.mover()));
        match jump(self, solution) {
            _ if new.points >= old.points + 7 => Theme::TRADE,
            _ if new.barrels > old.barrels => Theme::WHISKY,
            _ if new.cards != old.cards => Theme::SPECIAL_PLACE,
            _ if new.chieftains > old.chieftains => Theme::CHIEFTAINS,
            _ if new.points >= old.points + 3 => Theme::TRADE,
            LONG_JUMP.. => Theme::LONG_JUMP,
            ..=SHORT_STEP => Theme::TEMPO,
            _ => Theme::BUILDING,
        }
    }

    fn intricacy(&self, solution: &[Move]) -> f32 {
        let needs_thought = |mv: &&Move| !matches!(mv, Move::Sell(..) | Move::End);
        let mut from_a_sale = solution.iter().skip_while(|mv| !matches!(mv, Move::Sell(..)));
        let sells_early = from_a_sale.any(|mv| matches!(mv, Move::Take { .. } | Move::Use(..)));
        let steps = solution.iter().filter(needs_thought).count().min(16) as f32;
        45.0 * steps + if sells_early { 300.0 } else { 0.0 }
    }

    fn provable(game: Record<Self>) -> Option<(Record<Self>, Option<Vec<Move>>)> {
        last_turns::sharpened(&game).map(|(record, solution)| (record, Some(solution)))
    }

    fn solves(&self, solution: &[Move], turn: &[Move]) -> bool {
        if is_last_turn(self) {
            return Finish::after_turn(&after(self, turn)).is_some_and(Finish::wins_alone);
        }
        Self::alike(solution, turn)
    }

    /// Its special places.
    fn pieces(&self, seat: Seat) -> Vec<&'static str> {
        let own = self.territory(seat);
        let tiles = own.plots().iter().map(|plot| own.tile(plot));
        tiles.filter(|tile| tile.kind().has_card()).map(|tile| tile.id()).collect()
    }
}

fn after(game: &GlenMore, moves: &[Move]) -> GlenMore {
    let mut game = *game;
    moves.iter().for_each(|&mv| Playable::apply(&mut game, mv));
    game
}
