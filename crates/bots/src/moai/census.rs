//! What games of Moai are like, added up: for the lab's study of balance, and for "Try this set".

use std::ops::Add;

use cairn_core::{Bot, BySeat, Game, Header, MAX_SEATS, Name, Next, Options, Player, Random};
use cairn_core::{Record, Replayed, Seat, Seed};
use cairn_moai::{Moai, Move, Phase, Score};
use serde::{Deserialize, Serialize};

use crate::{Limit, think};

/// What a [`Census`] counts, over all its games and all their clans.
#[derive(Clone, Copy)]
pub enum Count {
    Games,
    Rounds,
    Moves,
    Statues,
    StatuePoints,
    WorkerPoints,
    WoodPoints,
    /// The winner's lead over the second.
    Margin,
    /// Clans that had no living worker at some time.
    DiedOut,
    Starved,
    Bids,
    BidsOfCards,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Census {
    /// By seat. A shared win is split.
    pub wins: [f32; MAX_SEATS],
    pub counts: [u32; Count::BidsOfCards as usize + 1],
}

impl Census {
    /// Of one finished game.
    pub fn of(record: &Record<Moai>) -> Self {
        let (game, mut census) = (record.position(), Self::default());
        let (end, winners) = (game.position(), game.winners());
        winners.iter().for_each(|seat| census.wins[seat.index()] = 1.0 / winners.len() as f32);
        let mut add = |count: Count, more: usize| census.counts[count as usize] += more as u32;
        let sum =
            |part: fn(Score) -> u16| end.seats().map(|at| usize::from(part(end.score(at)))).sum();
        let mut points: Vec<u16> = end.seats().map(|seat| end.score(seat).total()).collect();
        points.sort_unstable_by(|one, other| other.cmp(one));
        add(Count::Games, 1);
        add(Count::Rounds, end.island().round.into());
        add(Count::Moves, record.moves().len());
        add(Count::StatuePoints, sum(|score| score.standing + score.fallen));
        add(Count::WorkerPoints, sum(|score| score.workers));
        add(Count::WoodPoints, sum(|score| score.wood));
        add(Count::Margin, (points[0] - points[1]).into());
        let mut died_out = BySeat::<bool>::default();
        for Replayed { before, mv, after, .. } in record.replay() {
            match (mv, before.position().island().phase) {
                (Move::Carve(_), _) => add(Count::Statues, 1),
                (Move::Lose(_), Phase::Feed { .. }) => add(Count::Starved, 1),
                (Move::Bid(cards), _) => {
                    add(Count::Bids, 1);
                    add(Count::BidsOfCards, (cards.total() > 0).into());
                }
                _ => {}
            }
            let position = after.position();
            position.seats().for_each(|seat| died_out[seat] |= position.clan(seat).living() == 0);
        }
        add(Count::DiedOut, Seat::ALL.into_iter().filter(|&seat| died_out[seat]).count());
        census
    }

    pub fn games(&self) -> u32 {
        self.counts[Count::Games as usize]
    }

    /// In one game.
    pub fn mean(&self, count: Count) -> f32 {
        self.counts[count as usize] as f32 / self.games().max(1) as f32
    }

    pub fn win_share(&self, seat: Seat) -> f32 {
        self.wins[seat.index()] / self.games().max(1) as f32
    }
}

impl Add for Census {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: std::array::from_fn(|seat| self.wins[seat] + other.wins[seat]),
            counts: std::array::from_fn(|count| self.counts[count] + other.counts[count]),
        }
    }
}

/// Some games of one computer player against itself, as the page asks a worker for them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Survey {
    /// Moai's name. Every question tells a worker which game's weights it needs.
    pub game: String,
    /// [Packed](Options::packed).
    pub options: String,
    pub players: usize,
    /// The first game's deal. Each further one has the next.
    pub deal: u32,
    pub games: u32,
}

impl Survey {
    /// Sound, and quick enough for hundreds of games on a phone.
    pub const PLAYER: Bot = Bot::Medium;

    /// `None` if it asks for what is no game.
    pub fn run(&self) -> Option<Census> {
        let (options, players) = (Options::unpacked::<Moai>(&self.options)?, self.players);
        let header = Header {
            players: vec![Player::person(Name::default()); players],
            options,
            ..Header::default()
        };
        let start = Record::<Moai>::new(header).ok()?;
        let mut deals = (self.deal..).take(self.games as usize).map(u64::from);
        deals.try_fold(Census::default(), |sum, deal| {
            Some(sum + Census::of(&play_out(start.clone(), deal)?))
        })
    }
}

fn play_out(mut record: Record<Moai>, deal: u64) -> Option<Record<Moai>> {
    let mut random = Random::new(deal);
    loop {
        let game = record.position();
        let mv = match game.next() {
            Next::Over => return Some(record),
            Next::Chance => game.chance_move(Seed(deal))?,
            Next::Seat(seat) => {
                *think::<Moai>(&game.view(Some(seat)), Survey::PLAYER, Limit::Work, &mut random)
                    .first()?
            }
        };
        record.play(mv).ok()?;
    }
}
