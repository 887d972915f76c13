//! Who sits where, and the start of a game.

use cairn_core::{
    Bot, Game, Header, MAX_SEATS, Name, Next, Options, Player, PlayerKind, Record, Seat, Seed,
};

use super::Table;
use crate::shared::{Chair, Choices, Line, OptionNames};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occupant {
    /// A person at this device.
    Here,
    /// A person at the device of this name.
    Elsewhere(String),
    /// A person who has not come yet.
    Awaited,
    Computer(Bot),
}

/// A chair in use.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    pub chair: usize,
    /// Its seat in the game; before the first game, the one that it would get.
    pub seat: Seat,
    pub player: Player,
    pub occupant: Occupant,
}

impl Chair {
    fn player(&self) -> Player {
        let name = Name::new(&self.name).unwrap_or_default();
        Player { kind: self.kind.unwrap_or(PlayerKind::Human), name }
    }

    pub(super) fn is_sound<G: Game>(&self) -> bool {
        Name::new(&self.name).is_ok_and(|name| name.as_str() == self.name)
            && self.player().kind.bot().is_none_or(|bot| G::BOTS.contains(&bot))
            && (self.device.as_ref())
                .is_none_or(|device| device.len() == 16 && self.kind == Some(PlayerKind::Human))
    }
}

impl<G: Game> Table<G> {
    /// In seat order.
    pub fn places(&self) -> Vec<Place> {
        let chairs = self.shared.game.as_ref().map(|line| line.chairs.clone());
        let place = |(chair, seat): (usize, Seat)| {
            let state = &self.shared.chairs[chair];
            let player = state.player();
            let occupant = match (player.kind.bot(), &state.device) {
                (Some(bot), _) => Occupant::Computer(bot),
                (None, None) => Occupant::Awaited,
                (None, Some(device)) if device == self.device() => Occupant::Here,
                (None, Some(device)) => Occupant::Elsewhere(device.clone()),
            };
            Place { chair, seat, player, occupant }
        };
        let chairs = chairs.unwrap_or_else(|| self.chairs_in_use());
        chairs.into_iter().zip(Seat::ALL).map(place).collect()
    }

    /// The seats that this device moves for.
    pub fn own_seats(&self) -> Vec<Seat> {
        let places = self.places().into_iter();
        places.filter(|place| place.occupant == Occupant::Here).map(|place| place.seat).collect()
    }

    /// Takes the first seat that waits for a person, or else, before the start, a new one.
    /// Returns whether there was any.
    pub fn sit_down(&mut self, name: &Name) -> bool {
        let awaited = self.places().into_iter().find(|place| place.occupant == Occupant::Awaited);
        let chair = awaited.map(|place| place.chair).or_else(|| self.spare_chair());
        chair.inspect(|&chair| self.take(chair, name)).is_some()
    }

    /// Seats a person at this device, whoever had the chair.
    pub fn take(&mut self, chair: usize, name: &Name) {
        let device = Some(self.device().to_owned());
        self.set_chair(chair, device, name.as_str(), Some(PlayerKind::Human));
    }

    /// Before the start, adds a computer, or a seat for a person who comes later.
    pub fn add(&mut self, kind: PlayerKind) {
        if let Some(chair) = self.spare_chair() {
            self.set_chair(chair, None, "", Some(kind));
        }
    }

    /// Hands a chair to the computer, or leaves it to wait for a person. The name stays.
    pub fn hand_over(&mut self, chair: usize, kind: PlayerKind) {
        let name = self.shared.chairs[chair].name.clone();
        self.set_chair(chair, None, &name, Some(kind));
    }

    /// Seats a computer by its own name, which may tell its strength: in `chair`, or else, before
    /// the start, in a new one.
    #[doc(hidden)]
    pub fn seat_computer(&mut self, chair: Option<usize>, computer: &Player) {
        if let Some(chair) = chair.or_else(|| self.spare_chair()) {
            self.set_chair(chair, None, computer.name.as_str(), Some(computer.kind));
        }
    }

