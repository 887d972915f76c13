//! The linters, the tests, and the commands that drive a browser.

use std::env;
use std::sync::mpsc;

use crate::build::Build;
use crate::step::{Step, all, both};
use crate::tools::{self, WASM};
use crate::{Result, baseline, ntfy, relay, site};

/// The page and its worker exist only as wasm.
const NATIVE: &str = "--workspace --exclude cairn-app --exclude cairn-worker";
/// The versions of the linters that neither `rust-toolchain.toml` nor `package-lock.json` pins.
const LINTERS: [(&str, &str); 3] =
    [("actionlint", "1.7.12"), ("ruff", "0.16.9"), ("shellcheck", "0.11.0")];

/// Two lanes, so that the other cores have work while a link or a download takes its time.
pub(crate) fn everything() -> Result {
    tools::rust()?;
    let (testing_natively, native_tests_end) = mpsc::channel::<()>();
    let native_then_lint = move || {
        browser_tools()?;
        let native = native_tests().run_aside();
        drop(testing_natively);
        all([native, lint()])
    };
    let build_then_browser = || {
        releases()?;
        // The browser tests need the tools and the command of the other lane, but not its linters.
        let _ = native_tests_end.recv();
        playwright(&[])
    };
    both(build_then_browser, native_then_lint)
}

pub(crate) fn native_tests() -> Step {
    // The browser tests cover the splitter, which would otherwise be built a second time here.
    Step::new(&format!("cargo test {NATIVE} --exclude cairn-split --all-features --no-fail-fast"))
}

pub(crate) fn lint() -> Result {
    tools::rust()?;
    tools::node_packages()?;
    let linters = [
        "cargo fmt --all --check",
        &format!("cargo clippy --quiet {NATIVE} --all-targets --all-features -- -D warnings"),
        &format!(
            "cargo clippy --quiet -p cairn-app -p cairn-worker --target {WASM} -- -D warnings"
        ),
        "npm run --silent lint",
    ];
    let outcomes = linters.into_iter().map(|line| Step::new(line).run_aside());
    let from_conda = [
        "shellcheck .ci/run",
        "actionlint",
        "ruff check --no-cache crates",
        "ruff format --no-cache --check crates",
    ];
    all(outcomes.chain(from_conda.into_iter().map(lint_where_possible)))
}

/// On CI, a linter that cannot be had is a failure. Elsewhere it is skipped, since another version
/// may find faults that are none of the user's making.
fn lint_where_possible(line: &str) -> Result {
    let linter = line.split(' ').next().unwrap_or_default();
    let (_, version) = LINTERS.into_iter().find(|(name, _)| *name == linter).ok_or("no linter")?;
    if tools::exactly(linter, version, "--version") {
        return Step::new(line).run_aside();
    }
    let excuse = format!("`{line}` was not run: put {linter} {version} or micromamba on PATH");
    if env::var_os("CI").is_some() {
        return Err(excuse.into());
    }
    println!("warning: {excuse}");
    Ok(())
}

pub(crate) fn browser(arguments: &[&str]) -> Result {
    both(releases, browser_tools)?;
    // One test holds the page to the command, which `everything` builds with the native tests.
    Step::new("cargo build --quiet -p cairn-cli").run()?;
    playwright(arguments)
}

/// Runs `tests/commands/NAME.spec.ts` on the release.
pub(crate) fn browser_command(name: &str) -> Result {
    both(|| site::build(Build::Release), browser_tools)?;
    if name == "other-browsers" && !tools::optional("geckodriver") {
        println!("warning: Firefox needs geckodriver on PATH");
    }
    if name == "screenshots" {
        // The command gives the walk its challenges.
        Step::new("cargo build --quiet -p cairn-cli").run()?;
    }
    command(name).run()
}

pub(crate) fn measure() -> Result {
    both(|| site::build(Build::Release), browser_tools)?;
    let baseline = baseline::site()?.unwrap_or_default();
    playwright(&["weight"])?;
    command("measure").env(baseline::VARIABLE, &baseline.to_string_lossy()).run()
}

fn command(name: &str) -> Step {
    Step::new(&format!("npx playwright test --config tests/commands {name}"))
}

fn releases() -> Result {
    site::build(Build::Release)?;
    site::build_next()
}

fn browser_tools() -> Result {
    tools::node_packages()?;
    if let Err(error) = relay::install() {
        println!("warning: the tests of live tables will fail: {error}");
    }
    if let Err(error) = ntfy::install() {
        println!("warning: the tests of ntfy are skipped, or fail if CI is set: {error}");
    }
    tools::chromium()
}

fn playwright(arguments: &[&str]) -> Result {
    Step::new("npx playwright test").args(arguments).run()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files;

    #[test]
    fn the_workflow_installs_the_pinned_linters() {
        let workflow = files::read(&files::root().join(".github/workflows/pages.yml")).unwrap();
        for (linter, version) in LINTERS {
            let installs = |line: &str| line.contains(linter) && line.contains(version);
            assert!(workflow.lines().any(installs), "{linter} {version}");
        }
    }
}
