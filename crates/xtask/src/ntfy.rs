//! A real ntfy server on loopback, for trying and testing notifications.

use crate::step::Step;
use crate::{Result, loopback, tools};

pub(crate) const DEFAULT_PORT: &str = "2586";
const VERSION: &str = "2.21.0";

pub(crate) fn install() -> Result {
    let remedy = || format!("put ntfy {VERSION} or micromamba on PATH").into();
    tools::exactly("ntfy", VERSION, "--help").then_some(()).ok_or_else(remedy)
}

/// Runs until it is stopped, and keeps its messages in memory.
pub(crate) fn serve(port: &str) -> Result {
    let address = format!("127.0.0.1:{}", loopback::free_port(port)?);
    install()?;
    println!("ntfy is at http://{address} (Ctrl-C stops it).");
    Step::new(&format!("ntfy serve --listen-http {address} --base-url http://{address}")).run()
}
