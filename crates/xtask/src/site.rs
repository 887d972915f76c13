//! Building and serving the site with Trunk.

use std::net::{Ipv4Addr, TcpListener};

use crate::step::{Step, both};
use crate::tools::{self, WASM};
use crate::{Result, files};

fn trunk(arguments: &str) -> Result<Step> {
    let offline = tools::trunk_has_its_tools()?;
    if !offline {
        println!("Trunk downloads wasm-bindgen and wasm-opt from GitHub, unless they are on PATH.");
    }
    Ok(Step::new(&format!("trunk {arguments} --skip-version-check"))
        .args(offline.then_some("--offline"))
        // Trunk refuses the usual NO_COLOR=1.
        .env("NO_COLOR", if std::env::var_os("NO_COLOR").is_some() { "true" } else { "false" }))
}

/// Gets Trunk, and meanwhile does the longest part of its work.
fn prepare(profile: &str) -> Result {
    tools::rust()?;
    let page = Step::new(&format!("cargo build --target {WASM} --profile {profile} -p cairn-app"));
    let splitter = || match profile {
        "page" => Step::new("cargo build --quiet -p cairn-split").run_aside(),
        _ => Ok(()),
    };
    both(|| page.run(), || tools::trunk().and_then(|()| splitter()))
}

/// Writes the release to `dist/`.
pub(crate) fn build() -> Result {
    prepare("page")?;
    trunk("build --release")?.run()
}

/// After [`build`], writes a second release to `target/next/dist/` for the tests of updating. It
/// skips wasm-opt, which gives another worker, and so another version, in a few seconds.
pub(crate) fn build_next() -> Result {
    let page = files::read(&files::root().join("index.html"))?
        .replace("data-trunk href=\"./", "data-trunk href=\"../../")
        .replace("data-wasm-opt=\"3\"", "data-wasm-opt=\"0\"");
    let folder = files::root().join("target/next");
    files::at(&folder, std::fs::create_dir_all(&folder))?;
    files::write(&folder.join("index.html"), &page)?;
    trunk("build --release --dist target/next/dist target/next/index.html")?.run()
}

#[derive(Clone, Copy)]
pub(crate) enum Build {
    Release,
    Development,
}

pub(crate) fn serve(build: Build) -> Result {
    // Saved games belong to an address, so each build keeps to its own port while that is free.
    let (profile, command, first_port) = match build {
        Build::Release => ("page", "serve --release", 8080),
        Build::Development => ("dev", "serve", 8180),
    };
    prepare(profile)?;
    let port = (first_port..first_port + 100)
        .find(|port| TcpListener::bind((Ipv4Addr::LOCALHOST, *port)).is_ok())
        .ok_or("found no free port")?;
    println!("Once the build is done, Cairn is at http://127.0.0.1:{port}/ (Ctrl-C stops it).");
    trunk(&format!("{command} --port {port}"))?.run()
}
