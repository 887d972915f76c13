use cairn_core::{BySeat, Game, Gift, Message, Options, PlayerCount, Seat, message};

use crate::numbers::{MERCY, OPEN_WORKERS};
use crate::{Face, Moai, Numbers, Space, Spaces, Zone};

pub(crate) const GIFTS: &[Gift] = &[
    Gift { name: Gift::POINTS, most: 200 },
    Gift { name: "wood", most: 20 },
    Gift { name: "cards", most: 20 },
];

/// The numbers, house rules and head starts that a game is played with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    pub numbers: &'static Numbers,
    pub open_workers: bool,
    pub mercy: bool,
    pub head_starts: BySeat<Extras>,
}

/// What a seat starts with on top of what the rules give it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extras {
    pub points: u8,
    pub wood: u8,
    pub cards: u8,
}

/// # Panics
/// If the options' changes make no game. Those of a record always do.
impl From<Options> for Rules {
    fn from(options: Options) -> Self {
        let extras = |seat| {
            let [points, wood, cards] =
                [0, 1, 2].map(|gift| options.head_start::<Moai>(seat, Moai::GIFTS[gift].name));
            Extras { points, wood, cards }
        };
        Self {
            numbers: Numbers::of(options)
                .unwrap_or_else(|_| panic!("the options were not checked")),
            open_workers: options.has::<Moai>(OPEN_WORKERS),
            mercy: options.has::<Moai>(MERCY),
            head_starts: BySeat::from_fn(extras),
        }
    }
}

impl Rules {
    pub(crate) fn check(players: PlayerCount, options: Options) -> Result<(), Message> {
        let numbers = Numbers::of(options)?;
        let rules = Self::from(options);
        let needed: usize = players.seats().map(|seat| usize::from(rules.hand(seat))).sum();
        // A short deck may leave the usual hands short, but a head start is never dealt in part.
        let is_extra = players.seats().any(|seat| rules.head_starts[seat].cards > 0);
        match numbers.cards.count() {
            cards if is_extra && needed > cards.into() => {
                Err(message!("moai-head-start-deck", needed = needed, cards = cards))
            }
            _ => Ok(()),
        }
    }

    /// How many cards `seat` is dealt at the start.
    pub fn hand(&self, seat: Seat) -> u8 {
        self.numbers.starting_hand + self.head_starts[seat].cards
    }

    #[inline]
    pub fn spaces(&self, zone: Zone) -> Spaces {
        match zone {
            Zone::Boats | Zone::Fields => zone.spaces(),
            Zone::Forest => zone.first_spaces(self.numbers.forest_spaces),
            Zone::Volcano => zone.first_spaces(self.numbers.volcano_spaces),
        }
    }

    /// How a worker is placed on `space`.
    #[inline]
    pub fn face_on(&self, space: Space) -> Face {
        if self.open_workers || space == Space::FIELD { Face::Up } else { Face::Down }
    }
}
