//! Running other programs, one after another or side by side.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Instant;
use std::{env, io, thread};

use crate::{Result, files, path};

/// A program to run at the top of the checkout, with the installed tools on its PATH.
pub(crate) struct Step {
    line: String,
    command: Command,
}

impl Step {
    /// `line` is a program and its arguments, none of which holds a space.
    pub(crate) fn new(line: &str) -> Self {
        let mut words = line.split(' ');
        let program = words.next().unwrap_or_default();
        let file = path::find(program).unwrap_or_else(|| program.into());
        Self { line: program.to_owned(), ..Self::program(&file) }.args(words)
    }

    pub(crate) fn program(file: &Path) -> Self {
        let mut command = Command::new(file);
        command.current_dir(files::root());
        if let Ok(path) = env::join_paths(path::search_path()) {
            command.env("PATH", path);
        }
        Self { line: file.display().to_string(), command }
    }

    pub(crate) fn within(mut self, folder: &Path) -> Self {
        self.command.current_dir(folder);
        self
    }

    pub(crate) fn args(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        for argument in arguments {
            self.line += &format!(" {}", argument.as_ref().display());
            self.command.arg(argument);
        }
        self
    }

    pub(crate) fn env(mut self, name: &str, value: &str) -> Self {
        self.command.env(name, value);
        self
    }

    /// Shows the output as it comes.
    pub(crate) fn run(mut self) -> Result {
        println!("--> {}", self.line);
        let start = Instant::now();
        let status = self.command.status();
        self.judge(status, start)
    }

    /// Shows the output in one piece at the end, for a step that runs beside another.
    pub(crate) fn run_aside(mut self) -> Result {
        let start = Instant::now();
        let status = self.command.output().map(|output| {
            let printed = [output.stderr, output.stdout].concat();
            print!("--> {}\n{}", self.line, String::from_utf8_lossy(&printed));
            output.status
        });
        self.judge(status, start)
    }

    /// What the program prints, if it runs and succeeds.
    pub(crate) fn answer(mut self) -> Option<String> {
        let output = self.command.output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn judge(&self, status: io::Result<ExitStatus>, start: Instant) -> Result {
        let line = &self.line;
        match status {
            Ok(status) if status.success() => {
                println!("<-- {line}: {} s", start.elapsed().as_secs());
                Ok(())
            }
            Ok(status) => Err(format!("`{line}` failed ({status})").into()),
            Err(error) => Err(format!("`{line}` could not be started: {error}").into()),
        }
    }
}

/// Every failure among `outcomes`, so that one run shows all that needs mending.
pub(crate) fn all(outcomes: impl IntoIterator<Item = Result>) -> Result {
    let failures: Vec<String> =
        outcomes.into_iter().filter_map(|outcome| Some(outcome.err()?.to_string())).collect();
    if failures.is_empty() { Ok(()) } else { Err(failures.join("\nerror: ").into()) }
}

/// Runs both to their ends, at the same time.
pub(crate) fn both(main: impl FnOnce() -> Result, aside: impl FnOnce() -> Result + Send) -> Result {
    thread::scope(|scope| {
        let aside = scope.spawn(aside);
        all([main(), aside.join().unwrap_or_else(|_| Err("xtask panicked".into()))])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_on_either_side_is_reported_by_its_command() {
        let fails = || Step::new("cargo --no-such-flag").run_aside();
        let missing = || Step::new("cairn-no-such-program").run_aside();
        let report = both(fails, missing).unwrap_err().to_string();
        assert!(report.contains("`cargo --no-such-flag` failed"), "{report}");
        assert!(report.contains("`cairn-no-such-program` could not be started"), "{report}");
        assert!(both(|| Ok(()), fails).is_err());
    }
}
