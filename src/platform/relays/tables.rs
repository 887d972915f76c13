//! Live tables in `localStorage`, under the keys that `docs/protocol.md` lists.

use std::cell::RefCell;
use std::collections::BTreeMap;

use cairn_games::GameId;

use crate::platform::route::Route;

const TABLE: &str = "cairn.table.1.";
/// From a save's key to its table's name.
const LIVE: &str = "cairn.live.1.";
/// From the name of a table whose first game has not started to the game's name.
const LOBBY: &str = "cairn.lobby.1.";
const SEEN: &str = "cairn.relays-seen.1";

thread_local! {
    /// What storage refused. It lasts while the page does.
    static UNSTORED: RefCell<BTreeMap<String, String>> = RefCell::default();
}

fn storage() -> Option<web_sys::Storage> {
    leptos::prelude::window().local_storage().ok()?
}

fn get(key: &str) -> Option<String> {
    UNSTORED.with_borrow(|held| held.get(key).cloned()).or_else(|| storage()?.get_item(key).ok()?)
}

fn set(key: String, value: &str) {
    let is_stored = storage().is_some_and(|storage| storage.set_item(&key, value).is_ok());
    UNSTORED.with_borrow_mut(|held| match is_stored {
        true => held.remove(&key),
        false => held.insert(key, value.to_owned()),
    });
}

fn remove(key: &str) {
    UNSTORED.with_borrow_mut(|held| held.remove(key));
    let _ = storage().map(|storage| storage.remove_item(key));
}

/// The rest of each key that starts with `prefix`, and its value.
fn entries(prefix: &str) -> Vec<(String, String)> {
    let keys = storage().map(|storage| js_sys::Object::keys(&storage)).unwrap_or_default();
    let entry = |key: String| Some((key.strip_prefix(prefix)?.to_owned(), get(&key)?));
    keys.iter().filter_map(|key| entry(key.as_string()?)).collect()
}

pub(crate) fn stored_table(table: &str) -> Option<String> {
    get(&format!("{TABLE}{table}"))
}

pub(crate) fn store_table(table: &str, text: &str) {
    set(format!("{TABLE}{table}"), text);
}

/// The name of the table at which this save is played.
pub(crate) fn table_of(save: &str) -> Option<String> {
    get(&format!("{LIVE}{save}"))
}

pub(crate) fn is_live(save: &str) -> bool {
    table_of(save).is_some()
}

/// Makes `save` the table's one game. An earlier one becomes a save like any other.
pub(crate) fn set_save_of(table: &str, save: &str) {
    release(table);
    set(format!("{LIVE}{save}"), table);
}

/// Lists a table that has no game yet among the [`waiting_tables`].
pub(crate) fn set_waiting(table: &str, game: &str) {
    set(format!("{LOBBY}{table}"), game);
}

pub(crate) fn waiting_tables() -> Vec<(Route, GameId)> {
    let listed =
        |(table, game): (String, String)| Some((Route::Live(table), GameId::from_name(&game)?));
    entries(LOBBY).into_iter().filter_map(listed).collect()
}

/// The table's game becomes a save like any other.
pub(crate) fn release(table: &str) {
    remove(&format!("{LOBBY}{table}"));
    for (save, _) in entries(LIVE).iter().filter(|(_, name)| name == table) {
        remove(&format!("{LIVE}{save}"));
    }
}

/// Forgets the table and this device's key for it. Its game stays in the library.
pub(crate) fn forget_table(table: &str) {
    release(table);
    remove(&format!("{TABLE}{table}"));
}

/// Whether all of `relays` were named to this device's owner before.
pub(crate) fn were_named(relays: &[String]) -> bool {
    let seen = get(SEEN).unwrap_or_default();
    relays.iter().all(|relay| seen.split(' ').any(|named| named == relay))
}

pub(crate) fn note_named(relays: &[String]) {
    set(SEEN.to_owned(), &relays.join(" "));
}
