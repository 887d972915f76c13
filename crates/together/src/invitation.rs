//! An invitation's fragment: `table`, the version, the body's length, the body, and its check.

use cairn_core::{Message, checksum, message};
use data_encoding::BASE32_NOPAD;

use crate::address;

const MARK: &str = "table";
const VERSION: char = '1';
const LENGTH_WIDTH: usize = 3;
const CHECK_WIDTH: usize = 8;
const HEAD: usize = MARK.len() + 1 + LENGTH_WIDTH;
const USUAL_SCHEME: &str = "wss://";

/// All that it takes to find a table, read it and play at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub(crate) secret: [u8; 16],
    game: String,
    relays: Vec<String>,
}

impl Invitation {
    /// `secret` must be random, and `relays` come from [`read_relays`](crate::read_relays).
    pub fn new(secret: [u8; 16], game: &str, relays: Vec<String>) -> Self {
        Self { secret, game: game.to_owned(), relays }
    }

    /// The game's name, as in a record.
    pub fn game(&self) -> &str {
        &self.game
    }

    pub fn relays(&self) -> &[String] {
        &self.relays
    }

    /// What follows the `#`: lower-case letters and digits only.
    pub fn fragment(&self) -> String {
        let mut bytes = [&self.secret, self.game.as_bytes()].concat();
        for relay in &self.relays {
            bytes.push(b' ');
            bytes.extend(relay.strip_prefix(USUAL_SCHEME).unwrap_or(relay).bytes());
        }
        let body = BASE32_NOPAD.encode(&bytes).to_ascii_lowercase();
        format!("{MARK}{VERSION}{:03}{body}{:08x}", body.len(), checksum(&body))
    }

    /// Reads an invitation or its fragment, as people paste it.
    pub fn read(text: &str, is_page_on_loopback: bool) -> Result<Self, Message> {
        let fragment = find_invitation(text).ok_or(message!("live-invitation-not-found"))?;
        let bytes = body_of(&fragment)?;
        let altered = || message!("live-invitation-altered");
        let (secret, words) = bytes.split_first_chunk().ok_or_else(altered)?;
        let words = str::from_utf8(words).map_err(|_| altered())?;
        let (game, relays) = words.split_once(' ').ok_or_else(altered)?;
        let in_full = |relay: &str| {
            format!("{}{relay}", if relay.contains("://") { "" } else { USUAL_SCHEME })
        };
        let relays: Vec<String> = relays.split(' ').map(in_full).collect();
        let relays = address::checked(relays.iter().map(String::as_str), is_page_on_loopback)?;
        Ok(Self::new(*secret, game, relays))
    }
}

fn body_of(fragment: &str) -> Result<Vec<u8>, Message> {
    let cut = || message!("live-invitation-cut");
    let altered = || message!("live-invitation-altered");
    match fragment[MARK.len()..].chars().next().ok_or_else(cut)? {
        VERSION => {}
        '2'..='9' => return Err(message!("live-invitation-later-version")),
        _ => return Err(altered()),
    }
    let rest = fragment.get(HEAD..).ok_or_else(cut)?;
    let length = stated_length(fragment).ok_or_else(altered)?;
    let check = rest.get(length..length + CHECK_WIDTH).ok_or_else(cut)?;
    let body = &rest[..length];
    if check != format!("{:08x}", checksum(body)) {
        return Err(altered());
    }
    BASE32_NOPAD.decode(body.to_ascii_uppercase().as_bytes()).map_err(|_| altered())
}

fn stated_length(fragment: &str) -> Option<usize> {
    fragment.get(HEAD - LENGTH_WIDTH..HEAD)?.parse().ok()
}

/// The fragment of the first sound invitation in `text`, or else of the first damaged one.
pub fn find_invitation(text: &str) -> Option<String> {
    const MOST_CANDIDATES: usize = 16;
    let mut text = text.replace("%23", "#").to_ascii_lowercase();
    text.retain(|letter| !is_gap(letter));
    let candidate = |(start, _)| {
        let fragment: &str = &text[start..];
        let length = stated_length(fragment);
        let is_marked = start == 0 || text[..start].ends_with('#');
        let has_version = fragment[MARK.len()..].starts_with(|digit: char| digit.is_ascii_digit());
        let end = HEAD + length.unwrap_or_default() + CHECK_WIDTH;
        let letters = fragment.chars().take(end).take_while(char::is_ascii_alphanumeric);
        (has_version && (is_marked || length.is_some())).then(|| letters.collect::<String>())
    };
    let found: Vec<_> =
        text.match_indices(MARK).filter_map(candidate).take(MOST_CANDIDATES).collect();
    found.iter().find(|fragment| body_of(fragment).is_ok()).or(found.first()).cloned()
}

/// What wrapping and quoting put into a long link.
fn is_gap(letter: char) -> bool {
    letter.is_whitespace()
        || ">\u{ad}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}\u{feff}".contains(letter)
}
