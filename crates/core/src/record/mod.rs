mod resigning;

pub use resigning::Resignation;

use crate::{BySeat, Game, Header, Message, Player, PlayerCount, Seat, Seed, message};

/// A game: its header and its moves, all of them legal, and the position that they lead to.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<G: Game> {
    header: Header,
    moves: Vec<G::Move>,
    /// In the order in which they were made.
    resignations: Vec<Resignation>,
    position: G,
    queues: BySeat<Vec<G::Move>>,
}

/// A move of a record, between its two positions.
#[derive(Clone, Debug)]
pub struct Replayed<G: Game> {
    /// How many moves come before it.
    pub place: usize,
    pub before: G,
    pub mv: G::Move,
    pub events: Vec<G::Event>,
    pub after: G,
}

impl<G: Game> Replayed<G> {
    /// `None` is chance.
    pub fn mover(&self) -> Option<Seat> {
        self.before.next().seat()
    }
}

impl<G: Game> Record<G> {
    pub fn new(header: Header) -> Result<Self, Message> {
        let count = header.players.len();
        let players = PlayerCount::new(count).ok_or(message!("seat-count", count = count))?;
        header.options.check::<G>(players)?;
        let position = G::new(players, header.options);
        let (moves, resignations) = Default::default();
        Ok(Self { header, moves, resignations, position, queues: BySeat::default() })
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// The position after the last move.
    pub fn position(&self) -> &G {
        &self.position
    }

    /// The position before the first move.
    pub fn start(&self) -> G {
        G::new(self.position.players(), self.header.options)
    }

    /// Each move again, from the first. The positions know of no resignation.
    pub fn replay(&self) -> impl Iterator<Item = Replayed<G>> {
        let mut position = self.start();
        self.moves.iter().enumerate().map(move |(place, &mv)| {
            let before = position.clone();
            let events = position.play(mv).expect("a record holds only legal moves");
            Replayed { place, before, mv, events, after: position.clone() }
        })
    }

    pub fn play(&mut self, mv: G::Move) -> Result<Vec<G::Event>, G::Refusal> {
        let events = self.position.play(mv)?;
        self.moves.push(mv);
        for seat in Seat::ALL {
            if !self.queues[seat].is_empty() && !self.position.keeps_queue(seat) {
                self.queues[seat].clear();
            }
        }
        Ok(events)
    }

    /// The same game after only its first `count` moves, with nothing queued.
    #[must_use]
    pub fn truncated(&self, count: usize) -> Self {
        let made = self.resignations.iter().filter(|resignation| resignation.after <= count);
        self.rebuilt(count, &made.copied().collect::<Vec<_>>()).expect("they were sound before")
    }

    /// The moves that `seat` wants played for it when its turns come. Saves and links carry them;
    /// the text form does not.
    pub fn queue(&self, seat: Seat) -> &[G::Move] {
        &self.queues[seat]
    }

    /// Keeps those of `moves` that are among [`Game::queueable_moves`].
    pub fn set_queue(&mut self, seat: Seat, mut moves: Vec<G::Move>) {
        let queueable = self.position.queueable_moves();
        let may_queue = self.position.seats_in_contest().any(|contender| contender == seat);
        moves.retain(|mv| may_queue && queueable.contains(mv));
        self.queues[seat] = moves;
    }

    /// Does nothing for a seat that the game lacks.
    pub fn set_player(&mut self, seat: Seat, player: Player) {
        if let Some(old) = self.header.players.get_mut(seat.index()) {
            *old = player;
        }
    }

    pub fn set_seed(&mut self, seed: Seed) {
        self.header.seed = Some(seed);
    }

    pub fn set_id(&mut self, id: u64) {
        self.header.id = Some(id);
    }
}

/// How many moves, or choices, two lines of play begin with alike.
pub fn common_length<T: PartialEq>(one: &[T], other: &[T]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}
