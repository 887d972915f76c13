//! Telling a friend whose page is closed that it is their turn, through their ntfy topic.

use cairn_core::Seat;

use super::{Occupant, Table};
use crate::LiveGame;
use crate::address::server_of_topic;
use crate::shared::{CalledTurn, Topic};

impl Topic {
    pub(super) fn is_sound(&self) -> bool {
        self.device.len() == 16
            && self.address.as_ref().is_none_or(|address| server_of_topic(address, true).is_some())
    }
}

impl<G: LiveGame> Table<G> {
    /// Where the person in `chair` wants to be told.
    pub(crate) fn topic_of(&self, chair: usize) -> Option<&str> {
        let topic = self.shared.topics[chair].as_ref()?;
        topic.address.as_deref().filter(|_| self.shared.chairs[chair].is_at(&topic.device))
    }

    /// Gives this device's topic, or none, to its chairs. A topic that the same person has set on
    /// another device stays.
    pub(crate) fn offer_topic(&mut self, address: Option<&str>) {
        let device = self.device().to_owned();
        for chair in 0..self.shared.chairs.len() {
            let (known, topic) = (self.topic_of(chair), &self.shared.topics[chair]);
            let is_ours = known.is_none() || topic.as_ref().is_some_and(|set| set.device == device);
            if self.shared.chairs[chair].is_at(&device) && is_ours && known != address {
                let revision = topic.as_ref().map_or(0, |topic| topic.revision).saturating_add(1);
                let (device, address) = (device.clone(), address.map(str::to_owned));
                self.shared.topics[chair] = Some(Topic { revision, device, address });
                self.is_unsent = true;
            }
        }
    }

    /// The device that made the last move takes on the calls. They are noted in the same event as
    /// that move, so that no other device calls again for the same turn.
    pub(crate) fn take_on_calls(&mut self, may_post_to: impl Fn(&str) -> bool) {
        let is_ours = self.shared.game.as_ref().is_some_and(|line| line.by == self.device());
        if !is_ours || self.shared.topics.iter().all(Option::is_none) {
            return;
        }
        for (chair, seat) in self.friends_due() {
            let turn = self.coming_turn(seat);
            if turn > self.shared.called[seat.index()]
                && self.topic_of(chair).is_some_and(&may_post_to)
            {
                (self.shared.called[seat.index()], self.is_unsent) = (turn, true);
                self.memo.calls.push(chair);
            }
        }
    }

    /// The topics to post to now, each once.
    pub(crate) fn take_calls(&mut self) -> Vec<String> {
        let (calls, due) = (std::mem::take(&mut self.memo.calls), self.friends_due());
        let chairs = due.into_iter().map(|(chair, _)| chair).filter(|chair| calls.contains(chair));
        let mut topics: Vec<_> =
            chairs.filter_map(|chair| self.topic_of(chair).map(str::to_owned)).collect();
        topics.sort_unstable();
        topics.dedup();
        topics
    }

    /// The chairs and seats of the people elsewhere whom the game waits for.
    pub(crate) fn friends_due(&self) -> Vec<(usize, Seat)> {
        let (due, places) = (self.due(), self.places().into_iter());
        let friends =
            places.filter(|place| place.occupant == Occupant::Elsewhere && !place.has_resigned);
        friends
            .filter(|place| due.contains(&place.seat))
            .map(|place| (place.chair, place.seat))
            .collect()
    }

    fn coming_turn(&self, seat: Seat) -> Option<CalledTurn> {
        let (line, game) = (self.shared.game.as_ref()?, self.game.as_ref()?);
        let last = game.decisions.iter().rposition(|decision| decision.mover == seat);
        let after = last.map_or(0, |last| last + 1);
        Some(CalledTurn { number: line.number, undos: line.undos, after })
    }
}
