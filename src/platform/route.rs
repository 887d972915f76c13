//! The page's addresses. They live in the fragment, so that any static host serves them.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Route {
    Home,
    /// These three hold a game's name, such as `glen-more`.
    New(String),
    Rules(String),
    Learn(String),
    /// A save's key.
    Game(String),
    /// A live table: a game's name to start one, or the key of one.
    Live(String),
    /// A save's key and perhaps after a slash a place in that game, or the rest of a position's link.
    Analysis(String),
    Puzzles,
    /// A puzzle's id, a game's name for its next one, or `daily`.
    Puzzle(String),
    /// A game's name.
    Guide(String),
    /// My box: the id of a set of Moai's numbers, or nothing for the list of them.
    Box(String),
    /// The calendar: a date to show, or nothing for today.
    Daily(String),
    /// A game's name for its map, and perhaps after a slash the number of a stop.
    Journey(String),
    /// A challenge's id.
    Witness(String),
    Achievements,
    Library,
    Stats,
    Settings,
    /// The fragment of a link of any kind, as it has arrived.
    Link(String),
}

impl Route {
    pub(crate) fn current() -> Self {
        Self::of(&window().location().hash().unwrap_or_default())
    }

    /// The inverse of [`Self::href`].
    pub(crate) fn of(href: &str) -> Self {
        Self::parse(href.trim_start_matches('#'))
    }

    fn parse(fragment: &str) -> Self {
        let Some(path) = fragment.strip_prefix('/') else {
            return if fragment.is_empty() { Self::Home } else { Self::Link(fragment.to_owned()) };
        };
        let (page, rest) = path.split_once('/').unwrap_or((path, ""));
        let name = rest.trim_end_matches('/').to_owned();
        match page {
            "new" => Self::New(name),
            "rules" => Self::Rules(name),
            "learn" => Self::Learn(name),
            "game" => Self::Game(name),
            "live" => Self::Live(name),
            // A slash at the end tells that a link was cut there.
            "analysis" => Self::Analysis(rest.to_owned()),
            "puzzles" => Self::Puzzles,
            "puzzle" => Self::Puzzle(name),
            "guide" => Self::Guide(name),
            "box" => Self::Box(name),
            "daily" => Self::Daily(name),
            "journey" => Self::Journey(name),
            "witness" => Self::Witness(name),
            "achievements" => Self::Achievements,
            "library" => Self::Library,
            "stats" => Self::Stats,
            "settings" => Self::Settings,
            "" => Self::Home,
            _ => Self::Link(fragment.to_owned()),
        }
    }

    pub(crate) fn href(&self) -> String {
        match self {
            Self::Home => "#/".to_owned(),
            Self::New(game) => format!("#/new/{game}"),
            Self::Rules(game) => format!("#/rules/{game}"),
            Self::Learn(game) => format!("#/learn/{game}"),
            Self::Game(key) => format!("#/game/{key}"),
            Self::Live(name) => format!("#/live/{name}"),
            Self::Analysis(source) => format!("#/analysis/{source}"),
            Self::Puzzles => "#/puzzles".to_owned(),
            Self::Puzzle(name) => format!("#/puzzle/{name}"),
            Self::Guide(game) => format!("#/guide/{game}"),
            Self::Box(id) if id.is_empty() => "#/box".to_owned(),
            Self::Box(id) => format!("#/box/{id}"),
            Self::Daily(date) if date.is_empty() => "#/daily".to_owned(),
            Self::Daily(date) => format!("#/daily/{date}"),
            Self::Journey(place) => format!("#/journey/{place}"),
            Self::Witness(id) => format!("#/witness/{id}"),
            Self::Achievements => "#/achievements".to_owned(),
            Self::Library => "#/library".to_owned(),
            Self::Stats => "#/stats".to_owned(),
            Self::Settings => "#/settings".to_owned(),
            Self::Link(fragment) => format!("#{fragment}"),
        }
    }

    pub(crate) fn go(&self) {
        let _ = window().location().set_hash(&self.href());
    }

    /// Makes this the address of the screen that is shown, for a reload to return to.
    pub(crate) fn note(&self) {
        if let Ok(history) = window().history() {
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&self.href()));
        }
    }

    /// Goes there in place of the present address, which Back then skips.
    pub(crate) fn replace(&self) {
        let _ = window().location().replace(&self.href());
    }
}
