use std::ops::Deref;

use cairn_core::{BySeat, MAX_SEATS, Next, PlayerCount, Seat};

use crate::epoch::Pile;
use crate::{Cards, EpochCard, EpochId, Phase, Rules, Spaces, Statues};

/// The seats in the order that they play this round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnOrder {
    seats: [Seat; MAX_SEATS],
    players: PlayerCount,
}

impl TurnOrder {
    #[inline]
    pub fn after(&self, seat: Seat) -> Option<Seat> {
        self.iter().skip_while(|&&other| other != seat).nth(1).copied()
    }

    #[inline]
    pub(crate) fn seats_mut(&mut self) -> &mut [Seat] {
        &mut self.seats[..self.players.get()]
    }
}

impl Deref for TurnOrder {
    type Target = [Seat];

    #[inline]
    fn deref(&self) -> &[Seat] {
        &self.seats[..self.players.get()]
    }
}

/// All of a position that belongs to no clan and that everyone can see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Island {
    pub rules: Rules,
    pub players: PlayerCount,
    pub phase: Phase,
    /// From 1; 0 during the opening deal.
    pub round: u8,
    /// Whether the Admiral has come.
    pub last_round: bool,
    pub birdman: Seat,
    /// Last round's, until the bids are shown.
    pub order: TurnOrder,
    /// The forest spaces with wood on them.
    pub wood: Spaces,
    /// Those not ruined, occupied or not.
    pub fields: u8,
    /// Those not carved yet.
    pub statues: Statues,
    pub discards: Cards,
    /// The deck as it was last made.
    pub made_deck: Cards,
    pub resigned: BySeat<bool>,
    pub remakes: u8,
    pub(crate) to_come: Pile,
    pub(crate) offer: Pile,
}

impl Island {
    pub(crate) fn new(players: PlayerCount, rules: Rules) -> Self {
        let numbers = rules.numbers;
        Self {
            rules,
            players,
            phase: Phase::OpeningDeal { seat: Seat::FIRST, left: rules.hand(Seat::FIRST) },
            round: 0,
            last_round: false,
            birdman: Seat::FIRST,
            order: TurnOrder { seats: Seat::ALL, players },
            wood: Spaces::NONE,
            fields: numbers.fields - numbers.ruined_fields[players.get() - 2],
            statues: numbers.statues,
            discards: Cards::EMPTY,
            made_deck: numbers.cards,
            resigned: BySeat::default(),
            remakes: 0,
            to_come: Pile::first(numbers.epoch_cards.len()),
            offer: Pile::default(),
        }
    }

    #[inline]
    pub fn next(&self) -> Next {
        match self.phase {
            Phase::OpeningDeal { .. } | Phase::Draw { .. } | Phase::Deal { .. } => Next::Chance,
            Phase::Rank { .. } | Phase::Award { .. } => Next::Seat(self.birdman),
            Phase::Sickness { victim: seat, .. }
            | Phase::Raided { victim: seat, .. }
            | Phase::Bid { seat }
            | Phase::Choose { seat }
            | Phase::Place { seat }
            | Phase::Carve { seat, .. }
            | Phase::Feed { seat, .. }
            | Phase::Withdraw { seat, .. }
            | Phase::Grow { seat } => Next::Seat(seat),
            Phase::Over => Next::Over,
        }
    }

    /// The epoch cards not drawn yet, by epoch.
    #[inline]
    pub fn cards_to_come(&self) -> impl Iterator<Item = EpochCard> + Clone + use<> {
        self.cards(self.to_come)
    }

    /// The epoch cards that the next draw may bring.
    #[inline]
    pub fn drawable(&self) -> impl Iterator<Item = EpochCard> + Clone + use<> {
        let epoch = self.cards_to_come().next().map(EpochCard::epoch);
        self.cards_to_come().take_while(move |card| Some(card.epoch()) == epoch)
    }

    /// This round's epoch cards that nobody has taken yet.
    #[inline]
    pub fn offered(&self) -> impl Iterator<Item = EpochCard> + Clone + use<> {
        self.cards(self.offer)
    }

    /// The game ends in this round at the latest.
    pub fn most_rounds(&self) -> usize {
        (self.rules.numbers.epoch_cards.len() - 1) / (self.players.get() + 1) + 1
    }

    /// Whether erosion can still ruin a field.
    #[inline]
    pub fn can_erode(&self) -> bool {
        self.fields > self.players.get() as u8 + self.rules.numbers.spare_fields
    }

    #[inline]
    fn cards(&self, pile: Pile) -> impl Iterator<Item = EpochCard> + Clone + use<> {
        let cards: &[EpochCard] = &self.rules.numbers.epoch_cards;
        pile.places().map(|place| cards[place])
    }

    /// The card `id` of `pile`, and its place among the numbers' cards.
    #[inline]
    pub(crate) fn find(&self, pile: Pile, id: EpochId) -> Option<(usize, EpochCard)> {
        pile.places().zip(self.cards(pile)).find(|(_, card)| card.id == id)
    }
}
