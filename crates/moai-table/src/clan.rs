//! What everyone can see of a clan.

use cairn_core::{Message, Seat, message};
use cairn_moai::{Cards, Holdings, Statues};

use crate::words::kind_name;
use crate::{Meal, Piece, Scene};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClanSummary {
    pub holdings: Holdings,
    /// As if the game ended now.
    pub points: u16,
    pub meal: Meal,
    pub hand: u8,
    pub reserve: u8,
    pub is_birdman: bool,
    bid: Option<Cards>,
    has_sealed_bid: bool,
}

impl Scene {
    pub fn summary(&self, seat: Seat) -> ClanSummary {
        let clan = self.view.clan(seat);
        ClanSummary {
            holdings: Holdings { wood: self.wood(seat), ..clan.holdings },
            points: self.points(seat),
            meal: self.meal(seat),
            hand: clan.hand_size + self.unturned_cards(seat),
            reserve: clan.reserve_size(),
            is_birdman: self.birdman == seat,
            bid: self.bid(seat),
            has_sealed_bid: self.view.has_sealed_bid(seat) || clan.bid != self.bid(seat),
        }
    }
}

impl ClanSummary {
    /// Its epoch card, or else its bid, in a word or two.
    pub fn tag(&self) -> Option<Message> {
        let card = self.holdings.card.map(|card| kind_name(card.kind()));
        card.or_else(|| self.bid.map(|bid| message!("moai-tag-bid", total = bid.total())))
            .or_else(|| self.has_sealed_bid.then(|| message!("moai-tag-sealed")))
    }

    pub fn sentences(&self) -> Vec<Message> {
        let Holdings { wood, boats, standing, fallen, card, .. } = self.holdings;
        let heights =
            |statues: Statues| (!statues.is_empty()).then(|| statues.heights().collect::<Vec<_>>());
        let sentences = [
            self.is_birdman.then(|| message!("moai-clan-birdman")),
            Some(message!("moai-clan-goods", points = self.points, wood = wood, boats = boats)),
            Some(self.meal.sentence()),
            Some(message!("moai-clan-hidden", hand = self.hand, reserve = self.reserve)),
            heights(standing).map(|heights| message!("moai-clan-standing", heights = heights)),
            heights(fallen).map(|heights| message!("moai-clan-fallen", heights = heights)),
            self.bid.map(|bid| message!("moai-clan-bid", total = bid.total())),
            card.map(|card| message!("moai-clan-card", card = kind_name(card.kind()))),
        ];
        sentences.into_iter().flatten().collect()
    }
}

/// A clan's statues, the fallen ones last.
pub fn statues_of(holdings: Holdings) -> Vec<Piece> {
    let fallen = holdings.fallen.heights().map(Piece::FallenStatue);
    holdings.standing.heights().map(Piece::Statue).chain(fallen).collect()
}
