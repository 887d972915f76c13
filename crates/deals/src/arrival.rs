//! A deal's link reaches a device. Its games go into the journal and never among the saves, so that
//! no screen but the deal's own can show them.

use cairn_core::{Message, Sealed, message};
use cairn_games::with_record;
use cairn_journal::{Deal, Fact, SharedFact, Try};
use cairn_library::{Device, Library};

use crate::Letter;
use crate::check::checked;

#[derive(Clone, Debug, PartialEq)]
pub struct Arrived {
    pub deal: Deal,
    /// The fragment of the link that holds the deal alone.
    pub address: String,
    /// Whose games were new here. A name may be empty.
    pub added: Vec<String>,
    /// How many of its games were here already.
    pub known: usize,
    /// Whose games are no results of this deal, and why.
    pub refused: Vec<(String, Message)>,
}

/// Lists the deal, and adds the tries that are sound and new.
pub fn receive<D: Device>(library: &Library<D>, link: &Sealed) -> Result<Arrived, Message> {
    let Letter { deal, score, games } = Letter::read(link)?;
    let address = Letter::of(&deal).link().ok_or(message!("link-too-long"))?.to_string();
    library.list_deal(&deal, address.clone());
    let key = deal.key();
    let fact = |it: Try| Fact::Shared(key, SharedFact::Try(it));
    let (mut added, mut known, mut refused) = (Vec::new(), 0, Vec::new());
    let (journal, mut new) = (library.journal(), Vec::<Try>::new());
    for (record, marks) in &games {
        match with_record!(record, record => checked(&deal, record, *marks)) {
            Ok(it) if journal.knows_of(&fact(it.clone())) => known += 1,
            Ok(it) if new.iter().any(|other| other.id == it.id) => known += 1,
            Ok(it) => {
                added.push(it.name.clone());
                new.push(it);
            }
            Err(cause) => {
                let players = with_record!(record, record => &record.header().players);
                let person = players.iter().find(|player| player.is_person());
                refused.push((person.map_or("", |it| it.name.as_str()).to_owned(), cause));
            }
        }
    }
    drop(journal);
    library.note(new.into_iter().chain(score).map(fact));
    Ok(Arrived { deal, address, added, known, refused })
}
