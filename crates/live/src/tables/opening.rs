//! How a table comes to a device: it is opened there, or an invitation leads to it.

use cairn_core::{Message, Name, Options, Record, Seat, message};
use cairn_games::{GameId, with_game};
use cairn_library::{Device, Library, StoreError};

use super::Tables;
use crate::client::{AnyClient, Client, with_client};
use crate::{Action, Contacts, Invitation, LiveGame, Table, listing};

pub enum Opening<G: LiveGame> {
    /// A lobby, with a seat for the host if they give a name.
    Lobby(Options, Option<Name>),
    /// A saved game. The people in these seats stay at this device.
    Game(Box<Record<G>>, Vec<Seat>),
}

impl Tables {
    /// Opens a table on `relays`, which have been named to the device's owner, and gives its name.
    pub fn host<G: LiveGame, D: Device>(
        &mut self,
        library: &Library<D>,
        relays: &[String],
        opening: Opening<G>,
    ) -> Result<String, Message> {
        if let (&Opening::Lobby(options, _), Some(unused)) =
            (&opening, self.unused_lobby::<G>(relays))
        {
            self.act(library, &unused, Action::SetOptions(options));
            return Ok(unused);
        }
        let secret = (self.random)().and_then(|random| random.first_chunk().copied());
        let invitation =
            Invitation::new(secret.ok_or_else(no_randomness)?, G::NAME, relays.to_vec());
        let name = self.add(library, &invitation)?;
        let client = self.client::<G, D>(library, &name).ok_or_else(no_randomness)?;
        let table = &mut client.table;
        table.memo.opened_here = true;
        match &opening {
            Opening::Lobby(options, host) => {
                table.set_options(*options);
                host.as_ref().map(|host| table.sit_down(host));
            }
            Opening::Game(record, here) => table.go_on_with(record, here),
        }
        client.store(library);
        if matches!(opening, Opening::Game(..)) && client.refusal() == Some(StoreError::Full) {
            // The save would outlast its table, and seem to be a game by link.
            self.clients.remove(&name);
            listing::forget(library, &name);
            return Err(message!("live-no-room"));
        }
        Ok(name)
    }

    /// Goes to a table that this device does not have. The invitation's relays have been named to
    /// its owner. `newcomer` wants a seat.
    pub fn join<D: Device>(
        &mut self,
        library: &Library<D>,
        invitation: &Invitation,
        newcomer: Option<Name>,
    ) -> Result<String, Message> {
        let name = self.add(library, invitation)?;
        self.act(library, &name, newcomer.map_or(Action::Watch, Action::Arrive));
        Ok(name)
    }

    /// Takes another invitation to a table that this device has, and whose relays may be new.
    pub fn reinvite<D: Device>(&mut self, library: &Library<D>, invitation: &Invitation) {
        if let Some(client) = self.up_to_date(library, &invitation.table_name()) {
            with_client!(client, client => {
                client.table.take_leads(invitation.relays());
                client.table.memo.reads_old_kind |= invitation.is_of_version_1();
                client.store(library);
            });
        }
    }

    fn add<D: Device>(
        &mut self,
        library: &Library<D>,
        invitation: &Invitation,
    ) -> Result<String, Message> {
        Contacts::note_named(library, invitation.relays());
        self.load(library);
        let name = invitation.table_name();
        if !self.clients.contains_key(&name) {
            let mut client = self.new_client(invitation).ok_or_else(no_randomness)?;
            with_client!(&mut client, client => {
                client.table.agree_to(invitation.relays());
                client.find_addresses(&self.around);
            });
            self.clients.insert(name.clone(), client);
        }
        Ok(name)
    }

    pub(super) fn new_client(&mut self, invitation: &Invitation) -> Option<AnyClient> {
        with_game!(GameId::from_name(invitation.game())?, G => {
            let mut table = Table::<G>::new(invitation.clone(), &(self.random)()?)?;
            table.memo.reads_old_kind = invitation.is_of_version_1();
            Some(Client::new(table).into())
        })
    }

    /// A lobby that was opened here, and to which nobody has come or been invited. It serves again,
    /// so that looking at "Play with friends" leaves no trail of lobbies.
    fn unused_lobby<G: LiveGame>(&self, relays: &[String]) -> Option<String> {
        let is_unused = |table: &Table<G>| {
            let (memo, device) = (&table.memo, table.device());
            let has_guest = table
                .shared
                .chairs
                .iter()
                .any(|chair| chair.devices().any(|other| other != device));
            memo.opened_here
                && !memo.invited
                && !memo.leaving
                && !has_guest
                && table.game_number() == 0
                && table.relays() == relays
        };
        self.clients.keys().find(|name| self.table::<G>(name).is_some_and(is_unused)).cloned()
    }
}

fn no_randomness() -> Message {
    message!("live-no-randomness")
}
