//! `cairn-api check|renew FOLDER` compares the library crates of the workspace that it runs in
//! with the lists of released items in FOLDER, or writes those lists afresh.

mod promises;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use promises::Promises;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const JSON: &str = "-Zunstable-options --output-format=json --cap-lints=allow";
/// A hidden item promises nothing, but a hidden variant or required method still breaks a promise.
const WITH_HIDDEN: &str = "--document-hidden-items";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let outcome = match &arguments[..] {
        [verb, folder] if verb == "check" => check(Path::new(folder)),
        [verb, folder] if verb == "renew" => renew(Path::new(folder)),
        _ => Err("usage: cairn-api check|renew FOLDER".into()),
    };
    outcome.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| 0.into())
}

fn check(folder: &Path) -> Result {
    let packages = stems(folder)?;
    let documented = document(&packages, &format!("{JSON} {WITH_HIDDEN}"))?;
    let (mut count, mut report) = (0, String::new());
    for (package, json) in packages.iter().zip(documented) {
        let released = fs::read_to_string(folder.join(format!("{package}.txt")))?;
        count += released.lines().count();
        for line in Promises::read(&json)?.broken(&released) {
            report += &format!("{package}: {line}\n");
        }
    }
    if !report.is_empty() {
        return Err(format!("These were released, and no longer hold:\n{report}").into());
    }
    println!("All {count} released items of {} crates hold.", packages.len());
    Ok(())
}

fn renew(folder: &Path) -> Result {
    let mut crates = stems(Path::new("crates"))?;
    crates.retain(|name| Path::new(&format!("crates/{name}/src/lib.rs")).exists());
    let packages: Vec<String> = crates.iter().map(|name| format!("cairn-{name}")).collect();
    for (package, json) in packages.iter().zip(document(&packages, JSON)?) {
        fs::write(folder.join(format!("{package}.txt")), Promises::read(&json)?.to_string())?;
    }
    Ok(())
}

/// The names in `folder`, without their endings.
fn stems(folder: &Path) -> Result<Vec<String>> {
    let mut stems = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))? {
        stems.extend(entry?.path().file_stem().map(|stem| stem.display().to_string()));
    }
    stems.retain(|stem| !stem.starts_with('.'));
    stems.sort();
    if stems.is_empty() { Err(format!("{} is empty", folder.display()).into()) } else { Ok(stems) }
}

/// Runs rustdoc, and returns each package's JSON file.
fn document(packages: &[String], flags: &str) -> Result<Vec<PathBuf>> {
    // A target folder of its own, since build scripts run again whenever RUSTC_BOOTSTRAP changes.
    let target = env::current_exe()?.ancestors().nth(2).ok_or("no target folder")?.join("api");
    let status = Command::new("cargo")
        .args(["doc", "--quiet", "--no-deps", "--lib", "--all-features", "--target-dir"])
        .arg(&target)
        .args(packages.iter().flat_map(|package| ["-p", package]))
        // Lets a stable rustdoc write JSON.
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTDOCFLAGS", flags)
        .status()?;
    if !status.success() {
        return Err("`cargo doc` failed".into());
    }
    let json = |package: &String| target.join(format!("doc/{}.json", package.replace('-', "_")));
    Ok(packages.iter().map(json).collect())
}
