/// More than any group of features has active.
const ROOM: usize = 64;

/// The inputs of a net that are not zero. Each feature takes the next free indices.
pub(crate) struct Inputs {
    active: [(u16, f32); ROOM],
    len: usize,
    next: usize,
}

impl Inputs {
    #[inline]
    pub(crate) fn new() -> Self {
        Self { active: [(0, 0.0); ROOM], len: 0, next: 0 }
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    #[inline]
    pub(crate) fn active(&self) -> &[(u16, f32)] {
        &self.active[..self.len]
    }

    /// The next feature starts at `index`.
    #[inline]
    pub(super) fn start_at(&mut self, index: usize) {
        self.next = index;
    }

    #[inline]
    pub(super) fn end_at(&self, index: usize) {
        debug_assert_eq!(self.next, index, "the features have changed");
    }

    /// Sets the input so far past the next free one.
    #[inline]
    pub(super) fn set(&mut self, offset: usize, value: f32) {
        self.active[self.len % ROOM] = ((self.next + offset) as u16, value);
        self.len += usize::from(value != 0.0);
    }

    #[inline]
    pub(super) fn skip(&mut self, count: usize) {
        self.next += count;
    }

    #[inline]
    pub(super) fn number(&mut self, value: impl Into<f32>, typical: f32) {
        self.set(0, value.into() * (1.0 / typical));
        self.skip(1);
    }

    /// An input for each value from `least` to `most`; those beyond count as these.
    #[inline]
    pub(super) fn one_of(&mut self, value: impl Into<i32>, least: i32, most: i32) {
        self.set((value.into().clamp(least, most) - least) as usize, 1.0);
        self.skip((most - least + 1) as usize);
    }
}
