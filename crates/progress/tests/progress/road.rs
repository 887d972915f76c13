use cairn_games::GameId::{self, GlenMore, Moai};
use cairn_journal::{Fact, GameResult};
use cairn_journey::Challenge;
use cairn_progress::{Beaten, Road};
use cairn_sitting::Unrated;

use crate::{library_with, result};

fn road(results: impl IntoIterator<Item = GameResult>) -> Road {
    Road::of(&library_with(results).journal(), GlenMore)
}

#[test]
fn a_rival_is_beaten_by_finishing_ahead_of_it() {
    let road = road([
        result(1, GlenMore, 40, &[(1, 39), (2, 40), (3, 41)]),
        result(2, Moai, 40, &[(4, 0)]),
        GameResult { assisted: true, ..result(3, GlenMore, 40, &[(5, 0), (1, 0)]) },
        GameResult { unrated: Some(Unrated::OwnRules), ..result(4, GlenMore, 40, &[(6, 0)]) },
        GameResult { unrated: Some(Unrated::Elsewhere), ..result(5, GlenMore, 40, &[(7, 0)]) },
        GameResult { unrated: Some(Unrated::Daily), ..result(6, GlenMore, 40, &[(8, 0)]) },
    ]);
    let beaten: Vec<_> = road.stops[..8].iter().map(|stop| stop.beaten).collect();
    use Beaten::*;
    assert_eq!(beaten, [Fairly, NotYet, NotYet, NotYet, WithHelp, NotYet, NotYet, Fairly]);
    assert_eq!(road.rivals_beaten(), 3);
}

#[test]
fn only_the_first_win_against_a_rival_is_news_and_a_struck_one_is_none() {
    let wins = [1, 2].map(|id| result(id, GlenMore, 9, &[(3, 0)]));
    let library = library_with(wins.clone());
    let news = || wins.each_ref().map(|win| Beaten::first_in(&library.journal(), win).is_some());
    assert_eq!(news(), [true, false]);
    library.note([Fact::Struck { of: wins[0].of, is_struck: true }]);
    assert_eq!(news(), [false, true]);
}

#[test]
fn following_the_next_step_leads_through_everything_even_if_each_challenge_is_failed_first() {
    for game in GameId::ALL {
        let (library, mut stops) = (library_with([]), Vec::new());
        let challenges = Challenge::all(game).len();
        for id in 0..12 + 2 * challenges as u64 {
            let next = Road::of(&library.journal(), game).next;
            stops.push(next.rival.number());
            let stars = |it: &Challenge| library.journal().stars(it.id).map_or(0, |_| 3);
            let fact = match next.challenge {
                Some(it) => Fact::Stars(it.id.into(), stars(it)),
                None => Fact::Result(result(id, game, 9, &[(next.rival.number(), 0)])),
            };
            library.note([fact]);
        }
        let road = Road::of(&library.journal(), game);
        assert_eq!((road.stars(), road.rivals_beaten()), ((3 * challenges, 3 * challenges), 12));
        stops.dedup();
        assert_eq!(stops[..3], [1, 2, 3]);
        assert!(stops[3] > 4, "three wins in three send a player ahead");
        assert_eq!((road.next.rival.number(), road.next.challenge), (12, None));
    }
}

#[test]
fn a_strong_player_is_sent_ahead_and_one_lucky_win_strands_nobody() {
    let win = result(0, GlenMore, 9, &[(10, 0)]);
    assert!(road([win.clone()]).next.rival.number() >= 10);
    assert_eq!(road([GameResult { assisted: true, ..win.clone() }]).next.rival.number(), 1);
    let (library, late) = (library_with([]), &Challenge::all(GlenMore)[18]);
    library.note([Fact::Stars(late.id.into(), 3)]);
    assert_eq!(Road::of(&library.journal(), GlenMore).next.rival, late.rival());
    let losses = (1..12).map(|id| result(id, GlenMore, 0, &[(4, 9)]));
    assert!(road(losses.chain([win])).next.rival.number() <= 5);
}
