//! `cairn-split WASM FOLDER` splits the page's wasm at `src/screens.rs`, so that the start page
//! need not wait for the other screens. Trunk has no step between the linker and wasm-bindgen,
//! where this has to happen, so this replaces Trunk's `cairn-app*` files in FOLDER.

use std::convert::Infallible;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;
use wasm_encoder::Module;
use wasm_encoder::reencode::{self, Reencode};
use wasmparser::{CustomSectionReader, Parser};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [linked, folder] = &arguments[..] else {
        return Err("usage: cairn-split WASM FOLDER".into());
    };
    let linked = fs::read(linked).map_err(|error| format!("{}: {error}", linked.display()))?;
    let main = folder.join("cairn-app_bg.wasm");

    let mut options = wasm_split_cli_support::Options::new(&linked);
    options.output_dir = folder;
    options.main_out_path = &main;
    options.main_module = "./cairn-app.js";
    options.link_name = "./split.js";
    for part in wasm_split_cli_support::transform(options)?.split_modules {
        compact(&part)?;
    }

    Bindgen::new()
        .input_bytes("cairn-app", fs::read(&main)?)
        .web(true)?
        // The other screens share the main module's memory and function table.
        .keep_lld_exports(true)
        .demangle(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}

/// Writes a module afresh, without names and without the padding in each number that the linker
/// relocated. wasm-bindgen does the same for the main module.
fn compact(file: &Path) -> Result {
    let mut module = Module::new();
    Compact.parse_core_module(&mut module, Parser::new(0), &fs::read(file)?)?;
    Ok(fs::write(file, module.finish())?)
}

struct Compact;

impl Reencode for Compact {
    type Error = Infallible;

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> std::result::Result<(), reencode::Error> {
        Ok(())
    }
}
