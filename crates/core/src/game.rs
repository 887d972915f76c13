use std::fmt::{Debug, Display};
use std::str::FromStr;

use crate::{Bot, Gift, Message, Options, PlayerCount, Random, Seat, Seed, message};

/// Who makes the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Seat(Seat),
    Chance,
    Over,
}

impl Next {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Chance | Self::Over => None,
        }
    }
}

/// A game's rules, as a position that moves change. Chance is a move too, so a position holds
/// what is still to come but never its order. `Display` draws the position as text.
pub trait Game: Clone + Debug + Display + PartialEq + Send + Sync + 'static {
    /// The name in a record's `game` line.
    const NAME: &'static str;
    /// At most eight. Links store their places in this list: only ever append.
    const OPTIONS: &'static [&'static str];
    /// What a head start can give: at most four. Links store their places too.
    const GIFTS: &'static [Gift];
    /// Whether seats' views differ.
    const HAS_SECRETS: bool;
    /// The computer players that this game has besides the rungs.
    const BASELINES: &'static [Bot] = &[Bot::Random, Bot::Greedy, Bot::Flat];

    /// Displays in the record's plain form. Parses from lower case with single spaces, ASCII
    /// minus signs and no space around a comma, with unordered items in any order.
    type Move: Copy + Debug + Display + Eq + FromStr<Err = Message> + Send + Sync + 'static;
    /// Something that a move made happen.
    type Event: Clone + Debug + PartialEq + Send + Sync + 'static;
    /// Why a move is illegal.
    type Refusal: Clone + Debug + PartialEq + Into<Message> + Send + Sync + 'static;
    /// All that one seat has seen so far, and no more.
    type View: Clone + Debug + PartialEq + Send + Sync + 'static;
    /// A seat's entry in `cairn replay --json`.
    type Standing: serde::Serialize;

    /// `options` with changed numbers or a head start must pass [`Options::check`].
    fn new(players: PlayerCount, options: Options) -> Self;

    /// What [`Options::check`] cannot tell without the rules.
    fn check_options(_players: PlayerCount, options: Options) -> Result<(), Message> {
        if options.changes().is_empty() { Ok(()) } else { Err(message!("set-not-in-this-game")) }
    }

    /// `options` with the numbers that a record's `set` lines give, each without its keyword. A
    /// refusal has the place of the line at fault.
    fn read_changes(_options: Options, _lines: &[&str]) -> Result<Options, (usize, Message)> {
        Err((0, message!("set-not-in-this-game")))
    }

    /// The lines from which [`Self::read_changes`] gives `options` again.
    fn write_changes(_options: Options) -> Vec<String> {
        Vec::new()
    }

    fn players(&self) -> PlayerCount;

    fn next(&self) -> Next;

    /// Every legal move, each once. Links and saves store places in this list, so its order is
    /// part of their formats and never changes.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// Plays a legal move and tells what happened. A refused move changes nothing.
    fn play(&mut self, mv: Self::Move) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// The move that `seed` makes here, if chance is next.
    fn chance_move(&self, seed: Seed) -> Option<Self::Move>;

    /// Whether `mv` closes a turn, even if the same seat has the next one.
    fn ends_turn(mv: Self::Move) -> bool;

    /// What `viewer` knows. `None` is an onlooker, who knows only what is open.
    fn view(&self, viewer: Option<Seat>) -> Self::View;

    /// `event` without what `viewer` may not see.
    fn event_seen_by(event: &Self::Event, viewer: Option<Seat>) -> Self::Event;

    /// A random position among those that give `view`. If the seat to move has resigned, it has
    /// not there, so that the computer that stands in for it still plays to win.
    fn sample(view: &Self::View, random: &mut Random) -> Self;

    /// A seat's points; once the game is over, with the final scoring.
    fn points(&self, seat: Seat) -> i32;

    fn standing(&self, seat: Seat) -> Self::Standing;

    /// What the rules rank seats by: the points, and then the tie-break. The greatest wins.
    fn rank(&self, seat: Seat) -> (i32, i32);

    /// Takes `seat` out of the contest, though its turns still come. When one seat is left, the
    /// game is over as it stands. [`Record::resign`](crate::Record::resign) also writes it down.
    fn resign(&mut self, seat: Seat);

    fn has_resigned(&self, seat: Seat) -> bool;

    /// The seats that have not resigned.
    fn seats_in_contest(&self) -> impl Iterator<Item = Seat> {
        self.players().seats().filter(|&seat| !self.has_resigned(seat))
    }

    /// Whether all but one have resigned, so that the game never reached its final scoring.
    fn is_conceded(&self) -> bool {
        self.seats_in_contest().count() < 2
    }

    /// Empty until the game is over.
    fn winners(&self) -> Vec<Seat> {
        let best = self.seats_in_contest().map(|seat| self.rank(seat)).max();
        let best = best.filter(|_| self.next() == Next::Over);
        self.seats_in_contest().filter(|&seat| Some(self.rank(seat)) == best).collect()
    }

    /// How far the game has come, from 0 to 100, by open facts alone.
    fn progress(&self) -> u8;

    /// Every move that a seat may queue ahead of its turn, the same all game. Links store
    /// places in this list.
    fn queueable_moves(&self) -> Vec<Self::Move> {
        Vec::new()
    }

    /// What becomes of a queued move of `seat` here: it waits while this holds, and is dropped
    /// once it does not.
    fn keeps_queue(&self, _seat: Seat) -> bool {
        false
    }
}
