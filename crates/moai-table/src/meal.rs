//! Food against mouths.

use cairn_core::{Message, Seat, message};
use cairn_moai::{Event, Larder, Phase, Step, Strength};

use crate::Scene;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meal {
    pub larder: Larder,
    /// What the clan lacks for certain: at its next meal, or of the one that it is eating.
    pub short: u8,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Ahead,
    Eating,
    Eaten,
}

impl Meal {
    /// "4 food for 6 mouths."
    pub fn sentence(self) -> Message {
        let Larder { food, unseen_fishers, mouths } = self.larder;
        message!("moai-meal", food = food, unseen = unseen_fishers, mouths = mouths)
    }

    /// "2 short".
    pub fn verdict(self) -> Message {
        let adds_up = self.short == self.larder.mouths.saturating_sub(self.larder.food);
        match self.stage {
            Stage::Eaten => message!("moai-eaten"),
            Stage::Eating if !adds_up && self.short == 0 => message!("moai-eaten"),
            Stage::Eating if !adds_up => message!("moai-still-short", short = self.short),
            Stage::Eating | Stage::Ahead => message!("moai-short", short = self.short),
        }
    }
}

impl Scene {
    /// A shortfall is counted once, as a clan begins to eat. From then on it is no longer mouths
    /// less food: a raid meets a unit, and so does a lost farmer, whose food stays counted.
    pub fn meal(&self, of: Seat) -> Meal {
        let (larder, island) = (self.larder(of), self.view.island());
        let most_food = larder.food + Strength::Three.get() * larder.unseen_fishers;
        let ahead = (Stage::Ahead, larder.mouths.saturating_sub(most_food));
        let is_to_be_shown =
            |event: &Event| matches!(*event, Event::Ate { seat, .. } if seat == of);
        let place = |seat| island.order.iter().position(|&other| other == seat);
        let (stage, short) = match island.phase {
            _ if self.step() != Some(Step::Food) || self.unshown.iter().any(is_to_be_shown) => {
                ahead
            }
            Phase::Feed { seat, hunger } | Phase::Raided { raider: seat, hunger, .. } => {
                match place(of).cmp(&place(seat)) {
                    std::cmp::Ordering::Less => (Stage::Eaten, 0),
                    std::cmp::Ordering::Equal => (Stage::Eating, hunger),
                    std::cmp::Ordering::Greater => ahead,
                }
            }
            _ => (Stage::Eaten, 0),
        };
        Meal { larder, short, stage }
    }
}
