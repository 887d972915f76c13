//! File access whose errors name the file.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use crate::Result;

/// The top of the checkout.
pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask is in crates/")
}

/// Cargo's target folder, wherever it has been configured to be: xtask runs from its `debug/`.
pub(crate) fn target() -> PathBuf {
    let program = env::current_exe().unwrap_or_default();
    program.ancestors().nth(2).map_or_else(|| root().join("target"), Into::into)
}

pub(crate) fn at<T>(path: &Path, result: io::Result<T>) -> Result<T> {
    result.map_err(|error| format!("{}: {error}", path.display()).into())
}

pub(crate) fn read(path: &Path) -> Result<String> {
    at(path, fs::read_to_string(path))
}

pub(crate) fn write(path: &Path, text: &str) -> Result {
    make_room(path)?;
    at(path, fs::write(path, text))
}

fn make_room(file: &Path) -> Result {
    file.parent().map_or(Ok(()), |folder| at(folder, fs::create_dir_all(folder)))
}

/// Makes the folder `to` hold the files of `from`, and no others.
pub(crate) fn mirror(from: &Path, to: &Path) -> Result {
    if to.exists() {
        at(to, fs::remove_dir_all(to))?;
    }
    for file in below(from)? {
        let copy = to.join(&file);
        make_room(&copy)?;
        at(&copy, fs::copy(from.join(&file), &copy))?;
    }
    Ok(())
}

/// Every file below `folder` that is not hidden, as sorted relative URLs.
pub(crate) fn below(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in at(folder, fs::read_dir(folder))? {
        let entry = at(folder, entry)?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            files.extend(below(&entry.path())?.iter().map(|file| format!("{name}/{file}")));
        } else {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}
