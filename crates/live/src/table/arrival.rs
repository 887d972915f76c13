//! Finding a seat for somebody who comes to a table, or comes back to it on another device.

use cairn_core::Name;

use super::seats::{MOST_DEVICES, is_namesake};
use super::{Notice, Occupant, Place, Table};
use crate::LiveGame;

/// A newcomer has to say which seat is theirs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatChoice {
    pub name: Name,
    /// The seats that are taken, but may be theirs, and those that are kept for a named person.
    pub places: Vec<Place>,
    /// Whether somebody new can sit down.
    pub has_room: bool,
}

impl<G: LiveGame> Table<G> {
    /// Call it once a relay has sent what it has, since it changes chairs as they are known.
    pub(crate) fn seat_arrivals(&mut self) {
        let device = self.device().to_owned();
        for chair in 0..self.shared.chairs.len() {
            let state = &self.shared.chairs[chair];
            if self.has_chair(state) && !state.is_at(&device) {
                self.join_chair(chair);
            }
        }
        self.memo.inherits.clear();
        let Some(SeatChoice { name, places, .. }) = self.seat_choice() else {
            return self.memo.newcomer = None;
        };
        match &places[..] {
            [] => self.admit_as_new(),
            [kept] if kept.occupant == Occupant::Awaited && is_namesake(&kept.player, &name) => {
                self.claim(kept.chair, &name);
            }
            _ => {}
        }
    }

    pub(crate) fn has_arrivals(&self) -> bool {
        self.is_known() && (self.memo.newcomer.is_some() || !self.memo.inherits.is_empty())
    }

    pub(crate) fn seat_choice(&self) -> Option<SeatChoice> {
        let name = Name::new(self.memo.newcomer.as_ref()?).unwrap_or_default();
        (self.is_known() && self.own_seats().is_empty()).then_some(())?;
        let all = self.places();
        let is_unnamed = |place: &Place| place.player.name.as_str().is_empty();
        let is_free = |place: &Place| place.occupant == Occupant::Awaited && is_unnamed(place);
        let has_room = all.iter().any(is_free) || self.spare_chair().is_some();
        // The chair's own name has no number, which the second of two namesakes would not type.
        let is_theirs = |place: &&Place| {
            is_namesake(&place.player, &name)
                || is_namesake(&self.shared.chairs[place.chair].player(), &name)
        };
        let mut places: Vec<Place> = all.iter().filter(is_theirs).cloned().collect();
        if places.is_empty() {
            let may_be_theirs = |place: &&Place| match place.occupant {
                Occupant::Awaited => !is_unnamed(place),
                Occupant::Elsewhere => name.as_str().is_empty() || is_unnamed(place),
                Occupant::Here | Occupant::Computer(_) => false,
            };
            places = all.iter().filter(may_be_theirs).cloned().collect();
        }
        Some(SeatChoice { name, places, has_room })
    }

    /// The newcomer is none of the people at the table.
    pub(crate) fn admit_as_new(&mut self) {
        let Some(name) = self.memo.newcomer.take() else { return };
        if !self.sit_down(&Name::new(&name).unwrap_or_default()) {
            self.tell(Notice::CameLate);
        }
    }

    /// Plays a chair at this device. A person's own devices keep it too, but a device that several
    /// people share gives it up, or it would go on showing that seat's secrets.
    pub(crate) fn claim(&mut self, chair: usize, name_if_none: &Name) {
        self.memo.newcomer = None;
        let chairs = &self.shared.chairs;
        let is_personal = |device| chairs.iter().filter(|other| other.is_at(device)).count() == 1;
        let state = &chairs[chair];
        if state.device.is_some() && state.devices().all(is_personal) && self.own_seats().is_empty()
        {
            return self.join_chair(chair);
        }
        let name = Name::new(state.player().given_name()).unwrap_or_default();
        self.take(chair, if name.as_str().is_empty() { name_if_none } else { &name });
    }

    pub(crate) fn keep_chair_here(&mut self, chair: usize) {
        let device = self.device().to_owned();
        if self.shared.chairs[chair].is_at(&device) {
            self.amend_chair(chair, |chair| {
                (chair.device, chair.also) = (Some(device), Vec::new())
            });
        }
    }

    fn join_chair(&mut self, chair: usize) {
        let device = self.device().to_owned();
        self.amend_chair(chair, |chair| {
            // The device that came first makes room.
            if chair.also.len() + 1 == MOST_DEVICES {
                chair.device = Some(chair.also.remove(0));
            }
            chair.also.push(device);
        });
    }
}
