//! The weights that are built into the program.

use cairn_net::Net;

/// Weights that the lab tries in place of the shipped ones.
#[cfg(feature = "lab")]
pub(crate) static ON_TRIAL: std::sync::OnceLock<Vec<u8>> = std::sync::OnceLock::new();

pub(crate) fn shipped<const BLOCKS: usize>(rows: usize, bytes: &[u8]) -> Net<BLOCKS> {
    #[cfg(feature = "lab")]
    let bytes = ON_TRIAL.get().map_or(bytes, Vec::as_slice);
    Net::from_bytes(rows, bytes).expect("the shipped weights fit the inputs")
}
