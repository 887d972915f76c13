//! Ports for the servers that are run on this machine.

use std::net::{Ipv4Addr, TcpListener};

use crate::Result;

/// `port` as a number, if it is free.
pub(crate) fn free_port(port: &str) -> Result<u16> {
    let port = (port.parse::<u16>().ok().filter(|port| *port > 0))
        .ok_or_else(|| format!("a port is a number from 1 to 65535, and `{port}` is not"))?;
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| format!("port {port} cannot be used: {error}. Name another by --port."))?;
    Ok(port)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_that_cannot_be_used_is_named() {
        let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let taken = taken.local_addr().unwrap().port().to_string();
        for port in [&taken, "0", "65536", "relay"] {
            assert!(free_port(port).unwrap_err().to_string().contains(port));
        }
    }
}
