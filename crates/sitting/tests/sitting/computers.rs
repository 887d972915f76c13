use cairn_core::{Bot, Name, Player, PlayerKind};
use cairn_glen_more::GlenMore;
use cairn_sitting::turn_starts;

use super::*;

#[test]
fn an_illegal_answer_plays_nothing() {
    let mut sitting = sit_down::<GlenMore>(&["hard", "human"], Holding::Everyone);
    assert!(!sitting.plan(moves::<GlenMore>(&["end"])));
    assert_eq!(sitting.upcoming(), Upcoming::Thought(ONE, Bot::Hard));
}

#[test]
fn nobody_can_move_for_the_computer() {
    let mut sitting = sit_down::<GlenMore>(&["hard", "human"], Holding::Everyone);
    let before = sitting.record().clone();
    sitting.decide(&before.position().legal_moves()[..1]).unwrap();
    assert_eq!(sitting.record(), &before);
}

#[test]
fn handing_a_seat_back_drops_its_plan_and_marks_the_game() {
    let mut sitting = sit_down::<GlenMore>(&["hard", "human"], Holding::Everyone);
    assert!(sitting.plan(sitting.record().position().legal_moves()[..1].to_vec()));
    let revision = sitting.revision();
    sitting.set_player(ONE, Player { kind: PlayerKind::Human, name: Name::default() });
    assert_eq!(sitting.upcoming(), Upcoming::Decision(ONE));
    assert_ne!(sitting.revision(), revision);
    assert!(sitting.notes().assisted);
}

#[test]
fn a_new_name_is_no_assistance() {
    let mut sitting = sit_down::<GlenMore>(&["human", "hard"], Holding::Everyone);
    sitting.set_player(ONE, Player { kind: PlayerKind::Human, name: Name::new("Ailsa").unwrap() });
    assert!(!sitting.notes().assisted);
}

#[test]
fn a_game_has_as_many_turns_as_ends() {
    let mut sitting = sit_down::<GlenMore>(&["human", "easy", "human"], Holding::Everyone);
    let random = &mut Random::new(1);
    while play_at_random(&mut sitting, random) {}
    let ends = sitting.record().moves().iter().filter(|&&mv| GlenMore::ends_turn(mv)).count();
    assert_eq!(turn_starts(&sitting.steps(0..usize::MAX)).len(), ends);
}
