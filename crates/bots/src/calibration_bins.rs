//! Win chances against what came of them, for each tenth of the scale. Both labs report these.

#[derive(Default)]
pub(crate) struct CalibrationBins([Bin; 10]);

#[derive(Clone, Copy, Default)]
pub(crate) struct Bin {
    pub(crate) count: u32,
    chances: f64,
    wins: f64,
}

impl CalibrationBins {
    pub(crate) fn add(&mut self, chance: f32, win_share: f64) {
        let bin = &mut self.0[((chance * 10.0) as usize).min(9)];
        bin.count += 1;
        bin.chances += f64::from(chance);
        bin.wins += win_share;
    }

    /// Each with the percentage that it starts at.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (u32, Bin)> {
        (0..).step_by(10).zip(self.0)
    }
}

impl Bin {
    /// The mean chance, and the share that was won.
    pub(crate) fn percents(self) -> [f64; 2] {
        [self.chances, self.wins].map(|total| 100.0 * total / f64::from(self.count.max(1)))
    }
}
