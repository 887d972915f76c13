//! Win chances against what came of them, for each tenth of the scale. Both labs report these.

#[derive(Default)]
pub(crate) struct Tenths([Tenth; 10]);

#[derive(Clone, Copy, Default)]
pub(crate) struct Tenth {
    pub(crate) count: u32,
    chances: f64,
    wins: f64,
}

impl Tenths {
    pub(crate) fn add(&mut self, chance: f32, win_share: f64) {
        let tenth = &mut self.0[((chance * 10.0) as usize).min(9)];
        tenth.count += 1;
        tenth.chances += f64::from(chance);
        tenth.wins += win_share;
    }

    /// Each with the percentage that it starts at.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (u32, Tenth)> {
        (0..).step_by(10).zip(self.0)
    }
}

impl Tenth {
    /// The mean chance, and the share that was won.
    pub(crate) fn percents(self) -> [f64; 2] {
        [self.chances, self.wins].map(|total| 100.0 * total / f64::from(self.count.max(1)))
    }
}
