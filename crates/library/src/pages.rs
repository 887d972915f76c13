//! The journal in the store: pages of lines, each written once under a random name.
//!
//! No page is ever changed, so two tabs cannot overwrite each other. Small pages are now and then
//! joined into one, which is written before they are removed.

use std::collections::BTreeMap;
use std::rc::Rc;

use cairn_journal::{Entry, Fact, GameRef, Journal, Line};

use crate::{Device, Library};

const PAGE_PREFIX: &str = "cairn.journal.1.";
/// In characters. Joining pages needs that much spare room for a moment, and a little more.
const PAGE_LENGTH: usize = 16_000;
const MOST_SMALL_PAGES: usize = 16;

/// The pages that this tab has read, and the journal that they add up to.
#[derive(Default)]
pub(crate) struct Pages {
    journal: Rc<Journal>,
    pages: BTreeMap<String, Page>,
    is_current: bool,
}

struct Page {
    length: usize,
    damaged: usize,
}

impl Pages {
    fn take(&mut self, name: String, text: &str) {
        let lines = Line::all_in(text);
        let damaged = lines.iter().filter(|line| is_damaged(line)).count();
        self.pages.insert(name, Page { length: text.len(), damaged });
        let journal = Rc::make_mut(&mut self.journal);
        lines.into_iter().for_each(|line| journal.add(line));
    }

    fn names_where(&self, wanted: impl Fn(&Page) -> bool) -> Vec<String> {
        self.pages.iter().filter(|(_, page)| wanted(page)).map(|(name, _)| name.clone()).collect()
    }
}

pub(crate) fn is_damaged(line: &Line) -> bool {
    matches!(line, Line::Damaged(_))
}

impl<D: Device> Library<D> {
    pub fn journal(&self) -> Rc<Journal> {
        let mut read = self.pages.borrow_mut();
        if !read.is_current {
            let names = self.shelf.names(PAGE_PREFIX);
            if read.pages.keys().any(|name| !names.contains(name)) {
                *read = Pages::default();
            }
            for name in names {
                if !read.pages.contains_key(&name)
                    && let Some(text) = self.shelf.value(&name)
                {
                    read.take(name, &text);
                }
            }
            read.is_current = true;
        }
        Rc::clone(&read.journal)
    }

    /// Has [`Self::journal`] look for what other tabs have written.
    pub fn look_again(&self) {
        self.pages.borrow_mut().is_current = false;
    }

    /// Writes those of `facts` that are new as happening now. If the store refuses them,
    /// [`Self::refusal`] tells of it.
    pub fn note(&self, facts: impl IntoIterator<Item = Fact>) {
        let (journal, now) = (self.latest_journal(), self.now());
        let entries = facts.into_iter().filter_map(|fact| journal.entry_for(fact, now)).collect();
        drop(journal);
        self.add_entries(entries);
    }

    /// Like [`Self::note`], for what can be worked out again: it takes no room from the bin or from
    /// anything that waits for some, and is not held if it is refused. Tells whether all is stored.
    pub fn note_if_room(&self, facts: Vec<Fact>) -> bool {
        let (journal, now) = (self.latest_journal(), self.now());
        let entries = facts.into_iter().filter_map(|fact| journal.entry_for(fact, now));
        let pages = paged(entries.map(Line::Entry));
        drop(journal);
        pages.iter().all(|text| {
            let name = self.new_page_name();
            let is_stored = self.refusal().is_none()
                && self.unsaved().is_empty()
                && self.shelf.device.set(&name, text).is_ok();
            if is_stored {
                self.pages.borrow_mut().take(name, text);
            }
            is_stored
        })
    }

    /// Gives the owner `name`, unless they have one. Any name that they choose replaces it, also
    /// one that a backup brings from earlier.
    pub fn suggest_name(&self, name: &str) {
        if !name.is_empty() && self.latest_journal().name().is_empty() {
            self.add_entries(vec![Entry { time: 0, fact: Fact::Name(name.to_owned()) }]);
        }
    }

    /// False while the result of `game` is only in memory.
    pub fn is_result_stored(&self, game: GameRef) -> bool {
        let held = self
            .pages
            .borrow()
            .pages
            .keys()
            .filter(|name| !self.is_stored(name))
            .cloned()
            .collect::<Vec<_>>();
        let lines =
            held.iter().filter_map(|name| self.kept(name)).flat_map(|text| Line::all_in(&text));
        Journal::from_iter(lines).result(game).is_none()
    }

    /// How many lines cannot be read.
    pub fn damaged_entries(&self) -> usize {
        self.journal();
        self.pages.borrow().pages.values().map(|page| page.damaged).sum()
    }

    /// For when the owner has been told of them.
    pub fn drop_damaged_entries(&self) {
        self.latest_journal();
        let damaged = self.pages.borrow().names_where(|page| page.damaged > 0);
        damaged.into_iter().for_each(|name| self.rewrite(vec![name]));
    }

    pub(crate) fn latest_journal(&self) -> Rc<Journal> {
        self.look_again();
        self.journal()
    }

    pub(crate) fn add_entries(&self, entries: Vec<Entry>) {
        self.add_lines(entries.into_iter().map(Line::Entry).collect());
    }

    pub(crate) fn add_lines(&self, mut lines: Vec<Line>) {
        let journal = self.journal();
        lines.retain(|line| journal.lacks(line));
        drop(journal);
        for text in paged(lines.into_iter()) {
            let name = self.new_page_name();
            let _ = self.shelf.keep(&name, &text);
            self.pages.borrow_mut().take(name, &text);
        }
        let is_small = |page: &Page| page.length < PAGE_LENGTH / 2 && page.damaged == 0;
        let small = self.pages.borrow().names_where(is_small);
        if small.len() > MOST_SMALL_PAGES {
            self.rewrite(small);
        }
    }

    /// Replaces pages by as few as hold their sound lines, without those that later ones replace.
    fn rewrite(&self, names: Vec<String>) {
        let texts: Vec<String> = names.iter().filter_map(|name| self.shelf.value(name)).collect();
        let joined: Journal = texts.iter().flat_map(|text| Line::all_in(text)).collect();
        let mut written = Vec::new();
        for text in paged(joined.lines()) {
            let name = self.new_page_name();
            // Tidying is not worth the cache or the bin.
            if self.shelf.device.set(&name, &text).is_err() {
                return written.iter().for_each(|(name, _): &(String, _)| self.shelf.forget(name));
            }
            written.push((name, Page { length: text.len(), damaged: 0 }));
        }
        let pages = &mut self.pages.borrow_mut().pages;
        pages.extend(written);
        for name in names {
            self.shelf.forget(&name);
            pages.remove(&name);
        }
    }

    fn new_page_name(&self) -> String {
        format!("{PAGE_PREFIX}{:016x}", self.shelf.device.random_number())
    }
}

fn paged(lines: impl Iterator<Item = Line>) -> Vec<String> {
    let mut pages: Vec<String> = Vec::new();
    for line in lines.map(|line| line.text() + "\n") {
        match pages.last_mut().filter(|page| page.len() < PAGE_LENGTH) {
            Some(page) => page.push_str(&line),
            None => pages.push(line),
        }
    }
    pages
}
