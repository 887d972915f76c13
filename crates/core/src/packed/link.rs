//! A link's fragment: `cairn`, the version, the body's length, the body, and the body's check.

use super::checksum;
use super::digits::{Reader, Writer, fixed, value};
use super::fields::{Opening, put_moves, put_queues, queue_text, take_moves, take_queues};
use super::pasted::{Candidate, MARK, Pasted};
use crate::{Game, Message, ReadError, Record, message, text};

const VERSION: u8 = b'1';
const LENGTH_WIDTH: usize = 3;
const CHECK_WIDTH: usize = 3;
/// Several times what the longest game with the longest names takes.
const LONGEST_BODY: usize = 8000;

/// A link that arrived whole and whose header has been read, so that one can tell which game
/// must replay it.
#[derive(Clone, Debug)]
pub struct LinkText {
    opening: Opening,
    game_checksum: u32,
    rest: Reader,
}

impl LinkText {
    /// The first sound link or fragment in `bytes`, or `None` if nothing there looks like one.
    pub fn find(bytes: &[u8]) -> Result<Option<Self>, ReadError> {
        let pasted = Pasted::new(&text::decode(bytes)?.text);
        let mut first_refusal = None;
        for candidate in pasted.candidates() {
            match Self::read(candidate) {
                Ok(link) => return Ok(Some(link)),
                Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
            }
        }
        first_refusal.map_or(Ok(None), |refusal| Err(refusal.into()))
    }

    fn read(mut candidate: Candidate<'_>) -> Result<Self, Message> {
        let cut = || message!("link-cut");
        let altered = || message!("link-altered");
        match candidate.take(1).ok_or_else(cut)?.as_bytes() {
            [VERSION] => {}
            [b'2'..=b'9'] => return Err(message!("link-later-version")),
            _ => return Err(altered()),
        }
        let length = candidate.take(LENGTH_WIDTH).ok_or_else(cut)?;
        let length = value(length.as_bytes()).ok_or_else(altered)? as usize;
        if length.max(candidate.unbroken_length()) > LONGEST_BODY + CHECK_WIDTH {
            let oversized = candidate.unbroken_length() > LONGEST_BODY;
            return Err(if oversized { message!("link-too-long") } else { altered() });
        }
        let body = candidate.take(length).ok_or_else(cut)?;
        if candidate.take(CHECK_WIDTH).ok_or_else(cut)? != check(body)
            || candidate.unbroken_length() > 0
        {
            return Err(altered());
        }
        let mut rest = Reader::new(body).ok_or_else(altered)?;
        let game_checksum = rest.take_u32();
        let opening = Opening::take(&mut rest).ok_or_else(other_rules)?;
        Ok(Self { opening, game_checksum, rest })
    }

    /// The game's [`Game::NAME`].
    pub fn game(&self) -> &str {
        &self.opening.game
    }

    /// The refusal of a reader that does not know [`Self::game`].
    pub fn unknown_game(&self) -> ReadError {
        message!("record-unknown-game", name = self.game()).into()
    }

    pub fn replay<G: Game>(&self) -> Result<Record<G>, ReadError> {
        if self.game() != G::NAME {
            return Err(self.unknown_game());
        }
        let mut rest = self.rest.clone();
        let mut record = self.opening.start::<G>().ok_or_else(other_rules)?;
        take_moves(&mut record, self.opening.move_count, &mut rest).ok_or_else(other_rules)?;
        take_queues(&mut record, &mut rest);
        if rest.is_used_up() && game_checksum(&record) == self.game_checksum {
            Ok(record)
        } else {
            Err(other_rules().into())
        }
    }
}

impl<G: Game> Record<G> {
    /// What follows the `#` of this game's link: letters and digits only.
    pub fn link_fragment(&self) -> String {
        let mut body = Writer::default();
        body.put_u32(game_checksum(self));
        Opening::of(self).put(&mut body);
        put_moves(&mut self.start(), self.moves(), self.header().seed, &mut body);
        put_queues(self, &mut body);
        wrap(&body.finish())
    }

    /// This game's link to the app at `base`, whose own fragment is dropped.
    pub fn link(&self, base: &str) -> String {
        format!("{}#{}", base.split('#').next().unwrap_or_default(), self.link_fragment())
    }

    /// Reads a link or its fragment, as people paste it.
    pub fn read_link(text: &str) -> Result<Self, ReadError> {
        LinkText::find(text.as_bytes())?.ok_or(message!("link-not-found"))?.replay()
    }
}

fn wrap(body: &str) -> String {
    let length = fixed(body.len() as u64, LENGTH_WIDTH);
    format!("{MARK}{}{length}{body}{}", char::from(VERSION), check(body))
}

/// Tells a link that was damaged on its way, before any move is replayed.
fn check(body: &str) -> String {
    fixed(checksum(body).into(), CHECK_WIDTH)
}

/// Tells a link whose choices mean other moves here than where it was made.
fn game_checksum<G: Game>(record: &Record<G>) -> u32 {
    checksum(&format!("{record}{}", queue_text(record)))
}

fn other_rules() -> Message {
    message!("link-other-rules")
}
