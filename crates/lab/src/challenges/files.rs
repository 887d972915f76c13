//! The files of starts, witnesses and grades. Each has a line for each challenge, after its id.

use std::path::{Path, PathBuf};
use std::{fs, io};

use cairn_core::Game;
use cairn_games::GameId;
use cairn_journey::{Challenge, Proof};

use super::grade::Grade;

const NAMES: [&str; 3] = ["starts.txt", "witnesses.txt", "grades.txt"];

pub(super) struct Proofs {
    folder: PathBuf,
    texts: [String; 3],
}

impl Proofs {
    pub(super) fn read(folder: &Path) -> io::Result<Self> {
        let mut texts = <[String; 3]>::default();
        for (text, name) in texts.iter_mut().zip(NAMES) {
            *text = String::from_utf8_lossy(&crate::files::read(&folder.join(name))?).into();
        }
        Ok(Self { folder: folder.to_owned(), texts })
    }

    pub(super) fn proof<G: Game>(&self, challenge: &Challenge) -> Option<Proof<G>> {
        Proof::read(challenge, &self.texts[0], &self.texts[1])
    }

    pub(super) fn grade(&self, challenge: &Challenge) -> Option<Grade> {
        Grade::read(challenge.line_in(&self.texts[2])?)
    }

    /// Writes at once, so that an interrupted call keeps what it has found.
    pub(super) fn keep<G: Game>(
        &mut self,
        challenge: &Challenge,
        proof: &Proof<G>,
        grade: &Grade,
    ) -> io::Result<()> {
        // The other game's call may have written since.
        *self = Self::read(&self.folder)?;
        let [start, witness] = proof.lines();
        for ((text, name), new) in
            self.texts.iter_mut().zip(NAMES).zip([start, witness, grade.to_string()])
        {
            let line = |listed: &Challenge| {
                let rest = if listed == challenge { &new } else { listed.line_in(text)? };
                Some(format!("{} {rest}\n", listed.id))
            };
            *text = GameId::ALL.into_iter().flat_map(Challenge::all).filter_map(line).collect();
            fs::write(self.folder.join(name), text)?;
        }
        Ok(())
    }
}
