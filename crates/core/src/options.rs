//! How a game is set up, beyond who plays it.

use crate::{BySeat, Game, Kept, Message, PlayerCount, Seat, message};

/// Something that a seat may be given on top of what the rules give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gift {
    /// As in a record's `head-start` line.
    pub name: &'static str,
    pub most: u8,
}

impl Gift {
    /// The name of the one that every game has. It adds to a score, and changes nothing else.
    pub const POINTS: &str = "points";
    /// How many kinds a game can have.
    pub(crate) const KINDS: usize = 4;
}

/// So much of a gift for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeadStart {
    pub seat: Seat,
    pub gift: Gift,
    pub amount: u8,
}

/// A set of a game's [`Game::OPTIONS`], the seats' head starts, and changes to the game's numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(crate) named: u8,
    /// In the order of [`Game::GIFTS`].
    pub(crate) gifts: BySeat<[u8; Gift::KINDS]>,
    pub(crate) changes: &'static str,
}

impl Options {
    /// This set with `name` in it, or `None` if `G` has no such option.
    pub fn with<G: Game>(self, name: &str) -> Option<Self> {
        let bit = G::OPTIONS.iter().position(|option| *option == name)?;
        Some(Self { named: self.named | 1 << bit, ..self })
    }

    /// Those of `names` that `G` has.
    pub fn named<G: Game>(names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let add = |options: Self, name: &str| options.with::<G>(name).unwrap_or(options);
        names.into_iter().fold(Self::default(), |options, name| add(options, name.as_ref()))
    }

    pub fn has<G: Game>(self, name: &str) -> bool {
        let bit = G::OPTIONS.iter().position(|option| *option == name);
        bit.is_some_and(|bit| self.named >> bit & 1 == 1)
    }

    pub fn names<G: Game>(self) -> impl Iterator<Item = &'static str> {
        G::OPTIONS.iter().copied().filter(move |name| self.has::<G>(name))
    }

    /// Gives `seat` so much of the gift `name`, in place of what it had of that.
    pub fn with_head_start<G: Game>(
        mut self,
        seat: Seat,
        name: &str,
        amount: u64,
    ) -> Result<Self, Message> {
        self.gifts[seat][place_of(G::GIFTS, name, amount)?] = amount as u8;
        Ok(self)
    }

    /// How much `seat` is given of the gift `name`.
    pub fn head_start<G: Game>(self, seat: Seat, name: &str) -> u8 {
        place_of(G::GIFTS, name, 0).map_or(0, |place| self.gifts[seat][place])
    }

    /// By seat, and then in the order of [`Game::GIFTS`]. None is of 0.
    pub fn head_starts<G: Game>(self) -> Vec<HeadStart> {
        self.head_starts_of(G::GIFTS)
    }

    fn head_starts_of(self, gifts: &[Gift]) -> Vec<HeadStart> {
        let mut all = Vec::new();
        for seat in Seat::ALL {
            let given = gifts.iter().zip(self.gifts[seat]).filter(|&(_, amount)| amount > 0);
            all.extend(given.map(|(&gift, amount)| HeadStart { seat, gift, amount }));
        }
        all
    }

    /// Each seat gets the head start of the seat that its player `came_from`, or none.
    #[must_use]
    pub fn reseated(self, came_from: &dyn Fn(Seat) -> Option<Seat>) -> Self {
        let gifts = |seat| came_from(seat).map(|old| self.gifts[old]).unwrap_or_default();
        Self { gifts: BySeat::from_fn(gifts), ..self }
    }

    /// These options and numbers, with the head starts of `other`.
    #[must_use]
    pub fn with_head_starts_of(self, other: Self) -> Self {
        Self { gifts: other.gifts, ..self }
    }

    /// How the game's numbers differ from those of the set that the options name, as the game
    /// has packed it in [digits](crate::digits). Empty if they do not.
    pub fn changes(self) -> &'static str {
        self.changes
    }

    /// See [`Self::changes`]. [`Self::check`] tells whether they make a game.
    #[must_use]
    pub fn with_changes(self, changes: &str) -> Self {
        static CHANGES: Kept<str> = Kept::new();
        Self { changes: CHANGES.get(changes, |kept| kept), ..self }
    }

    pub fn has_head_start(self) -> bool {
        self.gifts != BySeat::default()
    }

    /// Whether there is a head start or a changed number.
    pub fn has_own_rules(self) -> bool {
        self.has_head_start() || !self.changes.is_empty()
    }

    /// Whether these options make a game of `G` for so many `players`.
    pub fn check<G: Game>(self, players: PlayerCount) -> Result<(), Message> {
        self.check_gifts(G::GIFTS, players)?;
        G::check_options(players, self)
    }

    pub(crate) fn check_gifts(self, gifts: &[Gift], players: PlayerCount) -> Result<(), Message> {
        for seat in Seat::ALL {
            for (place, amount) in self.gifts[seat].into_iter().enumerate() {
                if amount > 0 && !players.has(seat) {
                    return Err(message!("head-start-no-such-seat", count = players.get()));
                } else if amount > 0 {
                    place_of(gifts, gifts.get(place).map_or("", |gift| gift.name), amount.into())?;
                }
            }
        }
        Ok(())
    }
}

/// The place of the gift `name`, if there is one and `amount` of it may be given.
fn place_of(gifts: &[Gift], name: &str, amount: u64) -> Result<usize, Message> {
    match gifts.iter().position(|gift| gift.name == name) {
        Some(place) if amount <= gifts[place].most.into() => Ok(place),
        Some(place) => Err(message!("head-start-too-large", gift = name, most = gifts[place].most)),
        None => {
            let known: Vec<&str> = gifts.iter().map(|gift| gift.name).collect();
            Err(message!("head-start-unknown-gift", known = known))
        }
    }
}
