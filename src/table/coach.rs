use cairn_coach::Question;
use serde::de::DeserializeOwned;

use crate::platform::thinker::{Thought, Topic, send};

/// `reply` gets `None` if the worker has failed.
pub(crate) fn ask_coach<T: DeserializeOwned>(
    question: &Question,
    reply: impl FnOnce(Option<T>) + 'static,
) -> Thought {
    send(Topic::STUDY, &serde_json::to_string(question).unwrap_or_default(), |json| {
        reply(json.and_then(|json| serde_json::from_str(&json).ok()));
    })
}
