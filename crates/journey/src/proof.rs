//! What the lab has found for each challenge, a line each in the files of `proofs/`. The starts
//! are apart from the witnesses, so that a table can know a challenge without loading any record.

use cairn_core::{Game, Header, Record, Seed, checksum};
use cairn_games::GameId;

use crate::Challenge;

/// A start, and a whole game from it that earns three stars.
#[derive(Clone, Debug)]
pub struct Proof<G: Game> {
    /// How many of the witness's moves make the start.
    pub prepared: usize,
    pub witness: Record<G>,
}

impl<G: Game> Proof<G> {
    /// From the texts of the two files, or `None` if they lack it.
    pub fn read(challenge: &Challenge, starts: &str, witnesses: &str) -> Option<Self> {
        let witness = Record::read_link(challenge.line_in(witnesses)?).ok()?;
        Some(Self { prepared: Start::read(challenge, starts)?.prepared, witness })
    }

    /// What follows the id among the starts, and among the witnesses.
    pub fn lines(&self) -> [String; 2] {
        let Seed(seed) = self.witness.header().seed.unwrap_or(Seed(0));
        let check = fingerprint(&self.witness, self.prepared);
        [format!("{seed} {} {check}", self.prepared), self.witness.link_fragment()]
    }

    pub fn start(&self) -> Record<G> {
        self.witness.truncated(self.prepared)
    }
}

const STARTS: &str = include_str!("../proofs/starts.txt");

struct Start {
    seed: Seed,
    prepared: usize,
    fingerprint: u32,
}

impl Start {
    fn read(challenge: &Challenge, starts: &str) -> Option<Self> {
        let mut numbers = challenge.line_in(starts)?.split(' ').map(cairn_core::whole_number);
        let mut next = || numbers.next().flatten();
        Some(Self { seed: Seed(next()?), prepared: next()? as usize, fingerprint: next()? as u32 })
    }
}

/// Tells a start from any other on the same seed: by who plays, the set-up and the moves.
fn fingerprint<G: Game>(record: &Record<G>, prepared: usize) -> u32 {
    let Header { players, options, .. } = record.header();
    let mut words = vec![record.course(prepared).to_string(), options.changes().to_owned()];
    words.extend(players.iter().map(|player| player.kind.to_string()));
    words.extend(options.names::<G>().map(str::to_owned));
    let gifts = options.head_starts::<G>().into_iter();
    words.extend(gifts.map(|given| format!("{} {} {}", given.seat, given.gift.name, given.amount)));
    checksum(&words.join("\n"))
}

impl Challenge {
    /// The challenge that `record` is a try at. Names and the game's id do not matter.
    pub fn of<G: Game>(record: &Record<G>) -> Option<&'static Self> {
        let challenge = Self::with_header(GameId::of::<G>(), record.header())?;
        let start = Start::read(challenge, STARTS)?;
        (fingerprint(record, start.prepared) == start.fingerprint).then_some(challenge)
    }

    /// The challenge that has this deal, whatever was played on it.
    pub fn with_header(game: GameId, header: &Header) -> Option<&'static Self> {
        let seed = header.seed?;
        let has_it = |it: &&Self| Start::read(it, STARTS).is_some_and(|it| it.seed == seed);
        Self::all(game).iter().find(has_it)
    }

    /// What follows its id, in one of the files of `proofs/`.
    pub fn line_in<'a>(&self, file: &'a str) -> Option<&'a str> {
        file.lines().find_map(|line| line.strip_prefix(self.id)?.strip_prefix(' '))
    }

    /// How many moves its start has.
    pub fn prepared(&self) -> usize {
        Start::read(self, STARTS).map_or(0, |start| start.prepared)
    }

    /// It has a seed but no id, and the person, who has no name, is next. `None` for another game.
    pub fn start<G: Game>(&self) -> Option<Record<G>> {
        Some(self.witness()?.truncated(self.prepared()))
    }

    /// A whole game from the start that earns three stars. `None` for another game.
    pub fn witness<G: Game>(&self) -> Option<Record<G>> {
        Some(Proof::read(self, STARTS, include_str!("../proofs/witnesses.txt"))?.witness)
    }
}
