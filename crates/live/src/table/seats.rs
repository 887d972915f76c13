//! Who sits where, and the start of a game.

use cairn_core::{
    Bot, Game, Header, MAX_SEATS, Name, Next, Options, Player, PlayerKind, Record, Seat, Seed,
    SpeltPlayer,
};

use cairn_sitting::Unrated;

use super::Table;
use crate::shared::{Chair, Choices, Line, OptionNames};
use crate::{LiveGame, SECOND};

/// How many devices one person can have at a table.
pub(super) const MOST_DEVICES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// A person at this device.
    Here,
    /// A person at another device.
    Elsewhere,
    /// A person who has not come yet.
    Awaited,
    Computer(Bot),
}

/// A chair in use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub chair: usize,
    /// Its seat in the game; before the first game, the one that it would get.
    pub seat: Seat,
    pub player: Player,
    pub occupant: Occupant,
    /// The computer plays on, and the person keeps the chair for a rematch.
    pub has_resigned: bool,
}

impl Chair {
    pub(super) fn player(&self) -> Player {
        let name = Name::new(&self.name).unwrap_or_default();
        SpeltPlayer { kind: self.kind.unwrap_or(PlayerKind::Human), name }.player()
    }

    pub(super) fn is_sound<G: Game>(&self) -> bool {
        Name::new(&self.name).is_ok_and(|name| name.as_str() == self.name)
            && (self.kind.and_then(PlayerKind::bot))
                .is_none_or(|bot| Bot::NAMED.contains(&bot) && bot.plays::<G>())
            && self.also.len() < MOST_DEVICES
            && self
                .devices()
                .all(|device| device.len() == 16 && self.kind == Some(PlayerKind::Human))
    }
}

impl<G: LiveGame> Table<G> {
    /// In seat order.
    pub(crate) fn places(&self) -> Vec<Place> {
        let chairs = self.shared.game.as_ref().map(|line| line.chairs.clone());
        let chairs = chairs.unwrap_or_else(|| self.chairs_in_use());
        let place = |((&chair, player), seat): ((&usize, Player), Seat)| {
            let state = &self.shared.chairs[chair];
            let occupant = match player.kind.bot() {
                Some(bot) => Occupant::Computer(bot),
                None if self.has_chair(state) => Occupant::Here,
                None if state.device.is_some() => Occupant::Elsewhere,
                None => Occupant::Awaited,
            };
            Place { chair, seat, player, occupant, has_resigned: self.has_resigned(seat) }
        };
        chairs.iter().zip(self.players(&chairs)).zip(Seat::ALL).map(place).collect()
    }

    /// Of two people with one name, the later is numbered.
    fn players(&self, chairs: &[usize]) -> Vec<Player> {
        let mut players: Vec<Player> = Vec::new();
        for &chair in chairs {
            let mut player = self.shared.chairs[chair].player();
            let is_taken = |name: &Name| players.iter().any(|other| is_namesake(other, name));
            if player.is_person() && is_taken(&player.name) {
                let stem: String =
                    player.name.as_str().chars().take(Name::MAX_LENGTH - 2).collect();
                let mut numbered = (2..).flat_map(|copy| Name::new(&format!("{stem} {copy}")));
                player.name = numbered.find(|name| !is_taken(name)).unwrap_or_default();
            }
            players.push(player);
        }
        players
    }

    /// A table from a backup has the chairs of the device that made it.
    pub(super) fn has_chair(&self, chair: &Chair) -> bool {
        chair.is_at(self.device()) || self.memo.inherits.iter().any(|device| chair.is_at(device))
    }

    /// What the game's record does not show of how it was played here.
    pub(crate) fn why_unrated(&self) -> Vec<Unrated> {
        let Some(game) = &self.game else { return Vec::new() };
        let (first, places, own) = (&game.record.header().players, self.places(), self.own_seats());
        let has_people = first.iter().filter(|player| player.is_person()).count() > 1;
        let has_changed =
            first.iter().zip(&places).any(|(first, place)| first.kind != place.player.kind);
        let causes = [
            (has_people, Unrated::People),
            (has_changed && !has_people, Unrated::SeatChange),
            (own.iter().any(|&seat| self.hints_taken(seat) > 0), Unrated::Hint),
            (self.last_undone_seat().is_some_and(|seat| own.contains(&seat)), Unrated::Undo),
            (self.shared.chairs.iter().any(|chair| !chair.also.is_empty()), Unrated::Elsewhere),
        ];
        causes.into_iter().filter_map(|(holds, cause)| holds.then_some(cause)).collect()
    }

    /// The seats that this device moves for.
    pub(crate) fn own_seats(&self) -> Vec<Seat> {
        let places = self.places().into_iter();
        places.filter(|place| place.occupant == Occupant::Here).map(|place| place.seat).collect()
    }

    /// Takes the first seat that is kept for this person or for anybody, or else, before the start,
    /// a new one. Returns whether there was any.
    pub(crate) fn sit_down(&mut self, name: &Name) -> bool {
        let is_theirs = |place: &Place| {
            place.occupant == Occupant::Awaited
                && (place.player.name.as_str().is_empty() || is_namesake(&place.player, name))
        };
        let awaited = self.places().into_iter().find(is_theirs);
        let chair = awaited.map(|place| place.chair).or_else(|| self.spare_chair());
        chair.inspect(|&chair| self.take(chair, name)).is_some()
    }

