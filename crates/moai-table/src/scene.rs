//! What the table shows: the view, a little ahead for a queue, or behind for a playback.

use cairn_core::{BySeat, Message, Names, Seat, message};
use cairn_moai::{
    Board, Cards, Event, Face, Larder, Move, Position, Score, Sighting, Space, Spaces, Step,
    Target, TurnOrder, View, Zone,
};

use crate::space_name;
use crate::words::worker_name;

/// A worker on the island.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token {
    pub seat: Seat,
    pub worker: Sighting,
    /// Queued, and not placed yet.
    pub is_planned: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// With the viewer's queued placements made.
    pub view: View,
    planned: Vec<Sighting>,
    pub(crate) unshown: Vec<Event>,
    order: TurnOrder,
    /// Every clan's workers as they really are, if secrets are shown.
    boards: Option<BySeat<Board>>,
    pub(crate) birdman: Seat,
}

impl Scene {
    pub fn new(view: &View, queue: &[Move], unshown: &[Event]) -> Self {
        let ahead = view.after_placing(queue);
        let in_reserve = |view: &View| view.own().map_or(0, |own| own.reserve.count());
        let planned = queue.iter().filter_map(|mv| match *mv {
            Move::Place(strength, space) => {
                let face = view.island().rules.face_on(space);
                Some(Sighting { strength: Some(strength), space, face })
            }
            _ => None,
        });
        let planned = planned.take((in_reserve(view) - in_reserve(&ahead)).into()).collect();
        let (order, birdman) = (view.island().order, view.island().birdman);
        Self { view: ahead, planned, unshown: unshown.to_vec(), order, boards: None, birdman }
    }

    /// Shows the strength of every face-down worker of `position`, which must be that of the view.
    pub fn turn_over(&mut self, position: &Position) {
        self.boards = Some(BySeat::from_fn(|seat| position.clan(seat).board));
    }

    /// With the turn order and the Birdman of the scene `before`.
    #[must_use]
    pub fn in_order_of(self, before: &Self) -> Self {
        Self { order: before.order, birdman: before.birdman, ..self }
    }

    pub fn order(&self) -> TurnOrder {
        self.order
    }

    /// How many cards of a clan's bid are still face down.
    pub(crate) fn unturned_cards(&self, of: Seat) -> u8 {
        self.view.clan(of).bid.filter(|_| self.bid(of).is_none()).map_or(0, Cards::count)
    }

    pub fn step(&self) -> Option<Step> {
        let upcoming = self.unshown.iter().find_map(|event| match event {
            Event::StepBegan(step) => Step::ALL.into_iter().rfind(|earlier| earlier < step),
            _ => None,
        });
        upcoming.or(self.view.island().phase.step())
    }

    pub fn has_wood(&self, at: Space) -> bool {
        let taken = |event: &Event| matches!(*event, Event::WoodTaken { space, .. } if space == at);
        self.view.island().wood.has(at) || self.unshown.iter().any(taken)
    }

    pub fn wood(&self, of: Seat) -> u8 {
        let taken = |event: &&Event| matches!(**event, Event::WoodTaken { seat, .. } if seat == of);
        self.view.clan(of).holdings.wood - self.unshown.iter().filter(taken).count() as u8
    }

    pub fn points(&self, seat: Seat) -> u16 {
        let wood = u16::from(self.wood(seat)) * Score::PER_WOOD;
        Score { wood, ..self.view.clan(seat).score() }.total()
    }

    pub fn bid(&self, of: Seat) -> Option<Cards> {
        let shows = |event: &Event| matches!(*event, Event::BidShown { seat, .. } if seat == of);
        self.view.clan(of).bid.filter(|_| !self.unshown.iter().any(shows))
    }

    pub fn larder(&self, seat: Seat) -> Larder {
        let mut larder = self.view.larder(seat);
        if self.view.viewer() != Some(seat) {
            let unturned = self.unturned(seat, Space::BOAT);
            larder.food -= unturned.total();
            larder.unseen_fishers += unturned.count();
        }
        larder
    }

    /// The height that the viewer's workers on a volcano space would carve.
    pub(crate) fn statue_within_reach(&self, space: Space) -> Option<u8> {
        self.view.statue_for(space).filter(|_| space.zone() == Zone::Volcano)
    }

