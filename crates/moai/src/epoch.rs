#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum EpochKind {
    Calm,
    Boat,
    Fire,
    Sickness,
    Erosion,
    Topple,
    Admiral,
}

impl EpochKind {
    pub const ALL: [Self; 7] = [
        Self::Calm,
        Self::Boat,
        Self::Fire,
        Self::Sickness,
        Self::Erosion,
        Self::Topple,
        Self::Admiral,
    ];

    /// As in a card's id.
    pub fn name(self) -> &'static str {
        match self {
            Self::Calm => "calm",
            Self::Boat => "boat",
            Self::Fire => "fire",
            Self::Sickness => "sickness",
            Self::Erosion => "erosion",
            Self::Topple => "topple",
            Self::Admiral => "admiral",
        }
    }

    pub fn is_disaster(self) -> bool {
        matches!(self, Self::Fire | Self::Sickness | Self::Erosion | Self::Topple)
    }
}

/// Names an epoch card in any set of [`Numbers`](crate::Numbers): `calm-1a`, `fire-3`, `admiral`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EpochId {
    pub kind: EpochKind,
    /// From 1 to 3.
    pub epoch: u8,
    /// A lower-case ASCII letter that tells it from others of its kind and epoch, or a space.
    pub(crate) letter: u8,
}

impl EpochId {
    pub const LAST_EPOCH: u8 = 3;
    pub const ADMIRAL: Self =
        Self { kind: EpochKind::Admiral, epoch: Self::LAST_EPOCH, letter: b' ' };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EpochCard {
    pub id: EpochId,
    /// Wood that grows in the forest when the card is drawn.
    pub wood: u8,
    /// Cards dealt to its taker in the upkeep.
    pub cards: u8,
    /// Workers that its taker returns to the reserve in the upkeep.
    pub withdraw: u8,
}

impl EpochCard {
    pub const fn new(id: EpochId, [wood, cards, withdraw]: [u8; 3]) -> Self {
        Self { id, wood, cards, withdraw }
    }

    pub fn symbols(self) -> [u8; 3] {
        [self.wood, self.cards, self.withdraw]
    }

    #[inline]
    pub fn kind(self) -> EpochKind {
        self.id.kind
    }

    #[inline]
    pub fn epoch(self) -> u8 {
        self.id.epoch
    }
}

/// Some of the cards of one set of numbers, by their places in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pile(u64);

impl Pile {
    pub(crate) fn first(count: usize) -> Self {
        Self(u64::MAX >> (64 - count))
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn places(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            (!self.is_empty()).then(|| self.0.trailing_zeros() as usize).inspect(|&place| {
                self.remove(place);
            })
        })
    }

    #[inline]
    pub(crate) fn add(&mut self, place: usize) {
        self.0 |= 1 << place;
    }

    #[inline]
    pub(crate) fn remove(&mut self, place: usize) {
        self.0 &= !(1 << place);
    }
}
