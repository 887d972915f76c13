//! Moves read from text, and a position drawn as text.

use cairn_core::{Game, Options, PlayerCount};
use cairn_glen_more::{GlenMore, Move};

fn complaint(text: &str) -> String {
    cairn_text::english(&text.parse::<Move>().unwrap_err())
}

#[test]
fn payment_items_are_read_in_any_order_and_written_in_one() {
    let mv: Move = "use 1,1 grain@market wood@market wood@2,0 wood@-1,3".parse().unwrap();
    assert_eq!(mv.to_string(), "use 1,1 wood@-1,3 wood@2,0 wood@market grain@market");
}

#[test]
fn an_unreadable_move_names_its_fault() {
    for (text, expected) in [
        ("tak forest-0a 0,1", "“tak” is no move"),
        ("", "is no move"),
        ("take forest-0a", "“take” is written like this"),
        ("sell wood@market", "“sell” is written like this"),
        ("end now", "“end” is written like this"),
        ("take forest-9 0,1", "no tile called “forest-9”"),
        ("draw start-village", "no tile called"),
        ("use 0;1", "“0;1” is no cell"),
        ("use 300,1", "“300,1” is no cell"),
        ("gain gold", "“gold” is no resource"),
        ("take forest-0a 0,1 wood", "“wood” is nothing to pay with"),
        ("use 0,1 barrel barrel barrel barrel barrel barrel", "more than 5 items"),
    ] {
        assert!(complaint(text).contains(expected), "{text}: {}", complaint(text));
    }
}

#[test]
fn a_position_is_drawn_with_its_lines_people_and_cubes() {
    let mut game = GlenMore::new(PlayerCount::ALL[0], Options::default());
    for _ in 0..10 {
        game.play(game.legal_moves()[0]).unwrap();
    }
    for mv in ["take forest-0a 0,-1", "use 0,-1"] {
        game.play(mv.parse().unwrap()).unwrap();
    }
    let expected = "\
next    seat 1: use, move or end (steps 0)
chain   [2] [die] village-0 [1] forest-0b quarry-0a quarry-0b field-0 meadow-0 pasture-0 armadale-castle castle-moil
market  wood 1, stone 1, sheep 1, cattle 1, grain 1
draws   21 until scoring 1

seat 1  points 0, coins 6, barrels 0, chieftains 0, tams 0, cards 0, tiles 2
        0
    -1  forest
        | 1 wood
     0  village
        |=@
";
    assert!(game.to_string().starts_with(expected), "{game}");
}
