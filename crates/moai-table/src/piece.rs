//! The pieces that the table draws, and how many workers share a small space.

use cairn_core::Seat;
use cairn_moai::{Card, EpochKind, Face, Numbers, Sighting, Space, Strength, Zone};

use crate::{Scene, Token};

/// Anything that is drawn as one picture, perhaps with a number on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    /// A symbol of the island's sprite, such as `log`.
    Symbol(&'static str),
    Scenery(EpochKind),
    Card(Card),
    Workers(Pile),
    Emblem(Seat),
    Statue(u8),
    FallenStatue(u8),
}

impl Piece {
    pub fn worker(seat: Seat, worker: impl Into<Sighting>) -> Self {
        Self::Workers(Pile::of(seat, &[Token { seat, worker: worker.into(), is_planned: false }]))
    }

    /// One of each kind that play can bring to the table, the commonest last.
    pub fn coming(seats: impl Iterator<Item = Seat>) -> Vec<Self> {
        let seen = Some(Strength::One);
        let sides = [(seen, Face::Up), (seen, Face::Down), (None, Face::Down)];
        let of_clan = |seat| {
            let worker = move |(strength, face)| {
                Self::worker(seat, Sighting { strength, space: Space::BOAT, face })
            };
            sides.map(worker).into_iter().chain([Self::Emblem(seat)])
        };
        let others = ["raid", "tree", "stump", "field-ruined"].map(Self::Symbol);
        let scenes = EpochKind::ALL.map(Self::Scenery);
        [Self::FallenStatue(0)]
            .into_iter()
            .chain(others)
            .chain(scenes)
            .chain(seats.flat_map(of_clan))
            .collect()
    }

    pub fn number(self) -> Option<u8> {
        match self {
            Self::Card(card) => card.strength().map(|strength| strength.get()),
            Self::Workers(pile) => (pile.unseen < pile.count).then_some(pile.seen_total),
            Self::Statue(height) | Self::FallenStatue(height) => Some(height),
            Self::Symbol(_) | Self::Scenery(_) | Self::Emblem(_) => None,
        }
    }
}

/// One worker, or all of a clan's on a crowded space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pile {
    pub seat: Seat,
    pub count: u8,
    /// The sum of the strengths that the viewer can see.
    pub seen_total: u8,
    pub unseen: u8,
    /// Down if any of them is.
    pub face: Face,
    pub is_planned: bool,
}

impl Pile {
    fn of(seat: Seat, tokens: &[Token]) -> Self {
        let seen = tokens.iter().filter_map(|token| token.worker.strength);
        Self {
            seat,
            count: tokens.len() as u8,
            seen_total: seen.clone().map(|strength| strength.get()).sum(),
            unseen: (tokens.len() - seen.count()) as u8,
            face: tokens.iter().map(|token| token.worker.face).min().unwrap_or(Face::Up),
            is_planned: tokens.iter().any(|token| token.is_planned),
        }
    }

    /// Counts the workers that its number leaves out: `×3` if it has no number, or else `+2?`.
    pub fn badge(self) -> Option<String> {
        match self.unseen {
            _ if self.count == 1 => None,
            0 => None,
            all if all == self.count => Some(format!("×{all}")),
            1 => Some("+?".to_owned()),
            some => Some(format!("+{some}?")),
        }
    }
}

/// A field or a boat, and whoever stands on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plot {
    /// A symbol of the island's sprite.
    pub ground: &'static str,
    pub piece: Option<Piece>,
}

/// All that is drawn or told of one space.
#[derive(Clone, Debug, PartialEq)]
pub struct Contents {
    /// A tree or a stump; a crag, or the statue that the viewer's workers can reach.
    pub landmark: Piece,
    /// In the forest and on the volcano.
    pub workers: Vec<Piece>,
    /// In the fields and the boats.
    pub plots: Vec<Plot>,
    /// Piles can stay the same while their workers, which a label names, do not.
    tokens: Vec<Token>,
}

