use cairn_core::{Message, message};

/// What a puzzle's solution turns on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Theme(&'static str);

impl Theme {
    pub const LAST_TURN: Self = Self("last-turn");
    pub const WHISKY: Self = Self("whisky");
    pub const CHIEFTAINS: Self = Self("chieftains");
    pub const SPECIAL_PLACE: Self = Self("special-place");
    pub const TRADE: Self = Self("trade");
    pub const TEMPO: Self = Self("tempo");
    pub const LONG_JUMP: Self = Self("long-jump");
    pub const BUILDING: Self = Self("building");
    pub const BIDDING: Self = Self("bidding");
    pub const EPOCH_CARD: Self = Self("epoch-card");
    pub const FOOD: Self = Self("food");
    pub const WOOD: Self = Self("wood");
    pub const STATUES: Self = Self("statues");
    pub const UPKEEP: Self = Self("upkeep");

    pub const ALL: [Self; 14] = [
        Self::LAST_TURN,
        Self::WHISKY,
        Self::CHIEFTAINS,
        Self::SPECIAL_PLACE,
        Self::TRADE,
        Self::TEMPO,
        Self::LONG_JUMP,
        Self::BUILDING,
        Self::BIDDING,
        Self::EPOCH_CARD,
        Self::FOOD,
        Self::WOOD,
        Self::STATUES,
        Self::UPKEEP,
    ];

    pub fn id(self) -> &'static str {
        self.0
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.0 == id)
    }

    pub fn name(self) -> Message {
        message!("coach-theme", theme = self.0)
    }
}

/// How sure a puzzle's solution is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// Exhaustive search shows that it wins, whatever chance does and whatever is hidden.
    Proven,
    /// It stays clearly best at twenty times the coach's work.
    Searched,
    /// The same, on average over the worlds that the player's view allows.
    OnAverage,
    /// It is no longer clearly best. The puzzle opens from its link, and counts for nothing.
    Retired,
}

impl Proof {
    pub fn id(self) -> &'static str {
        ["proven", "searched", "on-average", "retired"][self as usize]
    }

    pub(super) fn from_id(id: &str) -> Option<Self> {
        [Self::Proven, Self::Searched, Self::OnAverage, Self::Retired]
            .into_iter()
            .find(|proof| proof.id() == id)
    }

    pub fn name(self) -> Message {
        message!("coach-proof", proof = self.id())
    }
}
