//! Stars and achievements.

use crate::entry::Identity;
use crate::{Fact, GameRef, Journal};

const MOST_STARS: u8 = 3;

impl Journal {
    /// The most that a try at the challenge has earned. `None` until one has ended.
    pub fn stars(&self, challenge: &str) -> Option<u8> {
        let is_known = |&stars: &u8| self.knows_of(&Fact::Stars(challenge.to_owned(), stars));
        (0..=MOST_STARS).rfind(is_known)
    }

    pub fn has_achieved(&self, id: &str) -> bool {
        self.get(&Identity::Achieved(id.to_owned())).is_some()
    }

    /// The game that first earned an achievement.
    pub fn achieved_in(&self, id: &str) -> Option<GameRef> {
        match self.get(&Identity::Achieved(id.to_owned()))?.fact {
            Fact::Achieved(_, game) => game,
            _ => None,
        }
    }
}
