//! A game as the body of a link.

use super::checksum;
use super::digits::{Reader, Writer};
use super::fields::{Opening, put_moves, put_queues, queue_text, take_moves, take_queues};
use super::link::{Link, LinkedPlace};
use super::seal::{Sealed, altered};
use crate::{Game, Message, ReadError, Record, message};

/// A link whose game's header has been read, so that one can tell which game must replay it.
#[derive(Clone, Debug)]
pub struct LinkText {
    opening: Opening,
    game_checksum: u32,
    rest: Reader,
    place: Option<LinkedPlace>,
}

impl LinkText {
    /// Refuses the kinds of link that hold no game.
    pub fn of(link: Link) -> Result<Self, Message> {
        let (sealed, place) = match link {
            Link::Game(game) => (game, None),
            Link::Position(game, place) => (game, place),
            Link::Invitation(_) => return Err(message!("link-is-invitation")),
            Link::Set(_) => return Err(message!("link-is-set")),
            Link::Deal(_) => return Err(message!("link-is-deal")),
            Link::Puzzle { .. } => return Err(message!("link-is-puzzle")),
        };
        let mut rest = Reader::new(&sealed.body).ok_or_else(altered)?;
        let game_checksum = rest.take_u32();
        let opening = Opening::take(&mut rest, sealed.version).ok_or_else(other_rules)?;
        Ok(Self { opening, game_checksum, rest, place })
    }

    /// The game's [`Game::NAME`].
    pub fn game(&self) -> &str {
        &self.opening.game
    }

    /// The refusal of a reader that does not know [`Self::game`].
    pub fn unknown_game(&self) -> ReadError {
        message!("record-unknown-game", name = self.game()).into()
    }

    /// The game; of a position's link, the moves that lead to that position.
    pub fn replay<G: Game>(&self) -> Result<Record<G>, ReadError> {
        if self.game() != G::NAME {
            return Err(self.unknown_game());
        }
        let mut rest = self.rest.clone();
        let mut record = self.opening.start::<G>().ok_or_else(other_rules)?;
        take_moves(&mut record, self.opening.move_count, &mut rest).ok_or_else(other_rules)?;
        let mut record = self.opening.with_resignations(record).ok_or_else(other_rules)?;
        take_queues(&mut record, &mut rest);
        if !rest.is_used_up() || game_checksum(&record) != self.game_checksum {
            return Err(other_rules().into());
        }
        let line = match &self.place {
            None => Some(record),
            &Some(LinkedPlace::After(count)) => {
                (count <= record.moves().len()).then(|| record.truncated(count))
            }
            Some(LinkedPlace::Variation(line)) => {
                let line = Self::of(Link::Game(line.clone()))?.replay::<G>()?;
                (line.start() == record.start()).then_some(line)
            }
        };
        Ok(line.ok_or_else(altered)?)
    }
}

impl<G: Game> Record<G> {
    /// This game as a [`Link`] holds it.
    pub fn sealed(&self) -> Sealed {
        let mut body = Writer::default();
        body.put_u32(game_checksum(self));
        Opening::of(self).put(&mut body);
        put_moves(&mut self.start(), self.moves(), self.header().seed, &mut body);
        put_queues(self, &mut body);
        Sealed { version: self.version(), body: body.finish() }
    }

    /// What follows the `#` of this game's link: letters and digits only.
    pub fn link_fragment(&self) -> String {
        Link::Game(self.sealed()).to_string()
    }

    /// This game's link to the app at `base`, whose own fragment is dropped.
    pub fn link(&self, base: &str) -> String {
        Link::Game(self.sealed()).at(base)
    }

    /// Reads a game's or a position's link, or its fragment, as people paste it.
    pub fn read_link(text: &str) -> Result<Self, ReadError> {
        LinkText::of(Link::find(text.as_bytes())?.ok_or(message!("link-not-found"))?)?.replay()
    }
}

/// Tells a link whose choices mean other moves here than where it was made.
fn game_checksum<G: Game>(record: &Record<G>) -> u32 {
    checksum(&format!("{record}{}", queue_text(record)))
}

fn other_rules() -> Message {
    message!("link-other-rules")
}
