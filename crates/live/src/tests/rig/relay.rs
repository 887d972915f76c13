//! A relay in memory, which does what NIP-01 says unless it is in a bad mood.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::envelope::{Event, OLD_KIND};
use crate::{MINUTE, SECOND, Time};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::tests) enum Mood {
    #[default]
    Honest,
    /// It answers OK and passes events on, but stores none.
    Swallowing,
    /// It refuses every event, with this reason.
    Refusing(&'static str),
    /// It takes so many events a minute.
    Limiting(usize),
    /// It closes a subscription to the old kind, as NIP-78 now has it.
    Private,
    Dead,
}

#[derive(Deserialize)]
struct Filter {
    kinds: Vec<u16>,
    #[serde(rename = "#d")]
    tables: Vec<String>,
    authors: Option<Vec<String>>,
}

impl Filter {
    fn matches(&self, event: &Event) -> bool {
        self.kinds.contains(&event.kind)
            && self.tables.iter().any(|table| event.table_name() == Some(table))
            && self.authors.as_ref().is_none_or(|authors| authors.contains(&event.pubkey))
    }
}

#[derive(Default)]
pub(in crate::tests) struct MemoryRelay {
    pub mood: Mood,
    /// Each with its JSON.
    pub events: Vec<(Event, String)>,
    /// How many events it was sent, and how often it was dialled.
    pub offered: usize,
    pub dialled: usize,
    /// By socket and name.
    subscriptions: BTreeMap<(usize, String), Vec<Filter>>,
    accepted_at: Vec<Time>,
}

impl MemoryRelay {
    pub(super) fn hang_up(&mut self, socket: usize) {
        self.subscriptions.retain(|(of, _), _| *of != socket);
    }

    pub(in crate::tests) fn subscription_count(&self) -> usize {
        self.subscriptions.len()
    }

    /// Gives the messages that it sends, each with its socket.
    pub(in crate::tests) fn take(
        &mut self,
        socket: usize,
        text: &str,
        now: Time,
    ) -> Vec<(usize, String)> {
        let parts: Vec<&RawValue> = serde_json::from_str(text).unwrap();
        let name = parts[1].get();
        match (parts[0].get(), self.mood) {
            (_, Mood::Dead) => Vec::new(),
            (r#""CLOSE""#, _) => {
                self.subscriptions.remove(&(socket, name.to_owned()));
                Vec::new()
            }
            (r#""REQ""#, _) => {
                let filters: Vec<Filter> = parts[2..]
                    .iter()
                    .map(|part| serde_json::from_str(part.get()).unwrap())
                    .collect();
                if self.mood == Mood::Private && filters[0].kinds == [OLD_KIND] {
                    return vec![(
                        socket,
                        format!(r#"["CLOSED",{name},"auth-required: only for its author"]"#),
                    )];
                }
                let stored = self
                    .events
                    .iter()
                    .filter(|(event, _)| filters.iter().any(|it| it.matches(event)));
                let stored = stored.map(|(_, json)| format!(r#"["EVENT",{name},{json}]"#));
                let answers = stored
                    .chain([format!(r#"["EOSE",{name}]"#)])
                    .map(|text| (socket, text))
                    .collect();
                self.subscriptions.insert((socket, name.to_owned()), filters);
                answers
            }
            _ => self.take_event(socket, parts[1].get(), now),
        }
    }

    fn take_event(&mut self, socket: usize, json: &str, now: Time) -> Vec<(usize, String)> {
        let event: Event = serde_json::from_str(json).unwrap();
        let answer =
            |ok: bool, why: &str| vec![(socket, format!(r#"["OK","{}",{ok},"{why}"]"#, event.id))];
        self.offered += 1;
        self.accepted_at.retain(|&time| time + MINUTE > now);
        match self.mood {
            Mood::Refusing(reason) => return answer(false, reason),
            Mood::Limiting(limit) if self.accepted_at.len() >= limit => {
                return answer(false, "rate-limited: slow down");
            }
            _ if event.created_at > now / SECOND + 900 => {
                return answer(false, "invalid: created_at too late");
            }
            _ => self.accepted_at.push(now),
        }
        let is_its = |kept: &Event| {
            (&kept.pubkey, kept.kind, kept.table_name())
                == (&event.pubkey, event.kind, event.table_name())
        };
        let rank = |event: &Event| (event.created_at, std::cmp::Reverse(event.id.clone()));
        if self.events.iter().any(|(kept, _)| is_its(kept) && rank(kept) >= rank(&event)) {
            return answer(true, "duplicate: have a newer one");
        }
        let mut messages = answer(true, "");
        for ((socket, name), filters) in &self.subscriptions {
            if filters.iter().any(|filter| filter.matches(&event)) {
                messages.push((*socket, format!(r#"["EVENT",{name},{json}]"#)));
            }
        }
        if self.mood != Mood::Swallowing {
            self.events.retain(|(kept, _)| !is_its(kept));
            self.events.push((event, json.to_owned()));
        }
        messages
    }
}
