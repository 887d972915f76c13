//! A game's twelve stops, as the journal tells of them, and the step to take next.

use cairn_core::Rung;
use cairn_games::GameId;
use cairn_journal::{GameResult, Journal, Who};
use cairn_journey::Challenge;
use cairn_sitting::Unrated;

const STARS_A_CHALLENGE: u8 = 3;
/// After so many rated games, the rating has a say in where the next step is.
const PLACED_AFTER: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Road {
    /// The weakest rival's first.
    pub stops: Vec<Stop>,
    pub next: Step,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub rival: Rung,
    pub beaten: Beaten,
    /// Each with its best stars, once a try has ended.
    pub challenges: Vec<(&'static Challenge, Option<u8>)>,
}

/// Whether the person has finished ahead of a rival. A challenge does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Beaten {
    NotYet,
    /// Only in games that were assisted, or in which a simpler player stood in.
    WithHelp,
    Fairly,
}

/// A challenge, or else a game against the rival.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub rival: Rung,
    pub challenge: Option<&'static Challenge>,
}

impl Road {
    pub fn of(journal: &Journal, game: GameId) -> Self {
        let stop = |rival: Rung| {
            let here = Challenge::all(game).iter().filter(|it| it.rival() == rival);
            let challenges = here.map(|it| (it, journal.stars(it.id))).collect();
            Stop { rival, beaten: Beaten::NotYet, challenges }
        };
        let mut stops: Vec<Stop> = Rung::all().map(stop).collect();
        for (_, result) in journal.standing_results(game) {
            for (rival, how) in Beaten::in_game(result) {
                let beaten = &mut stops[rival.index()].beaten;
                *beaten = how.max(*beaten);
            }
        }
        let is_mastered = |stop: &Stop| {
            stop.beaten == Beaten::Fairly
                || stop.challenges.iter().any(|(_, stars)| *stars == Some(STARS_A_CHALLENGE))
        };
        let mut start = stops.iter().rposition(is_mastered).unwrap_or(0);
        let career = journal.career(game);
        if career.games.len() >= PLACED_AFTER {
            // A strong player is sent ahead, and one lucky win strands nobody.
            let even = career.offered_rung().index();
            start = start.clamp(even, even + 1);
        }
        Self { next: next_step(&stops, start), stops }
    }

    /// Those earned, and those to be had.
    pub fn stars(&self) -> (usize, usize) {
        let stars = self.stops.iter().map(Stop::stars);
        stars.fold((0, 0), |sum, (earned, of)| (sum.0 + earned, sum.1 + of))
    }

    pub fn rivals_beaten(&self) -> usize {
        self.stops.iter().filter(|stop| stop.beaten != Beaten::NotYet).count()
    }
}

/// Something new from `start` on; then what was left behind; then the challenges that were tried.
/// A challenge that was failed does not hold the way up.
fn next_step(stops: &[Stop], start: usize) -> Step {
    let (behind, ahead) = stops.split_at(start);
    let new = ahead.iter().chain(behind.iter().rev()).find_map(|stop| {
        let challenge = stop.challenges.iter().find(|(_, stars)| stars.is_none()).map(|it| it.0);
        let is_open = challenge.is_some() || stop.beaten == Beaten::NotYet;
        is_open.then_some(Step { rival: stop.rival, challenge })
    });
    new.unwrap_or_else(|| {
        let tried = stops.iter().flat_map(|stop| &stop.challenges);
        let weakest = tried.filter(|it| it.1 < Some(STARS_A_CHALLENGE)).min_by_key(|it| it.1);
        let challenge = weakest.map(|it| it.0);
        Step { rival: challenge.map_or(Rung::EXPERT, Challenge::rival), challenge }
    })
}

impl Stop {
    /// Those earned, and those to be had.
    pub fn stars(&self) -> (usize, usize) {
        let earned = self.challenges.iter().map(|(_, stars)| usize::from(stars.unwrap_or(0)));
        (earned.sum(), self.challenges.len() * usize::from(STARS_A_CHALLENGE))
    }
}

impl Beaten {
    /// How a win in this game would count. A game that came as a record may be anybody's, and a head
    /// start may be of any size.
    pub(crate) fn worth_of(result: &GameResult) -> Self {
        match result.unrated {
            Some(Unrated::Elsewhere | Unrated::OwnRules) => Self::NotYet,
            Some(Unrated::StandIn) => Self::WithHelp,
            _ if result.assisted => Self::WithHelp,
            _ => Self::Fairly,
        }
    }

    /// The rivals that the person finished ahead of.
    fn in_game(result: &GameResult) -> impl Iterator<Item = (Rung, Self)> {
        let own = result.own();
        result.seats.iter().filter_map(move |seat| match seat.who {
            Who::Rung { number, .. } if own?.place < seat.place => {
                Some((Rung::new(number)?, Self::worth_of(result)))
            }
            _ => None,
        })
    }

    /// The strongest rival that `result` is the first to beat, or the first to beat fairly.
    pub fn first_in(journal: &Journal, result: &GameResult) -> Option<(Rung, Self)> {
        let results = journal.standing_results(result.game);
        let earlier = &results[..results.iter().position(|(_, it)| it.of == result.of)?];
        let is_new = |&(rival, how): &(Rung, Self)| {
            let mut before = earlier.iter().flat_map(|(_, it)| Self::in_game(it));
            how != Self::NotYet && !before.any(|it| it.0 == rival && it.1 >= how)
        };
        Self::in_game(result).filter(is_new).max()
    }
}
