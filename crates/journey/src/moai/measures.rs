use cairn_core::Seat;
use cairn_moai::{Cause, Claim, Event, Moai, Target, View};

use crate::{Judged, Measure, Tally};

impl Judged for Moai {
    fn outlook(view: &View, seat: Seat) -> (i16, i16) {
        let (points, tallest) = view.clan(seat).score().rank();
        (points as i16, tallest.map_or(-1, i16::from))
    }

    fn standing_in(view: &View, seat: Seat, _: &[Seat], measure: Measure) -> i16 {
        let clan = view.clan(seat);
        match measure {
            Measure::Statues => clan.holdings.standing.heights().count() as i16,
            Measure::Tallest => clan.holdings.standing.tallest().unwrap_or(0).into(),
            Measure::Workers => clan.living().into(),
            Measure::Boats => clan.holdings.boats.into(),
            _ => 0,
        }
    }

    fn count(event: &Event, own: Seat, tally: &mut Tally) {
        let (seat, measure, amount) = match *event {
            Event::Lost { seat, cause: Cause::Hunger, .. } => (seat, Measure::Starved, 1),
            Event::WoodTaken { seat, claim, .. } => {
                tally.add(Measure::FightsWon, seat == own && claim != Claim::Alone);
                (seat, Measure::WoodTaken, 1)
            }
            Event::Raided { seat, hit: true, .. } => (seat, Measure::Raids, 1),
            // A bid counts as it is made, so that the person sees at once what it has cost.
            Event::BidSealed { seat, cards: Some(cards) } => {
                (seat, Measure::CardsBid, cards.count())
            }
            Event::Born { seat, .. } => (seat, Measure::Births, 1),
            Event::Carved { seat, .. } => (seat, Measure::Carved, 1),
            Event::Struck { seat, target: Target::Statue(..) } => (seat, Measure::Toppled, 1),
            _ => return,
        };
        if seat == own {
            tally.add(measure, amount);
        }
    }
}
