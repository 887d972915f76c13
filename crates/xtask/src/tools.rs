//! Installs the tools that are missing.

use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::{env, fs};

use crate::path::{cache, find};
use crate::step::Step;
use crate::{Result, files};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";

fn has(program: &str) -> bool {
    find(program).is_some()
}

fn version(program: &str) -> Option<String> {
    let answer = Step::new(&format!("{program} --version")).answer()?;
    let mut words = answer.split_whitespace().map(|word| word.trim_start_matches('v'));
    Some(words.find(|word| word.starts_with(char::is_numeric))?.to_owned())
}

fn is_at_least(version: &str, least: &str) -> bool {
    let numbers = |text: &str| text.split('.').map_while(|n| n.parse().ok()).collect::<Vec<u32>>();
    numbers(version) >= numbers(least)
}

/// `remedy` tells how to get it by hand.
pub(crate) fn install(what: &str, step: Step, remedy: &str) -> Result {
    println!("Installing {what}");
    step.run_aside().map_err(|error| format!("could not get {what}: {error}.\n{remedy}").into())
}

/// Whether micromamba is there and could install `package`.
fn from_conda(package: &str) -> bool {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    let prefix = cache().join("conda");
    let verb = if prefix.join("conda-meta").exists() { "install" } else { "create" };
    let step = Step::new(&format!("micromamba {verb} -qy -c conda-forge {package} -p"));
    let what = format!("{package} from conda-forge into {}", prefix.display());
    has("micromamba")
        && install(&what, step.args([prefix]), "Going on without micromamba.")
            .inspect_err(|error| println!("{error}"))
            .is_ok()
}

/// The wasm target, and the crates that `Cargo.lock` names.
pub(crate) fn rust() -> Result {
    let libraries = Step::new(&format!("rustc --print target-libdir --target {WASM}")).answer();
    if !libraries.is_some_and(|folder| Path::new(&folder).exists()) {
        let step = Step::new(&format!("rustup target add {WASM}"));
        install("Rust's wasm target", step, "Cairn needs a Rust that rustup installed.")?;
    }
    Step::new("cargo fetch --quiet").run()
}

/// Playwright, ESLint, stylelint and TypeScript, as `package-lock.json` pins them.
pub(crate) fn node_packages() -> Result {
    let node = version("node").unwrap_or_default();
    if !is_at_least(&node, "20.19") || !has("npm") {
        return Err("the linters and browser tests need Node.js 20.19 or later, with npm".into());
    }
    let changed = |file| fs::metadata(files::root().join(file)).and_then(|f| f.modified()).ok();
    if changed("node_modules/.package-lock.json") >= changed("package-lock.json") {
        return Ok(());
    }
    let step = Step::new("npm ci --no-audit --no-fund --loglevel error");
    install("the packages of package.json into node_modules/", step, "Try `npm ci`.")
}

pub(crate) fn chromium() -> Result {
    let named = env::var_os("CAIRN_CHROMIUM").is_some();
    let browsers = ["chromium", "chromium-browser", "google-chrome"];
    if named || browsers.into_iter().any(has) {
        return Ok(());
    }
    let remedy = "Install Chromium or Chrome, and put it on PATH or name it in CAIRN_CHROMIUM.";
    if has("apt-get") && Step::new("id -u").answer().as_deref() == Some("0") {
        let apt = |words| Step::new(words).env("DEBIAN_FRONTEND", "noninteractive");
        install("the list of system packages", apt("apt-get -qq update"), remedy)?;
        let packages =
            ["chromium", "chromium-headless-shell", "fonts-dejavu-core", "fonts-liberation"];
        let step = apt("apt-get -qq install --no-install-recommends").args(packages);
        return install("the system's Chromium package", step, remedy);
    }
    install("Playwright's Chromium", Step::new("npx playwright install chromium"), remedy)
}

/// Whether `program`, which only conda-forge can supply, is there now.
pub(crate) fn optional(program: &str) -> bool {
    has(program) || from_conda(program)
}

/// The same, in that very version, which the program prints if it is given `flag`.
pub(crate) fn exactly(program: &str, wanted: &str, flag: &str) -> bool {
    let answer = || Step::new(&format!("{program} {flag}")).answer().unwrap_or_default();
    let is_there =
        || answer().split_whitespace().any(|word| word.trim_start_matches('v') == wanted);
    is_there() || (from_conda(&format!("{program}={wanted}")) && is_there())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_compare_by_number() {
        assert!(is_at_least("0.21.14", "0.21.14"));
        assert!(is_at_least("0.100.0", "0.21.14"));
        assert!(!is_at_least("0.21.9", "0.21.14"));
        assert!(!is_at_least("", "20.19"));
    }
}
