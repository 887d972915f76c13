//! Puts the sprites of `public/art/` into the page itself. Of a sprite in a file of its own,
//! Chromium copies every symbol on the screen afresh whenever one more is shown.

use std::path::Path;

use crate::{Result, files};

const ON_START_PAGE: [&str; 3] = ["covers", "icons", "pieces"];

/// Each sprite as a block of text, which `src/kit/sprite.rs` unpacks when it is first needed: those
/// of the start page, and those that load later.
pub(crate) fn blocks(folder: &Path) -> Result<[String; 2]> {
    let mut blocks = [String::new(), String::new()];
    for file in files::below(folder)? {
        let Some(name) = file.strip_suffix(".svg") else { continue };
        let symbols = symbols(name, &files::read(&folder.join(&file))?)?;
        let hidden = format!("<svg style=\"display:none\">{symbols}</svg>");
        blocks[usize::from(!ON_START_PAGE.contains(&name))] +=
            &format!("<script type=\"text/plain\" id=\"{file}\">{hidden}</script>\n");
    }
    Ok(blocks)
}

/// What a sprite holds, with `coin` of `pieces` renamed to `pieces.coin`, as the page asks for it.
fn symbols(name: &str, sprite: &str) -> Result<String> {
    let (inside, _) = sprite
        .split_once("<svg")
        .and_then(|(_, rest)| rest.split_once('>')?.1.rsplit_once("</svg>"))
        .ok_or_else(|| format!("public/art/{name}.svg holds no <svg> element"))?;
    let named = |text: String, before: &str| text.replace(before, &format!("{before}{name}."));
    Ok([" id=\"", "href=\"#", "url(#"].into_iter().fold(inside.replace(">\n", ">"), named))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_and_what_refers_to_them_take_the_sprites_name() {
        let sprite = "<?xml version=\"1.0\"?><svg xmlns=\"x\">\n<g id=\"a\" fill=\"url(#b)\"/>\n\
            <use href=\"#a\" fill=\"#fff\"/>\n</svg>\n";
        assert_eq!(
            symbols("moor", sprite).unwrap().trim(),
            "<g id=\"moor.a\" fill=\"url(#moor.b)\"/><use href=\"#moor.a\" fill=\"#fff\"/>"
        );
    }

    #[test]
    fn a_file_that_is_no_sprite_is_named() {
        assert!(symbols("moor", "<svg>cut").unwrap_err().to_string().contains("moor.svg"));
    }
}
