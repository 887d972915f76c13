//! The weights that a game's players think with.

use std::cell::Cell;
use std::sync::OnceLock;

use cairn_neural::Net;

/// A game's shipped weights. A native program has them built in. In a browser they are a file of
/// their own, so that they load only with their game: [`Self::load`] them before anyone thinks.
pub struct Weights {
    count: usize,
    built_in: &'static [u8],
    net: OnceLock<Net>,
}

thread_local! {
    static ON_TRIAL: Cell<Option<&'static Net>> = const { Cell::new(None) };
}

/// The [`Weights`] of a `game`, which has `count` of them.
macro_rules! shipped {
    ($game:literal, $count:expr) => {{
        #[cfg(target_arch = "wasm32")]
        let built_in = &[];
        #[cfg(not(target_arch = "wasm32"))]
        let built_in = include_bytes!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../../public/app/weights/",
            $game,
            ".bin"
        ));
        $crate::Weights::new($count, built_in)
    }};
}
pub(crate) use shipped;

impl Weights {
    pub(crate) const fn new(count: usize, built_in: &'static [u8]) -> Self {
        Self { count, built_in, net: OnceLock::new() }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The net in `bytes`, if it is one for this game.
    pub fn read(&self, bytes: &[u8]) -> Option<Net> {
        Net::from_bytes(self.count, bytes)
    }

    pub fn are_loaded(&self) -> bool {
        self.net.get().is_some()
    }

    /// Whether `bytes` were weights for this game.
    pub fn load(&self, bytes: &[u8]) -> bool {
        self.read(bytes).map(|net| self.net.get_or_init(|| net)).is_some()
    }

    #[inline]
    pub(crate) fn in_use(&'static self) -> &'static Net {
        let built_in = || self.read(self.built_in).expect("the weights are loaded, and fit");
        ON_TRIAL.get().unwrap_or_else(|| self.net.get_or_init(built_in))
    }

    /// Has the players in `think` use `net` in place of the shipped one.
    pub fn try_out<T>(net: &'static Net, think: impl FnOnce() -> T) -> T {
        let before = ON_TRIAL.replace(Some(net));
        let thought = think();
        ON_TRIAL.set(before);
        thought
    }
}
