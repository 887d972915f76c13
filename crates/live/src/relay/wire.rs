//! The messages of NIP-01.

use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::envelope::{Event, KIND, Keys};

/// Many times the size of the longest game's event.
const LONGEST_MESSAGE: usize = 64 * 1024;
/// Relays cap the events that one filter brings, some at 100.
const TABLES_A_FILTER: usize = 10;

pub(super) enum Said {
    Event {
        subscription: String,
        event: Event,
    },
    /// All stored events have been sent.
    End {
        subscription: String,
    },
    Closed {
        subscription: String,
        reason: String,
    },
    /// Some relays name no event when they refuse one.
    Verdict {
        id: String,
        is_taken: bool,
        reason: String,
    },
}

/// `None` for a message that means nothing here.
pub(super) fn read(text: &str) -> Option<Said> {
    (text.len() <= LONGEST_MESSAGE).then_some(())?;
    let parts: Vec<&RawValue> = serde_json::from_str(text).ok()?;
    let word = |place: usize| serde_json::from_str::<String>(parts.get(place)?.get()).ok();
    let subscription = word(1)?;
    Some(match word(0)?.as_str() {
        "EVENT" => {
            Said::Event { subscription, event: serde_json::from_str(parts.get(2)?.get()).ok()? }
        }
        "EOSE" => Said::End { subscription },
        "CLOSED" => Said::Closed { subscription, reason: word(2).unwrap_or_default() },
        "OK" => {
            let reason = word(3).unwrap_or_default();
            let is_taken = parts.get(2)?.get() == "true" || reason.starts_with("duplicate");
            Said::Verdict { id: subscription, is_taken, reason }
        }
        _ => return None,
    })
}

pub(super) fn ask_for_tables(subscription: &str, kind: u16, tables: &[&str]) -> String {
    let filters = tables.chunks(TABLES_A_FILTER).map(|names| json!({"kinds": [kind], "#d": names}));
    Value::from_iter([json!("REQ"), json!(subscription)].into_iter().chain(filters)).to_string()
}

pub(super) fn ask_for_own_event(subscription: &str, keys: &Keys) -> String {
    let filter = json!({"kinds": [KIND], "authors": [keys.pubkey], "#d": [keys.table_name]});
    json!(["REQ", subscription, filter]).to_string()
}

pub(super) fn close(subscription: &str) -> String {
    json!(["CLOSE", subscription]).to_string()
}

pub(super) fn publish(event: &Event) -> String {
    serde_json::to_string(&("EVENT", event)).expect("an event is plain data")
}
