//! Chooses a challenge's start among the deals that suit its recipe.

use cairn_bots::turn_alike;
use cairn_core::{Bot, Next, Record, Rung, Seed, checksum};
use cairn_journey::{Challenge, Proof};

use super::attempt::{Attempt, Challenged};
use super::grade::{Grade, TRIES, share};
use super::recipes::Recipe;
use super::witness;

/// For each start that is asked for, so many deals are tried at most.
const DEALS_PER_START: usize = 60;
/// How many starts get a closer look.
const FINALISTS: usize = 6;
/// Of those, how many may fail to give a witness.
const SEARCHED: usize = 2;
/// The shares of the rungs' tries that should earn one star and three: at the first stop, and at the last.
const ONE_STAR: [f32; 2] = [0.88, 0.12];
const THREE_STARS: [f32; 2] = [0.3, 0.0];
/// Up to this stop, `greedy` may earn three stars.
pub(super) const GENTLE_STOPS: u8 = 3;

pub(super) fn find<G: Challenged>(
    challenge: &'static Challenge,
    starts: usize,
) -> Option<Proof<G>> {
    let recipe = Recipe::of(challenge)?;
    // Far above the numbers that anyone would choose a deal by.
    let seeds = (u64::from(checksum(challenge.id)) << 16..).take(starts * DEALS_PER_START);
    let suited = seeds.filter_map(|seed| prepare::<G>(challenge, recipe, Seed(seed)));
    let suited: Vec<_> = suited.take(starts).collect();
    eprintln!("{}: {} starts", challenge.id, suited.len());
    let glanced = by_fit(suited, |start| Grade::sample(&with_quick_rivals(start), Rung::HARD, 1).0);
    let is_slow = challenge.rival() > Rung::HARD;
    let (count, tries) = if is_slow { (FINALISTS / 2, 1) } else { (FINALISTS, TRIES) };
    let finalists = glanced.into_iter().take(count).collect();
    let finalists = by_fit(finalists, |start| Grade::sample(start, Rung::HARD, tries).0);
    finalists.iter().filter(|start| takes_skill(start)).take(SEARCHED).find_map(witness::search)
}

/// The deal of `seed` as far as the recipe has it played, if it then suits.
fn prepare<G: Challenged>(
    challenge: &'static Challenge,
    recipe: &Recipe,
    seed: Seed,
) -> Option<Attempt<G>> {
    let mut record: Record<G> = recipe.header(challenge);
    record.set_seed(seed);
    loop {
        let position = record.position();
        let is_due = position.progress() >= recipe.from && position.may_start();
        let moves = match position.next() {
            Next::Over => return None,
            Next::Chance => Vec::from_iter(position.chance_move(seed)),
            Next::Seat(seat) if seat == challenge.seat() && is_due => break,
            Next::Seat(seat) => {
                turn_alike(&record, quick(record.bot_of(seat).unwrap_or(recipe.forerunner())))
            }
        };
        moves.into_iter().for_each(|mv| drop(record.play(mv)));
    }
    let prepared = record.moves().len();
    Some(Attempt::at(challenge, record, prepared)).filter(|start| recipe.suits(start))
}

/// `hard` in the place of a slower rung.
fn quick(bot: Bot) -> Bot {
    if bot.rung() > Some(Rung::HARD) { Bot::Hard } else { bot }
}

fn with_quick_rivals<G: Challenged>(start: &Attempt<G>) -> Attempt<G> {
    let mut record = start.record.clone();
    for seat in record.position().players().seats() {
        if let Some(rung) = record.bot_of(seat).and_then(|bot| quick(bot).rung()) {
            record.set_player(seat, rung.player("", &[]));
        }
    }
    Attempt::at(start.challenge, record, start.record.moves().len())
}

/// The best fit first.
fn by_fit<G: Challenged>(
    starts: Vec<Attempt<G>>,
    grade: impl Fn(&Attempt<G>) -> Grade,
) -> Vec<Attempt<G>> {
    let mut rated: Vec<_> =
        starts.into_iter().map(|it| (misfit(it.challenge, &grade(&it)), it)).collect();
    rated.sort_by(|one, other| one.0.total_cmp(&other.0));
    rated.into_iter().map(|(_, start)| start).collect()
}

/// How far a grade is from what its stop calls for. A start fits better if skill tells in it,
/// and if some try comes near three stars, since the witness has to get there.
fn misfit(challenge: &Challenge, grade: &Grade) -> f32 {
    let along = f32::from(challenge.stop - 1) / 11.0;
    let off = |stars, [first, last]: [f32; 2]| {
        (share(&grade.rungs, stars) - first - along * (last - first)).abs()
    };
    let (lower, upper) = grade.rungs.split_at(grade.rungs.len() / 2);
    let skill: f32 = [1, 3].map(|stars| share(upper, stars) - share(lower, stars)).iter().sum();
    let best = grade.rungs.iter().flatten().max().unwrap_or(&0);
    let greedy = if challenge.stop > GENTLE_STOPS { f32::from(grade.greedy) } else { 0.0 };
    off(1, ONE_STAR) + off(3, THREE_STARS) - 0.15 * skill + 0.05 * greedy - 0.1 * f32::from(*best)
}

fn takes_skill<G: Challenged>(start: &Attempt<G>) -> bool {
    let is_gentle = start.challenge.stop <= GENTLE_STOPS;
    start.finished_idly().stars() == 0
        && (is_gentle || start.finished_by(Bot::Greedy, 0).stars() < 3)
}
