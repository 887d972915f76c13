//! What a score must be to count, and the par.

use cairn_bots::Playable;
use cairn_core::{Bot, Link, Random, Record, Rung, Sealed, Seat, Seed};
use cairn_deals::{Letter, Proof, Question, answer, receive};
use cairn_games::{AnyRecord, GameId, GlenMore, Moai};
use cairn_journal::{Date, Deal, Marks};

use crate::{Friend, deal, deal_of, play_out, player, rung, start};

#[test]
fn a_game_that_is_not_of_the_deal_is_left_out_with_the_cause() {
    let game = |deal: &Deal, name: &str| {
        play_out(start::<GlenMore>(deal, name, name.len() as u64), rung(1))
    };
    let other = |lines| game(&deal_of::<GlenMore>(lines), "Set-up");
    let mut lucky = start::<GlenMore>(&deal(), "Lucky", 9);
    lucky.set_seed(Seed(1));
    let mut lucky = play_out(lucky, rung(1));
    lucky.set_seed(Seed(4711));
    let mut conceded = game(&deal(), "Conceded").truncated(40);
    conceded.resign(Seat::FIRST).unwrap();
    let games = [
        game(&deal(), "Unfinished").truncated(90),
        lucky,
        conceded,
        other("seat easy\nseat human\nhead-start 2 coins 4\nseed 4711"),
        other("seat random\nseat human\nhead-start 2 coins 3\nseed 4711"),
        other("seat human\nseat easy\nhead-start 2 coins 3\nseed 4711"),
        other("seat easy\nseat human\nhead-start 2 coins 3\nseed 4712"),
        game(&deal(), "Sound"),
    ];
    let games = games.map(|game| (game.into(), Marks::default())).into();
    let arrived = Friend::new("Ailsa", 1).open(Letter { games, ..Letter::of(&deal()) }.link());
    let causes: Vec<_> =
        arrived.refused.iter().map(|(name, cause)| format!("{name} {}", cause.key)).collect();
    assert_eq!(
        causes[..3],
        ["Unfinished deal-unfinished", "Lucky deal-other-chance", "Conceded deal-other-set-up"]
    );
    assert_eq!(causes[3..], ["Set-up deal-other-set-up"; 4]);
    assert_eq!(arrived.added, ["Sound"]);
}

/// An honest game, and one whose rival played its last turns worse than it does.
fn rivals_moves_are_checked<G: Playable>(deal: &Deal)
where
    Record<G>: Into<AnyRecord>,
{
    let honest = play_out(start::<G>(deal, "Honest", 1), rung(4));
    let mut thrown = honest.truncated(honest.moves().len() * 2 / 3);
    let rival = thrown.header().players[0].clone();
    thrown.set_player(Seat::FIRST, Rung::LOWEST.player("", &[]));
    let mut thrown = play_out(thrown, rung(4));
    thrown.set_player(Seat::FIRST, rival);
    let sent = |game: &Record<G>, id, is_alike| {
        let mut game = game.clone();
        game.set_id(id);
        (game.into(), Marks { is_alike, ..Marks::default() })
    };
    let games = vec![sent(&honest, 1, true), sent(&thrown, 2, true), sent(&thrown, 3, false)];
    let ailsa = Friend::new("Ailsa", 1);
    ailsa.open(Letter { games, ..Letter::of(deal) }.link());
    let mut rows = ailsa.audit(deal).rows;
    rows.sort_by_key(|row| row.game.id);
    let seen: Vec<_> = rows.iter().map(|row| (row.proof, row.rank.is_some())).collect();
    assert_eq!(
        seen,
        [(Proof::Checked, true), (Proof::OtherRivals, false), (Proof::FreeRivals, true)]
    );
}

#[test]
fn rivals_that_threw_the_game_are_noticed() {
    rivals_moves_are_checked::<GlenMore>(&deal_of::<GlenMore>("seat hard\nseat human\nseed 5"));
    rivals_moves_are_checked::<Moai>(&deal_of::<Moai>(
        "seat hard\nseat human\nseat easy\noption standard\nseed 5",
    ));
}

#[test]
fn a_body_that_makes_no_sense_is_refused_and_stores_nothing() {
    let Some(Link::Deal(sound)) = player("Ben", 2, rung(1)).table().own_results() else { panic!() };
    let (ailsa, random) = (Friend::new("Ailsa", 1), &mut Random::new(1));
    let before = ailsa.memory.snapshot();
    for place in (0..sound.body.len()).step_by(3) {
        let noise: String = (0..place).map(|_| char::from(b'a' + random.below(26) as u8)).collect();
        let longer = format!("{}{noise}z", sound.body);
        for body in [sound.body[..place].to_owned(), noise, longer] {
            assert!(receive(&ailsa.library, &Sealed { version: 1, body }).is_err(), "{place}");
        }
    }
    assert_eq!(ailsa.memory.snapshot(), before);
}

fn par_is_what_a_person_gets_by_playing_as_hard<G: Playable>() {
    let (game, date) = (GameId::of::<G>(), Date::new(2026, 3, 1).unwrap());
    let played = play_out(start::<G>(&Deal::daily(game, date), "Ailsa", 1), Bot::Hard);
    let points = played.position().points(Seat::FIRST);
    assert_eq!(answer(&Question::par(game, date).json()), Some(points.to_string()));
}

#[test]
fn the_par_is_what_hard_scores_in_the_persons_seat() {
    par_is_what_a_person_gets_by_playing_as_hard::<GlenMore>();
    par_is_what_a_person_gets_by_playing_as_hard::<Moai>();
}
