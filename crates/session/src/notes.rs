use cairn_core::{Header, PlayerKind, Seat};

/// What this device knows of a game besides its record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// A hint was taken, an undo went past a draw, or a seat changed hands.
    pub assisted: bool,
    pub seating: Seating,
}

/// Which of a game's people are at this device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seating {
    #[default]
    Shared,
    /// The game came by link, and nobody has said yet who they are.
    Unchosen,
    /// The others play by link.
    Own(Seat),
}

impl Seating {
    pub(crate) fn seats(self, header: &Header) -> Vec<Seat> {
        let people = Seat::ALL.into_iter().zip(&header.players);
        people
            .filter(|(_, player)| player.kind == PlayerKind::Human)
            .map(|(seat, _)| seat)
            .filter(|&seat| self == Self::Shared || self == Self::Own(seat))
            .collect()
    }
}
