//! How taps become moves.

use cairn_core::Random;
use cairn_moai::{Card, Cards, Clan, Move, Phase, Refusal, Space, Spaces, Strength, View, Zone};

use crate::{Focus, Tap};

/// What a player has picked towards the next move.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub focus: Option<Focus>,
    /// Narrows the choices to those on one space.
    pub space: Option<Space>,
    pub strength: Option<Strength>,
    pub bid: Cards,
    /// The placements of a queue being drafted.
    pub queue: Option<Vec<Move>>,
}

impl Draft {
    /// What is left of it in the view `now`. A bid or a queue outlasts the rivals' moves, but a
    /// queue ends before a placement that they have made impossible.
    #[must_use]
    pub fn carried(&self, made_in: &View, now: &View) -> Self {
        if made_in == now {
            return self.clone();
        }
        let moment = |view: &View| {
            let island = view.island();
            (view.viewer(), view.own().copied(), island.round, island.phase.name())
        };
        if moment(made_in) != moment(now) {
            return Self::default();
        }
        let in_reserve = |view: &View| view.own().map_or(0, |own| usize::from(own.reserve.count()));
        let possible = |queue: &Vec<Move>| {
            queue[..in_reserve(now) - in_reserve(&now.after_placing(queue))].to_vec()
        };
        Self { focus: None, space: None, queue: self.queue.as_ref().map(possible), ..*self }
    }
}

/// What a tap comes to.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Drafted(Draft),
    Play(Move),
    Queue(Vec<Move>),
    Refused(Refusal),
    /// The tap chose nothing: the player wants to know about what they tapped.
    Inquiry,
}

/// The viewer's move in the making: what can be tapped, and what each tap does.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// With the placements of a drafted queue made.
    pub view: View,
    pub draft: Draft,
    own: Clan,
    legal: Vec<Move>,
}

impl Decision {
    /// None unless the viewer is to move.
    pub fn new(view: &View, draft: Draft) -> Option<Self> {
        let view = view.after_placing(draft.queue.as_deref().unwrap_or_default());
        let own = *view.own().filter(|_| view.is_to_move())?;
        // A hand has too many bids to list, and any of them will do.
        let is_bid = matches!(view.island().phase, Phase::Bid { .. });
        let legal = if is_bid { vec![Move::Bid(draft.bid)] } else { view.legal_moves() };
        Some(Self { view, draft, own, legal })
    }

    /// What the viewer can prepare while a rival is to move: a bid, or a queue of placements.
    pub fn early(view: &View, draft: Draft) -> Option<Self> {
        let (seat, has_reserve) = (view.viewer()?, !view.own()?.reserve.is_empty());
        let view = view.after_placing(draft.queue.as_deref().unwrap_or_default());
        let own = *view.own().filter(|_| !view.is_to_move())?;
        let legal = match view.island().phase {
            Phase::Bid { .. } if !view.has_sealed_bid(seat) => vec![Move::Bid(draft.bid)],
            Phase::Place { .. } if draft.queue.is_some() => {
                // Which spaces are open is no secret, so any position will tell.
                let open = view.sample_position(&mut Random::new(0)).open_spaces(seat);
                let placements = |strength| open.map(move |space| Move::Place(strength, space));
                own.reserve.kinds().flat_map(placements).collect()
            }
            Phase::Place { .. } if has_reserve => Vec::new(),
            _ => return None,
        };
        Some(Self { view, draft, own, legal })
    }

    /// Whether a rival is placing, and the viewer has not begun a queue.
    pub fn is_idle(&self) -> bool {
        self.legal.is_empty() && self.draft.queue.is_none()
    }

    pub fn phase(&self) -> Phase {
        self.view.island().phase
    }

    pub(crate) fn own(&self) -> &Clan {
        &self.own
    }

    /// The worker that a tap on the island places: the one picked, or else the strongest.
    pub fn strength(&self) -> Option<Strength> {
        let reserve = self.own.reserve;
        let picked = self.draft.strength.filter(|&strength| reserve.has(strength));
        let is_placing = matches!(self.phase(), Phase::Place { .. }) && !self.is_idle();
        picked.or(reserve.kinds().last()).filter(|_| is_placing)
    }

