//! "Try this set": which games to ask the workers for, and what they tell.

use cairn_bots::moai::census::{Census, Count, Survey};
use cairn_core::{Game, Message, Options, PlayerCount, Seat, message};
use cairn_moai::{Moai, Numbers};

/// Few enough for the longest game that the limits allow to be answered within a worker's time.
const BATCH: u32 = 4;
/// Chance puts a given seat so many standard deviations from its share once in a hundred trials.
const SURE: f32 = 2.58;
/// An edge of this share of the games would hardly be noticed.
const SMALL: f32 = 0.07;

#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    options: Options,
    pub players: PlayerCount,
    asked: u32,
    pub census: Census,
}

impl Trial {
    pub const GAMES: u32 = 600;
    /// Fewer say nothing worth telling.
    pub const FEWEST: u32 = 20;

    pub fn new(options: Options, players: PlayerCount) -> Self {
        Self { options, players, asked: 0, census: Census::default() }
    }

    /// The next games to play, until all are asked for. The same set always gets the same deals.
    pub fn next_survey(&mut self) -> Option<Survey> {
        let deal = Some(self.asked).filter(|&asked| asked < Self::GAMES)?;
        self.asked += BATCH;
        Some(Survey {
            game: Moai::NAME.to_owned(),
            options: self.options.packed(),
            players: self.players.get(),
            deal,
            games: BATCH,
        })
    }

    /// In percent.
    pub fn wins(&self, seat: Seat) -> u32 {
        percent(self.census.win_share(seat))
    }

    /// Whether the seats are even, as far as the games so far can tell.
    pub fn seats(&self) -> Message {
        let even = 1.0 / self.players.get() as f32;
        let chance = SURE * (even * (1.0 - even) / self.census.games() as f32).sqrt();
        let lead = |seat: &Seat| self.census.win_share(*seat) - even;
        // Of two seats, the one that is ahead is named.
        let oddness = |seat: &Seat| lead(seat).abs() + lead(seat) / 1000.0;
        let odd = self.players.seats().max_by(|one, other| oddness(one).total_cmp(&oddness(other)));
        let (seat, even) = (odd.unwrap_or_default(), percent(even));
        match lead(&seat) {
            lead if lead.abs() <= chance => {
                let sureness = if chance <= SMALL { "sure" } else { "early" };
                message!("trial-even", sureness = sureness, even = even, chance = percent(chance))
            }
            lead => {
                let way = if lead > 0.0 { "ahead" } else { "behind" };
                message!(
                    "trial-uneven",
                    way = way,
                    seat = seat.number(),
                    wins = self.wins(seat),
                    even = even
                )
            }
        }
    }

    pub fn length(&self) -> Message {
        let whole = |count| self.census.mean(count).round() as u32;
        let all = Numbers::of(self.options).map_or(0, |numbers| numbers.statues.heights().count());
        message!(
            "trial-length",
            rounds = whole(Count::Rounds),
            statues = whole(Count::Statues),
            all = all
        )
    }

    pub fn hunger(&self) -> Message {
        let of_a_clan = |count| self.census.mean(count) / self.players.get() as f32;
        let (starved, died_out) = (of_a_clan(Count::Starved), of_a_clan(Count::DiedOut));
        let verdict = match percent(died_out) {
            0..5 => "rarely",
            5..20 => "sometimes",
            _ => "often",
        };
        message!(
            "trial-hunger",
            verdict = verdict,
            starved = starved.round() as u32,
            died = percent(died_out)
        )
    }
}

fn percent(share: f32) -> u32 {
    (100.0 * share).round() as u32
}
