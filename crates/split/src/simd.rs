//! Finds the worker's functions that use SIMD, for `public/app/worker.js` to blank out where the
//! browser has none. That makes one file serve every browser.

use std::fs;
use std::ops::Range;
use std::path::Path;

use wasmparser::{Parser, ValidPayload, Validator, WasmFeatures};

use crate::Result;

/// Those of `crates/kernels`. Any other would be called where it is blank.
const KERNELS: usize = 2;

/// Adds their places in the wasm file to the worker's script.
pub(crate) fn list_functions(folder: &Path) -> Result {
    let bodies = bodies_with_simd(&fs::read(folder.join("cairn-worker_bg.wasm"))?)?;
    if bodies.len() != KERNELS {
        return Err(
            format!("{} functions use SIMD, not the {KERNELS} kernels", bodies.len()).into()
        );
    }
    let places: Vec<_> = bodies.iter().map(|body| [body.start, body.end]).collect();
    let script = folder.join("cairn-worker.js");
    let source = fs::read_to_string(&script)?;
    Ok(fs::write(script, format!("{source}\nconst SIMD_FUNCTIONS = {places:?};\n"))?)
}

fn bodies_with_simd(wasm: &[u8]) -> Result<Vec<Range<u64>>> {
    let mut without_simd = Validator::new_with_features(WasmFeatures::WASM2 - WasmFeatures::SIMD);
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let ValidPayload::Func(function, body) = without_simd.payload(&payload?)?
            && function.into_validator(Default::default()).validate(&body).is_err()
        {
            bodies.push(body.range());
        }
    }
    Ok(bodies)
}
