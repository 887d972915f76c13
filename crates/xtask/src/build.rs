//! The two ways to build the site.

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Build {
    Release,
    Development,
}

impl Build {
    /// Cargo's profiles for the page and for the worker.
    pub(crate) fn profiles(self) -> (&'static str, &'static str) {
        match self {
            Self::Release => ("page", "worker"),
            Self::Development => ("dev", "dev"),
        }
    }
}
