//! The symbols of `public/art/`. The build puts each sprite into the page as a block of text, so
//! that a screen waits only for those that it shows.

use std::cell::RefCell;

use leptos::prelude::document;

thread_local!(static UNPACKED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) });

/// The address of a symbol such as `pieces.svg#coin`.
pub(crate) fn sprite(id: &str) -> String {
    let (file, symbol) = id.split_once('#').unwrap_or_default();
    UNPACKED.with_borrow_mut(|unpacked| {
        if !unpacked.iter().any(|known| known == file)
            && let Some(block) = document().get_element_by_id(file)
        {
            block.set_outer_html(&block.text_content().unwrap_or_default());
            unpacked.push(file.to_owned());
        }
    });
    ["#", file.trim_end_matches("svg"), symbol].concat()
}

/// The source of every symbol that `svg` refers to, at first or second hand.
pub(super) fn symbols_used_by(svg: &str) -> String {
    let (mut symbols, mut unread) = (String::new(), vec![svg.to_owned()]);
    while let Some(source) = unread.pop() {
        let references = source.split("href=\"#").skip(1).chain(source.split("url(#").skip(1));
        for id in references.filter_map(|rest| rest.split(['"', ')']).next()) {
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
