//! A relay in memory, which does what NIP-01 says.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::envelope::Event;
use crate::{SECOND, Time};

#[derive(Default)]
pub(super) struct MemoryRelay {
    /// By author.
    pub events: BTreeMap<String, (Event, String)>,
    pub per_minute: Option<usize>,
    accepted_at: Vec<Time>,
}

/// What the sender is told, and what all subscribers are.
pub(super) type Replies = (Vec<String>, Option<String>);

impl MemoryRelay {
    pub(super) fn take(&mut self, text: &str, now: Time) -> Replies {
        let parts: Vec<&RawValue> = serde_json::from_str(text).unwrap();
        if parts[0].get() == r#""REQ""# {
            let stored = self.events.values().map(|(_, message)| message.clone());
            return (stored.chain([r#"["EOSE","table"]"#.to_owned()]).collect(), None);
        }
        let event: Event = serde_json::from_str(parts[1].get()).unwrap();
        let answer = |ok: bool, why: &str| vec![format!(r#"["OK","{}",{ok},"{why}"]"#, event.id)];
        self.accepted_at.retain(|&time| time + 60 * SECOND > now);
        if self.per_minute.is_some_and(|limit| self.accepted_at.len() >= limit) {
            return (answer(false, "rate-limited: slow down"), None);
        }
        if event.created_at > now / SECOND + 900 {
            return (answer(false, "invalid: created_at too late"), None);
        }
        self.accepted_at.push(now);
        let rank = |event: &Event| (event.created_at, std::cmp::Reverse(event.id.clone()));
        if self.events.get(&event.pubkey).is_some_and(|(kept, _)| rank(kept) >= rank(&event)) {
            return (answer(true, "duplicate: have a newer one"), None);
        }
        let (answer, message) = (answer(true, ""), format!(r#"["EVENT","table",{}]"#, parts[1]));
        self.events.insert(event.pubkey.clone(), (event, message.clone()));
        (answer, Some(message))
    }
}
