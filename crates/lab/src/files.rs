use std::fs::File;
use std::path::Path;
use std::{fs, io};

pub(crate) const OTHER_CALL: &str = "this is not a checkpoint of the same call";

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path).map_err(|error| invalid(path, &error.to_string()))
}

pub(crate) fn invalid(path: &Path, cause: &str) -> io::Error {
    io::Error::other(format!("{}: {cause}", path.display()))
}

/// The lines that earlier runs of the same `call` noted in a checkpoint, and the file to add to.
pub(crate) fn notebook(path: Option<&Path>, call: &str) -> io::Result<(String, Option<File>)> {
    let Some(path) = path else { return Ok(Default::default()) };
    if !path.exists() {
        fs::write(path, call)?;
    }
    let lines = String::from_utf8_lossy(&read(path)?).strip_prefix(call).map(str::to_owned);
    let lines = lines.ok_or_else(|| invalid(path, OTHER_CALL))?;
    Ok((lines, Some(File::options().append(true).open(path)?)))
}
