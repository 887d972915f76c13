//! Drawing the secrets that a view lacks.

use cairn_core::{BySeat, Random, Seat};

use crate::guess::Guess;
use crate::memory::{HiddenWorkers, Memory};
use crate::{Cards, Clan, Crew, Group, Phase, Position, Spaces, View};

/// A sealed bid is taken to hold each card of its hand with one chance in this many.
const BID_ODDS: usize = 4;

impl View {
    /// A random position that agrees with all that the view holds.
    pub fn sample_position(&self, random: &mut Random) -> Position {
        let mut island = self.island;
        if let Some(mover) = island.next().seat() {
            island.resigned[mover] = false;
        }
        let hand = self.own().map_or(Cards::EMPTY, |own| own.hand);
        let mut unseen = island.rules.numbers.cards - island.discards - hand;
        // Rivals hold whatever was not among the discards when the deck was remade.
        let undealt = island.made_deck - self.dealt();
        let deck = Cards::from_fn(|card| unseen[card].min(undealt[card]));
        let deck = deck.handful(self.deck_size, random);
        unseen = unseen - deck;

        let clans = BySeat::from_fn(|seat| match &self.own {
            Some(own) if own.seat == seat => own.clan,
            _ if island.players.has(seat) => {
                let hand = unseen.handful(self.clans[seat].hand_size, random);
                unseen = unseen - hand;
                self.sample_rival(seat, hand, random)
            }
            _ => Clan::default(),
        });
        Position { island, clans, deck }
    }

    fn sample_rival(&self, seat: Seat, hand: Cards, random: &mut Random) -> Clan {
        let seen = &self.clans[seat];
        let mut clan = Clan { holdings: seen.holdings, hand, bid: seen.bid, ..Clan::default() };
        if self.has_sealed_bid(seat) {
            clan.bid = Some(hand.pieces().filter(|_| random.below(BID_ODDS) == 0).collect());
        }

        // First all the hidden workers, then each space's share, leaving enough for the rest.
        let hidden = self.hidden_workers(seat, random);
        let mut rest = hidden.sum();
        let all = hidden.all.and(rest);
        let mut left = all.draw(all.most, random);
        clan.supply = self.island.rules.numbers.workers - left;
        for space in Spaces::ALL.filter(|&space| seen.count_on(space) > 0) {
            let there = hidden.board[space];
            let mut group = Group { down: Crew::EMPTY, up: seen.shown[space] };
            if there.count > 0 {
                rest = rest.less_term(there);
                group.down = there.and(Guess::exactly(left).without(rest)).draw(left, random);
                left = left - group.down;
            }
            clan.supply = clan.supply - group.up;
            clan.board.set(space, group);
        }
        clan.reserve = left;
        clan
    }

    /// A raid that has hit tells that its victim is somewhere inland: this picks a place for it.
    fn hidden_workers(&self, seat: Seat, random: &mut Random) -> HiddenWorkers {
        let seen = &self.clans[seat];
        let mut hidden = seen.hidden;
        if let Phase::Raided { victim, strength, .. } = self.island.phase
            && victim == seat
            && !Spaces::INLAND.into_iter().any(|space| seen.shown[space].has(strength))
        {
            let mut places = Spaces::INLAND.filter(|&at| seen.hidden.board[at].most.has(strength));
            let place = random.below(places.clone().count());
            if let Some(space) = places.nth(place) {
                let raided = Guess::one(strength);
                hidden.board[space] = hidden.board[space].without(raided) + raided;
            }
        }
        hidden
    }

    /// The memory that gives this view again.
    pub(crate) fn memory(&self) -> Memory {
        let mut dealt = BySeat::default();
        if let Some(own) = &self.own {
            dealt[own.seat] = own.dealt;
        }
        Memory { workers: BySeat::from_fn(|seat| self.clans[seat].hidden), dealt }
    }
}
