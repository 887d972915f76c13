//! One-track plans: `hard` with some moves forbidden, against `hard` on all other seats.

use std::io;

use cairn_arena::Contender;
use cairn_bots::moai::PLANS;
use cairn_core::Bot;
use cairn_moai::{Moai, Move};

use crate::deals::Tables;
use crate::habits::Habit;
use crate::rival::Rival;

const PLANNERS: [Habit<Moai>; PLANS.len()] =
    [Habit(following::<0>), Habit(following::<1>), Habit(following::<2>)];

fn following<const PLAN: usize>(world: &Moai, turn: Vec<Move>) -> Option<Vec<Move>> {
    PLANS[PLAN](world.position(), turn[0]).then_some(turn)
}

/// Prints a Markdown table of the plans' win shares.
pub(crate) fn report(tables: &Tables) -> io::Result<()> {
    let (series, hard) = (tables.deals.series::<Moai>()?, Rival::from(Bot::Hard));
    println!("| Players | Even share | Never bid | Never carve | Only farm |");
    println!("{}|", "|---".repeat(2 + PLANS.len()));
    for players in tables.players.iter().map(|players| players.get()) {
        let shares = PLANNERS.map(|planner| {
            let mut contenders: Vec<&dyn Contender<Moai>> = vec![&hard; players];
            contenders[0] = &planner;
            series.play(&contenders, |_| {})[0].wins.to_string()
        });
        println!("| {players} | {:.0}% | {} |", 100.0 / players as f64, shares.join(" | "));
    }
    Ok(())
}
