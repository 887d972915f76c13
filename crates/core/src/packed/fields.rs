//! The parts of a game as choices, for links and saves alike.

use super::digits::{Reader, Writer};
use super::own_rules;
use crate::{
    Bot, Game, Header, MAX_MOVES, MAX_SEATS, Next, Options, Player, PlayerKind, Record,
    Resignation, Seat, Seed, SpeltPlayer,
};

const GAME_LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz-0123456789";
const LONGEST_GAME_NAME: usize = 31;
/// Leaves room for computer players to come.
const KINDS: usize = 16;
const LONGEST_QUEUE: usize = 255;
/// From version 2, the opening ends in additions. Each starts with its kind, and 0 ends the list.
pub(super) const ADDITION_KINDS: usize = 64;
const RESIGNATION: usize = 1;

/// What can be read without knowing the game's rules.
#[derive(Clone, Debug)]
pub(super) struct Opening {
    pub game: String,
    pub header: Header,
    pub move_count: usize,
    pub resignations: Vec<Resignation>,
}

impl Opening {
    pub(super) fn of<G: Game>(record: &Record<G>) -> Self {
        let (header, move_count) = (record.header().clone(), record.moves().len());
        let resignations = record.resignations().to_vec();
        Self { game: G::NAME.to_owned(), header, move_count, resignations }
    }

    /// The lowest version of the record, link and save that can hold the game.
    pub(super) fn version(&self) -> u8 {
        if self.resignations.is_empty() && !self.header.options.has_own_rules() { 1 } else { 2 }
    }

    pub(super) fn put(&self, out: &mut Writer) {
        out.put(self.game.len(), LONGEST_GAME_NAME + 1);
        for letter in self.game.bytes() {
            let place = GAME_LETTERS.iter().position(|&known| known == letter);
            out.put(place.expect("a game's name is in lower case"), GAME_LETTERS.len());
        }
        out.put(self.header.players.len(), MAX_SEATS + 1);
        self.header.players.iter().for_each(|player| put_player(player, out));
        out.put(self.header.options.named.into(), 256);
        put_number(self.header.seed.map(|Seed(seed)| seed), out);
        put_number(self.header.id, out);
        out.put(self.move_count, MAX_MOVES + 1);
        own_rules::put(self.header.options, out);
        for Resignation { seat, after } in &self.resignations {
            out.put(RESIGNATION, ADDITION_KINDS);
            out.put(seat.index(), MAX_SEATS);
            out.put(*after, self.move_count + 1);
        }
        if self.version() > 1 {
            out.put(0, ADDITION_KINDS);
        }
    }

    pub(super) fn take(from: &mut Reader, version: u8) -> Option<Self> {
        let game = (0..from.take(LONGEST_GAME_NAME + 1))
            .map(|_| from.take_from(GAME_LETTERS).map(char::from))
            .collect::<Option<_>>()?;
        let mut header = Header {
            players: (0..from.take(MAX_SEATS + 1))
                .map(|_| take_player(from))
                .collect::<Option<_>>()?,
            options: Options { named: from.take(256) as u8, ..Options::default() },
            seed: take_number(from).map(Seed),
            id: take_number(from),
        };
        let (move_count, mut resignations) = (from.take(MAX_MOVES + 1), Vec::new());
        while let kind @ 1.. = if version > 1 { from.take(ADDITION_KINDS) } else { 0 } {
            match kind {
                RESIGNATION => resignations.push(Resignation {
                    seat: from.take_from(&Seat::ALL)?,
                    after: from.take(move_count + 1),
                }),
                _ => own_rules::take(kind, &mut header.options, from)?,
            }
        }
        Some(Self { game, header, move_count, resignations })
    }

    /// `record` with the resignations that came within its moves, unless one cannot stand there.
    pub(super) fn with_resignations<G: Game>(&self, record: Record<G>) -> Option<Record<G>> {
        let within = self.resignations.partition_point(|made| made.after <= record.moves().len());
        match within {
            0 => Some(record),
            _ => record.rebuilt(usize::MAX, &self.resignations[..within]),
        }
    }

