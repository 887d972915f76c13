//! What a description is written on: the net's inputs, or those of the lab's frozen net.

use cairn_net::Inputs;

/// An input is known by its place in the order of writing, so any change to what is written calls
/// for training anew.
pub(super) trait Sheet {
    fn add(&mut self, value: f32);

    /// `value` in units of about `typical`, since inputs near 1 train best.
    fn amount(&mut self, value: impl Into<f32>, typical: u8);

    /// Passes over `before` inputs, then gives `write` the next `room`.
    fn part(&mut self, before: usize, room: usize, write: impl FnOnce(&mut Self));

    #[inline]
    fn flag(&mut self, holds: bool) {
        self.add(f32::from(u8::from(holds)));
    }

    /// One input for each of `count` cases. The last stands for all later ones too.
    #[inline]
    fn case(&mut self, case: usize, count: usize) {
        self.part(case.min(count - 1), count - case.min(count - 1), |sheet| sheet.add(1.0));
    }
}

impl Sheet for Inputs {
    #[inline]
    fn add(&mut self, value: f32) {
        self.fraction(value);
    }

    /// Inputs are in eighths, so a count keeps all its steps only in units of 8 or less.
    #[inline]
    fn amount(&mut self, value: impl Into<f32>, typical: u8) {
        let unit = if typical <= 16 { typical.min(8) } else { typical / 2 };
        self.fraction(value.into() * (1.0 / f32::from(unit)));
    }

    #[inline]
    fn part(&mut self, before: usize, room: usize, write: impl FnOnce(&mut Self)) {
        Inputs::part(self, before, room, write);
    }

    #[inline]
    fn flag(&mut self, holds: bool) {
        Inputs::flag(self, holds);
    }

    #[inline]
    fn case(&mut self, case: usize, count: usize) {
        self.one_of(case as i32, 0, count as i32 - 1);
    }
}
