//! What a relay says, and what follows from it.

use super::rest::Trouble;
use super::wire::{self, Said};
use super::{Relay, Step, old_kind_id, read_back_id, tables_id};
use crate::address::excerpt;
use crate::envelope::{Event, KIND};
use crate::shared::Report;
use crate::{SECOND, Time};

/// A relay may store an event a moment after it has taken it.
const STORING_TIME: Time = 2 * SECOND;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    Stored,
    /// It was just published.
    Live,
    ReadBack,
}

pub(crate) enum Heard {
    Event(Event, Origin),
    Answer,
}

impl Relay {
    /// `None` for a message that means nothing here.
    pub(crate) fn hear(&mut self, text: &str, now: Time) -> Option<Heard> {
        let number = self.subscribed?.0;
        let is_read_back = matches!(self.step, Step::ReadingBack(_));
        let is_own =
            |subscription: &str| is_read_back && subscription == read_back_id(self.questions);
        match wire::read(text)? {
            Said::Event { subscription, event } => {
                let origin = match self.step {
                    _ if is_own(&subscription) => Origin::ReadBack,
                    _ if subscription != tables_id(number)
                        && subscription != old_kind_id(number) =>
                    {
                        return None;
                    }
                    Step::Listing { .. } => Origin::Stored,
                    _ => Origin::Live,
                };
                return Some(Heard::Event(event, origin));
            }
            Said::End { subscription } | Said::Closed { subscription, .. }
                if is_own(&subscription) =>
            {
                self.to_close.push(subscription);
                self.finish_reading_back(now);
            }
            Said::Closed { subscription, reason } if subscription == tables_id(number) => {
                self.refusal = Some(excerpt(&reason));
                self.rest.strike(Trouble::Refusal(excerpt(&reason)), now);
                self.ask_at = self.rest.until;
                self.slots.values_mut().for_each(|slot| (slot.held, slot.coming) = (None, None));
                self.go(Step::Idle, now);
            }
            Said::End { subscription } | Said::Closed { subscription, .. } => {
                let Step::Listing { lacks_new, lacks_old } = &mut self.step else {
                    return None;
                };
                *lacks_new &= subscription != tables_id(number);
                *lacks_old &= subscription != old_kind_id(number);
                if !*lacks_new && !*lacks_old {
                    self.finish_listing(now);
                }
            }
            Said::Verdict { id, is_taken, reason } => {
                match std::mem::replace(&mut self.step, Step::Idle) {
                    Step::Publishing(sent) if is_taken && sent.id == id => {
                        let slot = self.slots.get_mut(&sent.table)?;
                        slot.stamp = slot.stamp.max(sent.stamp);
                        self.go(Step::Taken(sent, now), now);
                    }
                    Step::Publishing(sent) if sent.id == id || id.is_empty() => {
                        self.rest.refused(&reason, now)
                    }
                    step => {
                        self.step = step;
                        return None;
                    }
                }
            }
        }
        Some(Heard::Answer)
    }

    fn finish_reading_back(&mut self, now: Time) {
        let Step::ReadingBack(sent) = std::mem::replace(&mut self.step, Step::Idle) else { return };
        if sent.is_back {
            self.rest.end();
            if let Some(slot) = self.slots.get_mut(&sent.table) {
                slot.greeted_at = sent.is_here.then_some(now);
            }
        } else if sent.reads == 1 {
            self.go(Step::Taken(sent, now + STORING_TIME), now);
        } else {
            self.rest.strike(Trouble::KeepsNothing, now);
        }
    }

    /// Notes a sound event that [`Self::hear`] gave. `is_own`: this device's key signed it.
    pub(crate) fn note(&mut self, event: &Event, report: &Report, origin: Origin, is_own: bool) {
        let Some(slot) = event.table_name().and_then(|name| self.slots.get_mut(name)) else {
            return;
        };
        if is_own && origin == Origin::Live {
            // A relay may pass an event on and not keep it.
            return;
        }
        if is_own && event.kind == KIND {
            slot.stamp = slot.stamp.max(event.created_at);
            if let Step::ReadingBack(sent) = &mut self.step {
                sent.is_back |= origin == Origin::ReadBack && event.created_at >= sent.stamp;
            }
        }
        for holdings in slot.coming.iter_mut().chain(&mut slot.held) {
            holdings.add(event, report, is_own);
        }
    }
}