    /// The choices that are listed under the prompt, in order.
    pub fn choices(&self) -> Vec<Tap> {
        let Draft { focus, space, .. } = self.draft;
        let mut taps = self.choices_anywhere();
        taps.retain(|tap| space.is_none() || tap.space(focus) == space);
        if space.is_some() || matches!(focus, Some(Focus::Swap(_) | Focus::Raid(_))) {
            taps.push(Tap::Back);
        }
        taps
    }

    /// The spaces where a tap chooses something.
    pub fn spaces(&self) -> Spaces {
        let placements = self.legal.iter().filter_map(|mv| match *mv {
            Move::Place(_, space) => Some(space),
            _ => None,
        });
        let chosen =
            self.choices_anywhere().into_iter().filter_map(|tap| tap.space(self.draft.focus));
        placements.chain(chosen).fold(Spaces::NONE, |spaces, space| spaces | space)
    }

    /// Whether `tap` leads towards a move.
    pub fn offers(&self, tap: Tap) -> bool {
        match (tap, self.phase()) {
            (Tap::Space(space), _) => self.spaces().has(space),
            (Tap::Reserve(strength), _) => {
                self.strength().is_some() && self.own.reserve.has(strength)
            }
            (Tap::Raise(card), Phase::Bid { .. }) => self.draft.bid[card] < self.own.hand[card],
            (Tap::Focus(Focus::Card(id)), Phase::Choose { .. }) => {
                self.view.island().offered().any(|card| card.id == id)
            }
            _ => self.choices().contains(&tap),
        }
    }

    pub fn tap(&self, tap: Tap) -> Outcome {
        let mut draft = self.draft.clone();
        match tap {
            Tap::Space(space) => return self.tap_space(space),
            _ if !self.offers(tap) => return Outcome::Inquiry,
            Tap::Play(mv) => return Outcome::Play(mv),
            Tap::Queue { then_pass } => {
                let mut moves = draft.queue.unwrap_or_default();
                moves.extend(std::iter::repeat_n(Move::Pass, self.passes()).filter(|_| then_pass));
                return Outcome::Queue(moves);
            }
            Tap::Focus(focus) => (draft.focus, draft.space) = (Some(focus), None),
            Tap::Back if draft.space.is_some() => draft.space = None,
            Tap::Back => draft.focus = None,
            Tap::Reserve(strength) => draft.strength = Some(strength),
            Tap::Raise(card) => draft.bid[card] += 1,
            Tap::Lower(card) => draft.bid[card] -= 1,
            Tap::BeginQueue => draft.queue = Some(Vec::new()),
            Tap::ShortenQueue => drop(draft.queue.as_mut().and_then(Vec::pop)),
            Tap::DropQueue => draft.queue = None,
        }
        Outcome::Drafted(draft)
    }

    /// The next tap on the way to `mv`, as a hint shows it. None if `mv` is not legal.
    pub fn towards(&self, mv: Move) -> Option<Tap> {
        let Draft { focus, bid, .. } = self.draft;
        if self.draft.queue.is_some() {
            return Some(Tap::DropQueue);
        }
        self.view.check(mv).ok()?;
        let wanted = match mv {
            Move::Bid(cards) => {
                let lower = (bid - cards).kinds().map(Tap::Lower);
                lower.chain((cards - bid).kinds().map(Tap::Raise)).next().unwrap_or(Tap::Play(mv))
            }
            Move::Place(strength, space) if self.strength() == Some(strength) => Tap::Space(space),
            Move::Place(strength, _) => Tap::Reserve(strength),
            _ => match first_taps(mv) {
                [Some(first), other]
                    if focus != Some(first) && (other.is_none() || focus != other) =>
                {
                    Tap::Focus(first)
                }
                _ => Tap::Play(mv),
            },
        };
        Some(if self.offers(wanted) { wanted } else { Tap::Back })
    }

