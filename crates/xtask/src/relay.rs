//! A real Nostr relay on loopback, for trying and testing live tables: PyPI's `nostr-relay`.

use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use crate::step::Step;
use crate::{Result, files, tools};

pub(crate) const DEFAULT_PORT: &str = "6969";
/// The relay, and the libraries whose next versions could break it.
const PACKAGES: &str = "nostr-relay==1.14 aionostr==0.20.0 aiosqlite==0.22.1 alembic==1.20.1 \
    falcon==4.4.0 SQLAlchemy==2.1.10 uvicorn==0.58.0 websockets==17.4";
const REMEDY: &str = "It needs Python 3.11 or later with its venv module (Debian: python3-venv).";

fn environment() -> PathBuf {
    tools::cache().join("relay")
}

/// Where `nostr-relay` is, once installed.
pub(crate) fn programs() -> PathBuf {
    environment().join(if cfg!(windows) { "Scripts" } else { "bin" })
}

pub(crate) fn install() -> Result {
    let receipt = environment().join("installed.txt");
    if fs::read_to_string(&receipt).is_ok_and(|installed| installed == PACKAGES) {
        return Ok(());
    }
    let python = if cfg!(windows) { "python" } else { "python3" };
    let step = Step::new(&format!("{python} -m venv --clear")).args([environment()]);
    tools::install(&format!("Python's packages into {}", environment().display()), step, REMEDY)?;
    let pip = format!("-m pip install --quiet --disable-pip-version-check {PACKAGES}");
    let step = Step::program(&programs().join("python")).args(pip.split(' '));
    tools::install("the relay", step, REMEDY)?;
    files::write(&receipt, PACKAGES)
}

/// Runs until it is stopped. Its events are kept for the next run on the same port.
pub(crate) fn serve(port: &str) -> Result {
    let port = (port.parse::<u16>().ok().filter(|port| *port > 0))
        .ok_or_else(|| format!("a port is a number from 1 to 65535, and `{port}` is not"))?;
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| format!("port {port} cannot be used: {error}. Name another by --port."))?;
    install()?;
    let folder = tools::cache().join(format!("relay-events/{port}"));
    files::write(&folder.join("config.yaml"), &configuration(port))?;
    println!("The relay is at ws://127.0.0.1:{port} (Ctrl-C stops it).");
    println!("It keeps its events in {}.", folder.display());
    Step::new("nostr-relay --config config.yaml serve --use-uvicorn").within(&folder).run()
}

fn configuration(port: u16) -> String {
    format!(
        "gunicorn:
  bind: 127.0.0.1:{port}
  loglevel: warning
# As common public relays have it.
max_event_size: 65536
storage:
  sqlalchemy.url: sqlite+aiosqlite:///events.sqlite3
  validators:
    - nostr_relay.validators.is_not_too_large
    - nostr_relay.validators.is_signed
    - nostr_relay.validators.is_recent
"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_that_cannot_be_used_is_named() {
        let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let taken = taken.local_addr().unwrap().port().to_string();
        for port in [&taken, "0", "65536", "relay"] {
            assert!(serve(port).unwrap_err().to_string().contains(port));
        }
    }
}
