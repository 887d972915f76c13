//! Moai's achievements.

use cairn_moai::{Claim, Clan, Event, Moai};

use super::{Achievement, Tale, Test};

pub(super) const ALL: &[Achievement] = &[
    Achievement {
        id: "colossus",
        picture: "island.svg#statue",
        figure: 14,
        test: Test::Moai(|tale, least| {
            tale.has(|it| matches!(*it, Event::Carved { seat, height, .. } if seat == tale.seat && least <= height.into()))
        }),
    },
    Achievement {
        id: "avenue",
        picture: "island.svg#crag",
        figure: 8,
        test: Test::Moai(|tale, least| {
            tale.clan().holdings.standing.heights().count() as i32 >= least
        }),
    },
    Achievement {
        id: "well-fed",
        picture: "island.svg#food",
        figure: 0,
        test: Test::Moai(|tale, _| {
            tale.is_won && !tale.has(|it| matches!(*it, Event::Ate { seat, food, mouths } if seat == tale.seat && food < mouths))
        }),
    },
    Achievement {
        id: "fleet",
        picture: "island.svg#boat",
        figure: 3,
        test: Test::Moai(|tale, least| least <= tale.clan().holdings.boats.into()),
    },
    Achievement {
        id: "great-clan",
        picture: "island.svg#worker",
        figure: 15,
        test: Test::Moai(|tale, least| least <= tale.clan().living().into()),
    },
    Achievement {
        id: "raider",
        picture: "island.svg#raid",
        figure: 6,
        test: Test::Moai(|tale, least| {
            tale.events
                .iter()
                .filter(
                    |it| matches!(**it, Event::Raided { seat, hit: true, .. } if seat == tale.seat),
                )
                .count() as i32
                >= least
        }),
    },
    Achievement {
        id: "woodcutter",
        picture: "island.svg#log",
        figure: 3,
        test: Test::Moai(wins_woods_in_one_round),
    },
    Achievement {
        id: "unbowed",
        picture: "island.svg#statue-fallen",
        figure: 2,
        test: Test::Moai(|tale, least| {
            tale.is_won && tale.clan().holdings.fallen.heights().count() as i32 >= least
        }),
    },
    Achievement {
        id: "open-hands",
        picture: "island.svg#hand",
        figure: 0,
        test: Test::Moai(|tale, _| {
            tale.is_won && tale.end().position().island().rules.open_workers
        }),
    },
];

impl Tale<Moai> {
    fn clan(&self) -> &Clan {
        self.end().position().clan(self.seat)
    }

    fn has(&self, test: impl Fn(&Event) -> bool) -> bool {
        self.events.iter().any(test)
    }
}

/// Only those that a rival was after too.
fn wins_woods_in_one_round(tale: &Tale<Moai>, least: i32) -> bool {
    let is_won = |event: &&Event| {
        matches!(**event, Event::WoodTaken { seat, claim, .. }
            if seat == tale.seat && claim != Claim::Alone)
    };
    let mut rounds = tale.events.split(|event| matches!(event, Event::RoundBegan { .. }));
    rounds.any(|round| round.iter().filter(is_won).count() as i32 >= least)
}