    fn tap_space(&self, space: Space) -> Outcome {
        let mut draft = self.draft.clone();
        if let Some(strength) = self.strength() {
            let mv = Move::Place(strength, space);
            return match (self.check_placement(mv, space), &mut draft.queue) {
                (Err(refusal), _) => Outcome::Refused(refusal),
                (Ok(()), None) => Outcome::Play(mv),
                (Ok(()), Some(queue)) => {
                    queue.push(mv);
                    Outcome::Drafted(draft)
                }
            };
        }
        let mut there = self.choices_anywhere();
        there.retain(|tap| tap.space(draft.focus) == Some(space));
        match there[..] {
            [] => Outcome::Inquiry,
            [only] => Self { draft: Draft { space: None, ..draft }, ..self.clone() }.tap(only),
            _ => Outcome::Drafted(Draft { space: Some(space), ..draft }),
        }
    }

    fn check_placement(&self, mv: Move, space: Space) -> Result<(), Refusal> {
        match space.zone() {
            _ if self.legal.contains(&mv) => Ok(()),
            _ if self.view.is_to_move() => self.view.check(mv),
            Zone::Boats => Err(Refusal::NoFreeBoat),
            Zone::Fields => Err(Refusal::FieldsFull),
            Zone::Volcano => Err(Refusal::VolcanoTaken(space)),
            Zone::Forest => Err(Refusal::NoSuchSpace(space)),
        }
    }

    fn choices_anywhere(&self) -> Vec<Tap> {
        let Draft { focus, bid, .. } = self.draft;
        if let Some(queue) = &self.draft.queue {
            return self.queue_choices(queue.len());
        }
        if self.is_idle() {
            return vec![Tap::BeginQueue];
        }
        let mut plays: Vec<Tap> =
            Card::ALL.into_iter().filter(|&card| bid.has(card)).map(Tap::Lower).collect();
        let mut beginnings = Vec::new();
        for &mv in self.legal.iter().filter(|mv| !matches!(mv, Move::Place(..))) {
            let firsts = first_taps(mv);
            if firsts[0] == focus || (focus.is_some() && firsts[1] == focus) {
                plays.push(Tap::Play(mv));
            }
            // Epoch cards lie on the table, and are tapped there.
            let listed =
                firsts.into_iter().flatten().filter(|first| !matches!(first, Focus::Card(_)));
            for tap in listed.map(Tap::Focus).filter(|_| focus.is_none()) {
                if !beginnings.contains(&tap) {
                    beginnings.push(tap);
                }
            }
        }
        if matches!(self.phase(), Phase::Place { .. }) && focus.is_none() {
            match usize::from(self.own.reserve.count()) {
                0 if self.passes() > 1 => plays.push(Tap::Queue { then_pass: true }),
                reserve if reserve > 0 && reserve.max(self.passes()) > 1 => {
                    plays.push(Tap::BeginQueue)
                }
                _ => {}
            }
        }
        // Raids are few and easily overlooked after a long list of workers.
        let is_hungry = matches!(self.phase(), Phase::Feed { .. });
        if is_hungry { [beginnings, plays].concat() } else { [plays, beginnings].concat() }
    }

    fn queue_choices(&self, drafted: usize) -> Vec<Tap> {
        let may_pass = self.own.reserve.is_empty() && self.passes() > 0;
        let choices = [
            (Tap::Queue { then_pass: true }, may_pass),
            (Tap::Queue { then_pass: false }, drafted > 0),
            (Tap::ShortenQueue, drafted > 0),
            (Tap::DropQueue, true),
        ];
        choices.into_iter().filter(|(_, is_offered)| *is_offered).map(|(tap, _)| tap).collect()
    }

    /// The turns that the viewer gets after a drafted queue, while rivals are still placing.
    pub(crate) fn passes(&self) -> usize {
        let rivals =
            self.view.island().players.seats().filter(|&seat| Some(seat) != self.view.viewer());
        let longest = rivals.map(|seat| self.view.clan(seat).reserve_size()).max().unwrap_or(0);
        usize::from(longest).saturating_sub(self.draft.queue.as_ref().map_or(0, Vec::len))
    }
}

/// The taps that `mv` can begin with, if it takes two.
fn first_taps(mv: Move) -> [Option<Focus>; 2] {
    match mv {
        Move::Choose(id, _) => [Some(Focus::Card(id)), None],
        Move::Raid(strength, _) => [Some(Focus::Raid(strength)), None],
        Move::Swap(one, other) => [Some(Focus::Swap(one)), Some(Focus::Swap(other))],
        _ => [None, None],
    }
}
