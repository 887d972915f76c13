use cairn_core::Seat;
use cairn_glen_more::{Area, Event, Gain, GlenMore, Item, Kind, Payment, Phase, Source};

use crate::tally::Turn;
use crate::{Judged, Measure, Tally};

impl Judged for GlenMore {
    fn outlook(game: &Self, seat: Seat) -> (i16, i16) {
        let clan = game.clan(seat);
        let points = match game.phase() {
            Phase::Over => clan.points,
            _ => game.reckoning_now(seat).total() + i16::from(game.scoring_now().total(seat)),
        };
        (points, clan.cubes.total().into())
    }

    fn standing_in(game: &Self, seat: Seat, rivals: &[Seat], measure: Measure) -> i16 {
        let lead = |count: &dyn Fn(Seat) -> i16| {
            count(seat) - rivals.iter().map(|&rival| count(rival)).max().unwrap_or(0)
        };
        let lead_in = |area: Area| lead(&|seat| area.count(game.clan(seat)) as i16);
        let tiles = |seat| game.clan(seat).plots.len() as i16;
        match measure {
            Measure::Tiles => tiles(seat),
            Measure::FewerTiles => -lead(&tiles),
            Measure::MoreTiles => lead(&tiles),
            Measure::Barrels => game.clan(seat).barrels as i16,
            Measure::BarrelLead => lead_in(Area::Barrels),
            Measure::ChieftainLead => lead_in(Area::Chieftains),
            Measure::CardLead => lead_in(Area::Cards),
            Measure::AreasLed => Area::ALL.map(|area| i16::from(lead_in(area) > 0)).iter().sum(),
            Measure::Coins => game.clan(seat).coins.into(),
            Measure::Members => game.territory(seat).member_count().into(),
            Measure::CardPoints => {
                let reckoning = game.reckoning_now(seat);
                reckoning.duart_castle + reckoning.iona_abbey + reckoning.loch_morar
            }
            _ => 0,
        }
    }

    fn count(event: &Event, own: Seat, tally: &mut Tally) {
        match *event {
            Event::Took { seat, tile, payment, .. } if seat == own => {
                tally.turn.is_by_oich = tile.kind() == Kind::LochOich;
                count_bought(&payment, tally);
            }
            Event::NessUsed(seat) if seat == own => tally.turn.is_by_ness = true,
            Event::Used { seat, tile, payment, gain, .. } if seat == own => {
                count_bought(&payment, tally);
                let points = if let Gain::Points(points) = gain { points.into() } else { 0 };
                count_activation(tile.kind(), points, tally);
            }
            Event::Ended(_) => tally.turn = Turn::default(),
            _ => {}
        }
    }
}

fn count_bought(payment: &Payment, tally: &mut Tally) {
    for item in payment.items() {
        tally.add(Measure::Bought, matches!(item, Item::Cube(_, Source::Market)));
    }
}

fn count_activation(kind: Kind, points: i16, tally: &mut Tally) {
    match kind {
        Kind::SmallFair | Kind::MiddleFair | Kind::LargeFair => {
            tally.add(Measure::FairPoints, points);
        }
        Kind::SheepButcher | Kind::CattleButcher | Kind::MixedButcher => {
            tally.add(Measure::ButcherPoints, points);
        }
        Kind::Tavern | Kind::LargeTavern => tally.add(Measure::TavernPoints, points),
        _ => {}
    }
    if std::mem::take(&mut tally.turn.is_by_ness) {
        tally.add(Measure::NessPoints, points);
    }
    tally.turn.points += points;
    tally.turn.activations += i16::from(!tally.turn.is_by_oich);
    tally.raise(Measure::BestTrade, points);
    tally.raise(Measure::BestTurn, tally.turn.points);
    tally.raise(Measure::BusiestTurn, tally.turn.activations);
}
