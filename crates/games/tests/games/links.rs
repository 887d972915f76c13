//! What a game's link holds, and how long it is.

use cairn_core::{Bot, Game, Name, Player, PlayerKind, Record, Seat, Seed, checksum};
use cairn_games::{GlenMore, Moai};

use crate::{random_game, refusal, sample};

fn game() -> Record<GlenMore> {
    random_game(2, 1).truncated(60)
}

/// Of 100 random five-player games, and an example game, whose chance moves no seed gives.
fn longest_fragment<G: Game>(example: &str) -> usize {
    let mut example: Record<G> = sample(&format!("games/{}/{example}", G::NAME)).parse().unwrap();
    example.set_seed(Seed(u64::MAX));
    example.set_id(u64::MAX);
    let games = (0..100).map(|number| random_game(5, number)).chain([example]);
    let longest = games.map(|game| game.link_fragment().len()).max().unwrap();
    println!("{}: at most {longest} characters", G::NAME);
    longest
}

#[test]
fn a_finished_five_player_game_fits_any_chat_app() {
    assert!(longest_fragment::<GlenMore>("8-5-players.cairn") <= 400);
    assert!(longest_fragment::<Moai>("5-5-players.cairn") <= 500);
}

#[test]
fn chance_that_follows_the_seed_takes_no_room() {
    let mut record = random_game::<GlenMore>(5, 0);
    let seeded = record.link_fragment().len();
    record.set_seed(Seed(0));
    assert!(seeded + 30 < record.link_fragment().len());
}

#[test]
fn the_longest_names_and_every_kind_of_seat_travel() {
    let mut record = random_game::<GlenMore>(5, 0);
    for (seat, bot) in Seat::ALL.into_iter().cycle().zip(Bot::NAMED) {
        let name = Name::new(&"🗿".repeat(Name::MAX_LENGTH)).unwrap();
        record.set_player(seat, Player { kind: PlayerKind::Computer(bot), name });
        let fragment = record.link_fragment();
        assert!(fragment.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        assert_eq!(Record::read_link(&fragment).as_ref(), Ok(&record));
    }
}

#[test]
fn a_whole_link_whose_moves_mean_others_here_is_refused() {
    let fragment = game().link_fragment();
    let (head, body) = fragment[..fragment.len() - 3].split_at("cairn1".len() + 3);
    let alphabet: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let with_check = |body: &str| {
        let digit = |place| alphabet[(checksum(body) / 62u32.pow(place) % 62) as usize];
        format!("{head}{body}{}", (0..3).map(digit).collect::<String>())
    };
    assert_eq!(with_check(body), fragment);
    // The least significant character holds part of the checksum of the decoded game.
    let other = format!("{}{}", if body.starts_with('1') { '2' } else { '1' }, &body[1..]);
    assert!(refusal(with_check(&other)).contains("rules differ"));
}
