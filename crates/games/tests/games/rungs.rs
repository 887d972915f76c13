//! A rung in a record.

use cairn_core::{Bot, Header, Name, Player, PlayerKind, Record, Rung};
use cairn_games::{GameId, GlenMore};

fn player(kind: &str, name: &str) -> Player {
    let text = format!("cairn 1\ngame glen-more\nseat {kind} {name}\nseat human\n\n");
    let record: Record<GlenMore> = text.parse().unwrap();
    assert_eq!(record.to_string(), text.replace(" \n", "\n"));
    assert_eq!(Record::read_link(&record.link_fragment()).as_ref(), Ok(&record));
    record.header().players[0].clone()
}

#[test]
fn the_sample_names_its_rungs_and_is_written_again() {
    let sample = include_str!("../../../../tests/formats/record-1-rungs.cairn");
    let record: Record<GlenMore> = sample.parse().unwrap();
    let players = &record.header().players;
    let rungs: Vec<_> = players.iter().map(|player| player.kind.rung().map(Rung::number)).collect();
    assert_eq!(rungs, [None, Some(1), Some(6), Some(11), Some(12)]);
    assert_eq!(
        players.iter().map(Player::shown_name).collect::<Vec<_>>(),
        ["Ailsa", "Pip", "Rob", "Vector", ""]
    );
    assert_eq!(record.to_string(), sample);
}

#[test]
fn every_rung_is_read_back_whatever_its_name() {
    let longest = "é".repeat(Name::MAX_LENGTH);
    for rung in Rung::all() {
        assert_eq!(Bot::from_name(&rung.to_string()), Some(Bot::Rung(rung)));
        for name in ["", " ", "Al (rung 2)", "#1", &longest] {
            let player = rung.player(name, &[]);
            let players = vec![player.clone(), Player::person(Name::default())];
            let record = Record::<GlenMore>::new(Header { players, ..Header::default() }).unwrap();
            assert_eq!(record.to_string().parse().as_ref(), Ok(&record));
            assert_eq!(Record::read_link(&record.link_fragment()), Ok(record));
            assert_eq!(player.kind.bot(), Some(Bot::Rung(rung)));
            assert!(name.starts_with(player.given_name()) && !player.shown_name().is_empty());
        }
    }
}

#[test]
fn the_levels_are_rungs_and_the_baselines_are_not() {
    for level in Bot::LEVELS {
        assert_eq!(player(&level.to_string(), "Tam").kind.rung().unwrap().level(), Some(level));
    }
    assert_eq!(player("greedy", "Pip (rung 1)").kind.rung(), None);
    assert_eq!(
        Player::new(PlayerKind::Computer(Bot::Greedy), Name::default()),
        player("greedy", "")
    );
}

#[test]
fn a_mark_that_does_not_suit_the_seat_is_only_a_name() {
    for (kind, name, rung) in [
        ("human", "Pip (rung 1)", None),
        ("expert", "Pip (rung 1)", Rung::new(12)),
        ("easy", "Pip (rung 13)", Rung::new(3)),
        ("easy", "Pip(rung 01)", Rung::new(3)),
    ] {
        let player = player(kind, name);
        assert_eq!((player.kind.rung(), player.shown_name()), (rung, name));
    }
}

#[test]
fn twins_get_numbers_that_go_when_the_seat_changes_hands() {
    let pip = Rung::LOWEST.player("", &[]);
    let players = Player::all_told_apart([player("human", "Pip"), pip.clone(), pip]);
    assert_eq!(
        players.iter().map(Player::shown_name).collect::<Vec<_>>(),
        ["Pip", "Pip 2", "Pip 3"]
    );
    assert_eq!(players.iter().map(Player::given_name).collect::<Vec<_>>(), ["Pip", "", ""]);
}

#[test]
fn each_rung_is_the_even_game_at_its_own_rating() {
    for (game, rung) in
        GameId::ALL.into_iter().flat_map(|game| Rung::all().map(move |rung| (game, rung)))
    {
        assert_eq!(game.even_rung(game.rating_of(rung) + 20), rung);
    }
}
