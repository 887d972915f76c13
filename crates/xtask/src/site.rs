//! Builds the site: compiles the page and its worker, and puts them beside the static files.

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::build::Build;
use crate::files::{self, at};
use crate::step::{Step, both};
use crate::tools::{self, WASM};
use crate::{Result, assemble};

pub(crate) fn dist() -> PathBuf {
    files::root().join("dist")
}

/// Writes the site to `dist/`.
pub(crate) fn build(build: Build) -> Result {
    tools::rust()?;
    compile(build)?;
    gather(build)?;
    write(build, &dist(), |_| Ok(()))
}

/// After a release's [`build`], writes another release to `target/next/dist/` for the tests of
/// updating. Its worker ends in an empty custom section, which gives it another version.
pub(crate) fn build_next() -> Result {
    write(Build::Release, &files::root().join("target/next/dist"), |site| {
        let worker = site.join("app/cairn-worker_bg.wasm");
        let longer = [&at(&worker, fs::read(&worker))?[..], b"\x00\x05\x04next"].concat();
        at(&worker, fs::write(&worker, longer))
    })
}

/// Trunk's `post_build` hook.
pub(crate) fn after_trunk() -> Result {
    let site = env::var_os("TRUNK_STAGING_DIR").ok_or("only Trunk runs `assemble`")?;
    let site = PathBuf::from(site);
    if env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release") {
        // Trunk has no step between the linker and wasm-bindgen, where the page has to be split.
        build_splitter()?;
        bind_programs(Build::Release, &site)?;
        return assemble::finish(&site, Build::Release);
    }
    assemble::finish(&site, Build::Development)
}

fn compile(build: Build) -> Result {
    let (page, worker) = build.profiles();
    let wasm = |profile, package| {
        Step::new(&format!("cargo build --target {WASM} --profile {profile} -p {package}"))
    };
    // The page's own crate takes minutes on a single core. So Leptos comes first, with the features
    // that the page gives it, and all else is built beside the page.
    wasm(page, "cairn-app -p leptos --lib").run()?;
    let rest = || {
        wasm(worker, "cairn-worker").run_aside()?;
        build_splitter()
    };
    both(|| wasm(page, "cairn-app").run(), rest)
}

fn build_splitter() -> Result {
    Step::new("cargo build --quiet -p cairn-split").run_aside()
}

fn gathered() -> PathBuf {
    files::target().join("gathered")
}

/// Puts the programs beside the static files, once for all sites that are made of them.
fn gather(build: Build) -> Result {
    let (root, folder) = (files::root(), gathered());
    files::mirror(&root.join("public"), &folder)?;
    files::mirror(&root.join("style"), &folder.join("style"))?;
    files::write(&folder.join("index.html"), &files::read(&root.join("index.html"))?)?;
    bind_programs(build, &folder)
}

/// `folder` keeps what it has until the new site is whole.
fn write(build: Build, folder: &Path, alter: impl FnOnce(&Path) -> Result) -> Result {
    let stage = files::target().join("site");
    files::mirror(&gathered(), &stage)?;
    alter(&stage)?;
    assemble::finish(&stage, build)?;
    files::mirror(&stage, folder)
}

fn bind_programs(build: Build, site: &Path) -> Result {
    let form = if build == Build::Release { "parts" } else { "whole" };
    bind(form, build.profiles().0, "cairn-app", site)?;
    bind("worker", build.profiles().1, "cairn-worker", site)
}

/// Has `crates/split` write the program's wasm and its script.
fn bind(form: &str, profile: &str, program: &str, site: &Path) -> Result {
    let folder = if profile == "dev" { "debug" } else { profile };
    let linked = files::target().join(WASM).join(folder).join(format!("{program}.wasm"));
    // `cargo run` would wait for whatever else is being compiled.
    let splitter = files::target().join("debug/cairn-split").with_extension(EXE_EXTENSION);
    Step::program(&splitter).args([form]).args([linked, site.join("app")]).run()
}
