//! `cairn-split FORM WASM FOLDER` makes what the linker wrote fit for a browser, with wasm-bindgen
//! as a library. FORM is one of:
//!
//! - `parts`: the page, cut at each `#[wasm_split]`, so that the start page waits for no other;
//! - `whole`: the page in one piece, for development;
//! - `worker`: the worker.

mod compact;
mod likeness;
mod simd;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

use crate::compact::compact;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: cairn-split parts|whole|worker WASM FOLDER";

fn main() -> Result {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [form, linked, folder] = &arguments[..] else { return Err(USAGE.into()) };
    let linked = fs::read(linked).map_err(|error| format!("{}: {error}", linked.display()))?;
    let mut bindgen = Bindgen::new();
    bindgen.demangle(false).remove_producers_section(true);
    match form.to_str() {
        Some("parts") => bindgen
            .input_bytes("cairn-app", split(&linked, folder)?)
            .web(true)?
            // The other parts share the main module's memory and function table.
            .keep_lld_exports(true)
            .remove_name_section(true),
        Some("whole") => bindgen.input_bytes("cairn-app", linked).web(true)?,
        Some("worker") => bindgen.input_bytes("cairn-worker", linked).no_modules(true)?,
        _ => return Err(USAGE.into()),
    };
    bindgen.generate(folder)?;
    match form.to_str() {
        Some("parts") => compact(&folder.join("cairn-app_bg.wasm")),
        Some("worker") => compact(&folder.join("cairn-worker_bg.wasm"))
            .and_then(|()| simd::list_functions(folder)),
        _ => Ok(()),
    }
}

/// Writes the parts that load later to `folder`, and returns the main one.
fn split(linked: &[u8], folder: &Path) -> Result<Vec<u8>> {
    let main = folder.join("cairn-app_bg.wasm");
    let mut options = wasm_split_cli_support::Options::new(linked);
    options.output_dir = folder;
    options.main_out_path = &main;
    options.main_module = "./cairn-app.js";
    options.link_name = "./split.js";
    for part in wasm_split_cli_support::transform(options)?.split_modules {
        compact(&part)?;
    }
    Ok(fs::read(&main)?)
}
