//! The achievements that either game earns.

use cairn_core::{Gift, Rung};
use cairn_games::{GameId, with_game};
use cairn_journal::{GameResult, Journal, Opposition, Who};
use cairn_journey::Challenge;
use cairn_library::Summary;
use cairn_sitting::Holding;

use super::{Achievement, Test, fair_seat, has_won, is_fair_win, own_seat};

pub(super) const ALL: &[Achievement] = &[
    Achievement {
        id: "first-win",
        picture: "covers.svg#cairn",
        figure: 0,
        test: Test::Result(|result, _, _| is_fair_win(result)),
    },
    Achievement {
        id: "both-games",
        picture: "icons.svg#map",
        figure: 0,
        test: Test::Journal(has_won_both),
    },
    Achievement {
        id: "hard",
        picture: "icons.svg#flag",
        figure: 0,
        test: Test::Result(|result, _, _| wins_against(result, Rung::HARD)),
    },
    Achievement {
        id: "expert",
        picture: "icons.svg#trophy",
        figure: 0,
        test: Test::Result(|result, _, _| wins_against(result, Rung::EXPERT)),
    },
    Achievement {
        id: "full-table",
        picture: "pieces.svg#figure",
        figure: 5,
        test: Test::Result(|result, _, seats| {
            is_fair_win(result) && result.seats.len() as i32 == seats
        }),
    },
    Achievement {
        id: "by-a-whisker",
        picture: "pieces.svg#point",
        figure: 0,
        test: Test::Result(is_narrow_win),
    },
    Achievement {
        id: "daily",
        picture: "icons.svg#calendar",
        figure: 0,
        test: Test::Result(|result, _, _| is_fair_win(result) && result.daily.is_some()),
    },
    Achievement {
        id: "precise",
        picture: "icons.svg#stats",
        figure: 90,
        test: Test::Result(is_precise),
    },
    Achievement {
        id: "company",
        picture: "icons.svg#person",
        figure: 0,
        test: Test::Result(has_company),
    },
    Achievement {
        id: "afar",
        picture: "icons.svg#link",
        figure: 0,
        test: Test::Save(has_friend_elsewhere),
    },
    Achievement {
        id: "odds",
        picture: "pieces.svg#coin",
        figure: 10,
        test: Test::Save(wins_giving_odds),
    },
    Achievement {
        id: "three-stars",
        picture: "icons.svg#star",
        figure: 0,
        test: Test::Journal(|journal| {
            GameId::ALL.into_iter().any(|game| stars(journal, game).any(|stars| stars == 3))
        }),
    },
    Achievement {
        id: "whole-road",
        picture: "pieces.svg#step",
        figure: 0,
        test: Test::Journal(|journal| {
            GameId::ALL.into_iter().any(|game| stars(journal, game).all(|stars| stars > 0))
        }),
    },
];

fn has_won_both(journal: &Journal) -> bool {
    let has_won = |game| journal.standing_results(game).iter().any(|(_, it)| is_fair_win(it));
    GameId::ALL.into_iter().all(has_won)
}

fn wins_against(result: &GameResult, least: Rung) -> bool {
    is_fair_win(result) && result.opposition() >= Opposition::Rung(least)
}

/// By one point, or on the tie-break.
fn is_narrow_win(result: &GameResult, _: &Journal, _: i32) -> bool {
    let own = result.own().map_or(0, |own| own.points);
    is_fair_win(result) && result.seats.iter().any(|it| it.place == 2 && own - it.points <= 1)
}

fn is_precise(result: &GameResult, journal: &Journal, least: i32) -> bool {
    fair_seat(result).is_some() && journal.accuracy(result).is_some_and(|it| least <= it.into())
}

fn has_company(result: &GameResult, _: &Journal, _: i32) -> bool {
    let people = result.seats.iter().filter(|it| matches!(it.who, Who::Me | Who::Person));
    result.is_scored && people.count() > 1
}

fn has_friend_elsewhere(save: &Summary, result: &GameResult, _: i32) -> bool {
    result.is_scored && save.played_seats() != Holding::Everyone.seats(&save.header)
}

fn wins_giving_odds(save: &Summary, result: &GameResult, least: i32) -> bool {
    let Some(seat) = own_seat(result).filter(|&seat| has_won(result, seat)) else { return false };
    let options = save.header.options;
    let gifts = with_game!(save.game, G => options.head_starts::<G>());
    (!save.is_from_elsewhere || has_friend_elsewhere(save, result, 0))
        && !result.assisted
        && options.changes().is_empty()
        && gifts.iter().all(|it| it.seat != seat)
        && gifts.iter().any(|it| it.gift.name == Gift::POINTS && least <= it.amount.into())
}

fn stars(journal: &Journal, game: GameId) -> impl Iterator<Item = u8> {
    Challenge::all(game).iter().map(|challenge| journal.stars(challenge.id).unwrap_or(0))
}
