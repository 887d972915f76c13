//! One-track plans: `hard` with some moves forbidden, against `hard` on all other seats.

use cairn_arena::Contender;
use cairn_bots::Limit;
use cairn_bots::moai::{Shortlist, shortlist, think_among};
use cairn_core::{Bot, Game, Random};
use cairn_moai::{Moai, Move, Space, Spaces, View, Zone};

use crate::table::{Table, hard};

const PLANS: [(&str, Shortlist); 3] =
    [("Never bid", never_bid), ("Never carve", never_carve), ("Only farm", only_farm)];

fn never_bid(world: &Moai, count: usize, _: &mut Random) -> Vec<Vec<Move>> {
    shortlist(world, count, |mv| !matches!(mv, Move::Bid(cards) if !cards.is_empty()))
}

fn never_carve(world: &Moai, count: usize, _: &mut Random) -> Vec<Vec<Move>> {
    shortlist(world, count, |mv| places_on(mv, Spaces::ALL - Zone::Volcano.spaces()))
}

/// Every worker must be placed, so those that find no field or boat go to the forest.
fn only_farm(world: &Moai, count: usize, _: &mut Random) -> Vec<Vec<Move>> {
    let open = world.position().open_spaces(world.next().seat().unwrap_or_default());
    let farms = open & (Spaces::from(Space::FIELD) | Space::BOAT);
    let spaces = if farms.is_empty() { Zone::Forest.spaces() } else { farms };
    shortlist(world, count, |mv| places_on(mv, spaces))
}

/// Whether `mv` neither carves nor places a worker outside `spaces`.
fn places_on(mv: Move, spaces: Spaces) -> bool {
    match mv {
        Move::Place(_, space) => spaces.has(space),
        Move::Carve(_) => false,
        _ => true,
    }
}

/// Prints a Markdown table of the plans' win shares.
pub(crate) fn report(table: &Table) {
    println!("| Players | Even share | {} |", PLANS.map(|(name, _)| name).join(" | "));
    println!("{}|", "|---".repeat(2 + PLANS.len()));
    for players in table.players.iter().map(|players| players.get()) {
        let shares = PLANS.map(|(_, plan)| {
            let planner = |view: &View, _, random: &mut Random| {
                think_among(plan, view, Bot::Hard, Limit::Work, random)
            };
            let mut contenders: Vec<&dyn Contender<Moai>> = vec![&hard; players];
            contenders[0] = &planner;
            table.series().play(&contenders, |_| {})[0].wins.to_string()
        });
        println!("| {players} | {:.0}% | {} |", 100.0 / players as f64, shares.join(" | "));
    }
}
