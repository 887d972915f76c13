pub(crate) mod balance;
pub(crate) mod plans;
mod style;

use cairn_arena::Played;
use cairn_bots::Leaning;
use cairn_coach::Theme;
use cairn_core::{Game, Options, Random, Seat};
use cairn_moai::{Moai, Move, Numbers, Step, Zone};

use crate::subject::Subject;

impl Subject for Moai {
    const MEASURES: &[&str] = &style::MEASURES;
    const DEEP_HORIZON: u32 = 4;

    fn varied(random: &mut Random) -> Option<Options> {
        Numbers::near_standard(random).options().ok()
    }

    fn measure(played: &Played<Self>, seat: Seat) -> Vec<usize> {
        style::measure(played, seat).into()
    }

    fn indulgence(leaning: Leaning, played: &Played<Self>, seat: Seat) -> usize {
        style::indulgence(leaning, played, seat)
    }

    fn theme(&self, solution: &[Move]) -> Theme {
        match (self.position().island().phase.step(), solution) {
            (_, [Move::Place(_, space)]) if space.zone() == Zone::Forest => Theme::WOOD,
            (_, [Move::Place(_, space)]) if space.zone() != Zone::Volcano => Theme::FOOD,
            (Some(Step::Bidding), _) => Theme::BIDDING,
            (Some(Step::EpochCards), _) => Theme::EPOCH_CARD,
            (Some(Step::Forest), _) => Theme::WOOD,
            (Some(Step::Food), _) => Theme::FOOD,
            (Some(Step::Placing | Step::Volcano), _) => Theme::STATUES,
            (Some(Step::Upkeep) | None, _) => Theme::UPKEEP,
        }
    }

    fn intricacy(&self, _: &[Move]) -> f32 {
        90.0 * (self.legal_moves().len() as f32).log2()
    }
}
