//! Where the tools are: on PATH, or in a cache outside the checkout.

use std::env;
use std::path::{Path, PathBuf};

pub(crate) fn cache() -> PathBuf {
    let user_cache = || {
        let named = env::var_os("XDG_CACHE_HOME").or_else(|| env::var_os("LOCALAPPDATA"));
        named.map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")))
    };
    env::var_os("CAIRN_TOOLS")
        .map_or_else(|| user_cache().unwrap_or_else(env::temp_dir).join("cairn-tools"), Into::into)
}

pub(crate) fn search_path() -> Vec<PathBuf> {
    let own = [cache().join("bin"), cache().join("conda/bin")];
    let path = env::var_os("PATH").unwrap_or_default();
    // The relay's folder comes last, since it has a Python of its own.
    own.into_iter().chain(env::split_paths(&path)).chain([relay_programs()]).collect()
}

pub(crate) fn find(program: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
    let in_folder =
        |folder| endings.iter().map(move |end| Path::join(folder, program.to_owned() + end));
    let folders = search_path();
    folders.iter().map(PathBuf::as_path).flat_map(in_folder).find(|file| file.is_file())
}

/// Python's environment for the relay.
pub(crate) fn relay_environment() -> PathBuf {
    cache().join("relay")
}

pub(crate) fn relay_programs() -> PathBuf {
    relay_environment().join(if cfg!(windows) { "Scripts" } else { "bin" })
}
