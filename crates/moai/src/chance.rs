//! Chance moves. What a seed deals is part of the record format and never changes.

use cairn_core::{Random, Seed};

use crate::{Card, EpochCard, Move, Phase, Position};

/// Purposes of the seed's streams. The occasion is the number of remakes, or the epoch.
const DECK: u32 = 0;
const EPOCHS: u32 = 1;

impl Position {
    /// A chance move with its true odds, if chance is next.
    #[inline]
    pub fn random_chance_move(&self, random: &mut Random) -> Option<Move> {
        match self.island.phase {
            Phase::OpeningDeal { .. } | Phase::Deal { .. } => {
                self.deck.choose(random).map(Move::Deal)
            }
            Phase::Draw { .. } => {
                let mut cards = self.island.drawable();
                let place = random.below(cards.clone().count());
                cards.nth(place).map(|card| Move::Draw(card.id))
            }
            _ => None,
        }
    }

    pub(crate) fn seeded_chance_move(&self, seed: Seed) -> Option<Move> {
        match self.island.phase {
            Phase::OpeningDeal { .. } | Phase::Deal { .. } => self.top_card(seed).map(Move::Deal),
            Phase::Draw { .. } => self.top_epoch_card(seed).map(|card| Move::Draw(card.id)),
            _ => None,
        }
    }

    /// Of equal cards, those dealt already count as the earliest in the shuffled deck.
    fn top_card(&self, seed: Seed) -> Option<Card> {
        let mut order: Vec<Card> = self.island.made_deck.pieces().collect();
        seed.stream(DECK, self.island.remakes.into()).shuffle(&mut order);
        let mut dealt = self.island.made_deck - self.deck;
        order.into_iter().find(|&card| {
            let still_there = !dealt.has(card);
            dealt[card] = dealt[card].saturating_sub(1);
            still_there
        })
    }

    fn top_epoch_card(&self, seed: Seed) -> Option<EpochCard> {
        let epoch = self.island.drawable().next()?.epoch();
        let mut order = self.island.rules.numbers.epoch_cards.to_vec();
        order.retain(|card| card.epoch() == epoch);
        seed.stream(EPOCHS, epoch.into()).shuffle(&mut order);
        order.into_iter().find(|card| self.island.drawable().any(|left| left == *card))
    }
}
