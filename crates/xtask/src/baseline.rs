//! The site of version 1.0.0, beside which `measure` times each tap.

use std::path::PathBuf;
use std::{env, fs};

use crate::files::{self, at};
use crate::step::Step;
use crate::{Result, path};

const COMMIT: &str = "641066a9bebedb05904458a10f97722713d6913d";
/// Names that site, built.
pub(crate) const VARIABLE: &str = "CAIRN_BASELINE";

/// Builds it from the history, once. `None` if this clone does not reach so far back.
pub(crate) fn site() -> Result<Option<PathBuf>> {
    if let Some(named) = env::var_os(VARIABLE) {
        return Ok(Some(named.into()));
    }
    let (site, source) = (path::cache().join(COMMIT), path::cache().join("baseline-source"));
    if site.exists() {
        return Ok(Some(site));
    }
    if Step::new(&format!("git cat-file -e {COMMIT}")).answer().is_none() {
        println!(
            "warning: taps are not compared with version 1.0.0, as this clone lacks its commit \
             {COMMIT}: run `git fetch --unshallow`, or name its built site in {VARIABLE}"
        );
        return Ok(None);
    }
    if source.exists() {
        at(&source, fs::remove_dir_all(&source))?;
    }
    Step::new("git clone --quiet --shared --no-checkout").args([files::root(), &source]).run()?;
    Step::new(&format!("git checkout --quiet --detach {COMMIT}")).within(&source).run()?;
    Step::new("cargo xtask dist").within(&source).env("CARGO_TARGET_DIR", "target").run()?;
    at(&site, fs::rename(source.join("dist"), &site))?;
    at(&source, fs::remove_dir_all(&source))?;
    Ok(Some(site))
}
