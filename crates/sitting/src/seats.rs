//! Who is at the device, and whose secrets it shows.

use cairn_core::{Game, Player, Seat};

use crate::{Holding, Sitting, Studying, Unrated, Upcoming};

impl<G: Game> Sitting<G> {
    /// The seats of the people at this device, bar those who have resigned.
    pub fn local_seats(&self) -> Vec<Seat> {
        match self.studying {
            Some(Studying { eyes: Some(seat), .. }) => vec![seat],
            Some(_) => self.record.position().players().seats().collect(),
            None => {
                let people = self.notes.holding.seats(self.record.header()).into_iter();
                people.filter(|&seat| !self.record.position().has_resigned(seat)).collect()
            }
        }
    }

    /// Whose eyes the table is shown through. `None` is an onlooker's.
    pub fn viewer(&self) -> Option<Seat> {
        let locals = self.local_seats();
        if G::HAS_SECRETS && !self.is_studied() && (locals.len() > 1 || self.notes.curtained) {
            return self.holder.filter(|holder| locals.contains(holder));
        }
        let movers = self.steps.iter().rev().filter_map(|step| step.mover);
        let next = self.record.position().next().seat();
        next.into_iter().chain(movers).chain(Seat::ALL).find(|seat| locals.contains(seat))
    }

    /// The seat to name as the one to move. Naming someone at the device while another's secrets
    /// are on show would have it handed over too early.
    pub fn announced_seat(&self) -> Option<Seat> {
        let next = self.record.position().next().seat()?;
        let hides = G::HAS_SECRETS && self.viewer().is_some_and(|viewer| viewer != next);
        (!(hides && self.local_seats().contains(&next))).then_some(next)
    }

    pub fn lift_curtain(&mut self) {
        if let Upcoming::Curtain(seat) = self.upcoming() {
            self.holder = Some(seat);
            self.notes.curtained = false;
            self.settle();
        }
    }

    /// Puts the secrets on show away, as when everybody at the device gathers to watch.
    pub fn lower_curtain(&mut self) {
        self.holder = None;
        self.settle();
    }

    pub fn set_player(&mut self, seat: Seat, player: Player) {
        if player.kind.bot().is_some() && !self.may_give_to_computer(seat) {
            return;
        }
        let before = self.record.header().players.get(seat.index());
        if before.is_some_and(|before| !before.kind.plays_as(player.kind)) {
            self.mark(Unrated::SeatChange);
        }
        self.reseat(|sitting| {
            let had_friends = sitting.has_friends();
            if let Some(incoming) = &mut sitting.incoming {
                incoming.set_player(seat, player.clone());
            }
            sitting.record.set_player(seat, player);
            if had_friends && !sitting.has_friends() {
                sitting.shuffle_what_is_to_come();
            }
        });
    }

    /// Moves seats to or from this device, whoever may be holding it.
    pub fn set_holding(&mut self, holding: Holding) {
        let seats = Seat::ALL.into_iter();
        let were_here =
            seats.filter(|&it| self.notes.holding.holds(it) || self.within_reach.contains(it));
        self.within_reach = were_here.collect();
        self.reseat(|sitting| sitting.notes.holding = holding);
    }

    /// Takes the answer to "who is here?". A lone person has thereby said who they are.
    pub fn introduce(&mut self, holding: Holding) {
        if std::mem::take(&mut self.notes.unclaimed) {
            self.notes.exchanged = self.latest().moves().len();
            self.mark(Unrated::Elsewhere);
        }
        let holding = match holding {
            Holding::Only(here) => Holding::among(here, self.record.header()),
            other => other,
        };
        // With no secrets, the wrong answer has shown nothing.
        self.within_reach = Seat::ALL.into_iter().filter(|_| !G::HAS_SECRETS).collect();
        (self.notes.holding, self.notes.curtained, self.holder) = (holding, false, None);
        self.settle();
    }

    /// Whoever was looking may go on looking, and anybody else gets a curtain first.
    pub(crate) fn reseat(&mut self, change: impl FnOnce(&mut Self)) {
        let (viewer, before) = (self.viewer(), self.local_seats());
        change(self);
        let locals = self.local_seats();
        self.holder = viewer.filter(|viewer| locals.contains(viewer));
        if locals != before {
            self.notes.curtained = G::HAS_SECRETS && self.holder.is_none();
        }
        self.undone.clear();
        self.forget_plan();
    }
}
