use crate::{Resource, Trade};

/// What a tile is. The 13 special places come last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Village,
    Forest,
    Quarry,
    Meadow,
    Pasture,
    Field,
    Distillery,
    SheepButcher,
    CattleButcher,
    MixedButcher,
    SmallFair,
    MiddleFair,
    LargeFair,
    Grocer,
    Bridge,
    Tavern,
    LargeTavern,
    CastleStalker,
    CastleMoil,
    ArmadaleCastle,
    CastleOfMey,
    DuartCastle,
    DonanCastle,
    CawdorCastle,
    IonaAbbey,
    LochLochy,
    LochMorar,
    LochNess,
    LochShiel,
    LochOich,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    Grey,
    Yellow,
    Green,
    Brown,
    Blue,
}

/// What activating a tile does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activation {
    /// A cube onto the tile.
    Produce(Resource),
    /// A cube of one's choice onto the tile.
    ProduceAny,
    Trade(Trade),
    /// For nothing.
    Points(u8),
    /// A movement point.
    Step,
}

use Kind::*;

#[rustfmt::skip]
const IDS: [&str; Kind::ALL.len()] = [
    "village", "forest", "quarry", "meadow", "pasture",
    "field", "distillery", "sheep-butcher", "cattle-butcher", "mixed-butcher",
    "small-fair", "middle-fair", "large-fair", "grocer", "bridge",
    "tavern", "large-tavern", "castle-stalker", "castle-moil", "armadale-castle",
    "castle-of-mey", "duart-castle", "donan-castle", "cawdor-castle", "iona-abbey",
    "loch-lochy", "loch-morar", "loch-ness", "loch-shiel", "loch-oich",
];

impl Kind {
    #[rustfmt::skip]
    pub const ALL: [Self; 30] = [
        Village, Forest, Quarry, Meadow, Pasture,
        Field, Distillery, SheepButcher, CattleButcher, MixedButcher,
        SmallFair, MiddleFair, LargeFair, Grocer, Bridge,
        Tavern, LargeTavern, CastleStalker, CastleMoil, ArmadaleCastle,
        CastleOfMey, DuartCastle, DonanCastle, CawdorCastle, IonaAbbey,
        LochLochy, LochMorar, LochNess, LochShiel, LochOich,
    ];

    pub const fn id(self) -> &'static str {
        IDS[self as usize]
    }

    /// Whether it is one of the 13 special places, which come with a card.
    #[inline]
    pub const fn has_card(self) -> bool {
        self as u8 >= CastleStalker as u8
    }

    #[inline]
    pub const fn frame(self) -> Frame {
        match self {
            Village | CastleStalker | CastleMoil | ArmadaleCastle | CastleOfMey | DuartCastle
            | DonanCastle | CawdorCastle => Frame::Grey,
            Forest | Quarry | Distillery | IonaAbbey => Frame::Yellow,
            Meadow | Pasture | Field => Frame::Green,
            SheepButcher | CattleButcher | MixedButcher | SmallFair | MiddleFair | LargeFair
            | Grocer | Bridge | Tavern | LargeTavern => Frame::Brown,
            LochLochy | LochMorar | LochNess | LochShiel | LochOich => Frame::Blue,
        }
    }

    /// A loch has none.
    #[inline]
    pub const fn activation(self) -> Option<Activation> {
        Some(match self {
            Forest => Activation::Produce(Resource::Wood),
            Quarry => Activation::Produce(Resource::Stone),
            Meadow => Activation::Produce(Resource::Sheep),
            Pasture => Activation::Produce(Resource::Cattle),
            Field => Activation::Produce(Resource::Grain),
            IonaAbbey => Activation::ProduceAny,
            Distillery => Activation::Trade(Trade::Distillery),
            SheepButcher => Activation::Trade(Trade::SheepButcher),
            CattleButcher => Activation::Trade(Trade::CattleButcher),
            MixedButcher => Activation::Trade(Trade::MixedButcher),
            SmallFair => Activation::Trade(Trade::SmallFair),
            MiddleFair => Activation::Trade(Trade::MiddleFair),
            LargeFair => Activation::Trade(Trade::LargeFair),
            Grocer => Activation::Trade(Trade::Grocer),
            Bridge => Activation::Trade(Trade::Bridge),
            Tavern => Activation::Points(3),
            LargeTavern => Activation::Points(4),
            Village | CastleStalker | CastleMoil | ArmadaleCastle | CastleOfMey | DuartCastle
            | DonanCastle | CawdorCastle => Activation::Step,
            LochLochy | LochMorar | LochNess | LochShiel | LochOich => return None,
        })
    }

    /// Clan members that come onto the tile as it is placed.
    #[inline]
    pub const fn members(self) -> u8 {
        match (self, self.frame()) {
            (CastleStalker, _) => 2,
            (_, Frame::Grey) => 1,
            _ => 0,
        }
    }

    /// Barrels gained as it is placed.
    #[inline]
    pub const fn barrels(self) -> u8 {
        match self {
            Distillery | CastleMoil => 1,
            DonanCastle => 2,
            _ => 0,
        }
    }

    /// Coins gained as it is placed.
    #[inline]
    pub const fn coins(self) -> u8 {
        match self {
            ArmadaleCastle => 3,
            _ => 0,
        }
    }

    /// The tams on its card.
    #[inline]
    pub const fn tams(self) -> u8 {
        match self {
            CastleStalker | CastleMoil | ArmadaleCastle | CastleOfMey | DonanCastle => 1,
            CawdorCastle => 3,
            _ => 0,
        }
    }
}
