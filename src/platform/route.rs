//! The page's addresses. They live in the fragment, so that any static host serves them.

use leptos::prelude::window;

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
    Library,
    Stats,
    Settings,
    /// A share link's fragment.
    Link(String),
}

impl Route {
    pub(crate) fn current() -> Self {
        Self::parse(window().location().hash().unwrap_or_default().trim_start_matches('#'))
    }

    fn parse(fragment: &str) -> Self {
        let Some(path) = fragment.strip_prefix('/') else {
            return if fragment.is_empty() { Self::Home } else { Self::Link(fragment.to_owned()) };
        };
        let (page, name) = path.split_once('/').unwrap_or((path, ""));
        let name = name.trim_end_matches('/').to_owned();
        match page {
            "new" => Self::New(name),
            "rules" => Self::Rules(name),
            "learn" => Self::Learn(name),
            "game" => Self::Game(name),
            "live" => Self::Live(name),
            "library" => Self::Library,
            "stats" => Self::Stats,
            "settings" => Self::Settings,
            _ => Self::Home,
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
            Self::Library => "#/library".to_owned(),
            Self::Stats => "#/stats".to_owned(),
            Self::Settings => "#/settings".to_owned(),
            Self::Link(fragment) => format!("#{fragment}"),
        }
    }

    pub(crate) fn go(&self) {
        let _ = window().location().set_hash(&self.href());
    }

    /// Goes there in place of the present address, which Back then skips.
    pub(crate) fn replace(&self) {
        let _ = window().location().replace(&self.href());
    }
}
