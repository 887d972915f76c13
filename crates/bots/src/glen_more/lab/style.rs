//! How a player plays: what it does in a game, on average.

use std::sync::Mutex;

use cairn_arena::Played;
use cairn_core::{Game, Seat};
use cairn_glen_more::{GlenMore, Item, Move, Source};

const MEASURES: [&str; 8] =
    ["tiles", "size penalty", "barrels", "chieftains", "cards", "sales", "purchases", "discards"];

/// The totals of each player of a match.
pub(super) struct Styles(Mutex<Vec<[usize; MEASURES.len()]>>);

impl Styles {
    pub(super) fn new(players: usize) -> Self {
        Self(Mutex::new(vec![Default::default(); players]))
    }

    pub(super) fn add(&self, played: &Played<GlenMore>) {
        let mut totals = self.0.lock().expect("no game panics");
        for (seat, &place) in played.end.players().seats().zip(&played.seated) {
            let counts = totals[place].iter_mut().zip(measure(played, seat));
            counts.for_each(|(total, count)| *total += count);
        }
    }

    pub(super) fn describe(&self, place: usize, games: u32) -> String {
        let totals = self.0.lock().expect("no game panics")[place];
        let mean = |(total, name)| format!("{:.1} {name}", total as f64 / f64::from(games.max(1)));
        totals.into_iter().zip(MEASURES).map(mean).collect::<Vec<_>>().join(", ")
    }
}

fn measure(played: &Played<GlenMore>, seat: Seat) -> [usize; MEASURES.len()] {
    let (mut sales, mut purchases, mut discards) = (0, 0, 0);
    for (_, turn) in super::turns(played).filter(|(before, _)| before.mover() == seat) {
        for mv in turn {
            match mv {
                Move::Sell(..) => sales += 1,
                Move::Discard(_) => discards += 1,
                Move::Take { payment, .. } | Move::Use(_, payment) => {
                    let is_bought = |item: &&Item| matches!(item, Item::Cube(_, Source::Market));
                    purchases += payment.items().iter().filter(is_bought).count();
                }
                _ => {}
            }
        }
    }
    let (clan, penalty) = (played.end.clan(seat), played.end.reckoning_now(seat).size);
    [
        clan.plots.len(),
        penalty.unsigned_abs().into(),
        clan.barrels.into(),
        clan.chieftains.into(),
        clan.cards.count().into(),
        sales,
        purchases,
        discards,
    ]
}
