use cairn_core::{Message, Seat, message};

use crate::{Card, EpochId, Phase, Space, Strength, Worker};

/// Why a move is illegal. It tells the mover nothing that they may not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Something else is being decided.
    NotNow(Phase),
    /// A swap or a birth that was not made by [`Move::swap`](crate::Move::swap) or
    /// [`Move::birth`](crate::Move::birth).
    Unsorted,
    NotInDeck(Card),
    NotDrawable(EpochId),
    NotInHand,
    NotTied(Seat),
    NotOffered(EpochId),
    TargetNeeded,
    NotARival(Seat),
    Spared(Seat),
    ErosionSpent,
    NoSuchTarget,
    NotInReserve(Strength),
    NoSuchSpace(Space),
    VolcanoTaken(Space),
    FieldsFull,
    NoFreeBoat,
    MustPlace,
    SameSpace,
    NoSuchWorker(Worker),
    NotCarvable(Space),
    TooWeak {
        total: u8,
        shortest: u8,
    },
    NoStatuesLeft,
    NotSick(Space),
    NotRaided(Strength),
    Uneven,
    NotInSupply(Strength),
    NoBoatCard,
    NoWood,
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        use Refusal as R;
        match refusal {
            R::NotNow(phase) => message!("moai-refused-not-now", due = phase.name()),
            R::Unsorted => message!("moai-refused-unsorted"),
            R::NotInDeck(card) => message!("moai-refused-deck", card = card.to_string()),
            R::NotDrawable(id) => message!("moai-refused-draw", card = id.to_string()),
            R::NotInHand => message!("moai-refused-hand"),
            R::NotTied(seat) => message!("moai-refused-not-tied", seat = seat.number()),
            R::NotOffered(id) => message!("moai-refused-offer", card = id.to_string()),
            R::TargetNeeded => message!("moai-refused-target-needed"),
            R::NotARival(seat) => message!("moai-refused-not-rival", seat = seat.number()),
            R::Spared(seat) => message!("moai-refused-spared", seat = seat.number()),
            R::ErosionSpent => message!("moai-refused-erosion"),
            R::NoSuchTarget => message!("moai-refused-target"),
            R::NotInReserve(strength) => {
                message!("moai-refused-reserve", strength = strength.get())
            }
            R::NoSuchSpace(space) => message!("moai-refused-space", space = space.to_string()),
            R::VolcanoTaken(space) => message!("moai-refused-volcano", number = space.number()),
            R::FieldsFull => message!("moai-refused-fields"),
            R::NoFreeBoat => message!("moai-refused-boats"),
            R::MustPlace => message!("moai-refused-must-place"),
            R::SameSpace => message!("moai-refused-same-space"),
            R::NoSuchWorker(worker) => message!("moai-refused-worker", worker = worker.to_string()),
            R::NotCarvable(space) => message!("moai-refused-carve", space = space.to_string()),
            R::TooWeak { total, shortest } => {
                message!("moai-refused-too-weak", total = total, shortest = shortest)
            }
            R::NoStatuesLeft => message!("moai-refused-no-statues"),
            R::NotSick(space) => message!("moai-refused-not-sick", space = space.to_string()),
            R::NotRaided(strength) => {
                message!("moai-refused-not-raided", strength = strength.get())
            }
            R::Uneven => message!("moai-refused-uneven"),
            R::NotInSupply(strength) => message!("moai-refused-supply", strength = strength.get()),
            R::NoBoatCard => message!("moai-refused-boat-card"),
            R::NoWood => message!("moai-refused-wood"),
        }
    }
}
