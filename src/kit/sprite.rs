//! The symbols of `public/art/`. The build puts each sprite into the page as a block of text, so
//! that a screen waits only for those that it shows.

use std::cell::RefCell;

use leptos::prelude::document;

thread_local!(static UNPACKED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) });

/// The address of a symbol such as `pieces.svg#coin`, for use in the page.
pub(crate) fn sprite(id: &str) -> String {
    let address = symbol_address(id);
    unpack_sprite_of(&address[1..]);
    address
}

/// Such as `#pieces.coin`, whether or not the symbol is in the page yet.
pub(super) fn symbol_address(id: &str) -> String {
    ["#", &id.replace("svg#", "")].concat()
}

fn unpack_sprite_of(symbol: &str) {
    let name = symbol.split('.').next().unwrap_or_default();
    UNPACKED.with_borrow_mut(|unpacked| {
        if !unpacked.iter().any(|known| known == name)
            && let Some(block) = document().get_element_by_id(&format!("{name}.svg"))
        {
            block.set_outer_html(&block.text_content().unwrap_or_default());
            unpacked.push(name.to_owned());
        }
    });
}

/// Readies the symbols that `svg` refers to, for it to be put into the page.
pub(super) fn unpack_sprites_for(svg: &str) {
    references(svg).for_each(unpack_sprite_of);
}

fn references(svg: &str) -> impl Iterator<Item = &str> {
    let rests = svg.split("href=\"#").skip(1).chain(svg.split("url(#").skip(1));
    rests.filter_map(|rest| rest.split(['"', ')']).next())
}

/// The source of every symbol that `svg` refers to, at first or second hand.
pub(super) fn symbols_used_by(svg: &str) -> String {
    let (mut symbols, mut unread) = (String::new(), vec![svg.to_owned()]);
    while let Some(source) = unread.pop() {
        for id in references(&source) {
            unpack_sprite_of(id);
            if !symbols.contains(&format!(" id=\"{id}\""))
                && let Some(symbol) = document().get_element_by_id(id)
            {
                let source = symbol.outer_html();
                symbols += &source;
                unread.push(source);
            }
        }
    }
    symbols
}
