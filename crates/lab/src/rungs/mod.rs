//! Measures the rungs, and sets the weakness of the weak ones.

mod matches;
#[cfg(test)]
mod tests;
mod tune;

use std::io;
use std::ops::RangeInclusive;

use cairn_arena::{Match, Standing};
use cairn_bots::Manner;
use cairn_core::Rung;
use cairn_games::GameId;
use clap::{ValueEnum, value_parser};

use self::matches::{indulgences, mean_counts, play};
use crate::deals::Deals;
use crate::subject::Subject;

#[derive(clap::Args)]
pub(crate) struct Rungs {
    task: Task,
    #[command(flatten)]
    deals: Deals,
    /// The lowest rung to play
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=12))]
    from: u8,
    /// The highest rung to play
    #[arg(long, default_value_t = 12, value_parser = value_parser!(u8).range(1..=12))]
    to: u8,
    /// To try in place of the shipped ones, from rung 1 up
    #[arg(long, value_delimiter = ',')]
    weaknesses: Vec<f32>,
    /// For `tune`: how often a rung is to beat the one below
    #[arg(long, default_value_t = 0.69)]
    share: f64,
}

#[derive(Clone, ValueEnum)]
enum Task {
    /// Each rung against the one below, and the ratings that follow
    Measure,
    /// Tables of four neighbouring rungs
    Order,
    /// Each rung against itself without its leaning
    Leanings,
    /// From the top down, finds the weakness of each rung
    Tune,
}

/// Rungs, counted from 0.
type Places = RangeInclusive<usize>;

impl Rungs {
    pub(crate) fn run<G: Subject>(&self) -> io::Result<()> {
        let (series, mut manners) = (self.deals.series::<G>()?, G::RUNGS);
        for (manner, &tried) in manners.iter_mut().zip(&self.weaknesses) {
            if let Manner::Weak { weakness, .. } = manner {
                *weakness = tried;
            }
        }
        let places = usize::from(self.from) - 1..=usize::from(self.to) - 1;
        match self.task {
            Task::Measure => measure::<G>(&manners, places, series),
            Task::Order => order::<G>(&manners, places, series),
            Task::Leanings => leanings::<G>(&manners, places, series),
            Task::Tune => tune::tune::<G>(manners, places, self.share, series),
        }
        Ok(())
    }
}

/// The ratings count up from the published one of the first rung.
fn measure<G: Subject>(manners: &[Manner], places: Places, series: Match) {
    let first = Rung::all().nth(*places.start()).unwrap_or(Rung::LOWEST);
    let mut rating = f64::from(GameId::of::<G>().rating_of(first));
    let measures = G::MEASURES.join(", ");
    println!("rung, its wins against the one below, rating; then the one below: {measures}");
    for place in places.skip(1) {
        let sides = [manners[place], manners[place - 1]];
        // Each match has deals of its own, so that their luck does not add up.
        let series = Match { seed: series.seed.wrapping_add(place as u64), ..series };
        let (standings, [_, style]) = mean_counts::<G>(sides, series, G::measure);
        let Standing { wins, ms_per_turn, .. } = &standings[0];
        let share = wins.mean.clamp(0.01, 0.99);
        rating += 400.0 * (share / (1.0 - share)).log10();
        println!("{:2}  {wins}  {rating:.0}  {ms_per_turn:.2} ms a turn  {style:.1?}", place + 1);
    }
}

fn order<G: Subject>(manners: &[Manner], places: Places, series: Match) {
    let (first, last) = (*places.start(), places.end().saturating_sub(3));
    for lowest in (first..last).step_by(3).chain([last]) {
        let standings = play::<G>(&manners[lowest..lowest + 4], series, |_| {});
        for (place, Standing { wins, mean_points, .. }) in (lowest..).zip(standings) {
            println!("{:2}  {wins}  {mean_points:.1} points", place + 1);
        }
        println!();
    }
}

fn leanings<G: Subject>(manners: &[Manner], places: Places, series: Match) {
    for place in places {
        if let Some((leaning, [with, without])) = indulgences::<G>(manners[place], series) {
            let rung = place + 1;
            println!(
                "{rung:2}  {leaning:?}: {with:.1} a game, and {without:.1} without its leaning"
            );
        }
    }
}
