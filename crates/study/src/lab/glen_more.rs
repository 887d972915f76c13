use cairn_bots::Playable;
use cairn_bots::for_study::{Finish, is_last_turn};
use cairn_core::{Record, Seat};
use cairn_glen_more::{Frame, GlenMore, Move, Place};

use super::Subject;
use super::habits::Habit;
use crate::Theme;
use crate::glen_more::taken;

const LONG_JUMP: usize = 7;
const SHORT_STEP: usize = 2;

impl Subject for GlenMore {
    const CLEAR: f32 = 0.06;
    const HABITS: &[Habit<Self>] = &[
        Habit {
            id: "long-jumps",
            bend: |game, turn| (jump(game, &turn) >= LONG_JUMP).then_some(turn),
        },
        Habit {
            id: "nearest-tile",
            bend: |game, turn| {
                let nearest = game.chain().tiles().find(|&tile| game.can_take(tile));
                (taken(&turn) == nearest).then_some(turn)
            },
        },
        Habit {
            id: "no-trade",
            bend: |_, turn| {
                taken(&turn).is_none_or(|tile| tile.frame() != Frame::Brown).then_some(turn)
            },
        },
        Habit {
            id: "no-whisky",
            bend: |_, turn| {
                taken(&turn).is_none_or(|tile| tile.kind().barrels() == 0).then_some(turn)
            },
        },
        Habit {
            id: "no-chieftains",
            bend: |_, mut turn| {
                turn.retain(|mv| !matches!(mv, Move::Promote(_)));
                Some(turn)
            },
        },
    ];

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
        super::last_turns::sharpened(&game).map(|(record, solution)| (record, Some(solution)))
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

pub(super) fn after(game: &GlenMore, moves: &[Move]) -> GlenMore {
    let mut game = *game;
    moves.iter().for_each(|&mv| Playable::apply(&mut game, mv));
    game
}

fn jump(game: &GlenMore, turn: &[Move]) -> usize {
    taken(turn).and_then(|tile| game.chain().position(Place::Tile(tile))).unwrap_or(0)
}
