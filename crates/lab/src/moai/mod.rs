pub(crate) mod balance;
pub(crate) mod plans;
mod style;

use std::io;
use std::path::Path;

use cairn_arena::Played;
use cairn_bots::Leaning;
use cairn_bots::moai::SelfPlay;
use cairn_coach::Theme;
use cairn_core::{Game, Seat};
use cairn_moai::{Moai, Move, Step, Zone};

use crate::deals::options;
use crate::subject::Subject;
use crate::training::{Training, read_net};

impl Subject for Moai {
    const MEASURES: &[&str] = &style::MEASURES;
    const CLEAR: f32 = 0.05;

    fn train(training: &Training) -> io::Result<()> {
        let sets = training.option.chunks(1).map(options::<Self>).collect::<io::Result<_>>()?;
        let temperatures = [training.temperature[0], training.temperature[1]];
        training.run(&SelfPlay { sets, temperatures })
    }

    fn measure(played: &Played<Self>, seat: Seat) -> Vec<usize> {
        style::measure(played, seat).into()
    }

    fn indulgence(leaning: Leaning, played: &Played<Self>, seat: Seat) -> usize {
        style::indulgence(leaning, played, seat)
    }

    fn read_weights(path: &Path) -> io::Result<Vec<u8>> {
        Ok(read_net::<_, SelfPlay>(path)?.to_bytes())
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
