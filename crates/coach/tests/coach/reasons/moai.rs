use cairn_bots::trial::{Round, Trial};
use cairn_bots::{Breadth, Playable};
use cairn_coach::Grade;
use cairn_coach::Studied;
use cairn_coach::analysis::analyse;
use cairn_core::{Game, Message, Next, Random, Record, Seat};
use cairn_moai::{Card, EpochKind, Event, Moai, Move, Position, Step, Zone};

use super::{Met, decisions, number};
use crate::{moai_after, moai_carving, moai_opening, moai_placing, said};

const CATALOGUE: &str = include_str!("../../../../../locales/en/moai-coach.ftl");

fn is_true(reason: &Message, game: &Moai, mv: Move) -> bool {
    let (seat, mut later) = (game.next().seat().unwrap(), *game);
    let events = later.play(mv).unwrap();
    let (before, after) = (game.position(), later.position());
    let (had, has) = (before.clan(seat), after.clan(seat));
    let is = |name, value: u8| number(reason, name) == i64::from(value);
    let (space, rival) = match mv {
        Move::Place(_, space) | Move::Carve(space) => (Some(space), None),
        Move::Swap(worker, _) | Move::Lose(worker) | Move::Withdraw(worker) => {
            (Some(worker.space), None)
        }
        Move::Award(rival) | Move::Rank(rival) | Move::Raid(_, rival) => (None, Some(rival)),
        Move::Choose(_, target) => (None, target.and_then(|target| target.victim())),
        _ => (None, None),
    };
    let (victim, struck) = (before.clan(rival.unwrap_or(seat)), after.clan(rival.unwrap_or(seat)));
    let points = |position: &Position| position.score(rival.unwrap()).total() as u8;
    let total = || has.board.at(space.unwrap()).total();
    let statue = || before.island().statues.heights().filter(|&height| height <= total()).max();
    let has_wood = || before.island().wood.has(space.unwrap());
    let is_contested =
        || before.rivals(seat).any(|rival| before.clan(rival).board.at(space.unwrap()).count() > 0);
    let fed = || is("food", has.board.food()) && is("mouths", has.living());
    let bid = if let Move::Bid(cards) = mv { cards } else { Default::default() };
    let pairs = (had.hand - bid).pieces().filter(|&card| card != Card::Raid).count() as u8 / 2;
    let card = has.holdings.card;
    match reason.key.strip_prefix("moai-why-").unwrap() {
        "no-bid" => bid.is_empty() && is("pairs", pairs),
        "empty-bid" => !bid.is_empty() && bid.total() == 0,
        "bid" => is("sum", bid.total()) && is("pairs", pairs),
        "own-wood" => is("wood", had.holdings.wood + 1) && has.holdings.wood > had.holdings.wood,
        "award" | "rank" | "sickness" | "raid" => is("points", points(before)),
        "card" => {
            is("cards", card.unwrap().cards)
                && is("withdraw", card.unwrap().withdraw.min(has.living()))
        }
        "boat-card" => card.unwrap().kind() == EpochKind::Boat && is("cards", card.unwrap().cards),
        "burn-wood" => {
            is("wood", struck.holdings.wood) && struck.holdings.wood < victim.holdings.wood
        }
        "burn-boat" => {
            struck.holdings.boats < victim.holdings.boats && is("mouths", struck.living())
        }
        "erode" => {
            is("food", victim.board.food() - struck.board.food()) && is("mouths", struck.living())
        }
        "topple" => is("points", points(before) - points(after)),
        "feed" | "food-left" => fed(),
        "stay" => fed() && had.living() == has.living(),
        "lone-wood" => is("total", total()) && has_wood() && !is_contested(),
        "contest-wood" => is("total", total()) && has_wood() && is_contested(),
        "wait-for-wood" => {
            is("total", total()) && !has_wood() && space.unwrap().zone() == Zone::Forest
        }
        "crew" | "crew-left" => is("total", total()) && is("height", statue().unwrap()),
        "small-crew" => is("total", total()) && statue().is_none(),
        "carve" => events
            .iter()
            .any(|event| matches!(*event, Event::Carved { height, .. } if is("height", height))),
        "keep-wood" => {
            is("wood", has.holdings.wood) && before.island().phase.step() == Some(Step::Volcano)
        }
        "birth" => {
            is("mouths", has.living()) && is("strength", has.reserve.total() - had.reserve.total())
        }
        "build" => has.holdings.boats > had.holdings.boats && is("fields", after.empty_fields()),
        "end" => is("cards", has.hand.count()) && is("mouths", has.living()),
        unknown => panic!("{unknown} is not checked"),
    }
}

