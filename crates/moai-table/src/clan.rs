//! What everyone can see of a clan.

use cairn_core::{Message, Seat, message};
use cairn_moai::{Cards, Holdings, Score, Statues, View};

use crate::words::kind_name;
use crate::{Meal, Names, Piece, Scene};

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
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
    #[doc(hidden)]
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

/// A name, cut where it stops being like another: "Computer " and "2". A narrow place shortens
/// the first part.
pub fn split_name(of: Seat, seats: impl Iterator<Item = Seat>, names: Names) -> (String, String) {
    const TOO_SHORT_TO_CUT: usize = 3;
    // Each part stands in a box of its own, which isolates it without these marks.
    let names = |seat| names(seat).replace(['\u{2068}', '\u{2069}'], "");
    let mut name = names(of);
    let shared = |other: String| {
        let alike = name.chars().zip(other.chars()).take_while(|(own, other)| own == other);
        alike.map(|(letter, _)| letter.len_utf8()).sum::<usize>()
    };
    let cut = seats.filter(|&seat| seat != of).map(names).map(shared).max();
    let end = name.split_off(cut.filter(|&cut| cut > TOO_SHORT_TO_CUT).unwrap_or(name.len()));
    (name, end)
}

/// The final scoring.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ranking {
    /// The best first.
    pub scores: Vec<(Seat, Score)>,
    /// How many share the win.
    pub winners: usize,
    /// Whether a loser has as many points, and a lower statue.
    pub is_tie_broken: bool,
}

impl Ranking {
    pub fn new(view: &View) -> Self {
        let mut scores: Vec<_> =
            view.island().players.seats().map(|seat| (seat, view.clan(seat).score())).collect();
        scores.sort_by_key(|(_, score)| std::cmp::Reverse(score.rank()));
        let best = scores[0].1;
        let winners = scores.iter().filter(|(_, score)| score.rank() == best.rank()).count();
        let is_tie_broken =
            scores[winners..].iter().any(|(_, score)| score.total() == best.total());
        Self { scores, winners, is_tie_broken }
    }
}