impl Contents {
    pub fn of(scene: &Scene, space: Space, room: Room) -> Self {
        let landmark = match space.zone() {
            Zone::Forest => Piece::Symbol(if scene.has_wood(space) { "tree" } else { "stump" }),
            _ => scene.statue_within_reach(space).map_or(Piece::Symbol("crag"), Piece::Statue),
        };
        let (piles, plots) = match space.zone() {
            Zone::Forest | Zone::Volcano => (scene.piles(space, room), Vec::new()),
            Zone::Fields => (Vec::new(), scene.fields()),
            Zone::Boats => (Vec::new(), scene.boats()),
        };
        let workers = piles.into_iter().map(Piece::Workers).collect();
        Self { landmark, workers, plots, tokens: scene.tokens(space) }
    }
}

/// How big workers are on an island of some size, and how many stand singly on one space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    /// In pixels.
    pub worker_size: u8,
    pub in_forest: usize,
    pub on_volcano: usize,
    abreast: usize,
}

impl Room {
    /// A forest space holds three rows, and always a pile for each of five clans beside its tree.
    pub fn on_island(width: f64, height: f64, numbers: &Numbers) -> Self {
        // The figures below are for six spaces abreast.
        let width =
            width * 6.0 / f64::from(numbers.forest_spaces.max(numbers.volcano_spaces).max(6));
        let (space_width, space_height) = (width * 0.147, height * 0.27);
        let size = (space_width / 2.01).min(space_height / 3.0).min(40.0).floor().max(16.0);
        let abreast = ((space_width / size) as usize).clamp(2, 4);
        Self {
            worker_size: size as u8,
            in_forest: (2 * abreast).max(5),
            on_volcano: ((width * 0.132 / size) as usize).clamp(2, 4),
            abreast,
        }
    }

    /// The rows that so many piles take on `space`, and its landmark has to leave free.
    pub fn rows(self, space: Space, piles: usize) -> usize {
        if space.zone() == Zone::Volcano { piles.min(1) } else { piles.div_ceil(self.abreast) }
    }
}

impl Scene {
    /// The workers on a space of the forest or the volcano: singly if there is room, or else a
    /// pile for each clan.
    pub fn piles(&self, space: Space, room: Room) -> Vec<Pile> {
        let tokens = self.tokens(space);
        let most = if space.zone() == Zone::Volcano { room.on_volcano } else { room.in_forest };
        let is_crowded = tokens.len() > most;
        let groups = tokens.chunk_by(|one, other| is_crowded && one.seat == other.seat);
        groups.map(|group| Pile::of(group[0].seat, group)).collect()
    }

    /// Every field, the ruined ones last.
    pub fn fields(&self) -> Vec<Plot> {
        let (island, mut farmers) = (self.view.island(), self.tokens(Space::FIELD).into_iter());
        let field = |place| Plot {
            ground: if place < island.fields { "field" } else { "field-ruined" },
            piece: farmers.next().map(single),
        };
        (0..island.rules.numbers.fields).map(field).collect()
    }

    /// Every boat. An empty one flies its clan's emblem.
    pub fn boats(&self) -> Vec<Plot> {
        let fleet = |seat| {
            let mut fishers = self.tokens_of(seat, Space::BOAT).into_iter();
            (0..self.view.clan(seat).holdings.boats).map(move |_| Plot {
                ground: "boat",
                piece: Some(fishers.next().map_or(Piece::Emblem(seat), single)),
            })
        };
        self.view.island().players.seats().flat_map(fleet).collect()
    }
}

fn single(token: Token) -> Piece {
    Piece::Workers(Pile::of(token.seat, &[token]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piles_badge_counts_the_workers_that_its_number_leaves_out() {
        let shown = |count, unseen| {
            let (seat, face, seen_total) = (Seat::FIRST, Face::Down, 2 * (count - unseen));
            let pile = Pile { seat, count, seen_total, unseen, face, is_planned: false };
            (Piece::Workers(pile).number(), pile.badge().unwrap_or_default())
        };
        assert_eq!(shown(1, 1), (None, String::new()));
        assert_eq!(shown(3, 0), (Some(6), String::new()));
        assert_eq!(shown(3, 1), (Some(4), "+?".to_owned()));
        assert_eq!(shown(3, 2), (Some(2), "+2?".to_owned()));
        assert_eq!(shown(3, 3), (None, "×3".to_owned()));
    }
}
