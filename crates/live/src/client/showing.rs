//! The one answer to whose turn it is, whether a move has left, and how fresh that knowledge is.

use cairn_core::{BySeat, Next, Seat};
use cairn_games::GameId;
use cairn_library::Key;

use super::{Client, Surroundings};
use crate::address::{is_relay, server_of_topic};
use crate::{
    Delivery, LiveGame, Occupant, Place, Reach, RelayState, SECOND, Standing, Status, Turn,
};

impl<G: LiveGame> Client<G> {
    pub(crate) fn standing(&self, around: &Surroundings) -> Standing {
        let table = &self.table;
        let at = table.shared.game.as_ref().map(|line| line.at).filter(|&at| at > 0);
        Standing {
            name: self.name().to_owned(),
            game: GameId::of::<G>(),
            save: table.memo.save.as_deref().map(Key::named),
            places: table.places(),
            turn: self.turn(around),
            is_unsent: table.is_unsent,
            freshness: self.freshness(around),
            allows_hints: !table.shared.hints.off,
            moved_at: at.map(|at| at.saturating_mul(SECOND).min(around.now)),
            unstored: self.keeping.refusal,
        }
    }

    fn turn(&self, around: &Surroundings) -> Turn {
        let (table, own) = (&self.table, self.table.own_seats());
        let is_own = |seat: &Seat| own.contains(seat) && !table.has_resigned(*seat);
        let request = table.undo_request().filter(|request| request.refusers.is_empty());
        let asked = request.map(|request| request.awaited).unwrap_or_default();
        let has_unnamed_relay = self.relay_states(around).iter().any(|relay| relay.reach.is_none());
        let (due, is_over) = (table.due(), table.game_number() > 0 && table.next() == Next::Over);
        if asked.iter().any(is_own)
            || has_unnamed_relay && (!is_over || table.is_unsent)
            || table.seat_choice().is_some_and(|choice| !choice.places.is_empty())
        {
            Turn::MyAnswer
        } else if table.game_number() == 0 {
            Turn::Lobby
        } else if is_over {
            Turn::Over { is_unseen: table.memo.end_seen < table.game_number() }
        } else if due.iter().any(is_own) {
            Turn::Mine
        } else {
            Turn::Others(if asked.is_empty() { due } else { asked })
        }
    }

    fn relay_states(&self, around: &Surroundings) -> Vec<RelayState> {
        let in_use = self.table.relays_in_use().into_iter();
        let state = |address: String| {
            let is_agreed = self.table.memo.agreed.contains(&address);
            let is_listed = self.table.relays().contains(&address);
            // Nobody is asked about a relay that the table has left.
            let is_wanted = is_agreed || is_listed || self.table.memo.leads.contains(&address);
            let reach = match is_relay(&address, around.is_on_loopback) {
                true => is_agreed.then(|| self.reach(&address, around)),
                false => Some(Reach::Unreachable),
            };
            is_wanted.then_some(RelayState { address, reach, is_listed })
        };
        in_use.filter_map(state).collect()
    }

    fn delivery(&self, around: &Surroundings) -> Delivery {
        let (is_unsent, game) = (self.table.is_unsent, &self.table.shared.game);
        let any = |wanted: &[Reach]| self.reaches(around).any(|reach| wanted.contains(&reach));
        let is_carried = !around.leads || any(&[Reach::Connected, Reach::Slow]);
        let is_kept =
            self.holdings(around).any(|held| !held.authors.is_empty() && held.table.game >= *game);
        if !is_unsent && (is_carried || is_kept) {
            Delivery::Sent
        } else if is_carried {
            Delivery::Sending
        } else if any(&[Reach::Connecting]) {
            Delivery::Connecting
        } else {
            Delivery::Offline { is_unsent }
        }
    }

    pub(crate) fn status(&self, around: &Surroundings) -> Status {
        let (table, standing) = (&self.table, self.standing(around));
        let is_caught_up = self.is_caught_up(around);
        let friends =
            || standing.places.iter().filter(|place| place.occupant == Occupant::Elsewhere);
        let is_connected = |place: &&Place| {
            let chair = &table.shared.chairs[place.chair];
            is_caught_up && self.presence.at_table(around.now).any(|device| chair.is_at(device))
        };
        let is_straggler = |place: &&Place| table.stragglers().any(|chair| chair == place.chair);
        let own = standing.places.iter().find(|place| place.occupant == Occupant::Here);
        let unnamed_server = |place: &Place| {
            let server = server_of_topic(table.topic_of(place.chair)?, around.is_on_loopback)?;
            (!around.contacts.servers.contains_key(server)).then(|| (place.seat, server.to_owned()))
        };
        let inviter = own.map(|place| place.player.name.clone()).unwrap_or_default();
        Status {
            invitation: table
                .invitation
                .reissued(table.relays(), inviter, table.options())
                .fragment(),
            is_known: table.is_known(),
            is_caught_up,
            game_number: table.game_number(),
            revision: self.keeping.revision,
            due: table.due(),
            connected: friends().filter(is_connected).map(|place| place.seat).collect(),
            options: table.options(),
            needs_inviting: table.memo.opened_here
                && !table.memo.invited
                && friends().next().is_none()
                && !table.has_own_moves(),
            is_host: table.is_host(),
            hints_taken: BySeat::from_fn(|seat| table.hints_taken(seat)),
            delivery: self.delivery(around),
            relays: self.relay_states(around),
            stragglers: friends().filter(is_straggler).map(|place| place.seat).collect(),
            unnamed_server: own.and_then(|_| friends().find_map(unnamed_server)),
            seat_choice: table.seat_choice().filter(|choice| !choice.places.is_empty()),
            undo: table.undo_request(),
            notices: table.notices.clone(),
            needs_update: self.has_heard_later_version,
            standing,
        }
    }
}
