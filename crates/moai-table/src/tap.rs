use std::fmt;

use cairn_moai::{Card, EpochId, Move, Space, Strength, Target, Worker};

/// The first half of a move that takes two taps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Card(EpochId),
    Swap(Worker),
    Raid(Strength),
}

/// One use of a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Play(Move),
    Focus(Focus),
    /// Drops the focus, and shows the choices on every space again.
    Back,
    /// Picks the worker in the reserve that is placed next.
    Reserve(Strength),
    Space(Space),
    /// Moves a card from the hand into the bid.
    Raise(Card),
    Lower(Card),
    BeginQueue,
    /// Takes the last placement out of the queue being drafted.
    ShortenQueue,
    DropQueue,
    /// `then_pass`: whenever the player could swap afterwards, they pass.
    Queue {
        then_pass: bool,
    },
}

impl Tap {
    /// The space of the island that a choice is about, if any.
    pub(crate) fn space(self, focus: Option<Focus>) -> Option<Space> {
        match self {
            Self::Play(Move::Carve(space) | Move::Choose(_, Some(Target::Workers(_, space)))) => {
                Some(space)
            }
            Self::Play(Move::Choose(_, Some(Target::EmptyField | Target::Farmer(..)))) => {
                Some(Space::FIELD)
            }
            _ => self.worker(focus).map(|worker| worker.space),
        }
    }

    /// The player's own worker that a choice picks, if any.
    pub fn worker(self, focus: Option<Focus>) -> Option<Worker> {
        match self {
            Self::Play(Move::Lose(worker) | Move::Withdraw(worker))
            | Self::Focus(Focus::Swap(worker)) => Some(worker),
            Self::Play(Move::Swap(one, other)) => {
                Some(if focus == Some(Focus::Swap(one)) { other } else { one })
            }
            _ => None,
        }
    }
}

/// Names a control for tests, in the record's notation.
impl fmt::Display for Tap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(mv) => mv.fmt(f),
            Self::Focus(Focus::Card(id)) => write!(f, "card {id}"),
            Self::Focus(Focus::Swap(worker)) => write!(f, "swap {worker}"),
            Self::Focus(Focus::Raid(strength)) => write!(f, "raid {strength}"),
            Self::Back => f.write_str("back"),
            Self::Reserve(strength) => write!(f, "reserve {strength}"),
            Self::Space(space) => write!(f, "space {space}"),
            Self::Raise(card) => write!(f, "raise {card}"),
            Self::Lower(card) => write!(f, "lower {card}"),
            Self::BeginQueue => f.write_str("begin queue"),
            Self::ShortenQueue => f.write_str("shorten queue"),
            Self::DropQueue => f.write_str("drop queue"),
            Self::Queue { then_pass: true } => f.write_str("queue then pass"),
            Self::Queue { then_pass: false } => f.write_str("queue"),
        }
    }
}
