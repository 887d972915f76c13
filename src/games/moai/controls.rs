//! What the table's components share: the scene to draw, and the move in the making.

use cairn_core::{Message, Names, Next, Seat};
use cairn_moai::{Card, Cards, EpochCard, Moai, Move, Space, View};
use cairn_moai_table::{Decision, Draft, Outcome, Reveal, Scene, Tap};
use leptos::prelude::*;

use crate::games::steady::steady;
use crate::kit::notify;
use crate::platform::words::say;
use crate::session::Session;

/// What a sheet can explain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Topic {
    Epochs,
    Discards,
    Statues,
    Food,
    Reserve,
    Space(Space),
    Clan(Seat),
    Card(Card),
    EpochCard(EpochCard),
}

#[derive(Clone, Copy)]
pub(super) struct Controls {
    pub(super) session: Session<Moai>,
    pub(super) scene: Memo<Scene>,
    /// While the table takes taps.
    pub(super) decision: Memo<Option<Decision>>,
    /// The next tap of a hint or a tutorial.
    pub(super) advised: ReadSignal<Option<Tap>>,
    /// The viewer's bid, from when it is made until all are shown.
    pub(super) made_bid: Memo<Option<Cards>>,
    /// Whether naming the next player would have the device passed on with a hand still on show.
    pub(super) hides_next: Memo<bool>,
    pub(super) is_over: ReadSignal<bool>,
    /// The stage on show of what a last bid or placement has set off, and its number.
    pub(super) reveal: Memo<Option<Reveal>>,
    pub(super) stage: RwSignal<usize>,
    pub(super) explained: RwSignal<Option<Topic>>,
    /// Whether the island is looked at in place of the final scoring.
    pub(super) lingers: RwSignal<bool>,
    /// In seat order.
    names: ReadSignal<Vec<String>>,
    /// With the view that it was made in.
    draft: RwSignal<Option<(View, Draft)>>,
}

impl Controls {
    pub(super) fn new(session: Session<Moai>) -> Self {
        let draft = RwSignal::new(None::<(View, Draft)>);
        let stage = RwSignal::new(0);
        let reveal = Memo::new(move |_| {
            session.is_in_suspense().then_some(())?;
            Reveal::new(&session.fresh.read().last()?.events)?.stages().nth(stage.get())
        });
        let made_bid = Memo::new(move |_| match session.early_move() {
            Some(Move::Bid(cards)) if session.looking_at.get().is_none() => Some(cards),
            _ => {
                let view = session.view.read();
                view.own()?.bid.filter(|_| view.viewer().is_some_and(|me| view.has_sealed_bid(me)))
            }
        });
        let decision = Memo::new(move |_| {
            let (view, draft) = (session.view.read(), draft.read());
            let draft = draft.as_ref().map(|(made_in, draft)| draft.carried(made_in, &view));
            match session.actor.get() {
                _ if reveal.read().is_some() => None,
                Some(_) => Decision::new(&view, draft.unwrap_or_default()),
                None if session.may_move_early()
                    && made_bid.get().is_none()
                    && session.queue().is_empty() =>
                {
                    Decision::early(&view, draft.unwrap_or_default())
                }
                None => None,
            }
        });
        let queue = Memo::new(move |_| match &*decision.read() {
            Some(decision) => decision.draft.queue.clone().unwrap_or_default(),
            None if session.looking_at.get().is_none() => session.queue(),
            None => Vec::new(),
        });
        let scene = Memo::new(move |before: Option<&Scene>| {
            let unshown = reveal.read().as_ref().map(Reveal::unshown).unwrap_or_default();
            let mut scene = Scene::new(&session.view.read(), &queue.read(), &unshown);
            if session.shows_secrets.get() {
                session.with_record(|record| scene.turn_over(record.position().position()));
            }
            match before.filter(|_| reveal.read().as_ref().is_some_and(Reveal::holds_back_order)) {
                Some(before) => scene.in_order_of(before),
                None => scene,
            }
        });
        let advised = steady(move || {
            let first = *session.advice.read().first()?;
            decision.read().as_ref()?.towards(first)
        });
        let hides_next = Memo::new(move |_| {
            session.next.get().seat().is_some() && session.announced_seat().is_none()
        });
        let is_over = steady(move || session.next.get() == Next::Over);
        let players = Memo::new(move |_| {
            let seats = session.view.read_untracked().island().players.seats();
            seats.map(|seat| session.name(seat)).collect::<Vec<_>>()
        });
        let names = steady(move || players.get());
        let (explained, lingers) = (RwSignal::new(None), RwSignal::new(false));
        Effect::watch(move || session.viewer.get(), move |_, _, _| explained.set(None), false);
        Self {
            session,
            scene,
            decision,
            advised,
            made_bid,
            hides_next,
            is_over,
            reveal,
            stage,
            explained,
            lingers,
            names,
            draft,
        }
    }

    /// If the tap chooses nothing, it has `topic` explained.
    pub(super) fn tap(self, tap: Tap, topic: Option<Topic>) {
        let outcome = self.decision.read_untracked().as_ref().map(|decision| decision.tap(tap));
        match outcome.unwrap_or(Outcome::Inquiry) {
            Outcome::Drafted(draft) => {
                self.draft.set(Some((self.session.view.get_untracked(), draft)))
            }
            Outcome::Play(mv) => {
                self.draft.set(None);
                match self.session.actor.get_untracked() {
                    Some(_) => self.session.play_asking(&[mv]),
                    None => self.session.set_early_move(Some(mv)),
                }
            }
            Outcome::Queue(moves) => {
                self.draft.set(None);
                self.session.set_queue(moves);
            }
            Outcome::Refused(refusal) => {
                notify(say(&Message::new("moai-cannot").with("reason", Message::from(refusal))));
            }
            Outcome::Inquiry if topic.is_some() => self.explained.set(topic),
            Outcome::Inquiry => {}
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
        write(&|seat| self.names.read().get(seat.index()).cloned().unwrap_or_default())
    }

    pub(super) fn seats(self) -> impl Iterator<Item = Seat> + use<> {
        self.session.view.read_untracked().island().players.seats()
    }
}
