/// Tells the time in milliseconds, from any origin.
pub type Clock<'a> = &'a dyn Fn() -> f64;

/// How long a player may think. It stops sooner once its choice is clear.
#[derive(Clone, Copy)]
pub enum Limit<'a> {
    /// The level's fixed work, so that one generator gives one result.
    Work,
    /// This long, in place of the level's work.
    Time { ms: f64, clock: Clock<'a> },
    /// The level's work, cut short on a device too slow to do it in this time.
    Capped { ms: f64, clock: Clock<'a> },
}

/// A [`Limit`] that has started to run.
pub(crate) struct Budget<'a> {
    limit: Limit<'a>,
    playouts: u32,
    start: f64,
}

impl<'a> Budget<'a> {
    pub(crate) fn start(limit: Limit<'a>, playouts: u32) -> Self {
        let start = match limit {
            Limit::Work => 0.0,
            Limit::Time { clock, .. } | Limit::Capped { clock, .. } => clock(),
        };
        Self { limit, playouts, start }
    }

    /// The share that is gone after `playouts`: 1 or more means stop.
    pub(crate) fn spent(&self, playouts: u32) -> f64 {
        let share = |used: f64, whole: f64| if whole > 0.0 { used / whole } else { 1.0 };
        let work = share(playouts.into(), self.playouts.into());
        match self.limit {
            Limit::Work => work,
            Limit::Time { ms, clock } => share(clock() - self.start, ms),
            Limit::Capped { ms, clock } => share(clock() - self.start, ms).max(work),
        }
    }
}
