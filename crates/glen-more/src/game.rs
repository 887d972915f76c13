use cairn_core::{Game, Gift, Next, Options, PlayerCount, Random, Seat, Seed};

use crate::{Chain, DIE_FACES, Event, GlenMore, Move, Phase, Place, Refusal, Tile};

/// The stacks are purposes 0 to 3 of a seed.
const DIE_PURPOSE: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Standing {
    pub points: i16,
    pub coins: u8,
    pub barrels: u16,
    pub chieftains: u8,
    pub cubes: u8,
    pub tiles: usize,
}

impl GlenMore {
    /// The option that adds the die to a game of four or five.
    pub const DIE: &'static str = "die";
    /// The option that has the app hide rivals' points. It changes no rule.
    pub const HIDDEN_POINTS: &'static str = "hidden-points";
}

impl Game for GlenMore {
    const NAME: &'static str = "glen-more";
    const OPTIONS: &'static [&'static str] = &[Self::DIE, Self::HIDDEN_POINTS];
    const GIFTS: &'static [Gift] = &[
        Gift { name: Gift::POINTS, most: 200 },
        Gift { name: "coins", most: 50 },
        Gift { name: "barrels", most: 20 },
        Gift { name: "chieftains", most: 20 },
    ];
    const HAS_SECRETS: bool = false;

    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    /// All is open but the order of the stacks, which a position does not hold.
    type View = Self;
    type Standing = Standing;

    fn new(players: PlayerCount, options: Options) -> Self {
        let mut game = Self::set_up(players, players.get() <= 3 || options.has::<Self>(Self::DIE));
        for seat in players.seats() {
            let (clan, extra) =
                (&mut game.clans[seat], |gift| options.head_start::<Self>(seat, gift));
            clan.points += i16::from(extra(Gift::POINTS));
            clan.coins += extra("coins");
            clan.barrels += u16::from(extra("barrels"));
            clan.chieftains += extra("chieftains");
        }
        game
    }

    #[inline]
    fn players(&self) -> PlayerCount {
        self.players
    }

    #[inline]
    fn next(&self) -> Next {
        match self.phase {
            Phase::Draw | Phase::Roll => Next::Chance,
            Phase::Over => Next::Over,
            _ => Next::Seat(self.mover()),
        }
    }

    fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_action(&mut |action| moves.push(self.notate(action)));
        moves.sort_unstable();
        moves
    }

    fn play(&mut self, mv: Move) -> Result<Vec<Event>, Refusal> {
        let action = self.check(mv)?;
        let mut events = Vec::new();
        self.apply(action, &mut |event| events.push(event));
        Ok(events)
    }

    fn chance_move(&self, seed: Seed) -> Option<Move> {
        match self.phase {
            Phase::Draw => self.stacks.seeded(seed).map(Move::Draw),
            Phase::Roll => {
                let mut random = seed.stream(DIE_PURPOSE, self.rolls.into());
                random.choose(&DIE_FACES).copied().map(Move::Roll)
            }
            _ => None,
        }
    }

    fn ends_turn(mv: Move) -> bool {
        mv == Move::End
    }

    fn view(&self, _viewer: Option<Seat>) -> Self {
        *self
    }

    fn event_seen_by(event: &Event, _viewer: Option<Seat>) -> Event {
        *event
    }

    fn sample(view: &Self, _random: &mut Random) -> Self {
        let mut world = *view;
        world.resigned[view.mover()] &= view.next().seat().is_none();
        world
    }

    #[inline]
    fn points(&self, seat: Seat) -> i32 {
        self.clans[seat].points.into()
    }

    fn standing(&self, seat: Seat) -> Standing {
        let clan = &self.clans[seat];
        Standing {
            points: clan.points,
            coins: clan.coins,
            barrels: clan.barrels,
            chieftains: clan.chieftains,
            cubes: clan.cubes.total(),
            tiles: clan.plots.len(),
        }
    }

    #[inline]
    fn rank(&self, seat: Seat) -> (i32, i32) {
        (self.points(seat), self.clans[seat].cubes.total().into())
    }

    fn resign(&mut self, seat: Seat) {
        self.resigned[seat] = true;
        if self.is_conceded() {
            self.phase = Phase::Over;
        }
    }

    #[inline]
    fn has_resigned(&self, seat: Seat) -> bool {
        self.resigned[seat]
    }

    fn progress(&self) -> u8 {
        let figures = self.players.get() + usize::from(self.chain.position(Place::Die).is_some());
        let after_set_up = Tile::COUNT - (Chain::LENGTH - figures);
        let drawn = after_set_up.saturating_sub(self.stacks.count().into());
        (100 * drawn / after_set_up) as u8
    }
}
