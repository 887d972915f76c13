//! A person's Glicko-2 rating. It is worked out from the library's games, and stored nowhere.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use cairn_core::Seat;
use cairn_games::GameId;
use cairn_library::{Key, LocalSummary};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::Rung;

/// Wider than Glicko's 350, so that a strong newcomer climbs in a handful of games.
const FIRST_DEVIATION: f64 = 500.0;
/// Higher than Glicko's 0.06, since someone who is learning a game changes fast.
const VOLATILITY: f64 = 0.35;
/// About how well the rungs' ratings are measured.
const RUNG_DEVIATION: f64 = 40.0;
/// A run of losses leaves no deeper hole to climb from.
const FLOOR: f64 = 300.0;
/// A rating is provisional while its deviation is above this.
const SETTLED_DEVIATION: i32 = 170;

/// The rated games of one game, and the rating that they give.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Career {
    pub game: GameId,
    /// The earliest first.
    pub games: Vec<RatedGame>,
    pub rating: i32,
    /// The true rating is likely within twice this.
    pub deviation: i32,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RatedGame {
    pub key: Key,
    pub before: i32,
    pub after: i32,
}

impl Career {
    /// A game is rated if it is finished and unassisted, one person played it at this device, and
    /// a rung took part. Of its variants, the first to be finished counts.
    pub fn of(game: GameId, saves: impl IntoIterator<Item = LocalSummary>) -> Self {
        let mut saves: Vec<_> =
            saves.into_iter().filter(|save| save.summary.game == game).collect();
        saves.sort_by_cached_key(|save| (save.summary.updated, save.summary.key.clone()));
        let rating = Rung::LOWEST.rating(game).into();
        let mut now = Glicko2Rating { rating, deviation: FIRST_DEVIATION, volatility: VOLATILITY };
        let (mut games, mut counted) = (Vec::new(), BTreeSet::new());
        for save in saves {
            let (results, header) = (results(&save), &save.summary.header);
            let identity = header.id.map(|id| (id, header.seed.map(|seed| seed.0)));
            if !results.is_empty() && identity.is_none_or(|identity| counted.insert(identity)) {
                let before = whole(now.rating);
                now = rated(&now, &results, game);
                games.push(RatedGame { key: save.summary.key, before, after: whole(now.rating) });
            }
        }
        Self { game, games, rating: whole(now.rating), deviation: whole(now.deviation) }
    }

    pub fn even_rung(&self) -> Rung {
        Rung::even_with(self.rating, self.game)
    }

    pub fn is_provisional(&self) -> bool {
        self.deviation > SETTLED_DEVIATION
    }

    /// The rating before the first game, and after each.
    pub fn history(&self) -> Vec<i32> {
        self.games.iter().map(|game| game.before).chain([self.rating]).collect()
    }
}

/// How the person's place compares with each rung's. Empty unless the game is rated.
fn results(save: &LocalSummary) -> Vec<(Rung, Ordering)> {
    let summary = &save.summary;
    let ([own], false) = (&save.played_seats()[..], summary.notes.assisted) else {
        return Vec::new();
    };
    let place = |seat| summary.state.result_of(seat).map(|(_, place)| place);
    let result = |(seat, player)| Some((Rung::of(player)?, place(seat)?.cmp(&place(*own)?)));
    Seat::ALL.into_iter().zip(&summary.header.players).filter_map(result).collect()
}

/// Each game is a rating period of its own.
fn rated(before: &Glicko2Rating, results: &[(Rung, Ordering)], game: GameId) -> Glicko2Rating {
    let result = |&(rung, result): &(Rung, Ordering)| {
        let rating = rung.rating(game).into();
        let outcome = match result {
            Ordering::Greater => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Less => Outcomes::LOSS,
        };
        (Glicko2Rating { rating, deviation: RUNG_DEVIATION, ..*before }, outcome)
    };
    let results: Vec<_> = results.iter().map(result).collect();
    let after = glicko2_rating_period(before, &results, &Glicko2Config::new());
    Glicko2Rating { rating: after.rating.max(FLOOR), ..after }
}

fn whole(number: f64) -> i32 {
    number.round() as i32
}
