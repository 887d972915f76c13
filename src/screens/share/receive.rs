use cairn_core::Message;
use cairn_library::Arrival;

use crate::platform::route::Route;
use crate::platform::storage::change_library;
use crate::platform::words::t;
use crate::screens::news::open_with_news;

/// Stores the game in a record or link, and gives the address of its table.
pub(crate) fn receive(bytes: &[u8]) -> Result<Route, Message> {
    let (key, arrival) = change_library(|library| library.receive_text(bytes))?;
    let news = match arrival {
        Arrival::Older => Some(t!("share-arrived-older")),
        Arrival::Diverged => Some(t!("share-arrived-diverged")),
        Arrival::New | Arrival::Same | Arrival::Extends => None,
    };
    Ok(open_with_news(&key, news))
}