    /// Only before the start.
    pub fn remove(&mut self, chair: usize) {
        if self.game.is_none() {
            self.set_chair(chair, None, "", None);
        }
    }

    pub(crate) fn options(&self) -> Options {
        let add = |options: Options, name: &String| options.with::<G>(name).unwrap_or(options);
        self.shared.options.names.iter().fold(Options::default(), add)
    }

    /// For the next game.
    pub fn set_options(&mut self, options: Options) {
        let revision = self.shared.options.revision.saturating_add(1);
        let names = options.names::<G>().map(str::to_owned).collect();
        self.shared.options = OptionNames { revision, names };
        self.is_unsent = true;
    }

    /// Starts the first game, or a rematch once a game is over, on a new deal.
    pub fn start(&mut self) {
        if self.game.as_ref().is_some_and(|game| game.position().next() != Next::Over) {
            return;
        }
        let chairs = self.chairs_in_use();
        let [seed, id] = self.invitation.seed_and_id(self.game_number().saturating_add(1));
        let header = Header {
            players: chairs.iter().map(|&chair| self.shared.chairs[chair].player()).collect(),
            options: self.options(),
            seed: Some(Seed(seed)),
            id: Some(id),
        };
        if let Ok(record) = Record::new(header) {
            self.begin(&record, chairs);
        }
    }

    /// Puts a saved game on a new table. The people in `here` stay at this device, and the seats
    /// of the others wait for them.
    pub fn go_on_with(&mut self, record: &Record<G>, here: &[Seat]) {
        let (header, seats) = (record.header(), record.position().players().seats());
        for (seat, player) in seats.clone().zip(&header.players) {
            let is_here = here.contains(&seat) && player.kind == PlayerKind::Human;
            let device = is_here.then(|| self.device().to_owned());
            self.set_chair(seat.index(), device, player.name.as_str(), Some(player.kind));
        }
        self.set_options(header.options);
        self.begin(&record.truncated(usize::MAX), seats.clone().map(Seat::index).collect());
        for seat in seats {
            self.set_plan(seat, record.queue(seat));
        }
        self.settle();
    }

    fn begin(&mut self, opening: &Record<G>, chairs: Vec<usize>) {
        let line = Line {
            number: self.game_number().saturating_add(1),
            undos: 0,
            choices: Choices::default(),
            opening: opening.link_fragment(),
            chairs,
            by: self.device().to_owned(),
        };
        if let Some(game) = self.replay(&line) {
            self.shared.previous = self.shared.game.replace(line);
            (self.game, self.own, self.is_unsent) = (Some(game), Vec::new(), true);
            self.settle();
        }
    }

    /// `record` with the people and computers who now have the chairs of `line`.
    pub(super) fn named(&self, mut record: Record<G>, line: &Line) -> Record<G> {
        for (&chair, seat) in line.chairs.iter().zip(Seat::ALL) {
            record.set_player(seat, self.shared.chairs[chair].player());
        }
        record
    }

    fn chairs_in_use(&self) -> Vec<usize> {
        let is_playing =
            |chair| self.shared.game.as_ref().is_some_and(|line| line.chairs.contains(&chair));
        (0..MAX_SEATS)
            .filter(|&chair| self.shared.chairs[chair].kind.is_some() || is_playing(chair))
            .collect()
    }

    fn spare_chair(&self) -> Option<usize> {
        self.shared.chairs.iter().position(|chair| chair.kind.is_none() && self.game.is_none())
    }

    fn set_chair(
        &mut self,
        chair: usize,
        device: Option<String>,
        name: &str,
        kind: Option<PlayerKind>,
    ) {
        let chair = &mut self.shared.chairs[chair];
        *chair = Chair {
            revision: chair.revision.saturating_add(1),
            device,
            name: name.to_owned(),
            kind,
        };
        self.is_unsent = true;
        self.settle();
    }
}
