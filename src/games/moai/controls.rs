//! What the table's components share: the scene to draw, and the move in the making.

use std::time::Duration;

use cairn_core::{Message, Seat};
use cairn_moai::{Event, Moai, View};
use cairn_moai_table::{Decision, Draft, Names, Outcome, Playback, Scene, Tap};
use leptos::prelude::*;

use super::inquiry::Inquiry;
use crate::kit::notify;
use crate::platform::settings::setting;
use crate::platform::words::say;
use crate::session::Session;

/// When many moves are played at once, only the last events are animated.
const MOST_IN_FLIGHT: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Controls {
    pub(super) session: Session<Moai>,
    pub(super) scene: Memo<Scene>,
    /// While the table takes taps.
    pub(super) decision: Memo<Option<Decision>>,
    /// The next tap of a hint or a tutorial.
    pub(super) advised: Memo<Option<Tap>>,
    pub(super) playback: RwSignal<Option<Playback>>,
    /// The events whose pieces are flying.
    pub(super) in_flight: RwSignal<Vec<Event>>,
    pub(super) inquiry: RwSignal<Option<Inquiry>>,
    /// Whether the island is looked at in place of the final scoring.
    pub(super) lingers: RwSignal<bool>,
    /// It holds only in the view that it was made in.
    draft: RwSignal<Option<(View, Draft)>>,
}

impl Controls {
    pub(super) fn new(session: Session<Moai>) -> Self {
        let draft = RwSignal::new(None::<(View, Draft)>);
        let playback = RwSignal::new(None::<Playback>);
        let decision = Memo::new(move |_| {
            session.actor.get().filter(|_| playback.read().is_none())?;
            let view = session.view.get();
            let draft = draft.get().filter(|(made_in, _)| *made_in == view);
            Decision::new(&view, draft.map(|(_, draft)| draft).unwrap_or_default())
        });
        let scene = Memo::new(move |_| {
            let queue = match &*decision.read() {
                Some(decision) => decision.draft.queue.clone().unwrap_or_default(),
                None if session.looking_at.get().is_none() => session.queue(),
                None => Vec::new(),
            };
            let playback = playback.read();
            Scene::new(
                &session.view.read(),
                &queue,
                playback.as_ref().map_or(&[], Playback::unshown),
            )
        });
        let advised =
            Memo::new(move |_| decision.read().as_ref()?.towards(*session.advice.read().first()?));
        let (inquiry, lingers) = (RwSignal::new(None), RwSignal::new(false));
        let in_flight = RwSignal::default();
        let controls = Self {
            session,
            scene,
            decision,
            advised,
            playback,
            in_flight,
            inquiry,
            lingers,
            draft,
        };
        controls.play_out();
        Effect::watch(move || session.viewer.get(), move |_, _, _| inquiry.set(None), false);
        controls
    }

    /// If the tap chooses nothing, it asks about `subject`.
    pub(super) fn tap(self, tap: Tap, subject: Option<Inquiry>) {
        let outcome = self.decision.read_untracked().as_ref().map(|decision| decision.tap(tap));
        match outcome.unwrap_or(Outcome::Inquiry) {
            Outcome::Drafted(draft) => {
                self.draft.set(Some((self.session.view.get_untracked(), draft)))
            }
            Outcome::Play(mv) => {
                self.draft.set(None);
                self.session.play(mv);
            }
            Outcome::Queue(moves) => {
                self.draft.set(None);
                self.session.set_queue(moves);
            }
            Outcome::Refused(refusal) => {
                notify(say(&Message::new("moai-cannot").with("reason", Message::from(refusal))));
            }
            Outcome::Inquiry => self.inquiry.set(subject),
        }
    }

    pub(super) fn offers(self, tap: Tap) -> bool {
        self.decision.read().as_ref().is_some_and(|decision| decision.offers(tap))
    }

    /// Gives the attribute `data-advised` to the control for `tap` while it is the one to use.
    pub(super) fn advises(self, tap: Tap) -> impl Fn() -> bool + Send + Sync + use<> {
        move || self.advised.get() == Some(tap)
    }

    pub(super) fn with_names<T>(self, write: impl FnOnce(Names) -> T) -> T {
        write(&|seat| self.session.name(seat))
    }

    pub(super) fn seats(self) -> impl Iterator<Item = Seat> + use<> {
        self.session.view.read_untracked().island().players.seats()
    }

    /// Shows what a last bid or placement sets off one event at a time, while the game waits.
    fn play_out(self) {
        let Self { session, playback, in_flight, .. } = self;
        let beat = || untrack(|| setting(|settings| settings.pace.beat_ms()));
        let stop = move || {
            playback.set(None);
            in_flight.set(Vec::new());
        };
        Effect::new(move || {
            session.jumps.track();
            session.looking_at.track();
            stop();
        });
        Effect::new(move |earlier: Option<Option<Seat>>| {
            let (viewer, fresh) = (session.viewer.get(), session.fresh.read());
            // One seat's playback must not go on for the next.
            if let Some(last) = fresh.last().filter(|_| beat() > 0.0) {
                let latest_first = fresh.iter().flat_map(|step| &step.events).rev();
                playback.set(Playback::new(&last.events));
                in_flight.set(latest_first.take(MOST_IN_FLIGHT).copied().collect());
            } else if earlier != Some(viewer) {
                stop();
            }
            viewer
        });
        Effect::new(move || {
            let Some(shown) = playback.get() else { return };
            if session.is_hurried() {
                return stop();
            }
            in_flight.set(vec![shown.current()]);
            session.hold();
            let pause = Duration::from_millis((shown.beats() * beat()) as u64);
            if let Ok(timer) =
                set_timeout_with_handle(move || playback.set(shown.advanced()), pause)
            {
                on_cleanup(move || timer.clear());
            }
        });
    }
}
