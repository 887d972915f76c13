//! What a seat did in a game, in counts.

use cairn_arena::Played;
use cairn_bots::{Leaning, Mannered};
use cairn_core::{Game, Next, Seat};
use cairn_glen_more::{Event, GlenMore, Kind};
use cairn_moai::{Moai, Move, Zone};

use super::moves_of;

pub trait Habits: Mannered {
    /// The names of the [vitals](Self::vitals).
    const VITALS: &str;

    /// The counts that tell whether a seat took part in the game.
    fn vitals(played: &Played<Self>, seat: Seat) -> Vec<f64>;

    fn habit_name(leaning: Leaning) -> &'static str;

    fn habit(leaning: Leaning, played: &Played<Self>, seat: Seat) -> usize;
}

impl Habits for GlenMore {
    const VITALS: &str = "points, points at the scorings, tiles, discards";

    fn vitals(played: &Played<Self>, seat: Seat) -> Vec<f64> {
        let (mut scored, mut discards) = (0.0, 0.0);
        for (mut position, mv) in moves_of(played) {
            let is_discard = matches!(mv, cairn_glen_more::Move::Discard(_));
            discards += f64::from(is_discard && position.next() == Next::Seat(seat));
            for event in position.play(mv).into_iter().flatten() {
                if let Event::Scored(scoring) = event {
                    scored += f64::from(scoring.total(seat));
                }
            }
        }
        let tiles = played.end.clan(seat).plots.len();
        vec![played.end.points(seat).into(), scored, tiles as f64, discards]
    }

    fn habit_name(leaning: Leaning) -> &'static str {
        match leaning {
            Leaning::Herds => "herds and butchers",
            Leaning::Clan => "chieftains",
            Leaning::Whisky => "barrels",
            Leaning::Fairs => "fairs",
            Leaning::Places => "special places",
            _ => "tiles",
        }
    }

    fn habit(leaning: Leaning, played: &Played<Self>, seat: Seat) -> usize {
        use Kind::*;
        let (clan, territory) = (played.end.clan(seat), played.end.territory(seat));
        let tiles = |kinds: &[Kind]| {
            let plots = territory.plots().iter();
            plots.filter(|&plot| kinds.contains(&territory.tile(plot).kind())).count()
        };
        match leaning {
            Leaning::Herds => tiles(&[Meadow, Pasture, SheepButcher, CattleButcher, MixedButcher]),
            Leaning::Clan => clan.chieftains.into(),
            Leaning::Whisky => clan.barrels.into(),
            Leaning::Fairs => tiles(&[SmallFair, MiddleFair, LargeFair]),
            Leaning::Places => clan.cards.count().into(),
            _ => clan.plots.len(),
        }
    }
}

impl Habits for Moai {
    const VITALS: &str = "points, statues carved, workers lost, workers at the end";

    fn vitals(played: &Played<Self>, seat: Seat) -> Vec<f64> {
        let carved = count_moves(played, seat, |_, mv| matches!(mv, Move::Carve(_)).into());
        let lost = count_moves(played, seat, |_, mv| matches!(mv, Move::Lose(_)).into());
        let living = played.end.position().clan(seat).living();
        vec![played.end.points(seat).into(), carved as f64, lost as f64, living.into()]
    }

    fn habit_name(leaning: Leaning) -> &'static str {
        match leaning {
            Leaning::Food => "farmers and fishers placed",
            Leaning::Wood => "workers placed on wood",
            Leaning::Statues => "workers placed at the volcano",
            Leaning::Bids => "cards bid",
            Leaning::Raids => "raids",
            _ => "workers of strength 1 placed on wood",
        }
    }

    fn habit(leaning: Leaning, played: &Played<Self>, seat: Seat) -> usize {
        count_moves(played, seat, |before, mv| {
            let has_wood = |space| before.position().island().wood.has(space);
            match (leaning, mv) {
                (Leaning::Food, Move::Place(_, space)) => {
                    matches!(space.zone(), Zone::Fields | Zone::Boats).into()
                }
                (Leaning::Wood, Move::Place(_, space)) => has_wood(space).into(),
                (Leaning::Statues, Move::Place(_, space)) => (space.zone() == Zone::Volcano).into(),
                (Leaning::Bids, Move::Bid(cards)) => cards.count().into(),
                (Leaning::Raids, Move::Raid(..)) => 1,
                (Leaning::Bluffs, Move::Place(strength, space)) => {
                    (strength.get() == 1 && has_wood(space)).into()
                }
                _ => 0,
            }
        })
    }
}

fn count_moves(played: &Played<Moai>, seat: Seat, count: impl Fn(&Moai, Move) -> usize) -> usize {
    let own = moves_of(played).filter(|(before, _)| before.next() == Next::Seat(seat));
    own.map(|(before, mv)| count(&before, mv)).sum()
}
