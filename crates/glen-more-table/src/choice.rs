//! The buttons of the desk.

use cairn_core::{Message, message};
use cairn_glen_more::{Cell, Event, GlenMore, Kind, Move, Payment, Resource, Tile};

use crate::amount::Amount;
use crate::{Offer, Picker, Purchase, Tap, try_out, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    Piece(&'static str),
    /// With its cost and its one-time gain.
    Unplaced(Tile),
    Placed(Tile),
    Card(Kind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Its text in a line of its own. Where room is short, its equation stands in for the text.
    Line,
    /// Shares its line.
    Short,
    /// Says it all in pictures. The text is for screen readers.
    Pictured,
    /// One of the five resources, side by side.
    Resource,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub shape: Shape,
    pub picture: Option<Picture>,
    pub text: Message,
    /// What it takes and last what it gives, if pictures can tell that.
    pub equation: Vec<Amount>,
    pub tap: Tap,
}

impl Choice {
    pub(super) fn new(shape: Shape, picture: Picture, text: Message, tap: Tap) -> Self {
        Self { shape, picture: Some(picture), text, equation: Vec::new(), tap }
    }

    pub(super) fn of_offer(shape: Shape, offer: &Offer) -> Self {
        // A sale is more than pictures can tell.
        let is_pictured = offer.sale.moves.is_empty();
        Self {
            shape: if is_pictured { shape } else { Shape::Line },
            picture: None,
            text: words::offer(offer),
            equation: if is_pictured { Amount::equation(offer) } else { Vec::new() },
            tap: Tap::Play(offer.moves.clone()),
        }
    }

    /// An offer among those of other tiles, so with its own tile.
    pub(super) fn of_named_offer(offer: &Offer) -> Self {
        let shape = if offer.payment.items().is_empty() { Shape::Pictured } else { Shape::Line };
        let choice = Self::of_offer(shape, offer);
        let text = message!("gm-named", name = words::tile(offer.tile), text = choice.text);
        Self { picture: Some(Picture::Placed(offer.tile)), text, ..choice }
    }

    pub(super) fn of_resource(cube: Resource, moves: Vec<Move>) -> Self {
        Self::new(Shape::Resource, Picture::Piece(cube.id()), cube.name(), Tap::Play(moves))
    }

    /// If that cube can be sold.
    pub(super) fn of_sale(game: &GlenMore, cube: Resource, cell: Cell) -> Option<Self> {
        let sale = Move::Sell(cube, cell);
        game.check(sale).ok()?;
        let text =
            message!("gm-sell-one", resource = cube.name(), coins = game.market().level(cube));
        Some(Self::new(Shape::Short, Picture::Piece(cube.id()), text, Tap::Play(vec![sale])))
    }

    /// The move that it comes to.
    pub fn last_move(&self) -> Option<Move> {
        let Tap::Play(moves) = &self.tap else { return None };
        moves.last().copied()
    }

    pub fn follows(&self, advice: &[Move]) -> bool {
        matches!(&self.tap, Tap::Play(moves) if advice.starts_with(moves))
    }
}

/// The way to the sheet of payments, if there are more than the `offered` ones.
pub(crate) fn other_payments(
    game: &GlenMore,
    purchase: Purchase,
    preferred: Option<Payment>,
    offered: usize,
) -> Option<Tap> {
    let picker = Picker::new(game, purchase, preferred)?;
    let has_more = picker.payment_count() > offered && picker.rows().next().is_some();
    has_more.then_some(Tap::ChoosePayment(purchase, preferred))
}

/// The net result of what is picked, or why it will not do.
pub fn outcome(game: &GlenMore, purchase: Purchase, picker: &Picker) -> Message {
    let Some(payment) = picker.payment() else { return message!("gm-too-many-cubes") };
    let mv = match purchase {
        Purchase::Activation(cell) => Move::Use(cell, payment),
        Purchase::Tile(_) if picker.is_legal() => {
            let paid = words::payment(&payment, Picker::coins(game, &payment));
            return message!("gm-you-pay", payment = paid);
        }
        Purchase::Tile(tile) => Move::Take { tile, cell: Cell::START, payment },
    };
    match (Offer::of(game, vec![mv]), game.check(mv)) {
        (Some(offer), _) => words::offer(&offer),
        (None, refusal) => refusal.err().map_or(message!("gm-too-many-cubes"), Message::from),
    }
}

/// Why to think twice, if `moves` promote the mover's last clan member.
pub fn warning(game: &GlenMore, moves: &[Move]) -> Option<Message> {
    let last_promotion = moves.iter().rposition(|mv| matches!(mv, Move::Promote(_)))?;
    let (after, events) = try_out(game, &moves[..=last_promotion]);
    let is_promoted = matches!(events.last(), Some(Event::Promoted { .. }));
    (is_promoted && after.own().manned().is_empty()).then(|| message!("gm-last-member-warning"))
}
