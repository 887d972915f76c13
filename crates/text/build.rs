//! Joins each folder of `locales/` into one catalogue, so that a new language needs no code.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, error::Error, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let locales = Path::new("../../locales");
    println!("cargo::rerun-if-changed={}", locales.display());
    let (mut languages, mut sources) = (Vec::new(), Vec::new());
    for folder in sorted_entries(locales)?.iter().filter(|path| path.is_dir()) {
        let mut source = String::new();
        for file in sorted_entries(folder)? {
            if file.extension().is_some_and(|ending| ending == "ftl") {
                for line in fs::read_to_string(file)?.lines() {
                    if !line.starts_with('#') {
                        writeln!(source, "{line}")?;
                    }
                }
            }
        }
        let tag = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let name = source.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name = name.ok_or(format!("locales/{tag} lacks the line `language-name = …`"))?;
        languages.push((tag, name.to_owned()));
        sources.push(source);
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("languages.rs"), format!("&{languages:?}"))?;
    fs::write(out.join("sources.rs"), format!("&{sources:?}"))?;
    Ok(())
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
