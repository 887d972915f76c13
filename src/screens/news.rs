//! A sentence for the table that is about to open.

use std::cell::RefCell;

use cairn_library::Key;

use crate::platform::route::Route;

thread_local!(static NEWS: RefCell<Option<(Key, String)>> = const { RefCell::new(None) });

/// The address of a save's table, which will show `news` until it is dismissed.
pub(crate) fn open_with_news(key: &Key, news: Option<String>) -> Route {
    NEWS.set(news.map(|news| (key.clone(), news)));
    Route::Game(key.to_string())
}

pub(crate) fn take_news(key: &Key) -> Option<String> {
    NEWS.take().filter(|(about, _)| about == key).map(|(_, news)| news)
}