    /// The game before its first move, unless it is not `G` or uses what this `G` lacks.
    pub(super) fn start<G: Game>(&self) -> Option<Record<G>> {
        let mut bots = self.header.players.iter().filter_map(|player| player.kind.bot());
        let known = self.game == G::NAME
            && usize::from(self.header.options.named) >> G::OPTIONS.len() == 0
            && bots.all(Bot::plays::<G>);
        Record::new(self.header.clone()).ok().filter(|_| known)
    }
}

impl<G: Game> Record<G> {
    pub(crate) fn version(&self) -> u8 {
        Opening::of(self).version()
    }
}

fn put_player(player: &Player, out: &mut Writer) {
    let player = SpeltPlayer::of(player);
    let bot = Bot::NAMED.iter().position(|&bot| Some(bot) == player.kind.bot());
    out.put(bot.map_or(0, |place| place + 1), KINDS);
    out.put_name(&player.name);
}

fn take_player(from: &mut Reader) -> Option<Player> {
    let kind = match from.take(KINDS).checked_sub(1) {
        None => PlayerKind::Human,
        Some(place) => PlayerKind::Computer(*Bot::NAMED.get(place)?),
    };
    Some(SpeltPlayer { kind, name: from.take_name()? }.player())
}

fn put_number(number: Option<u64>, out: &mut Writer) {
    out.put_flag(number.is_some());
    if let Some(number) = number {
        out.put_u32(number as u32);
        out.put_u32((number >> 32) as u32);
    }
}

fn take_number(from: &mut Reader) -> Option<u64> {
    from.take_flag().then(|| u64::from(from.take_u32()) | u64::from(from.take_u32()) << 32)
}

/// Writes `moves`, and plays them on `position`. If the seed gives every chance move among them,
/// one flag says so and they take no room.
pub(super) fn put_moves<G: Game>(
    position: &mut G,
    moves: &[G::Move],
    seed: Option<Seed>,
    out: &mut Writer,
) {
    let mut seeded = true;
    let mut choices = Vec::with_capacity(moves.len());
    for &mv in moves {
        let by_chance = position.next() == Next::Chance;
        seeded &= !by_chance || seed.and_then(|seed| position.chance_move(seed)) == Some(mv);
        let legal = position.legal_moves();
        let place = legal.iter().position(|&listed| listed == mv);
        choices.push((by_chance, place.expect("every legal move is listed"), legal.len()));
        position.play(mv).expect("a record holds only legal moves");
    }
    out.put_flag(seeded);
    for (by_chance, place, radix) in choices {
        if !(by_chance && seeded) {
            out.put(place, radix);
        }
    }
}

pub(super) fn take_moves<G: Game>(
    record: &mut Record<G>,
    count: usize,
    from: &mut Reader,
) -> Option<()> {
    let seeded = from.take_flag();
    for _ in 0..count {
        let position = record.position();
        let mv = if seeded && position.next() == Next::Chance {
            position.chance_move(record.header().seed?)?
        } else {
            from.take_from(&position.legal_moves())?
        };
        record.play(mv).ok()?;
    }
    Some(())
}

/// Takes no room in a game without queues.
pub(super) fn put_queues<G: Game>(record: &Record<G>, out: &mut Writer) {
    let queueable = record.position().queueable_moves();
    for seat in record.position().players().seats() {
        for mv in record.queue(seat).iter().take(LONGEST_QUEUE) {
            let place = queueable.iter().position(|known| known == mv);
            out.put(place.expect("a queue holds only queueable moves") + 1, queueable.len() + 1);
        }
        out.put(0, queueable.len() + 1);
    }
}

pub(super) fn take_queues<G: Game>(record: &mut Record<G>, from: &mut Reader) {
    let queueable = record.position().queueable_moves();
    for seat in record.position().players().seats() {
        let next = || Some(queueable[from.take(queueable.len() + 1).checked_sub(1)?]);
        record.set_queue(seat, std::iter::from_fn(next).take(LONGEST_QUEUE + 1).collect());
    }
}

/// The queued moves, as checksums cover them.
pub(super) fn queue_text<G: Game>(record: &Record<G>) -> String {
    let mut text = String::new();
    for seat in record.position().players().seats() {
        for mv in record.queue(seat).iter().take(LONGEST_QUEUE) {
            text += &format!("{seat} {mv}\n");
        }
    }
    text
}