#[test]
fn the_reason_for_any_legal_move_is_true_and_reads_no_secret() {
    let (mut met, mut random) = (Met::default(), Random::new(3));
    for game in decisions::<Moai>(16) {
        let world = Moai::imagine(&game.view(game.next().seat()), &mut random);
        let mut moves = game.legal_moves();
        random.shuffle(&mut moves);
        for mv in moves.into_iter().take(12) {
            let reason = game.reason(&[mv]);
            assert!(is_true(&reason, &game, mv), "{reason:?} for {mv} in\n{game}");
            assert_eq!(reason, world.reason(&[mv]), "in\n{game}");
            met.note(&reason);
        }
    }
    assert_eq!(met.missed(CATALOGUE, "moai-why-"), [""; 0]);
}

/// The differences are means over playouts, so they are held to other playouts.
#[test]
fn a_difference_between_two_moves_shows_again_with_other_luck() {
    let measure = |key: &str, end: &Position, seat: Seat| -> i32 {
        match key.strip_prefix("moai-coach-").unwrap() {
            "statues" => (end.score(seat).standing + end.score(seat).fallen).into(),
            "wood" => end.clan(seat).holdings.wood.into(),
            "workers" => end.clan(seat).living().into(),
            "cards" => end.clan(seat).hand.count().into(),
            "boats" => end.clan(seat).holdings.boats.into(),
            "rival" => -i32::from(end.rivals(seat).map(|it| end.score(it).total()).max().unwrap()),
            "first" => (end.island().birdman == seat).into(),
            unknown => panic!("{unknown} is not checked"),
        }
    };
    let (mut random, mut claims, mut borne_out) = (Random::new(9), 0, 0);
    for game in decisions::<Moai>(3).into_iter().step_by(9) {
        let (seat, view) = (game.next().seat().unwrap(), game.view(game.next().seat()));
        let [one, other] = &game.candidates(2, Breadth::Any, &mut random)[..] else { continue };
        let mut end = |_| {
            let (world, luck) = (Moai::imagine(&view, &mut random), Random::new(random.next_u64()));
            [one, other].map(|turn| {
                let (mut end, mut luck) = (world, luck.clone());
                end.apply(turn[0]);
                while end.next() != Next::Over
                    && u32::from(end.stage() - game.stage()) < game.horizon()
                {
                    end.play_on(&mut luck);
                }
                *end.position()
            })
        };
        let ends: Vec<_> = (0..60).map(&mut end).collect();
        for (weight, difference) in Moai::compare(&view, one, other).differences {
            let measure = |end| measure(&difference.what.key, end, seat);
            let gain: i32 = ends.iter().map(|[one, other]| measure(one) - measure(other)).sum();
            claims += 1;
            borne_out += usize::from(gain as f32 * weight > 0.0);
        }
    }
    assert!(claims > 50 && 100 * borne_out >= 95 * claims, "{borne_out} of {claims}");
}

#[test]
fn empty_spaces_with_wood_are_as_good_as_each_other_but_for_what_grows_back() {
    let record: Record<Moai> =
        include_str!("../../../../../tests/games/faults/moai-like-spaces.cairn").parse().unwrap();
    let moves =
        [2, 3, 4].map(|number| vec![format!("place 1 forest{number}").parse::<Move>().unwrap()]);
    let rated = analyse(&record, None, &moves).unwrap().rated;
    assert!(rated.iter().all(|it| it.grade < Grade::Mistake), "{rated:#?}");

    // What the coach puts down to the numbers is borne out by whole games, which ask no judge.
    let (seat, random) = (record.position().next().seat().unwrap(), &mut Random::new(1));
    let mut trials = [0, 2].map(|place| Trial::<Moai>::new(moves[place].clone(), 40));
    for _ in 0..1500 {
        let round = Round::draw(&record.position().view(Some(seat)), random);
        trials.iter_mut().for_each(|trial| trial.run(&round, seat));
    }
    let gap = trials[0].lead_over(&trials[1], usize::MAX, |end| end.win_chances[seat]).mean;
    assert!((rated[0].win_chance - rated[2].win_chance - gap).abs() < 0.04, "{gap}: {rated:#?}");

    let comparison = Moai::compare(
        &record.position().view(record.position().next().seat()),
        &moves[2],
        &moves[0],
    );
    assert!(said(&comparison.decisive.unwrap()).contains("lowest bare space"));
    assert!(comparison.differences.is_empty());
}

#[test]
fn a_reason_in_moai_gives_the_numbers_that_the_move_leads_to() {
    let reason =
        |moves: &str, mv: &str| said(&moai_after(moves).position().reason(&[mv.parse().unwrap()]));
    let contest = format!("{}, place 1 forest1", moai_placing());
    assert_eq!(reason(&contest, "place 3 field"), "Brings your food to 3, for 9 mouths.");
    assert_eq!(
        reason(&contest, "place 3 forest1"),
        "Fights for wood with a strength of 3, against about 2."
    );
    assert_eq!(reason(&moai_carving(), "carve volcano1"), "Turns 1 wood into a statue of 9.");
    assert_eq!(
        reason(&moai_opening("2"), "bid 2"),
        "Goes before any bid below 2, and keeps 2 pairs for births."
    );
}
