//! What a device knows of a game besides its record.

use cairn_core::{Header, PlayerKind, Seat};

use crate::Unrated;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Some [help](Unrated::is_help) was had.
    pub assisted: bool,
    /// The first thing that cost the game its rating. [`Self::why_unrated`] knows of more.
    pub unrated: Option<Unrated>,
    /// Its computers answer as on every other device, and nobody stands in for them.
    pub alike: bool,
    /// How many of the first moves were given, and cannot be taken back.
    pub prepared: usize,
    /// Its result is nobody's until a person here says which seat is theirs.
    pub unclaimed: bool,
    pub holding: Holding,
    /// How many moves friends elsewhere are known to have: they were sent, or came from them.
    pub exchanged: usize,
    /// How many moves have been shown here, while a friend's are still to be played out.
    pub seen: Option<usize>,
    /// Seats have changed hands, so even a lone person says who they are before a secret is shown.
    pub curtained: bool,
    /// The places of the moves that came from a queue, ascending.
    pub queued: Vec<usize>,
    /// The places of the moves that one tap made together with the move before, ascending.
    pub joined: Vec<usize>,
}

/// Which people's seats a device moves for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Holding {
    #[default]
    Everyone,
    /// The game came from elsewhere, and nobody has said yet who they are.
    Unchosen,
    /// The other people are elsewhere. With no seat, the device only watches.
    Only(SeatSet),
}

impl Holding {
    /// With `here` at the device, and any other person of `header` elsewhere.
    pub fn among(here: SeatSet, header: &Header) -> Self {
        let only = Self::Only(here);
        if only.seats(header) == Self::Everyone.seats(header) { Self::Everyone } else { only }
    }

    /// The seats of the people at the device.
    pub fn seats(self, header: &Header) -> Vec<Seat> {
        let players = Seat::ALL.into_iter().zip(&header.players);
        let people = players.filter(|(_, player)| player.kind == PlayerKind::Human);
        people.map(|(seat, _)| seat).filter(|&seat| self.holds(seat)).collect()
    }

    /// Whether a person in `seat` is at the device.
    pub fn holds(self, seat: Seat) -> bool {
        match self {
            Self::Everyone => true,
            Self::Unchosen => false,
            Self::Only(seats) => seats.contains(seat),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatSet(u8);

impl SeatSet {
    pub fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.index() & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().filter(move |&seat| self.contains(seat))
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat.index()))
    }
}
