//! Finds, proves and grades the journey's challenges. `docs/challenges.md` has the method.

mod attempt;
mod files;
mod finding;
mod grade;
mod recipes;
#[cfg(test)]
mod tests;
mod witness;

use std::io;
use std::path::PathBuf;

use cairn_games::GameId;
use cairn_journey::{Challenge, Proof};

use self::attempt::Attempt;
pub(crate) use self::attempt::Challenged;
use self::files::Proofs;
use self::grade::Grade;

#[derive(clap::Args)]
pub(crate) struct Challenges {
    #[command(subcommand)]
    task: Task,
    /// The folder that it reads and writes
    #[arg(long, global = true, default_value = "crates/journey/proofs")]
    proofs: PathBuf,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Choose new starts, of the difficulty that their stops call for, and prove them
    Find {
        #[arg(required = true)]
        ids: Vec<String>,
        /// How many starts to choose among
        #[arg(long, default_value_t = 30)]
        starts: usize,
    },
    /// Keep the starts, replace each witness that no longer holds, and grade again
    Prove {
        /// All of the game's, if none is named
        ids: Vec<String>,
    },
    /// Print the grades, as the manual has them
    Table,
}

impl Challenges {
    pub(crate) fn run<G: Challenged>(&self) -> io::Result<()> {
        let mut proofs = Proofs::read(&self.proofs)?;
        let (ids, starts) = match &self.task {
            Task::Find { ids, starts } => (ids, Some(*starts)),
            Task::Prove { ids } => (ids, None),
            Task::Table => {
                print!("{}", grade::table(GameId::of::<G>(), &proofs));
                return Ok(());
            }
        };
        let mut failed = Vec::new();
        for challenge in named(GameId::of::<G>(), ids)? {
            let proof = match starts {
                Some(starts) => finding::find::<G>(challenge, starts),
                None => proofs.proof(challenge).and_then(|old| witness::renewed(challenge, old)),
            };
            match proof {
                Some(proof) => proofs.keep(challenge, &proof, &graded(challenge, &proof))?,
                None => failed.push(challenge.id),
            }
        }
        let unproved = || io::Error::other(format!("no proof of {}", failed.join(", ")));
        failed.is_empty().then_some(()).ok_or_else(unproved)
    }
}

fn named(game: GameId, ids: &[String]) -> io::Result<Vec<&'static Challenge>> {
    let one = |id: &String| {
        let unknown = || io::Error::other(format!("{} has no challenge {id}", game.name()));
        Challenge::find(id).filter(|challenge| challenge.game == game).ok_or_else(unknown)
    };
    if ids.is_empty() {
        Ok(Challenge::all(game).iter().collect())
    } else {
        ids.iter().map(one).collect()
    }
}

/// It also tells how the rungs and the witness stand to each need, for whoever sets the bounds.
fn graded<G: Challenged>(challenge: &'static Challenge, proof: &Proof<G>) -> Grade {
    let start = Attempt::at(challenge, proof.start(), proof.prepared);
    let (grade, tries) = Grade::measure(&start);
    let witness = Attempt::at(challenge, proof.witness.clone(), proof.prepared);
    let [one, three] = grade.percentages();
    println!("{} {}: {one}% earn one star, {three}% three; {grade}", challenge.stop, challenge.id);
    for need in challenge.needs.into_iter().flatten() {
        let mut values: Vec<i16> = tries.iter().map(|it| it.value(need.measure)).collect();
        values.sort_unstable();
        let spread =
            [0, 25, 50, 75, 90, 100].map(|percent| values[(values.len() - 1) * percent / 100]);
        let (name, first, last) =
            (need.measure.name(), start.value(need.measure), witness.value(need.measure));
        println!("  {name} {}: start {first}, rungs {spread:?}, witness {last}", need.bound);
    }
    grade
}
