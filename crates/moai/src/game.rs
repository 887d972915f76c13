use cairn_core::{Bot, Game, Gift, Message, Next, Options, PlayerCount, Random, Seat, Seed};

use crate::memory::Memory;
use crate::{
    Event, Move, Phase, Position, Refusal, Rules, Space, Spaces, Standing, Step, Strength, View,
};

/// A game of Moai: its position, and what the players can remember of the way there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moai {
    position: Position,
    memory: Memory,
}

impl Moai {
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// For playing on fast in a sampled world. The memory does not follow, so this game's views
    /// mean nothing afterwards.
    pub fn position_for_playout(&mut self) -> &mut Position {
        &mut self.position
    }
}

impl Game for Moai {
    const NAME: &'static str = "moai";
    const OPTIONS: &'static [&'static str] = crate::numbers::OPTIONS;
    const GIFTS: &'static [Gift] = crate::rules::GIFTS;
    const HAS_SECRETS: bool = true;
    const BASELINES: &'static [Bot] = &[Bot::Random, Bot::Greedy];

    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;
    type Standing = Standing;

    fn new(players: PlayerCount, options: Options) -> Self {
        let position = Position::new(players, options.into());
        Self { position, memory: Memory::new(&position) }
    }

    fn check_options(players: PlayerCount, options: Options) -> Result<(), Message> {
        Rules::check(players, options)
    }

    fn read_changes(options: Options, lines: &[&str]) -> Result<Options, (usize, Message)> {
        crate::numbers::read_changes(options, lines)
    }

    fn write_changes(options: Options) -> Vec<String> {
        Rules::from(options).numbers.change_lines()
    }

    fn players(&self) -> PlayerCount {
        self.position.island.players
    }

    fn next(&self) -> Next {
        self.position.next()
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.position.legal_moves()
    }

    fn play(&mut self, mv: Move) -> Result<Vec<Event>, Refusal> {
        self.position.check(mv)?;
        let mut events = Vec::new();
        self.position.apply(mv, &mut events);
        self.memory.observe(&events, &self.position);
        Ok(events)
    }

    fn chance_move(&self, seed: Seed) -> Option<Move> {
        self.position.seeded_chance_move(seed)
    }

    fn ends_turn(mv: Move) -> bool {
        mv == Move::End
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View::new(&self.position, &self.memory, viewer)
    }

    fn event_seen_by(event: &Event, viewer: Option<Seat>) -> Event {
        event.seen_by(viewer)
    }

    fn sample(view: &View, random: &mut Random) -> Self {
        Self { position: view.sample_position(random), memory: view.memory() }
    }

    fn points(&self, seat: Seat) -> i32 {
        self.position.score(seat).total().into()
    }

    fn standing(&self, seat: Seat) -> Standing {
        self.position.standing(seat)
    }

    fn rank(&self, seat: Seat) -> (i32, i32) {
        let (points, tallest) = self.position.score(seat).rank();
        (points.into(), tallest.map_or(-1, i32::from))
    }

    fn resign(&mut self, seat: Seat) {
        self.position.island.resigned[seat] = true;
        if self.is_conceded() {
            // A sealed bid is never shown.
            if matches!(self.position.island.phase, Phase::Bid { .. }) {
                Seat::ALL.into_iter().for_each(|seat| self.position.clans[seat].bid = None);
            }
            self.position.island.phase = Phase::Over;
        }
    }

    fn has_resigned(&self, seat: Seat) -> bool {
        self.position.island.resigned[seat]
    }

    fn progress(&self) -> u8 {
        let island = &self.position.island;
        if island.phase == Phase::Over {
            return 100;
        }
        let rounds = island.most_rounds();
        let steps = Step::ALL.len();
        let step = island.phase.step().map_or(0, |step| step as usize);
        let done = usize::from(island.round.saturating_sub(1)) * steps + step;
        (100 * done / (rounds * steps)).min(99) as u8
    }

    /// The placements, and the pass of a player who has placed all and wants no swap.
    fn queueable_moves(&self) -> Vec<Move> {
        let rules = &self.position.island.rules;
        let spaces = Spaces::ALL.filter(|&space: &Space| rules.spaces(space.zone()).has(space));
        let placements = |strength| spaces.clone().map(move |space| Move::Place(strength, space));
        Strength::ALL.into_iter().flat_map(placements).chain([Move::Pass]).collect()
    }

    fn keeps_queue(&self, _seat: Seat) -> bool {
        matches!(self.position.island.phase, Phase::Place { .. })
    }
}
