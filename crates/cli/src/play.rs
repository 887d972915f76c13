//! `cairn play` and `cairn think`.

use cairn_arena::{play_game, take_turn};
use cairn_bots::Mannered;
use cairn_core::{Header, Next, Random, Record, Seed, message};
use cairn_ladder::all_told_apart;

use crate::call::Table;
use crate::computer::{Computer, contenders};
use crate::failure::Failure;
use crate::words::tell;

/// The purpose of the call's seed that gives the players their whims. No game deals from it.
const WHIMS: u32 = u32::MAX;

pub(crate) fn play<G: Mannered>(table: &Table, seed: u64) -> Result<String, Failure> {
    let computers = table.computers::<G>()?;
    let deal = Seed(seed);
    let players = all_told_apart(computers.iter().map(Computer::player));
    let header = Header { players, options: table.options::<G>()?, seed: Some(deal), id: None };
    let mut record = Record::<G>::new(header).map_err(Failure::Call)?;
    for mv in play_game(record.start(), &contenders(&computers), deal, &mut whims(seed)).moves {
        record.play(mv).expect("the game has just been played");
    }
    Ok(record.to_string())
}

pub(crate) fn think<G: Mannered>(
    position: &G,
    computer: Computer,
    seed: u64,
) -> Result<Vec<G::Move>, Failure> {
    let computer = computer.for_game::<G>()?;
    match position.next() {
        Next::Seat(_) => {}
        Next::Chance => tell(message!("cli-chance-is-next")),
        Next::Over => tell(message!("cli-game-is-over")),
    }
    Ok(take_turn(&mut position.clone(), &computer, &mut whims(seed)))
}

fn whims(seed: u64) -> Random {
    Seed(seed).stream(WHIMS, 0)
}
