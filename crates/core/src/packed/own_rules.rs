//! Head starts and changed numbers, as additions to a game's opening or on their own.

use super::digits::{Reader, Writer};
use super::fields::ADDITION_KINDS;
use crate::{Game, Gift, MAX_SEATS, Options, PlayerCount, Seat};

const HEAD_START: usize = 2;
const CHANGES: usize = 3;
/// Far more than any options take. The arithmetic is quadratic.
const LONGEST: usize = 600;

pub(super) fn put(options: Options, out: &mut Writer) {
    for seat in Seat::ALL {
        for (gift, amount) in options.gifts[seat].into_iter().enumerate() {
            if amount > 0 {
                out.put(HEAD_START, ADDITION_KINDS);
                out.put(seat.index(), MAX_SEATS);
                out.put(gift, Gift::KINDS);
                out.put(amount.into(), 256);
            }
        }
    }
    if !options.changes.is_empty() {
        out.put(CHANGES, ADDITION_KINDS);
        out.put_digits(options.changes);
    }
}

/// `None` if the addition is of another `kind`.
pub(super) fn take(kind: usize, options: &mut Options, from: &mut Reader) -> Option<()> {
    match kind {
        HEAD_START => {
            let (seat, gift) = (from.take_from(&Seat::ALL)?, from.take(Gift::KINDS));
            options.gifts[seat][gift] = from.take(256) as u8;
        }
        CHANGES => *options = options.with_changes(&from.take_digits()),
        _ => return None,
    }
    Some(())
}

impl Options {
    /// In letters and digits, for a table that has no game yet.
    pub fn packed(self) -> String {
        let mut out = Writer::default();
        out.put(self.named.into(), 256);
        put(self, &mut out);
        out.finish()
    }

    /// What [`Self::packed`] wrote, if `G` has all that it names. Whether the head starts suit a
    /// number of players is left to [`Self::check`].
    pub fn unpacked<G: Game>(text: &str) -> Option<Self> {
        let mut from = Reader::new(text).filter(|_| text.len() <= LONGEST)?;
        let mut options = Self { named: from.take(256) as u8, ..Self::default() };
        while let kind @ 1.. = from.take(ADDITION_KINDS) {
            take(kind, &mut options, &mut from)?;
        }
        let [fewest, .., most] = PlayerCount::ALL;
        options.check_gifts(G::GIFTS, most).ok()?;
        options.reseated(&|_| None).check::<G>(fewest).ok()?;
        let is_known = usize::from(options.named) >> G::OPTIONS.len() == 0;
        (is_known && options.packed() == text).then_some(options)
    }
}
