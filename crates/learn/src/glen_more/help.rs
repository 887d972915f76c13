use cairn_core::{Message, message};
use cairn_glen_more::numbers::*;
use cairn_glen_more::{Activation, Basket, Cost, Gain, Kind, Resource, Trade};

pub fn kind_name(kind: Kind) -> Message {
    message!(format!("gm-kind-{}", kind.id()))
}

/// What a tile does, as it is placed and when it is activated.
pub fn kind_help(kind: Kind) -> Message {
    let card = || card_help(kind);
    match kind.activation() {
        None => message!("gm-help-loch", card = card()),
        Some(Activation::Step) if kind.has_card() => message!("gm-help-castle", card = card()),
        Some(Activation::Step) => message!("gm-help-village"),
        Some(Activation::ProduceAny) => message!("gm-help-abbey", card = card()),
        Some(Activation::Produce(resource)) => {
            message!("gm-help-produce", resource = resource.id(), limit = MAX_CUBES_ON_TILE)
        }
        Some(Activation::Points(points)) => message!("gm-help-tavern", points = points),
        Some(Activation::Trade(trade)) => trade_help(trade),
    }
}

/// What a special place's card does.
pub fn card_help(card: Kind) -> Message {
    let count = match card {
        Kind::CastleMoil | Kind::DonanCastle => card.barrels(),
        Kind::ArmadaleCastle => card.coins(),
        Kind::CastleOfMey => MEY_CHIEFTAIN_WORTH,
        Kind::DuartCastle => DUART_CASTLE_POINTS,
        Kind::IonaAbbey => IONA_ABBEY_POINTS,
        Kind::LochMorar => LOCH_MORAR_POINTS,
        Kind::LochLochy => LOCH_LOCHY_CUBES,
        _ => card.members(),
    };
    message!(format!("gm-help-card-{}", card.id()), count = count, tams = card.tams())
}

/// A price in a few words.
pub fn cost_help(cost: Cost) -> Message {
    match cost {
        Cost::Free => message!("gm-help-cost-free"),
        Cost::Cubes(basket) => {
            let cubes: Vec<Message> = basket.cubes().map(Resource::name).collect();
            message!("gm-help-cost-cubes", cubes = cubes)
        }
        Cost::TwoDifferent => message!("gm-help-cost-two-different"),
        Cost::Barrel => message!("gm-help-cost-barrel"),
        Cost::Person => message!("gm-help-cost-person"),
    }
}

/// One of the largest payments that a trade takes, and what it gives for it.
pub fn best_deal(trade: Trade) -> (Basket, Gain) {
    let basket = trade.baskets().last().copied().unwrap_or(Basket::EMPTY);
    (basket, trade.reward(basket.total()))
}

fn trade_help(trade: Trade) -> Message {
    let amount = |cubes| match trade.reward(cubes) {
        Gain::Points(amount) | Gain::Barrels(amount) => amount,
        _ => 0,
    };
    let cubes = best_deal(trade).0.total();
    let help = match trade {
        Trade::Distillery => message!("gm-help-distillery"),
        Trade::SheepButcher => message!("gm-help-sheep-butcher"),
        Trade::CattleButcher => message!("gm-help-cattle-butcher"),
        Trade::MixedButcher => message!("gm-help-mixed-butcher"),
        Trade::Grocer => message!("gm-help-grocer"),
        Trade::Bridge => message!("gm-help-bridge"),
        Trade::SmallFair | Trade::MiddleFair | Trade::LargeFair => message!("gm-help-fair"),
    };
    let lesser: Vec<String> = (1..cubes).map(|cubes| amount(cubes).to_string()).collect();
    help.with("cubes", cubes).with("lesser", lesser.join(", ")).with("most", amount(cubes))
}
