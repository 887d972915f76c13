//! A record as it is saved: its opening, runs of eight moves, and its queues, joined by full
//! stops. Each part has a check of all that was decoded so far, so damage costs only what follows.

use super::checksum;
use super::digits::{Reader, Writer};
use super::fields::{Opening, put_moves, put_queues, queue_text, take_moves, take_queues};
use crate::{Game, Header, LATEST_VERSION, Record, Resignation, Seed};

const RUN: usize = 8;
const SEPARATOR: char = '.';
const CHECK_RADIX: usize = 1 << 14;
/// An opening takes at most some 1,700 characters; the arithmetic is quadratic.
const LONGEST_PART: usize = 4000;

/// Packs one game again and again, and keeps the runs of moves that have not changed.
#[derive(Debug)]
pub struct Packer<G: Game> {
    start: Option<(G, Option<Seed>)>,
    runs: Vec<Run<G>>,
}

#[derive(Debug)]
struct Run<G: Game> {
    moves: Vec<G::Move>,
    text: String,
    checksum: u32,
    position: G,
}

impl<G: Game> Default for Packer<G> {
    fn default() -> Self {
        Self { start: None, runs: Vec::new() }
    }
}

impl<G: Game> Packer<G> {
    pub fn pack(&mut self, record: &Record<G>) -> String {
        let seed = record.header().seed;
        let start = Some((record.start(), seed));
        let unchanged = self.runs.iter().zip(record.moves().chunks(RUN));
        let kept = unchanged.take_while(|(run, moves)| run.moves == *moves).count();
        self.runs.truncate(if self.start == start { kept } else { 0 });
        self.start = start;

        for moves in record.moves().chunks(RUN).skip(self.runs.len()) {
            let last = self.runs.last();
            let mut position = last.map_or_else(|| record.start(), |run| run.position.clone());
            let checksum = extend_checksum::<G>(last.map_or(0, |run| run.checksum), moves);
            let text = part(checksum, |out| put_moves(&mut position, moves, seed, out));
            self.runs.push(Run { moves: moves.to_vec(), text, checksum, position });
        }

        let mut packed = opening_part(&Opening::of(record));
        let queues = part(checksum(&queue_text(record)), |out| put_queues(record, out));
        for text in self.runs.iter().map(|run| &run.text).chain([&queues]) {
            packed.push(SEPARATOR);
            packed.push_str(text);
        }
        packed
    }
}

/// A packed record whose header is sound.
#[derive(Clone, Debug)]
pub struct PackedRecord<'a> {
    opening: Opening,
    rest: &'a str,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Unpacked<G: Game> {
    Whole(Record<G>),
    /// The moves before the first run that is damaged or missing.
    Part(Record<G>),
}

impl<'a> PackedRecord<'a> {
    /// Reads only the header, which is quick however long the game.
    pub fn read(packed: &'a str) -> Option<Self> {
        let (first, rest) = packed.split_once(SEPARATOR).unwrap_or((packed, ""));
        // A part gives zeros past its end, so an opening of version 1 reads as having no additions.
        let opening = Opening::take(&mut open_part(first)?.1, LATEST_VERSION)?;
        (opening_part(&opening) == first).then_some(Self { opening, rest })
    }

    /// The game's [`Game::NAME`].
    pub fn game(&self) -> &str {
        &self.opening.game
    }

    pub fn header(&self) -> &Header {
        &self.opening.header
    }

    pub fn resignations(&self) -> &[Resignation] {
        &self.opening.resignations
    }

    /// The lowest version of the save that can hold it.
    pub fn version(&self) -> u8 {
        self.opening.version()
    }

    /// `None` if this is no game of `G`.
    pub fn unpack<G: Game>(&self) -> Option<Unpacked<G>> {
        let mut record = self.opening.start::<G>()?;
        let mut parts = self.rest.split(SEPARATOR).map(open_part);
        let mut so_far = 0;
        while record.moves().len() < self.opening.move_count {
            let good = record.moves().len();
            let count = RUN.min(self.opening.move_count - good);
            let sound = parts.next().flatten().is_some_and(|(check, mut from)| {
                let played = take_moves(&mut record, count, &mut from).is_some();
                so_far = extend_checksum::<G>(so_far, &record.moves()[good..]);
                played && from.is_used_up() && check == shorten(so_far)
            });
            if !sound {
                return self.opening.with_resignations(record.truncated(good)).map(Unpacked::Part);
            }
        }
        let mut record = self.opening.with_resignations(record)?;
        let sound = parts.next().flatten().is_some_and(|(check, mut from)| {
            take_queues(&mut record, &mut from);
            from.is_used_up() && check == shorten(checksum(&queue_text(&record)))
        });
        Some(match sound {
            true => Unpacked::Whole(record),
            false => Unpacked::Part(record.truncated(self.opening.move_count)),
        })
    }
}

fn opening_part(opening: &Opening) -> String {
    let mut unchecked = Writer::default();
    opening.put(&mut unchecked);
    part(checksum(&unchecked.finish()), |out| opening.put(out))
}

fn part(checksum: u32, fill: impl FnOnce(&mut Writer)) -> String {
    let mut out = Writer::default();
    out.put(shorten(checksum), CHECK_RADIX);
    fill(&mut out);
    out.finish()
}

/// A part's check, and the rest of it.
fn open_part(text: &str) -> Option<(usize, Reader)> {
    let mut from =
        Reader::new(Some(text).filter(|text| (1..=LONGEST_PART).contains(&text.len()))?)?;
    Some((from.take(CHECK_RADIX), from))
}

fn shorten(checksum: u32) -> usize {
    checksum as usize % CHECK_RADIX
}

fn extend_checksum<G: Game>(so_far: u32, moves: &[G::Move]) -> u32 {
    checksum(&moves.iter().fold(format!("{so_far}\n"), |text, mv| text + &format!("{mv}\n")))
}
