use cairn_core::{Message, Seat, message};

use crate::{Basket, Cell, Resource};

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    DrawIsNext,
    RollIsNext,
    SeatIsNext(Seat),
    GainIsOwed,
    NoGainOwed,
    TakeFirst,
    AlreadyTaken,
    /// After a discard.
    OnlyAStep,
    /// The tile is not among those left in this stack.
    NotInStack(u8),
    NoSuchFace,
    NotOnChain,
    /// A discard, while a tile can be taken.
    MustTake,

    CellTaken(Cell),
    Detached,
    OffRiver,
    OffRoad,
    RiverMeetsPlain,
    RoadMeetsPlain,
    NoMemberNear,

    NothingToPay,
    CostsBarrel,
    CostsPerson,
    /// The payment is none of these.
    WrongCubes(&'static [Basket]),
    NoBarrel,
    NoChieftain,
    NoCube(Resource, Cell),
    OwnCubesFirst(Resource),
    SoldOut(Resource),
    TooFewCoins {
        price: u8,
        coins: u8,
    },
    NoDemand(Resource),

    NoTile(Cell),
    Loch,
    AlreadyUsed,
    OutOfReach,
    Full,
    ResourceNotNamed,
    NoChoice,
    NoStep,
    NoMember(Cell),
    NotNeighbours,
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        use Refusal::*;
        match refusal {
            GameOver => message!("gm-no-game-over"),
            DrawIsNext => message!("gm-no-draw-is-next"),
            RollIsNext => message!("gm-no-roll-is-next"),
            SeatIsNext(seat) => message!("gm-no-seat-is-next", seat = seat.number()),
            GainIsOwed => message!("gm-no-gain-is-owed"),
            NoGainOwed => message!("gm-no-gain-owed"),
            TakeFirst => message!("gm-no-take-first"),
            AlreadyTaken => message!("gm-no-already-taken"),
            OnlyAStep => message!("gm-no-only-a-step"),
            NotInStack(stack) => message!("gm-no-not-in-stack", stack = stack),
            NoSuchFace => message!("gm-no-such-face"),
            NotOnChain => message!("gm-no-not-on-chain"),
            MustTake => message!("gm-no-must-take"),
            CellTaken(cell) => message!("gm-no-cell-taken", cell = cell.to_string()),
            Detached => message!("gm-no-detached"),
            OffRiver => message!("gm-no-off-river"),
            OffRoad => message!("gm-no-off-road"),
            RiverMeetsPlain => message!("gm-no-river-meets-plain"),
            RoadMeetsPlain => message!("gm-no-road-meets-plain"),
            NoMemberNear => message!("gm-no-member-near"),
            NothingToPay => message!("gm-no-nothing-to-pay"),
            CostsBarrel => message!("gm-no-costs-barrel"),
            CostsPerson => message!("gm-no-costs-person"),
            WrongCubes(accepted) => wrong_cubes(accepted),
            NoBarrel => message!("gm-no-barrel"),
            NoChieftain => message!("gm-no-chieftain"),
            NoCube(cube, cell) => {
                message!("gm-no-cube", resource = cube.name(), cell = cell.to_string())
            }
            OwnCubesFirst(cube) => message!("gm-no-own-cubes-first", resource = cube.name()),
            SoldOut(cube) => message!("gm-no-sold-out", resource = cube.name()),
            TooFewCoins { price, coins } => message!("gm-no-coins", price = price, coins = coins),
            NoDemand(cube) => message!("gm-no-demand", resource = cube.name()),
            NoTile(cell) => message!("gm-no-tile", cell = cell.to_string()),
            Loch => message!("gm-no-loch"),
            AlreadyUsed => message!("gm-no-already-used"),
            OutOfReach => message!("gm-no-out-of-reach"),
            Full => message!("gm-no-full"),
            ResourceNotNamed => message!("gm-no-resource-not-named"),
            NoChoice => message!("gm-no-choice"),
            NoStep => message!("gm-no-step"),
            NoMember(cell) => message!("gm-no-member", cell = cell.to_string()),
            NotNeighbours => message!("gm-no-not-neighbours"),
        }
    }
}

/// Says what would have been accepted. The last basket is a largest one.
fn wrong_cubes(accepted: &[Basket]) -> Message {
    let (Some(first), Some(last)) = (accepted.first(), accepted.last()) else {
        return message!("gm-no-nothing-to-pay");
    };
    let names = |basket: &Basket| basket.cubes().map(Resource::name).collect::<Vec<_>>();
    let is_all_different = Resource::ALL.iter().all(|&resource| last[resource] <= 1);
    match accepted.len() {
        1 => message!("gm-no-costs-cubes", cubes = names(first)),
        2 => message!("gm-no-costs-one-or-two", resource = names(first)),
        _ if !is_all_different => message!("gm-no-costs-any", count = last.total()),
        _ if first.total() == last.total() => {
            message!("gm-no-costs-different", count = last.total())
        }
        _ => message!("gm-no-costs-up-to", count = last.total()),
    }
}
