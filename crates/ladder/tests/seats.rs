//! A rung in a record.

use cairn_core::{Bot, Name, Player, PlayerKind, Record};
use cairn_games::{GameId, GlenMore};
use cairn_ladder::{Rung, all_told_apart, chosen_player, given_name, shown_name};

fn player(kind: &str, name: &str) -> Player {
    Player { kind: PlayerKind::from_name(kind).unwrap(), name: Name::new(name).unwrap() }
}

#[test]
fn the_sample_names_its_rungs_and_is_written_again() {
    let sample = include_str!("../../../tests/formats/record-1-rungs.cairn");
    let record: Record<GlenMore> = sample.parse().unwrap();
    let players = &record.header().players;
    let rungs: Vec<_> = players.iter().map(|player| Rung::of(player).map(Rung::number)).collect();
    assert_eq!(rungs, [None, Some(1), Some(6), Some(11), Some(12)]);
    assert_eq!(
        players.iter().map(shown_name).collect::<Vec<_>>(),
        ["Ailsa", "Pip", "Rob", "Vector", ""]
    );
    assert_eq!(record.to_string(), sample);
}

#[test]
fn every_rung_is_read_back_whatever_its_name() {
    let longest = "é".repeat(Name::MAX_LENGTH);
    for rung in Rung::all() {
        assert_eq!(Rung::from_name(&rung.to_string()), Some(rung));
        for name in ["", " ", "Al (rung 2)", "#1", &longest] {
            let player = rung.player(name, &[]);
            assert_eq!(
                (Rung::of(&player), player.kind.bot()),
                (Some(rung), Some(rung.nearest_level()))
            );
            assert!(name.starts_with(given_name(&player)) && !shown_name(&player).is_empty());
        }
    }
}

#[test]
fn the_levels_are_rungs_and_the_baselines_are_not() {
    for level in Bot::LEVELS {
        assert_eq!(Rung::of(&player(level.name(), "Tam")).unwrap().level(), Some(level));
    }
    assert_eq!(Rung::of(&player("greedy", "Pip (rung 1)")), None);
    assert_eq!(chosen_player("greedy", Name::default()), player("greedy", ""));
}

#[test]
fn a_mark_that_does_not_suit_the_seat_is_only_a_name() {
    for (kind, name, rung) in [
        ("human", "Pip (rung 1)", None),
        ("expert", "Pip (rung 1)", Rung::new(12)),
        ("easy", "Pip (rung 13)", Rung::new(3)),
    ] {
        let player = player(kind, name);
        assert_eq!((Rung::of(&player), shown_name(&player)), (rung, name));
    }
}

#[test]
fn twins_get_numbers_that_go_when_the_seat_changes_hands() {
    let pip = Rung::LOWEST.player("", &[]);
    let players = all_told_apart([player("human", "Pip"), pip.clone(), pip]);
    assert_eq!(players.iter().map(shown_name).collect::<Vec<_>>(), ["Pip", "Pip 2", "Pip 3"]);
    assert_eq!(players.iter().map(given_name).collect::<Vec<_>>(), ["Pip", "", ""]);
}

#[test]
fn each_rung_is_the_even_game_at_its_own_rating() {
    for (game, rung) in
        GameId::ALL.into_iter().flat_map(|game| Rung::all().map(move |rung| (game, rung)))
    {
        assert_eq!(Rung::even_with(rung.rating(game) + 20, game), rung);
    }
}
