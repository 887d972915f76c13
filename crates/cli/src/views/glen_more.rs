use cairn_core::{Game, Seat};
use cairn_glen_more::{GlenMore, Kind, Phase, Place, Plots, Resource, Tile};
use serde_json::{Value, json};

use super::Shown;

impl Shown for GlenMore {
    fn shown(game: &Self) -> Value {
        let place = |place| match place {
            Place::Tile(tile) => json!({"tile": tile.id()}),
            Place::Figure(seat) => json!({"seat": seat}),
            Place::Die => json!({"die": true}),
        };
        let stacks = game.stacks();
        json!({
            "chain": Value::from_iter(game.chain().places().map(place)),
            "market": by_resource(|resource| game.market().level(resource)),
            "tiles_to_come": Value::from_iter(stacks.to_come().map(Tile::id)),
            "next_scoring": stacks.next_scoring(),
            "draws_until_scoring": stacks.until_scoring(),
            "turn": turn(game),
            "seats": Value::from_iter(game.players().seats().map(|seat| clan(game, seat))),
        })
    }
}

fn turn(game: &GlenMore) -> Value {
    let cells =
        |plots: Plots| Value::from_iter(plots.iter().map(|plot| game.own().cell(plot).to_string()));
    let (phase, owed) = match game.phase() {
        Phase::Gain { owed, .. } => ("gain", owed),
        Phase::Activate => ("activate", 0),
        Phase::Discarded => ("discarded", 0),
        Phase::Take | Phase::Draw | Phase::Roll | Phase::Over => ("take", 0),
    };
    json!({
        "phase": phase,
        "gains_owed": owed,
        "steps": game.steps(),
        "in_reach": cells(game.reach()),
        "used": cells(game.used()),
        "has_loch_ness": game.has_ness(),
    })
}

fn clan(game: &GlenMore, seat: Seat) -> Value {
    let (clan, territory) = (game.clan(seat), game.territory(seat));
    let tile = |plot| {
        let (tile, cell) = (territory.tile(plot), territory.cell(plot));
        json!({
            "tile": tile.id(),
            "kind": tile.kind().id(),
            "x": cell.x,
            "y": cell.y,
            "river": tile.line().has_river(),
            "road": tile.line().has_road(),
            "members": territory.members(plot),
            "cubes": by_resource(|resource| territory.cubes(plot)[resource]),
        })
    };
    json!({
        "points": clan.points,
        "coins": clan.coins,
        "barrels": clan.barrels,
        "chieftains": clan.chieftains,
        "tams": clan.tams,
        "cards": Value::from_iter(clan.cards.iter().map(Kind::id)),
        "territory": Value::from_iter(territory.plots().iter().map(tile)),
    })
}

fn by_resource(count: impl Fn(Resource) -> u8) -> Value {
    Value::from_iter(Resource::ALL.map(|resource| (resource.id(), count(resource))))
}
