//! What an invitation's link holds.

use cairn_core::{Game, Link, Message, Name, Options, Sealed, message};
use data_encoding::BASE32_NOPAD;

use crate::address;

const VERSION: u8 = 2;
/// What three decimal digits of base 32 can hold.
const LONGEST_BODY: usize = 624;
const USUAL_SCHEME: &str = "wss://";

/// All that it takes to find a table, read it and play at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub(crate) secret: [u8; 16],
    game: String,
    relays: Vec<String>,
    inviter: Name,
    /// The table's packed options, if it had rules of its own. Empty if they found no room.
    own_rules: Option<String>,
    version: u8,
}

impl Invitation {
    /// `secret` must be random, and `relays` come from [`read_relays`](crate::read_relays).
    pub fn new(secret: [u8; 16], game: &str, relays: Vec<String>) -> Self {
        Self {
            secret,
            game: game.to_owned(),
            relays,
            inviter: Name::default(),
            own_rules: None,
            version: VERSION,
        }
    }

    /// The game's name, as in a record.
    pub fn game(&self) -> &str {
        &self.game
    }

    pub fn relays(&self) -> &[String] {
        &self.relays
    }

    /// Who sent it. It may be empty.
    pub fn inviter(&self) -> &Name {
        &self.inviter
    }

    /// Whether its table had a head start or changed numbers when it was made, and if so which,
    /// unless they were too many to tell.
    pub fn own_rules<G: Game>(&self) -> Option<Option<Options>> {
        self.own_rules.as_deref().map(Options::unpacked::<G>)
    }

    /// Its table may have moves that wait under the old kind of event.
    pub(crate) fn is_of_version_1(&self) -> bool {
        self.version == 1
    }

    /// A fresh invitation to the same table.
    pub(crate) fn reissued(&self, relays: &[String], inviter: Name, options: Options) -> Self {
        let own_rules = options.has_own_rules().then(|| options.packed());
        Self { inviter, own_rules, ..Self::new(self.secret, &self.game, relays.to_vec()) }
    }

    /// What follows the `#`: lower-case letters and digits only.
    pub fn fragment(&self) -> String {
        let mut bytes = [&self.secret, self.game.as_bytes()].concat();
        for relay in &self.relays {
            bytes.push(b' ');
            bytes.extend(relay.strip_prefix(USUAL_SCHEME).unwrap_or(relay).bytes());
        }
        let inviter = self.inviter.as_str();
        let endings = match &self.own_rules {
            Some(rules) => {
                vec![format!("\n{inviter}\n{rules}"), format!("\n{inviter}\n"), "\n\n".into()]
            }
            None => Vec::from_iter((!inviter.is_empty()).then(|| format!("\n{inviter}"))),
        };
        let fitting = endings.iter().find(|ending| bytes.len() + ending.len() <= LONGEST_BODY);
        bytes.extend(fitting.iter().flat_map(|ending| ending.bytes()));
        let body = BASE32_NOPAD.encode(&bytes).to_ascii_lowercase();
        Link::Invitation(Sealed { version: self.version, body }).to_string()
    }

    /// Reads an invitation or its fragment, as people paste it.
    pub fn read(text: &str, is_page_on_loopback: bool) -> Result<Self, Message> {
        let Some(Link::Invitation(Sealed { version, body })) = Link::find(text.as_bytes())? else {
            return Err(message!("live-invitation-not-found"));
        };
        let altered = || message!("link-altered");
        let bytes =
            BASE32_NOPAD.decode(body.to_ascii_uppercase().as_bytes()).map_err(|_| altered())?;
        let (secret, words) = bytes.split_first_chunk().ok_or_else(altered)?;
        let words = str::from_utf8(words).map_err(|_| altered())?;
        let mut lines = words.split('\n');
        let [words, inviter] = [(); 2].map(|()| lines.next().unwrap_or_default());
        let own_rules = lines.next().map(str::to_owned);
        let inviter = Name::new(inviter).map_err(|_| altered())?;
        let (game, relays) = words.split_once(' ').ok_or_else(altered)?;
        let in_full = |relay: &str| {
            format!("{}{relay}", if relay.contains("://") { "" } else { USUAL_SCHEME })
        };
        let relays: Vec<String> = relays.split(' ').map(in_full).collect();
        let relays = address::checked(relays.iter().map(String::as_str), is_page_on_loopback)?;
        Ok(Self { inviter, own_rules, version, ..Self::new(*secret, game, relays) })
    }
}