    /// Every worker on `space`, seat by seat.
    pub fn tokens(&self, space: Space) -> Vec<Token> {
        self.view.island().players.seats().flat_map(|seat| self.tokens_of(seat, space)).collect()
    }

    pub(crate) fn tokens_of(&self, seat: Seat, space: Space) -> Vec<Token> {
        let is_own = self.view.viewer() == Some(seat);
        let mut unturned = self.unturned(seat, space);
        let mut planned = if is_own { self.planned.clone() } else { Vec::new() };
        let mut hidden = self.boards.iter().flat_map(|boards| boards[seat].at(space).down.pieces());
        let token = |mut worker: Sighting| {
            worker.strength = worker.strength.or_else(|| hidden.next());
            if let Some(strength) = worker.strength.filter(|&strength| unturned.has(strength)) {
                unturned[strength] -= 1;
                worker = Sighting { strength: is_own.then_some(strength), face: Face::Down, space };
            }
            let plan = planned.iter().position(|&plan| plan == worker);
            Token { seat, worker, is_planned: plan.map(|place| planned.remove(place)).is_some() }
        };
        self.view.workers(seat, space).into_iter().map(token).collect()
    }

    /// All that is on `space`, in a few sentences.
    pub fn describe(&self, space: Space, names: Names) -> Vec<Message> {
        let island = self.view.island();
        let mut sentences = vec![
            match space.zone() {
                Zone::Forest if self.has_wood(space) => message!("moai-holds-wood"),
                Zone::Forest => message!("moai-holds-no-wood"),
                Zone::Fields => {
                    message!(
                        "moai-holds-fields",
                        empty = usize::from(island.fields) - self.tokens(space).len()
                    )
                }
                Zone::Boats => {
                    let boats =
                        island.players.seats().map(|seat| self.view.clan(seat).holdings.boats);
                    message!("moai-holds-boats", count = boats.sum::<u8>())
                }
                Zone::Volcano => message!("moai-holds"),
            }
            .with("space", space_name(space)),
        ];
        for seat in island.players.seats() {
            let tokens = self.tokens_of(seat, space);
            let workers: Vec<_> = tokens.iter().map(|token| worker_name(token.worker)).collect();
            if !workers.is_empty() {
                sentences.push(message!(
                    "moai-holds-workers",
                    name = names(seat),
                    workers = workers
                ));
            }
        }
        let statue = self.statue_within_reach(space);
        sentences.extend(statue.map(|height| message!("moai-holds-reach", height = height)));
        sentences
    }

    /// Those face up in the view whose turning is not shown yet.
    fn unturned(&self, of: Seat, at: Space) -> cairn_moai::Crew {
        self.unshown.iter().fold(Default::default(), |sum, event| match *event {
            Event::TurnedUp { seat, space, crew } if (seat, space) == (of, at) => sum + crew,
            _ => sum,
        })
    }
}

/// The space where `event` happens, if it has one.
pub(crate) fn touched_space(event: &Event) -> Option<Space> {
    Some(match *event {
        Event::WoodGrew(space)
        | Event::TurnedUp { space, .. }
        | Event::ForestTied { space, .. }
        | Event::WoodTaken { space, .. }
        | Event::Carved { space, .. }
        | Event::Struck { target: Target::Workers(_, space), .. } => space,
        Event::Placed { worker, .. }
        | Event::Lost { worker, .. }
        | Event::Returned { worker, .. } => worker.space,
        Event::Struck { target: Target::EmptyField | Target::Farmer(..), .. } => Space::FIELD,
        Event::Struck { target: Target::Boat(_), .. } | Event::BoatBuilt { .. } => Space::BOAT,
        _ => return None,
    })
}

/// Every space where one of `events` happens.
pub fn changed_spaces<'a>(events: impl Iterator<Item = &'a Event>) -> Spaces {
    events.fold(Spaces::NONE, |spaces, event| match event {
        Event::Swapped { workers: [one, other], .. } => spaces | one.space | other.space,
        _ => touched_space(event).map_or(spaces, |space| spaces | space),
    })
}
