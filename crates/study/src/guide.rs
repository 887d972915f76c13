use cairn_core::Message;

use crate::Theme;

/// One piece of advice in a strategy guide.
#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub title: Message,
    /// With its figures from the lab's games.
    pub text: Message,
    /// What to draw beside it. In Glen More, the ids of tiles. In Moai: `worker-3`, `statue-9`,
    /// `wood`, `boat`, `card-2` or `card-raid`.
    pub pieces: Vec<&'static str>,
    /// That of the puzzle to try.
    pub theme: Theme,
}
