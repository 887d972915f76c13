//! How fast `expert` searches beside the released one, measured by turns in one run.

use std::num::NonZeroUsize;

use cairn_arena::cpu_ms;
use cairn_core::Bot;

use super::Subject;
use crate::bench::turns_per_second;
use crate::search::Method;

#[derive(clap::Args)]
pub(crate) struct Speed {
    /// For each engine, in each round
    #[arg(long, default_value_t = 300)]
    ms: u32,
    #[arg(long, default_value = "7")]
    rounds: NonZeroUsize,
}

impl Speed {
    /// Prints the medians.
    pub(crate) fn report<G: Subject>(&self) {
        let methods = [Method::of(G::level(Bot::Expert)), G::released(Bot::Expert)];
        let speed = |method| turns_per_second::<G>(method, self.ms.into(), &cpu_ms);
        let rounds: Vec<_> =
            (0..self.rounds.get()).map(|_| methods.each_ref().map(speed)).collect();
        let [expert, released] = [0, 1].map(|engine| {
            let mut speeds: Vec<f64> = rounds.iter().map(|round| round[engine]).collect();
            speeds.sort_by(f64::total_cmp);
            speeds[speeds.len() / 2]
        });
        println!("expert    {expert:.0} turns evaluated a second");
        println!("released  {released:.0} turns evaluated a second");
        println!("ratio     {:.2}", expert / released);
    }
}
