/// Something about the person's game that a star can depend on. Their seat may see all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// 1 for the winner, and for one who would win if the game ended now.
    Win,
    /// In points over the best rival, if the game ended now.
    Lead,
    Tiles,
    /// Than the largest rival territory.
    FewerTiles,
    /// Than the largest rival territory.
    MoreTiles,
    Barrels,
    BarrelLead,
    /// As a scoring counts them.
    ChieftainLead,
    CardLead,
    /// Of the three that a scoring compares, those in which no rival has as much.
    AreasLed,
    Coins,
    /// Clan members in the territory.
    Members,
    /// From Duart Castle, Iona Abbey and Loch Morar.
    CardPoints,
    /// Standing ones.
    Statues,
    Tallest,
    Workers,
    Boats,
    /// From here on, each counts what has happened since the prepared start, and never falls.
    FairPoints,
    ButcherPoints,
    TavernPoints,
    /// From the activations that Loch Ness allows.
    NessPoints,
    /// The most points from one activation.
    BestTrade,
    /// The most points from one turn's activations.
    BestTurn,
    /// The most activations in one turn, other than Loch Oich's.
    BusiestTurn,
    /// Cubes, from the market.
    Bought,
    Starved,
    WoodTaken,
    /// Woods taken from a space that a rival was on.
    FightsWon,
    /// Those that hit.
    Raids,
    CardsBid,
    Births,
    Carved,
    /// Rivals' statues.
    Toppled,
}

impl Measure {
    pub(crate) const COUNT: usize = Self::Toppled as usize + 1;

    /// Whether it counts what has happened, and not how things stand.
    pub(crate) fn is_counted(self) -> bool {
        self as usize >= Self::FairPoints as usize
    }

    /// Whether it is told against a rival.
    pub(crate) fn is_difference(self) -> bool {
        matches!(
            self,
            Self::Lead | Self::MoreTiles | Self::BarrelLead | Self::ChieftainLead | Self::CardLead
        )
    }

    pub(crate) fn never_falls(self) -> bool {
        self.is_counted() || self == Self::Tiles
    }

    /// As in the keys of its messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Lead => "lead",
            Self::Tiles => "tiles",
            Self::FewerTiles => "fewer-tiles",
            Self::MoreTiles => "more-tiles",
            Self::Barrels => "barrels",
            Self::BarrelLead => "barrel-lead",
            Self::ChieftainLead => "chieftain-lead",
            Self::CardLead => "card-lead",
            Self::AreasLed => "areas-led",
            Self::Coins => "coins",
            Self::Members => "members",
            Self::CardPoints => "card-points",
            Self::Statues => "statues",
            Self::Tallest => "tallest",
            Self::Workers => "workers",
            Self::Boats => "boats",
            Self::FairPoints => "fair-points",
            Self::ButcherPoints => "butcher-points",
            Self::TavernPoints => "tavern-points",
            Self::NessPoints => "ness-points",
            Self::BestTrade => "best-trade",
            Self::BestTurn => "best-turn",
            Self::BusiestTurn => "busiest-turn",
            Self::Bought => "bought",
            Self::Starved => "starved",
            Self::WoodTaken => "wood-taken",
            Self::FightsWon => "fights-won",
            Self::Raids => "raids",
            Self::CardsBid => "cards-bid",
            Self::Births => "births",
            Self::Carved => "carved",
            Self::Toppled => "toppled",
        }
    }
}
