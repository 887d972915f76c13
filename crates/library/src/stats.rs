//! Statistics of finished games, from the side of the people at this device.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use cairn_core::{Bot, Seat};
use cairn_games::GameId;

use crate::{LocalSummary, State, Summary};

const BEST_SCORES: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct GameStats {
    pub game: GameId,
    pub total: Results,
    /// By the number of players, ascending.
    pub by_players: Vec<(usize, Results)>,
    /// By the strongest computer player at the table, ascending. `None` is people only.
    pub by_level: Vec<(Option<Bot>, Results)>,
    /// The highest first.
    pub best: Vec<BestScore>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub played: usize,
    /// Games with a rival who is not at this device. In the others, someone here always wins.
    pub contested: usize,
    /// Of the contested games; a shared win counts.
    pub won: usize,
    pub assisted: usize,
    /// Of the games won.
    pub won_assisted: usize,
    points: i64,
}

/// The best of this device's seats in one game.
#[derive(Clone, Debug, PartialEq)]
pub struct BestScore {
    pub points: i32,
    pub seat: Seat,
    pub game: Summary,
}

/// For each game that a person here has finished.
pub fn statistics(games: impl IntoIterator<Item = Summary>) -> Vec<GameStats> {
    local_statistics(games.into_iter().map(LocalSummary::from))
}

/// Of the variants of one game, only the first among `games` that was played here counts.
#[doc(hidden)]
pub fn local_statistics(games: impl IntoIterator<Item = LocalSummary>) -> Vec<GameStats> {
    let mut all: Vec<GameStats> = GameId::ALL.map(GameStats::new).into();
    let mut counted = BTreeSet::new();
    for game in games {
        let (ours, game) = (game.played_seats(), game.summary);
        let seed = game.header.seed.map(|seed| seed.0);
        let identity = game.header.id.map(|id| (game.game, id, seed));
        if identity.is_none_or(|identity| !counted.contains(&identity))
            && let Some(stats) = all.iter_mut().find(|stats| stats.game == game.game)
            && stats.count(game, &ours).is_some()
        {
            counted.extend(identity);
        }
    }
    all.retain(|stats| stats.total.played > 0);
    all
}

impl GameStats {
    fn new(game: GameId) -> Self {
        let (by_players, by_level, best) = Default::default();
        Self { game, total: Results::default(), by_players, by_level, best }
    }

    fn count(&mut self, game: Summary, ours: &[Seat]) -> Option<()> {
        let State::Over { points, winners } = &game.state else { return None };
        let scores = ours.iter().filter_map(|&seat| Some((*points.get(seat.index())?, seat)));
        let (points, seat) =
            scores.max_by_key(|&(points, seat)| (points, winners.contains(&seat)))?;

        let players = &game.header.players;
        let contested = ours.len() < players.len();
        let won = contested && ours.iter().any(|seat| winners.contains(seat));
        let level = players.iter().filter_map(|player| player.kind.bot()).max();
        let rows = [row(&mut self.by_players, players.len()), row(&mut self.by_level, level)];
        for results in rows.into_iter().chain([&mut self.total]) {
            results.played += 1;
            results.contested += usize::from(contested);
            results.won += usize::from(won);
            results.assisted += usize::from(game.notes.assisted);
            results.won_assisted += usize::from(won && game.notes.assisted);
            results.points += i64::from(points);
        }

        let rank = |best: &BestScore| (Reverse(best.points), best.game.updated);
        let score = BestScore { points, seat, game };
        self.best.insert(self.best.partition_point(|best| rank(best) <= rank(&score)), score);
        self.best.truncate(BEST_SCORES);
        Some(())
    }
}

impl Results {
    /// Of the best of this device's seats, rounded.
    pub fn mean_points(&self) -> i64 {
        (self.points as f64 / self.played.max(1) as f64).round() as i64
    }
}

fn row<K: Ord + Copy>(rows: &mut Vec<(K, Results)>, key: K) -> &mut Results {
    let place = rows.binary_search_by_key(&key, |&(key, _)| key).unwrap_or_else(|place| {
        rows.insert(place, (key, Results::default()));
        place
    });
    &mut rows[place].1
}
