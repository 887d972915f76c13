use std::path::Path;
use std::{fs, io};

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path).map_err(|error| invalid(path, &error.to_string()))
}

pub(crate) fn invalid(path: &Path, cause: &str) -> io::Error {
    io::Error::other(format!("{}: {cause}", path.display()))
}
