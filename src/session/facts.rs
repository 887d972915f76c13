//! The facts of a sitting, each in a signal that is set only when it changes. A memo on the sitting
//! itself would wake all that depends on it at every move, once for each path that leads there.

use cairn_core::{Game, Header, Next, Player, Resignation, Seat};
use cairn_sitting::{Sitting, Upcoming};
use leptos::prelude::*;

use crate::platform::renew;

/// All that the earlier steps and their sentences depend on.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Wording {
    /// Only in a game with secrets.
    pub(super) viewer: Option<Seat>,
    pub(super) rewrites: u32,
    pub(super) players: Vec<Player>,
    pub(super) resignations: Vec<Resignation>,
    pub(super) is_over: bool,
}

pub(super) struct Facts<G: Game> {
    pub(super) viewer: RwSignal<Option<Seat>>,
    pub(super) announced: RwSignal<Option<Seat>>,
    pub(super) upcoming: RwSignal<Upcoming<G::Move>>,
    pub(super) decider: RwSignal<Option<Seat>>,
    pub(super) next: RwSignal<Next>,
    pub(super) header: RwSignal<Header>,
    pub(super) wording: RwSignal<Wording>,
    /// The number of moves, with all else that the view and the steps depend on.
    pub(super) moment: RwSignal<(usize, Option<Seat>, Wording)>,
    pub(super) queue: RwSignal<Vec<G::Move>>,
    pub(super) early_move: RwSignal<Option<G::Move>>,
}

impl<G: Game> Clone for Facts<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Facts<G> {}

impl<G: Game> Facts<G> {
    pub(super) fn of(sitting: &Sitting<G>) -> Self {
        let facts = Self {
            viewer: RwSignal::default(),
            announced: RwSignal::default(),
            upcoming: RwSignal::new(Upcoming::Over),
            decider: RwSignal::default(),
            next: RwSignal::new(Next::Over),
            header: RwSignal::default(),
            wording: RwSignal::default(),
            moment: RwSignal::default(),
            queue: RwSignal::default(),
            early_move: RwSignal::default(),
        };
        facts.follow(sitting);
        facts
    }

    pub(super) fn follow(self, sitting: &Sitting<G>) {
        let (record, viewer, upcoming) = (sitting.record(), sitting.viewer(), sitting.upcoming());
        let wording = Wording {
            viewer: viewer.filter(|_| G::HAS_SECRETS),
            rewrites: sitting.rewrites(),
            players: record.header().players.clone(),
            resignations: record.resignations().to_vec(),
            is_over: record.position().next() == Next::Over,
        };
        renew(&self.viewer, viewer);
        renew(&self.announced, sitting.announced_seat());
        renew(&self.upcoming, upcoming);
        renew(
            &self.decider,
            if let Upcoming::Decision(seat) = upcoming { Some(seat) } else { None },
        );
        renew(&self.next, record.position().next());
        renew(&self.header, record.header().clone());
        renew(&self.wording, wording.clone());
        renew(&self.moment, (record.moves().len(), viewer, wording));
        renew(&self.queue, viewer.map(|seat| record.queue(seat).to_vec()).unwrap_or_default());
        renew(&self.early_move, viewer.and_then(|seat| sitting.early_move(seat)));
    }
}
