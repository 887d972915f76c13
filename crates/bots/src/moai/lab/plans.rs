//! One-track plans: `hard` with some moves forbidden, against `hard` on all other seats.

use cairn_arena::Contender;
use cairn_core::{Bot, Random};
use cairn_moai::{Moai, Move, Position, Space, Spaces, View, Zone};

use super::study::{Study, hard};
use crate::Limit;
use crate::moai::player::{Shortlist, shortlist, think_among};

/// Whether the seat that is next may make a move.
type Plan = fn(&Position, Move) -> bool;

pub(super) const PLANS: [Plan; 3] = [never_bid, never_carve, only_farm];

fn never_bid(_: &Position, mv: Move) -> bool {
    !matches!(mv, Move::Bid(cards) if !cards.is_empty())
}

fn never_carve(_: &Position, mv: Move) -> bool {
    match mv {
        Move::Place(_, space) => space.zone() != Zone::Volcano,
        Move::Carve(_) => false,
        _ => true,
    }
}

/// Every worker must be placed, so those that find no field or boat go to the forest.
fn only_farm(position: &Position, mv: Move) -> bool {
    let open = position.open_spaces(position.next().seat().unwrap_or_default());
    let farms = open & (Spaces::from(Space::FIELD) | Space::BOAT);
    match mv {
        Move::Place(_, space) if !farms.is_empty() => farms.has(space),
        _ => never_carve(position, mv),
    }
}

fn following<const PLAN: usize>(world: &Moai, count: usize, random: &mut Random) -> Vec<Vec<Move>> {
    shortlist(world, count, |mv| PLANS[PLAN](world.position(), mv), random)
}

/// Prints a Markdown table of the plans' win shares.
pub(super) fn report(study: &Study) {
    const SHORTLISTS: [Shortlist; PLANS.len()] = [following::<0>, following::<1>, following::<2>];
    println!("| Players | Even share | Never bid | Never carve | Only farm |");
    println!("{}|", "|---".repeat(2 + PLANS.len()));
    for players in study.players.iter().map(|players| players.get()) {
        let shares = SHORTLISTS.map(|plan| {
            let planner = |view: &View, _, random: &mut Random| {
                think_among(plan, view, Bot::Hard, Limit::Work, random)
            };
            let mut contenders: Vec<&dyn Contender<Moai>> = vec![&hard; players];
            contenders[0] = &planner;
            study.series().play(&contenders, |_| {})[0].wins.to_string()
        });
        println!("| {players} | {:.0}% | {} |", 100.0 / players as f64, shares.join(" | "));
    }
}
