use cairn_core::{BySeat, Seat};

use crate::numbers::{
    DUART_CASTLE_POINTS, IONA_ABBEY_POINTS, LOCH_MORAR_POINTS, MEY_CHIEFTAIN_WORTH,
    POINTS_PER_EXTRA_TILE,
};
use crate::{Clan, Frame, GlenMore, Kind};

/// What a scoring compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Barrels,
    /// Chieftains and tams.
    Chieftains,
    Cards,
}

impl Area {
    pub const ALL: [Self; 3] = [Self::Barrels, Self::Chieftains, Self::Cards];

    /// How much `clan` has in this area.
    #[inline]
    pub fn count(self, clan: &Clan) -> u16 {
        match self {
            Self::Barrels => clan.barrels,
            Self::Chieftains => {
                let worth = if clan.cards.has(Kind::CastleOfMey) { MEY_CHIEFTAIN_WORTH } else { 1 };
                (clan.chieftains * worth + clan.tams).into()
            }
            Self::Cards => clan.cards.count().into(),
        }
    }
}

/// The points for having `lead` more than the player with the least.
#[inline]
pub fn points_for_lead(lead: u16) -> u8 {
    [0, 1, 2, 3, 5, 8][usize::from(lead.min(5))]
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AreaScore {
    pub count: u16,
    pub points: u8,
}

/// One of the three scorings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    /// From 1 to 3.
    pub number: u8,
    scores: BySeat<[AreaScore; 3]>,
}

impl Scoring {
    #[inline]
    pub fn of(&self, seat: Seat, area: Area) -> AreaScore {
        self.scores[seat][area as usize]
    }

    #[inline]
    pub fn total(&self, seat: Seat) -> u8 {
        self.scores[seat].iter().map(|score| score.points).sum()
    }
}

/// A seat's final scoring, line by line, in points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reckoning {
    /// What it had after the third scoring.
    pub before: i16,
    pub duart_castle: i16,
    pub iona_abbey: i16,
    pub loch_morar: i16,
    pub coins: i16,
    /// For tiles beyond the smallest territory's: 0 or less.
    pub size: i16,
}

impl Reckoning {
    #[inline]
    pub fn total(&self) -> i16 {
        self.before + self.duart_castle + self.iona_abbey + self.loch_morar + self.coins + self.size
    }
}

impl GlenMore {
    /// The next scoring, if it took place now.
    #[inline]
    pub fn scoring_now(&self) -> Scoring {
        let mut scores = BySeat::<[AreaScore; 3]>::default();
        for area in Area::ALL {
            let count = |seat| area.count(&self.clans[seat]);
            let least = self.players.seats().map(count).min().unwrap_or(0);
            for seat in self.players.seats() {
                let (count, points) = (count(seat), points_for_lead(count(seat) - least));
                scores[seat][area as usize] = AreaScore { count, points };
            }
        }
        Scoring { number: self.stacks.next_scoring(), scores }
    }

    /// A seat's final scoring, if it followed now on the points that the seat has.
    pub fn reckoning_now(&self, seat: Seat) -> Reckoning {
        let (clan, territory) = (&self.clans[seat], self.territory(seat));
        let card = |card, points: u8, counts: fn(Kind) -> bool| {
            if !clan.cards.has(card) {
                return 0;
            }
            let kinds = clan.plots.iter().map(|plot| territory.tile(plot).kind());
            i16::from(points) * kinds.filter(|&kind| counts(kind)).count() as i16
        };
        let smallest = self.players.seats().map(|seat| self.clans[seat].plots.len()).min();
        let extra_tiles = clan.plots.len().saturating_sub(smallest.unwrap_or(0));
        Reckoning {
            before: clan.points,
            duart_castle: card(Kind::DuartCastle, DUART_CASTLE_POINTS, |kind| {
                kind == Kind::Village
            }),
            iona_abbey: card(Kind::IonaAbbey, IONA_ABBEY_POINTS, |kind| {
                kind.frame() == Frame::Yellow
            }),
            loch_morar: card(Kind::LochMorar, LOCH_MORAR_POINTS, |kind| {
                kind.frame() == Frame::Green
            }),
            coins: clan.coins.into(),
            size: POINTS_PER_EXTRA_TILE * extra_tiles as i16,
        }
    }

    pub(crate) fn score(&mut self, number: u8) -> Scoring {
        let scoring = Scoring { number, ..self.scoring_now() };
        for seat in self.players.seats() {
            self.clans[seat].points += i16::from(scoring.total(seat));
        }
        scoring
    }

    pub(crate) fn reckon(&mut self) -> BySeat<Reckoning> {
        let mut reckonings = BySeat::<Reckoning>::default();
        for seat in self.players.seats() {
            reckonings[seat] = self.reckoning_now(seat);
            self.clans[seat].points = reckonings[seat].total();
        }
        reckonings
    }
}
