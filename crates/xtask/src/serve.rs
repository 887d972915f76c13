//! Serves `dist/` on loopback, and builds it again whenever a source changes.

use std::fs::{self, File};
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use tiny_http::{Header, Request, Response, Server};

use crate::build::Build;
use crate::{Result, files, site};

const WATCHED_FOLDERS: [&str; 6] = ["crates", "locales", "public", "src", "style", "worker"];
const WATCHED_FILES: [&str; 3] = ["Cargo.toml", "index.html", "relays.txt"];

pub(crate) fn serve(build: Build) -> Result {
    // Saved games belong to an address, so each build keeps to its own port while that is free.
    let first_port = if build == Build::Release { 8080 } else { 8180 };
    let server = (first_port..first_port + 100)
        .find_map(|port| Server::http((Ipv4Addr::LOCALHOST, port)).ok())
        .ok_or("found no free port")?;
    let address = format!("http://{}/", server.server_addr());
    println!("Once the build is done, Cairn is at {address} (Ctrl-C stops it).");
    let mut built = sources();
    site::build(build)?;
    println!("Cairn is at {address}");
    thread::spawn(move || answer_all(&server, &site::dist()));
    loop {
        thread::sleep(Duration::from_secs(1));
        let now = sources();
        if now != built {
            built = now;
            match site::build(build) {
                Ok(()) => println!("Built again: reload {address}"),
                Err(error) => eprintln!("error: {error}\nThe last good build is still served."),
            }
        }
    }
}

/// Each source file, with the time of its last change.
fn sources() -> Vec<(PathBuf, Option<SystemTime>)> {
    let within = |folder: PathBuf| {
        files::below(&folder).unwrap_or_default().into_iter().map(move |file| folder.join(file))
    };
    let [folders, files] = [&WATCHED_FOLDERS[..], &WATCHED_FILES]
        .map(|names| names.iter().map(|name| files::root().join(name)));
    let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    folders.flat_map(within).chain(files).map(|path| (path.clone(), changed(&path))).collect()
}

fn answer_all(server: &Server, site: &Path) {
    thread::scope(|scope| {
        for request in server.incoming_requests() {
            // A browser may drop a request at any time.
            scope.spawn(|| answer(request, site).ok());
        }
    });
}

/// As GitHub Pages does, with `404.html` for what the site lacks.
fn answer(request: Request, site: &Path) -> Result {
    let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let wanted = if path.is_empty() { "index.html" } else { path };
    let found = files::below(site)?.into_iter().find(|file| file == wanted);
    let (status, file) = found.map_or((404, "404.html".into()), |file| (200, file));
    let kind = mime_guess::from_path(&file).first_or_octet_stream();
    let mut response = Response::from_file(File::open(site.join(file))?).with_status_code(status);
    for (name, value) in [("Content-Type", kind.as_ref()), ("Cache-Control", "no-cache")] {
        response.add_header(Header::from_bytes(name, value).map_err(|()| "no header")?);
    }
    Ok(request.respond(response)?)
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;

    use super::*;

    #[test]
    fn only_the_sites_files_are_served_each_as_its_type() {
        let folder = tempfile::tempdir().unwrap();
        let site = folder.path().join("site");
        for file in ["site/index.html", "site/404.html", "site/app/a.wasm", "outside.txt"] {
            files::write(&folder.path().join(file), file).unwrap();
        }
        let server = Server::http((Ipv4Addr::LOCALHOST, 0)).unwrap();
        for (path, status, kind, body) in [
            ("/?from=chat", "200", "text/html", "site/index.html"),
            ("/app/a.wasm", "200", "application/wasm", "site/app/a.wasm"),
            ("/%23cairn1", "404", "text/html", "site/404.html"),
            ("/../outside.txt", "404", "text/html", "site/404.html"),
        ] {
            let mut browser = TcpStream::connect(server.server_addr().to_string()).unwrap();
            write!(browser, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
            answer(server.recv().unwrap(), &site).unwrap();
            let mut reply = String::new();
            browser.read_to_string(&mut reply).unwrap();
            assert_eq!(reply.split(' ').nth(1), Some(status), "{reply}");
            assert!(reply.contains(kind) && reply.ends_with(body), "{reply}");
        }
    }
}
