use crate::{BySeat, Game, Header, Message, Player, PlayerCount, Seat, Seed, message};

/// A game: its header and its moves, all of them legal, and the position that they lead to.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<G: Game> {
    header: Header,
    moves: Vec<G::Move>,
    position: G,
    queues: BySeat<Vec<G::Move>>,
}

impl<G: Game> Record<G> {
    pub fn new(header: Header) -> Result<Self, Message> {
        let count = header.players.len();
        let players = PlayerCount::new(count).ok_or(message!("seat-count", count = count))?;
        let position = G::new(players, header.options);
        Ok(Self { header, moves: Vec::new(), position, queues: BySeat::default() })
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
        let moves = self.moves[..count.min(self.moves.len())].to_vec();
        let mut position = self.start();
        for &mv in &moves {
            position.play(mv).expect("a record holds only legal moves");
        }
        Self { header: self.header.clone(), moves, position, queues: BySeat::default() }
    }

    /// The moves that `seat` wants played for it when its turns come. Saves and links carry them;
    /// the text form does not.
    pub fn queue(&self, seat: Seat) -> &[G::Move] {
        &self.queues[seat]
    }

    /// Keeps those of `moves` that are among [`Game::queueable_moves`].
    pub fn set_queue(&mut self, seat: Seat, mut moves: Vec<G::Move>) {
        let queueable = G::queueable_moves();
        moves.retain(|mv| queueable.contains(mv) && self.position.players().has(seat));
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