    /// Seats a person at this device, whoever had the chair.
    pub(crate) fn take(&mut self, chair: usize, name: &Name) {
        let device = Some(self.device().to_owned());
        self.set_chair(chair, device, Some(&Player::person(name.clone())));
    }

    /// Before the start, adds a seat for a person who comes later.
    pub(crate) fn keep_seat(&mut self) {
        if let Some(chair) = self.spare_chair() {
            self.set_chair(chair, None, Some(&Player::person(Name::default())));
        }
    }

    /// Seats a computer: in `chair`, or else, before the start, in a new one.
    pub(crate) fn seat_computer(&mut self, chair: Option<usize>, computer: &Player) {
        if let Some(chair) = chair.or_else(|| self.spare_chair()) {
            let others = self.places().into_iter().filter(|place| place.chair != chair);
            let others: Vec<Player> = others.map(|place| place.player).collect();
            self.set_chair(chair, None, Some(&computer.clone().told_apart(&others)));
        }
    }

    /// Changes nothing else of the chair, so that the person's other devices keep it.
    pub(crate) fn rename(&mut self, chair: usize, name: &Name) {
        if self.has_chair(&self.shared.chairs[chair]) {
            self.amend_chair(chair, |chair| name.as_str().clone_into(&mut chair.name));
        }
    }

    /// Only before the start.
    pub(crate) fn remove(&mut self, chair: usize) {
        if self.game.is_none() {
            self.set_chair(chair, None, None);
            // Whoever takes the chair next does not find a head start on it.
            if self.options_by_chair().has_head_start() {
                self.set_options(self.options());
            }
        }
    }

    /// Those of the next game.
    pub(crate) fn options(&self) -> Options {
        let chairs = self.chairs_in_use();
        self.options_by_chair().reseated(&|seat| Some(Seat::ALL[*chairs.get(seat.index())?]))
    }

    fn options_by_chair(&self) -> Options {
        let OptionNames { names, own, .. } = &self.shared.options;
        Options::unpacked::<G>(own).unwrap_or_else(|| Options::named::<G>(names))
    }

    /// For the next game. A head start stays with its player as others come and go.
    pub(crate) fn set_options(&mut self, options: Options) {
        let chairs = self.chairs_in_use();
        let seat_of = |chair: Seat| chairs.iter().position(|&it| it == chair.index());
        let by_chair = options.reseated(&|chair| Some(Seat::ALL[seat_of(chair)?]));
        self.shared.options = OptionNames {
            revision: self.shared.options.revision.saturating_add(1),
            names: options.names::<G>().map(str::to_owned).collect(),
            own: if by_chair.has_own_rules() { by_chair.packed() } else { String::new() },
        };
        self.is_unsent = true;
    }

    /// Starts the first game, or a rematch once a game is over, on a new deal.
    pub(crate) fn start(&mut self) {
        if self.next() != Next::Over {
            return;
        }
        let chairs = self.chairs_in_use();
        let [seed, id] = self.invitation.seed_and_id(self.game_number().saturating_add(1));
        let header = Header {
            players: self.players(&chairs),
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
    pub(crate) fn go_on_with(&mut self, record: &Record<G>, here: &[Seat]) {
        let (header, seats) = (record.header(), record.position().players().seats());
        for (seat, player) in seats.clone().zip(&header.players) {
            let is_here = here.contains(&seat) && player.kind == PlayerKind::Human;
            let device = is_here.then(|| self.device().to_owned());
            self.set_chair(seat.index(), device, Some(player));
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
            at: self.now / SECOND,
        };
        if let Some(game) = self.replay(&line) {
            self.shared.previous = self.shared.game.replace(line);
            (self.game, self.own, self.is_unsent) = (Some(game), Vec::new(), true);
            self.settle();
        }
    }

    /// `record` with the people and computers who now have the chairs of `line`, and with its
    /// resignations.
    pub(super) fn named(&self, record: Record<G>, line: &Line) -> Record<G> {
        let mut record = self.with_resignations(record, line.number);
        for (player, seat) in self.players(&line.chairs).into_iter().zip(Seat::ALL) {
            record.set_player(seat, player);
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

    pub(super) fn spare_chair(&self) -> Option<usize> {
        self.shared.chairs.iter().position(|chair| chair.kind.is_none() && self.game.is_none())
    }

    fn set_chair(&mut self, chair: usize, device: Option<String>, player: Option<&Player>) {
        let spelt = player.map(SpeltPlayer::of);
        self.amend_chair(chair, |chair| {
            (chair.device, chair.also) = (device, Vec::new());
            chair.name = spelt.as_ref().map_or("", |spelt| spelt.name.as_str()).to_owned();
            chair.kind = spelt.map(|spelt| spelt.kind);
        });
    }

    pub(super) fn amend_chair(&mut self, chair: usize, amend: impl FnOnce(&mut Chair)) {
        let chair = &mut self.shared.chairs[chair];
        amend(chair);
        chair.revision = chair.revision.saturating_add(1);
        self.is_unsent = true;
        self.settle();
    }
}

pub(super) fn is_namesake(player: &Player, name: &Name) -> bool {
    !name.as_str().is_empty() && player.given_name().to_lowercase() == name.as_str().to_lowercase()
}
