//! Glen More's achievements.

use cairn_core::{Game, Seat};
use cairn_glen_more::{Area, Clan, Event, Frame, Gain, GlenMore, Kind};

use super::{Achievement, Tale, Test};

pub(super) const ALL: &[Achievement] = &[
    Achievement {
        id: "distiller",
        picture: "pieces.svg#barrel",
        figure: 8,
        test: Test::GlenMore(|tale, least| least <= tale.clan().barrels.into()),
    },
    Achievement {
        id: "teetotal",
        picture: "pieces.svg#grain",
        figure: 0,
        test: Test::GlenMore(|tale, _| tale.is_won && tale.clan().barrels == 0),
    },
    Achievement {
        id: "gathering",
        picture: "pieces.svg#chieftain",
        figure: 7,
        test: Test::GlenMore(|tale, least| least <= tale.clan().chieftains.into()),
    },
    Achievement {
        id: "lochs",
        picture: "glen-more.svg#scene-loch-ness",
        figure: 4,
        test: Test::GlenMore(|tale, least| {
            tale.clan().cards.iter().filter(|it| it.frame() == Frame::Blue).count() as i32 >= least
        }),
    },
    Achievement {
        id: "fair",
        picture: "glen-more.svg#scene-large-fair",
        figure: 0,
        test: Test::GlenMore(sells_all_five),
    },
    Achievement {
        id: "big-turn",
        picture: "glen-more.svg#scene-tavern",
        figure: 22,
        test: Test::GlenMore(has_big_turn),
    },
    Achievement {
        id: "clean-sweep",
        picture: "pieces.svg#tam",
        figure: 3,
        test: Test::GlenMore(sweeps_a_scoring),
    },
    Achievement {
        id: "smallholder",
        picture: "pieces.svg#village",
        figure: 4,
        test: Test::GlenMore(|tale, least| {
            tale.is_won && tale.rivals().all(|it| tale.tiles(it) - tale.tiles(tale.seat) >= least)
        }),
    },
    Achievement {
        id: "laird",
        picture: "glen-more.svg#scene-duart-castle",
        figure: 8,
        test: Test::GlenMore(|tale, least| {
            tale.is_won && tale.rivals().any(|it| tale.tiles(tale.seat) - tale.tiles(it) >= least)
        }),
    },
    Achievement {
        id: "comeback",
        picture: "pieces.svg#die",
        figure: 15,
        test: Test::GlenMore(comes_back),
    },
    Achievement {
        id: "in-the-mist",
        picture: "icons.svg#eye",
        figure: 0,
        test: Test::GlenMore(|tale, _| {
            tale.is_won && tale.record.header().options.has::<GlenMore>(GlenMore::HIDDEN_POINTS)
        }),
    },
];

impl Tale<GlenMore> {
    fn clan(&self) -> &Clan {
        self.end().clan(self.seat)
    }

    fn tiles(&self, seat: Seat) -> i32 {
        self.end().clan(seat).plots.len() as i32
    }
}

fn sells_all_five(tale: &Tale<GlenMore>, _: i32) -> bool {
    tale.events.iter().any(|event| {
        matches!(event, Event::Used { seat, tile, payment, .. }
            if *seat == tale.seat && tile.kind() == Kind::LargeFair && payment.items().len() == 5)
    })
}

fn has_big_turn(tale: &Tale<GlenMore>, least: i32) -> bool {
    let points = |event: &Event| match *event {
        Event::Used { seat, gain: Gain::Points(points), .. }
        | Event::Gained { seat, gain: Gain::Points(points), .. }
            if seat == tale.seat =>
        {
            points.into()
        }
        _ => 0,
    };
    let mut turns = tale.events.split(|event| matches!(event, Event::Ended(_)));
    turns.any(|turn| turn.iter().map(points).sum::<i32>() >= least)
}

fn sweeps_a_scoring(tale: &Tale<GlenMore>, least: i32) -> bool {
    tale.events.iter().any(|event| {
        matches!(event, Event::Scored(scoring)
            if Area::ALL.iter().all(|&area| least <= scoring.of(tale.seat, area).points.into()))
    })
}

fn comes_back(tale: &Tale<GlenMore>, least: i32) -> bool {
    let is_behind = |game: &GlenMore| {
        tale.rivals().any(|rival| game.points(rival) - game.points(tale.seat) >= least)
    };
    tale.is_won && tale.record.replay().any(|played| is_behind(&played.after))
}
