//! A real Nostr relay on loopback, for trying and testing live tables: PyPI's `nostr-relay`.

use std::fs;

use crate::path::{cache, relay_environment, relay_programs};
use crate::step::Step;
use crate::{Result, files, loopback, tools};

pub(crate) const DEFAULT_PORT: &str = "6969";
/// The relay, and the libraries whose next versions could break it.
const PACKAGES: &str = "nostr-relay==1.14 aionostr==0.20.0 aiosqlite==0.22.1 alembic==1.20.1 \
    falcon==4.4.0 SQLAlchemy==2.1.10 uvicorn==0.58.0 websockets==17.4";
const REMEDY: &str = "It needs Python 3.11 or later with its venv module (Debian: python3-venv).";

pub(crate) fn install() -> Result {
    let receipt = relay_environment().join("installed.txt");
    if fs::read_to_string(&receipt).is_ok_and(|installed| installed == PACKAGES) {
        return Ok(());
    }
    let python = if cfg!(windows) { "python" } else { "python3" };
    let step = Step::new(&format!("{python} -m venv --clear")).args([relay_environment()]);
    tools::install(
        &format!("Python's packages into {}", relay_environment().display()),
        step,
        REMEDY,
    )?;
    let pip = format!("-m pip install --quiet --disable-pip-version-check {PACKAGES}");
    let step = Step::program(&relay_programs().join("python")).args(pip.split(' '));
    tools::install("the relay", step, REMEDY)?;
    files::write(&receipt, PACKAGES)
}

/// Runs until it is stopped. Its events are kept for the next run on the same port.
pub(crate) fn serve(port: &str) -> Result {
    let port = loopback::free_port(port)?;
    install()?;
    let folder = cache().join(format!("relay-events/{port}"));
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
