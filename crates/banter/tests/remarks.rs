use std::collections::BTreeSet;

use cairn_banter::{Company, Eventful, Occasion, Remark};
use cairn_core::{Game, Header, Name, Next, Player, PlayerKind, Random, Record, Rung, Seat, Seed};
use cairn_glen_more::GlenMore;
use cairn_moai::Moai;
use cairn_text::{Catalogue, languages};

const ONE: Seat = Seat::ALL[0];
const TWO: Seat = Seat::ALL[1];
const THREE: Seat = Seat::ALL[2];
const DURING_PLAY: [Occasion; 5] =
    [Occasion::Greeting, Occasion::Ahead, Occasion::Behind, Occasion::Raiding, Occasion::Raided];
const AT_THE_END: [Occasion; 3] = [Occasion::Won, Occasion::Lost, Occasion::Shared];

fn record<G: Game>(kinds: &[&str]) -> Record<G> {
    let player = |kind: &&str| Player::new(PlayerKind::from_name(kind).unwrap(), Name::default());
    Record::new(Header { players: kinds.iter().map(player).collect(), ..Header::default() })
        .unwrap()
}

fn company(kinds: &[&str], listeners: &[Seat]) -> Option<Company> {
    Company::of(record::<GlenMore>(kinds).header(), listeners.to_vec())
}

/// A person in seat 1, a friend elsewhere in seat 2 and two rivals.
fn mixed_company() -> Company {
    company(&["human", "human", "rung-2", "rung-5"], &[ONE]).unwrap()
}

/// Each move's events, with every secret, in a random game of four.
fn random_game<G: Game>(seed: u64) -> Vec<Vec<G::Event>> {
    let (mut game, mut random) = (record::<G>(&["human"; 4]).start(), Random::new(seed));
    let mut moves = Vec::new();
    while game.next() != Next::Over {
        let mv =
            game.chance_move(Seed(seed)).or_else(|| random.choose(&game.legal_moves()).copied());
        moves.push(game.play(mv.unwrap()).unwrap());
    }
    moves
}

fn reactions<G: Eventful>(moves: &[Vec<G::Event>]) -> Vec<(usize, Remark)> {
    mixed_company().reactions::<G>(moves.iter().map(Vec::as_slice))
}

#[test]
fn the_strongest_rival_greets_and_nobody_talks_to_an_empty_room() {
    let greeter = |kinds: &[&str]| company(kinds, &[ONE])?.greeting().map(|it| it.seat);
    assert_eq!(greeter(&["human", "rung-2", "rung-5", "rung-5"]), Some(THREE));
    assert_eq!(greeter(&["human", "human", "greedy"]), None);
    assert_eq!(company(&["easy", "hard"], &[]), None);
}

#[test]
fn the_last_word_tells_how_the_game_ended() {
    let word =
        |winners: &[Seat]| mixed_company().last_word(winners).map(|it| (it.seat, it.occasion));
    assert_eq!(word(&[THREE]), Some((THREE, Occasion::Won)));
    assert_eq!(word(&[ONE]), Some((Seat::ALL[3], Occasion::Lost)));
    assert_eq!(word(&[ONE, THREE]), Some((THREE, Occasion::Shared)));
    assert_eq!(word(&[TWO]), None, "\"you won\" would be said to the wrong person");
    assert_eq!(word(&[]), None, "the game is not over");
}

#[test]
fn a_word_on_a_scoring_is_true_and_never_about_the_last() {
    let mut heard = BTreeSet::new();
    for moves in (0..40).map(random_game::<GlenMore>) {
        for (place, remark) in reactions::<GlenMore>(&moves) {
            let scoring = moves[place].iter().find_map(|event| match event {
                cairn_glen_more::Event::Scored(scoring) => Some(scoring),
                _ => None,
            });
            let (scoring, best) = (
                scoring.unwrap(),
                if remark.occasion == Occasion::Ahead { remark.seat } else { ONE },
            );
            let mut others = Seat::ALL.into_iter().filter(|&seat| seat != best);
            assert!(others.all(|seat| scoring.total(seat) < scoring.total(best)));
            assert!(scoring.number < 3);
            heard.insert(remark.occasion as u8);
        }
    }
    assert_eq!(heard, BTreeSet::from([Occasion::Ahead as u8, Occasion::Behind as u8]));
}

#[test]
fn a_word_on_a_raid_is_true_and_said_once() {
    let mut heard = BTreeSet::new();
    for moves in (0..40).map(random_game::<Moai>) {
        let said = reactions::<Moai>(&moves);
        assert!(said.len() < 2 || (said.len() == 2 && said[0].1.occasion != said[1].1.occasion));
        for (place, remark) in said {
            let is_raiding = remark.occasion == Occasion::Raiding;
            let sides = if is_raiding { (remark.seat, ONE) } else { (ONE, remark.seat) };
            assert!(moves[place].iter().any(|event| matches!(*event,
                cairn_moai::Event::Raided { seat, victim, hit: true, .. } if (seat, victim) == sides)));
            heard.insert(remark.occasion as u8);
        }
    }
    assert_eq!(heard, BTreeSet::from([Occasion::Raiding as u8, Occasion::Raided as u8]));
}

#[test]
fn neither_a_secret_nor_what_is_to_come_changes_a_word() {
    for moves in (0..20).map(random_game::<Moai>) {
        let said = reactions::<Moai>(&moves);
        for viewer in [None, Some(ONE), Some(THREE)] {
            let seen =
                |events: &Vec<_>| events.iter().map(|it| Moai::event_seen_by(it, viewer)).collect();
            let seen: Vec<Vec<_>> = moves.iter().map(seen).collect();
            assert_ne!(seen, moves, "the game has secrets");
            assert_eq!(reactions::<Moai>(&seen), said);
        }
        for (count, &(place, _)) in said.iter().enumerate() {
            assert_eq!(reactions::<Moai>(&moves[..=place]), said[..=count]);
        }
    }
}

#[test]
fn each_rival_has_short_lines_of_its_own_in_every_language() {
    for language in languages() {
        let (catalogue, mut lines) = (Catalogue::new([language]), BTreeSet::new());
        for (rung, occasion) in Rung::all().flat_map(|rung| {
            DURING_PLAY.into_iter().chain(AT_THE_END).map(move |occasion| (rung, occasion))
        }) {
            for (is_second, game) in
                [(false, Moai::NAME), (true, Moai::NAME), (true, GlenMore::NAME)]
            {
                let line =
                    catalogue.say(&Remark { seat: TWO, rung, occasion, is_second }.line(game));
                let room = if DURING_PLAY.contains(&occasion) { 44 } else { 60 };
                assert!(!line.contains('⟦') && line.chars().count() <= room, "{line}");
                lines.insert(line);
            }
        }
        assert_eq!(lines.len(), 12 * 12, "{language} repeats a line");
    }
}
