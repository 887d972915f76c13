//! `cargo xtask`: sets up the tools, and builds, serves and tests Cairn.

mod assemble;
mod files;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn main() -> Result {
    assemble::after_trunk()
}
