//! `cairn play` and `cairn think`.

use cairn_arena::{Contender, play_game, take_turn};
use cairn_bots::Playable;
use cairn_core::{Next, Player, Random, Record, Seat, Seed, message};

use crate::computer::Computer;
use crate::entrant::{contenders, tell_resignations};
use crate::failure::Failure;
use crate::table::Table;
use crate::views::Shown;
use crate::words::tell;

/// The purpose of the call's seed that gives the players their whims. No game deals from it.
const WHIMS: u32 = u32::MAX;

pub(crate) fn play<G: Playable + Shown>(table: &Table, seed: u64) -> Result<String, Failure> {
    let entrants = table.entrants::<G>()?;
    let mut played =
        play_game(&contenders(&entrants), table.options::<G>()?, Seed(seed), &mut whims(seed));
    tell_resignations(&played, &entrants);
    let players = Player::all_told_apart(entrants.into_iter().map(|entrant| entrant.player));
    for (seat, player) in Seat::ALL.into_iter().zip(players) {
        played.record.set_player(seat, player);
    }
    Ok(played.record.to_string())
}

pub(crate) fn think<G: Playable>(
    record: &Record<G>,
    computer: Computer,
    seed: u64,
) -> Result<Vec<G::Move>, Failure> {
    let computer = computer.for_game::<G>()?;
    match record.position().next() {
        Next::Seat(_) => {}
        Next::Chance => tell(message!("cli-chance-is-next")),
        Next::Over => tell(message!("cli-game-is-over")),
    }
    take_turn(&mut record.clone(), &mut *computer.sit_down(), &mut whims(seed))
        .map_err(Failure::Call)
}

fn whims(seed: u64) -> Random {
    Seed(seed).stream(WHIMS, 0)
}
