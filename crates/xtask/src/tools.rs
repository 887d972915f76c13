//! Finds the tools, and installs those that are missing into a cache outside the checkout.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{env, fs};

use crate::step::Step;
use crate::{Result, files, relay};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";
const TRUNK_VERSION: &str = "0.21.14";

pub(crate) fn cache() -> PathBuf {
    let user_cache = || {
        let named = env::var_os("XDG_CACHE_HOME").or_else(|| env::var_os("LOCALAPPDATA"));
        named.map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")))
    };
    env::var_os("CAIRN_TOOLS")
        .map_or_else(|| user_cache().unwrap_or_else(env::temp_dir).join("cairn-tools"), Into::into)
}

pub(crate) fn search_path() -> Vec<PathBuf> {
    let own = [cache().join("bin"), cache().join("conda/bin")];
    let path = env::var_os("PATH").unwrap_or_default();
    // The relay's folder comes last, since it has a Python of its own.
    own.into_iter().chain(env::split_paths(&path)).chain([relay::programs()]).collect()
}

pub(crate) fn find(program: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
    let in_folder =
        |folder| endings.iter().map(move |end| Path::join(folder, program.to_owned() + end));
    let folders = search_path();
    folders.iter().map(PathBuf::as_path).flat_map(in_folder).find(|file| file.is_file())
}

fn has(program: &str) -> bool {
    find(program).is_some()
}

fn version(program: &str) -> Option<String> {
    let answer = Step::new(&format!("{program} --version")).answer()?;
    Some(answer.split_whitespace().find(|word| word.starts_with(char::is_numeric))?.to_owned())
}

fn is_at_least(version: &str, least: &str) -> bool {
    let numbers = |text: &str| text.split('.').map_while(|n| n.parse().ok()).collect::<Vec<u32>>();
    numbers(version) >= numbers(least)
}

fn has_at_least(program: &str, least: &str) -> bool {
    version(program).is_some_and(|version| is_at_least(&version, least))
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

fn from_crates(package: &str, flags: &str) -> Result {
    let line = format!("cargo install --quiet {package} {flags}");
    let step = Step::new(&line)
        .args([Path::new("--root"), &cache()])
        // Halves the wait, and these tools run for seconds either way.
        .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1");
    let what = format!("{package} into {} (once; it takes a few minutes)", cache().display());
    install(&what, step, &format!("It needs a C compiler and the network: try `{line}`."))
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

fn has_wasm_bindgen() -> Result<bool> {
    Ok(version("wasm-bindgen") == Some(locked_wasm_bindgen()?))
}

/// The program must be of the very version of the crate.
fn locked_wasm_bindgen() -> Result<String> {
    let lock = files::read(&files::root().join("Cargo.lock"))?;
    let mut entry = lock.lines().skip_while(|line| *line != "name = \"wasm-bindgen\"");
    let version = entry.nth(1).and_then(|line| line.split('"').nth(1));
    Ok(version.ok_or("Cargo.lock does not name wasm-bindgen")?.to_owned())
}

/// Whether Trunk finds wasm-opt and wasm-bindgen here. If not, it downloads them itself.
pub(crate) fn trunk_has_its_tools() -> Result<bool> {
    Ok(has_at_least("wasm-opt", "116") && has_wasm_bindgen()?)
}

pub(crate) fn trunk() -> Result {
    if !has_at_least("trunk", TRUNK_VERSION) && !from_conda(&format!("trunk={TRUNK_VERSION}")) {
        from_crates("trunk", &format!("--locked --version {TRUNK_VERSION}"))?;
    }
    // With wasm-opt at hand, wasm-bindgen is all that the build would need GitHub for.
    if (has_at_least("wasm-opt", "116") || from_conda("binaryen")) && !has_wasm_bindgen()? {
        let flags = format!("--version {} --bin wasm-bindgen", locked_wasm_bindgen()?);
        from_crates("wasm-bindgen-cli", &flags)?;
    }
    Ok(())
}

/// Playwright, ESLint, stylelint and TypeScript, as `package-lock.json` pins them.
pub(crate) fn node_packages() -> Result {
    let node = Step::new("node --version").answer().unwrap_or_default();
    if !is_at_least(node.trim_start_matches('v'), "20.19") || !has("npm") {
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
    if named || ["chromium", "chromium-browser", "google-chrome"].into_iter().any(has) {
        return Ok(());
    }
    let remedy = "Install Chromium or Chrome, and put it on PATH or name it in CAIRN_CHROMIUM.";
    if has("apt-get") && Step::new("id -u").answer().as_deref() == Some("0") {
        let apt = |words| Step::new(words).env("DEBIAN_FRONTEND", "noninteractive");
        install("the list of system packages", apt("apt-get -qq update"), remedy)?;
        let packages = ["chromium", "fonts-dejavu-core", "fonts-liberation"];
        let step = apt("apt-get -qq install --no-install-recommends").args(packages);
        return install("the system's Chromium package", step, remedy);
    }
    install("Playwright's Chromium", Step::new("npx playwright install chromium"), remedy)
}

/// Whether `program`, which only conda-forge can supply, is there now.
pub(crate) fn optional(program: &str) -> bool {
    has(program) || from_conda(program)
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

    #[test]
    fn the_lock_file_gives_the_version_that_the_app_asks_for() {
        let manifest = files::read(&files::root().join("Cargo.toml")).unwrap();
        assert!(manifest.contains(&format!("\"={}\"", locked_wasm_bindgen().unwrap())));
    }
}
