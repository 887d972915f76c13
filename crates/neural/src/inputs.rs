use cairn_kernels::Input;

/// More than any description has active.
const ROOM: usize = 256;
/// An input's value is in eighths.
pub(crate) const ONE: i16 = 8;

/// Writes a description. Each feature takes the next free rows of the net, so any change to what
/// is written calls for training anew.
pub struct Inputs {
    active: [Input; ROOM],
    len: usize,
    next: usize,
}

impl Inputs {
    #[inline]
    pub fn starting_at(row: usize) -> Self {
        Self { active: [Input::default(); ROOM], len: 0, next: row }
    }

    /// Forgets what was written.
    #[inline]
    pub fn restart_at(&mut self, row: usize) {
        (self.len, self.next) = (0, row);
    }

    /// Keeps what was written, and goes on at another row.
    #[inline]
    pub fn go_to(&mut self, row: usize) {
        self.next = row;
    }

    #[inline]
    pub fn active(&self) -> &[Input] {
        &self.active[..self.len]
    }

    /// The row that the next feature starts at.
    #[inline]
    pub fn next_row(&self) -> usize {
        self.next
    }

    /// Sets the input so far past the next free row, and stays there. Setting it twice adds up.
    #[inline]
    pub fn set(&mut self, offset: usize, eighths: i16) {
        self.active[self.len % ROOM] = Input { row: (self.next + offset) as u16, eighths };
        self.len += usize::from(eighths != 0);
    }

    /// [`Self::set`] to 1, if it `holds`.
    #[inline]
    pub fn mark(&mut self, offset: usize, holds: bool) {
        self.set(offset, ONE * i16::from(holds));
    }

    #[inline]
    pub fn skip(&mut self, rows: usize) {
        self.next += rows;
    }

    #[inline]
    pub fn flag(&mut self, holds: bool) {
        self.mark(0, holds);
        self.skip(1);
    }

    /// A count, scaled by a whole factor so that a `typical` one is near 1, which trains best.
    #[inline]
    pub fn amount(&mut self, count: impl Into<i16>, typical: u8) {
        self.set(0, count.into() * (ONE / i16::from(typical)).max(1));
        self.skip(1);
    }

    /// A number near 1, to the eighth.
    #[inline]
    pub fn fraction(&mut self, value: f32) {
        self.set(0, (value * f32::from(ONE) + 0.5_f32.copysign(value)) as i16);
        self.skip(1);
    }

    /// `value` in units of about `typical`. Inputs are in eighths, so a count keeps all its steps
    /// only in units of 8 or less.
    #[inline]
    pub fn scaled(&mut self, value: impl Into<f32>, typical: u8) {
        let unit = if typical <= 16 { typical.min(8) } else { typical / 2 };
        self.fraction(value.into() * (1.0 / f32::from(unit)));
    }

    /// An input for each of `count` cases. The last stands for all later ones too.
    #[inline]
    pub fn case(&mut self, case: usize, count: usize) {
        self.one_of(case as i32, 0, count as i32 - 1);
    }

    /// An input for each value from `least` to `most`; those beyond count as these.
    #[inline]
    pub fn one_of(&mut self, value: impl Into<i32>, least: i32, most: i32) {
        self.mark((value.into().clamp(least, most) - least) as usize, true);
        self.skip((most - least + 1) as usize);
    }

    /// Passes over `before` rows, then gives `write` the next `room`.
    #[inline]
    pub fn part(&mut self, before: usize, room: usize, write: impl FnOnce(&mut Self)) {
        let end = self.next + before + room;
        self.next += before;
        write(self);
        debug_assert!(self.next <= end, "{} rows too many", self.next - end);
        self.next = end;
    }
}
