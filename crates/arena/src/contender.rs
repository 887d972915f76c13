use std::time::Duration;

use cairn_core::{Game, Message, Next, Random, Record, Seat};

/// A computer player. It is shown its seat's view, never the position or the deal's seed.
pub trait Contender<G: Game>: Sync {
    /// The next moves of `seat`: at least one, and at most the rest of its turn.
    fn think(&self, view: &G::View, seat: Seat, random: &mut Random) -> Vec<G::Move>;

    /// Takes a seat for one game. Only a player that lives outside this program needs its own.
    fn sit_down(&self) -> Box<dyn Seated<G> + '_> {
        Box::new(Thinking(self))
    }
}

/// A contender for the length of one game. It is trusted with the record.
pub trait Seated<G: Game> {
    /// The next moves of `seat`, or why it resigns. If the game goes on after that, it is still
    /// asked for the seat's moves.
    fn moves(
        &mut self,
        record: &Record<G>,
        seat: Seat,
        random: &mut Random,
    ) -> Result<Vec<G::Move>, Message>;

    /// The clock that its thinking is timed by.
    fn time(&self) -> Duration {
        cpu_time()
    }
}

struct Thinking<'a, C: ?Sized>(&'a C);

impl<G: Game, C: Contender<G> + ?Sized> Seated<G> for Thinking<'_, C> {
    fn moves(
        &mut self,
        record: &Record<G>,
        seat: Seat,
        random: &mut Random,
    ) -> Result<Vec<G::Move>, Message> {
        Ok(self.0.think(&record.position().view(Some(seat)), seat, random))
    }
}

impl<G: Game, F> Contender<G> for F
where
    F: Fn(&G::View, Seat, &mut Random) -> Vec<G::Move> + Sync,
{
    fn think(&self, view: &G::View, seat: Seat, random: &mut Random) -> Vec<G::Move> {
        self(view, seat, random)
    }
}

/// How long this thread has run on a core. A player timed by it is as strong on a busy machine
/// as on an idle one.
pub fn cpu_time() -> Duration {
    cpu_time::ThreadTime::now().as_duration()
}

/// [`cpu_time`] in milliseconds, as a player's clock tells it.
pub fn cpu_ms() -> f64 {
    cpu_time().as_secs_f64() * 1000.0
}

/// Lets `player` play for the seat that is next, until another seat or chance is, or it has
/// closed its turn. Returns its moves (none if no seat is next), or why it resigns.
///
/// # Panics
/// If it offers no move, or an illegal one.
pub fn take_turn<G: Game>(
    record: &mut Record<G>,
    player: &mut dyn Seated<G>,
    random: &mut Random,
) -> Result<Vec<G::Move>, Message> {
    let mut turn = Vec::new();
    let Next::Seat(seat) = record.position().next() else { return Ok(turn) };
    loop {
        let moves = player.moves(record, seat, random)?;
        assert!(!moves.is_empty(), "seat {seat} offered no move in\n{record}");
        for mv in moves {
            if let Err(refusal) = record.play(mv) {
                panic!("seat {seat} offered `{mv}` ({refusal:?}) in\n{record}");
            }
            turn.push(mv);
            if G::ends_turn(mv) || record.position().next() != Next::Seat(seat) {
                return Ok(turn);
            }
        }
    }
}
