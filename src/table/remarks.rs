//! What a rival says during a game. It stands beside the status for a while, and takes no tap.

use std::time::Duration;

use cairn_banter::Remark;
use cairn_core::Next;
use leptos::prelude::*;

use crate::kit::speech;
use crate::platform::bookmark::Bookmark;
use crate::platform::settings::setting;
use crate::platform::words::say;
use crate::session::{Session, TableGame};

const SHOWN_FOR: Duration = Duration::from_secs(7);

/// What is being said, by whom, and in which words.
pub(super) type Saying = RwSignal<Option<(Remark, String, String)>>;

pub(super) fn listen<G: TableGame>(session: Session<G>) -> Saying {
    let (saying, due) = (Saying::default(), RwSignal::new(untrack(|| greeting(session))));
    Effect::new(move || {
        let fresh = session.fresh.read();
        if fresh.iter().flat_map(|step| &step.events).any(|event| G::incident(event).is_some()) {
            due.set(untrack(|| reaction(session, fresh.len())));
        }
    });
    let fall_silent = move |(): &(), _: Option<&()>, _: Option<()>| {
        due.set(None);
        saying.set(None);
    };
    Effect::watch(move || session.jumps.track(), fall_silent, false);
    // The final sheet has the rival's last word.
    Effect::new(move || {
        if session.next.get() == Next::Over {
            saying.set(None);
        }
    });
    Effect::new(move || {
        // Only once the table has shown what it is about, and no sheet lies over the bar.
        let ready = due.get().filter(|_| !session.is_in_suspense() && !session.is_held());
        let Some(remark) = ready else { return };
        due.set(None);
        untrack(|| {
            if session.next.get() != Next::Over {
                let words = (remark, session.name(remark.seat), say(&remark.line(G::NAME)));
                say_once(saying, session.header.read().id.unwrap_or_default(), words);
            }
        });
    });
    saying
}

/// Until a person has made a move.
fn greeting<G: TableGame>(session: Session<G>) -> Option<Remark> {
    let (header, steps) = (session.header.read(), session.steps.read());
    let mut movers = steps.iter().skip(session.notes().prepared).filter_map(|step| step.mover);
    let has_begun = movers.any(|seat| header.players[seat.index()].is_person());
    session.company().filter(|_| !has_begun)?.greeting()
}

/// To one of the last `count` steps.
fn reaction<G: TableGame>(session: Session<G>, count: usize) -> Option<Remark> {
    let steps = session.steps.read();
    let played = steps.get(session.notes().prepared..)?;
    let all = session.company()?.reactions::<G>(played.iter().map(|step| &step.events[..]));
    all.last().filter(|(place, _)| place + count >= played.len()).map(|&(_, remark)| remark)
}

/// The tab remembers the occasions of its game, so that neither an undo nor a reload repeats one.
fn say_once(saying: Saying, game_id: u64, words: (Remark, String, String)) {
    let (game, remark) = (game_id as u32, words.0);
    let (said, occasion) =
        (Bookmark::SAID.get::<u32>(game).unwrap_or(0), 1 << remark.occasion as u8);
    if said & occasion == 0 && setting(|settings| settings.rivals_speak) {
        Bookmark::SAID.set(game, said | occasion);
        saying.set(Some(words));
        let end = move |now: &mut Option<(Remark, _, _)>| {
            (now.take_if(|now| now.0 == remark).is_some(), ())
        };
        set_timeout(move || _ = saying.try_maybe_update(end), SHOWN_FOR);
    }
}

pub(super) fn remark(saying: Saying) -> AnyView {
    let said =
        move || saying.get().map(|(remark, name, line)| speech(remark.rung, name, Some(line)));
    view! { <div class="top-remark" aria-live="polite">{said}</div> }.into_any()
}
