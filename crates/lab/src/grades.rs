//! Reviews games between the levels, and judges their turns again with ten times the work.

use std::collections::BTreeMap;

use cairn_arena::{Contender, Match, cpu_ms};
use cairn_bots::trial::mean;
use cairn_coach::analysis::{judge, review};
use cairn_coach::{Grade, Review, Studied, turns};
use cairn_core::{Bot, Seat};

use crate::deals::{play, seeds};
use crate::rival::Rival;

const MORE_WORK: usize = 10;
/// Of the turns without an error, one in so many is judged again.
const SAMPLING: usize = 12;

pub(crate) fn measure<G: Studied>(series: Match) {
    use Bot::{Easy, Hard, Medium};
    let tables: [&[Bot]; 4] =
        [&[Medium, Hard], &[Medium, Easy, Medium], &[Medium, Medium], &[Hard, Medium, Easy, Hard]];
    let mut regraded = BTreeMap::<(Grade, Grade), usize>::new();
    let (mut accuracies, mut lucks) = (BTreeMap::<Bot, Vec<f32>>::new(), Vec::new());
    for seed in seeds(series) {
        let bots = tables[seed as usize % tables.len()];
        let levels: Vec<_> = bots.iter().map(|&bot| Rival::from(bot)).collect();
        let players: Vec<_> = levels.iter().map(|level| level as &dyn Contender<G>).collect();
        let record = play(&players, series.options, seed).record;
        let (turns, began, mut verdicts) = (turns(&record), cpu_ms(), Review::default());
        turns
            .iter()
            .filter_map(|turn| review(&record, turn.start))
            .for_each(|one| verdicts.add(one));
        println!("{} players, {} turns: {:.0} ms", bots.len(), turns.len(), cpu_ms() - began);
        for (seat, &bot) in Seat::ALL.into_iter().zip(bots) {
            accuracies
                .entry(bot)
                .or_default()
                .extend(verdicts.accuracy::<G>(&turns, seat).map(f32::from));
        }
        lucks.push(verdicts.luck(Seat::FIRST));
        for (turn, verdict) in verdicts.judged(&turns) {
            if (verdict.grade.is_error() || turn.number % SAMPLING == 0)
                && let Some(again) = judge(&record, turn, G::EFFORT.times(MORE_WORK))
            {
                *regraded.entry((verdict.grade, again.grade)).or_default() += 1;
            }
        }
    }
    println!("grade, and with {MORE_WORK} times the work: {regraded:?}");
    let share = |what: &str, among: fn(Grade) -> bool, holds: fn(Grade, Grade) -> bool| {
        let counts = regraded.iter().filter(|((first, _), _)| among(*first));
        let all: usize = counts.clone().map(|(_, count)| count).sum();
        let held: usize = counts.filter(|((one, two), _)| holds(*one, *two)).map(|(_, n)| n).sum();
        println!("{what}: {held} of {all}, {:.1}%", 100.0 * held as f32 / all as f32);
    };
    share("errors that keep their very grade", Grade::is_error, |first, again| again == first);
    share("errors that stay at least as grave", Grade::is_error, |first, again| again >= first);
    share("errors that stay errors", Grade::is_error, |_, again| again.is_error());
    share(
        "other turns that stay no error",
        |first| !first.is_error(),
        |_, again| !again.is_error(),
    );
    for (bot, accuracies) in accuracies {
        println!("accuracy of {}: {:.0}", bot, mean(accuracies.into_iter()));
    }
    println!("the first seat's luck: {lucks:.2?}");
}
