//! Tables come out of storage: this version's, version 1's, and those that a backup has brought.

use cairn_games::{GameId, with_game};
use cairn_library::{Device, Key, Library};

use super::Tables;
use crate::client::{AnyClient, Client, with_client};
use crate::contacts::TOPIC;
use crate::listing::{self, RESTORED, key_of_table, table_text};
use crate::table::Stored;
use crate::{Action, Contacts, Invitation, Listing, LiveGame, Table};

impl Tables {
    /// Takes in all that was stored, restored or deleted elsewhere.
    pub fn load<D: Device>(&mut self, library: &Library<D>) {
        self.set_clock(library.now());
        self.take_in_backup(library);
        self.around.contacts = Contacts::read(library);
        for listing in Listing::all(library) {
            if listing.is_active(library) && !self.clients.contains_key(&listing.name) {
                self.wake_up(library, &listing);
            }
        }
        self.clients.retain(|_, client| {
            with_client!(client, client => {
                let is_there = client.follow_storage(library);
                client.doubt_save(library);
                // A table sleeps while its game is in the bin.
                is_there && client.listing().deleted_save(library).is_none()
            })
        });
        self.clients
            .values_mut()
            .for_each(|client| with_client!(client, client => client.find_addresses(&self.around)));
    }

    /// Puts a table on screen, or takes it off. Returns whether this device has that table.
    pub fn show<D: Device>(&mut self, library: &Library<D>, table: Option<&str>) -> bool {
        self.shown = table.map(str::to_owned);
        table.is_some_and(|name| self.wake_table(library, name))
    }

    /// Opens a table, however long ago its game ended. Its game comes back from the bin. Returns
    /// whether this device has that table.
    pub fn wake_table<D: Device>(&mut self, library: &Library<D>, name: &str) -> bool {
        Listing::sweep(library);
        if let Some(listing) =
            Listing::all(library).into_iter().find(|listing| listing.name == name)
        {
            listing
                .deleted_save(library)
                .and_then(|key| listing::in_bin(library, key))
                .inspect(|game| library.restore(game));
            if !self.clients.contains_key(name) {
                self.wake_up(library, &listing);
            }
        }
        let Some(client) = self.up_to_date(library, name) else { return false };
        with_client!(client, client => {
            client.table.memo.leaving = false;
            client.save(library);
            client.store(library);
        });
        true
    }

    /// The name of the table at which a save is played.
    pub fn table_of<D: Device>(&self, library: &Library<D>, save: &Key) -> Option<String> {
        let loaded =
            self.clients.values().map(|client| with_client!(client, client => client.listing()));
        let mut listings = loaded.chain(Listing::all(library));
        listings.find(|listing| listing.save.as_ref() == Some(save)).map(|listing| listing.name)
    }

    pub(super) fn wake_up<D: Device>(&mut self, library: &Library<D>, listing: &Listing) {
        let name = &listing.name;
        let current = library.kept(&key_of_table(name));
        let Some(value) = current.clone().or_else(|| listing::old_value(library, name)) else {
            return;
        };
        let sound =
            restored(&value).filter(|client| with_client!(client, client => client.name() == name));
        let is_sound = sound.is_some();
        let Some(mut client) = sound.or_else(|| self.mended(&value, name)) else {
            // Nothing leads back to this table, so its game goes on by link.
            return listing::forget(library, name);
        };
        with_client!(&mut client, client => {
            match current {
                Some(value) => client.note_stored(value, is_sound),
                None => client.adopt_old_save(library, listing),
            }
            client.find_addresses(&self.around);
            client.store(library);
        });
        self.clients.insert(name.clone(), client);
    }

    /// A damaged table starts afresh from its invitation: the relays have the game, and its person
    /// is offered their seat.
    fn mended(&mut self, value: &str, name: &str) -> Option<AnyClient> {
        let invitation = Invitation::read(
            value.split('"').find(|part| part.starts_with("table") && part.len() > 20)?,
            true,
        )
        .ok()?;
        let mut client =
            self.new_client(&invitation).filter(|_| invitation.table_name() == name)?;
        with_client!(&mut client, client => client.act(Action::Arrive(Default::default())));
        Some(client)
    }

    fn take_in_backup<D: Device>(&mut self, library: &Library<D>) {
        for (key, value) in library.kept_under(RESTORED) {
            // Its room is needed for what comes of it.
            library.forget(&key);
            if key[RESTORED.len()..] == *TOPIC {
                if library.kept(TOPIC).is_none() {
                    let _ = library.keep(TOPIC, &value);
                }
            } else if let Some(theirs) = restored(&value) {
                with_client!(theirs, theirs => self.inherit(library, &theirs.table));
            }
        }
    }

    fn inherit<G: LiveGame, D: Device>(&mut self, library: &Library<D>, theirs: &Table<G>) {
        let name = theirs.keys.table_name.as_str();
        let has_game = |key: &String| library.raw(&Key::named(key)).is_some();
        let was_deleted =
            theirs.memo.saved.is_some() && !theirs.memo.save.as_ref().is_some_and(has_game);
        if was_deleted || theirs.memo.leaving {
            return;
        }
        if let Some(listing) =
            Listing::all(library).into_iter().find(|listing| listing.name == name)
            && !self.clients.contains_key(name)
        {
            self.wake_up(library, &listing);
        }
        if !self.clients.contains_key(name) {
            let client = self.new_client(&theirs.invitation);
            self.clients.extend(client.map(|client| (name.to_owned(), client)));
        }
        if let Some(client) = self.client::<G, D>(library, name) {
            client.table.inherit(theirs);
            client.store(library);
        }
    }
}

fn restored(value: &str) -> Option<AnyClient> {
    let stored = Stored::read(table_text(value))?;
    let game = GameId::from_name(stored.invitation()?.game())?;
    with_game!(game, G => Some(Client::new(Table::<G>::restore(stored)?).into()))
}
