//! How often the coach finds fault with a player.

use std::collections::BTreeMap;
use std::io;

use cairn_arena::Played;
use cairn_coach::analysis::judge;
use cairn_coach::{Grade, Studied, turns};

use crate::deals::{SelfPlay, self_play};

/// Prints how many of the player's turns get each grade.
pub(crate) fn report<G: Studied>(SelfPlay { player, tables }: &SelfPlay) -> io::Result<()> {
    let (series, mut counts) = (tables.deals.series::<G>()?, BTreeMap::<Grade, usize>::new());
    for &players in &tables.players {
        for grade in self_play(series, player, players, grades::<G>).concat() {
            *counts.entry(grade).or_default() += 1;
        }
    }
    let all: usize = counts.values().sum();
    for (grade, count) in counts {
        println!("{}: {count} of {all} turns", grade.id());
    }
    Ok(())
}

fn grades<G: Studied>(Played { record, .. }: &Played<G>) -> Vec<Grade> {
    let turns = turns(record);
    turns.iter().filter_map(|turn| Some(judge(record, turn, G::EFFORT)?.grade)).collect()
}
