use cairn_core::{Bot, Name, Player, PlayerKind};
use cairn_glen_more::GlenMore;
use cairn_session::{daily_seed, turn_starts};

use super::*;

#[test]
fn an_illegal_answer_plays_nothing() {
    let mut sitting = sit_down::<GlenMore>(&["hard", "human"], Seating::Shared);
    assert!(!sitting.plan(moves::<GlenMore>(&["end"])));
    assert_eq!(sitting.upcoming(), Upcoming::Thought(ONE, Bot::Hard));
}

#[test]
fn nobody_can_move_for_the_computer() {
    let mut sitting = sit_down::<GlenMore>(&["hard", "human"], Seating::Shared);
    let before = sitting.record().clone();
    sitting.decide(&before.position().legal_moves()[..1]).unwrap();
    assert_eq!(sitting.record(), &before);
}

#[test]
fn handing_a_seat_back_drops_its_plan_and_marks_the_game() {
    let mut sitting = sit_down::<GlenMore>(&["hard", "human"], Seating::Shared);
    assert!(sitting.plan(sitting.record().position().legal_moves()[..1].to_vec()));
    let revision = sitting.revision();
    sitting.set_player(ONE, Player { kind: PlayerKind::Human, name: Name::default() });
    assert_eq!(sitting.upcoming(), Upcoming::Decision(ONE));
    assert_ne!(sitting.revision(), revision);
    assert!(sitting.notes().assisted);
}

#[test]
fn a_new_name_is_no_assistance() {
    let mut sitting = sit_down::<GlenMore>(&["human", "hard"], Seating::Shared);
    sitting.set_player(ONE, Player { kind: PlayerKind::Human, name: Name::new("Ailsa").unwrap() });
    assert!(!sitting.notes().assisted);
}

#[test]
fn a_game_has_as_many_turns_as_ends() {
    let mut sitting = sit_down::<GlenMore>(&["human", "easy", "human"], Seating::Shared);
    let random = &mut Random::new(1);
    while play_at_random(&mut sitting, random) {}
    let ends = sitting.record().moves().iter().filter(|&&mv| GlenMore::ends_turn(mv)).count();
    assert_eq!(turn_starts(&sitting.steps(0..usize::MAX)).len(), ends);
    let reviewed = sitting.turns_to_review();
    assert_eq!(reviewed.len(), ends);
    assert!(
        reviewed
            .iter()
            .all(|(_, turn)| GlenMore::ends_turn(sitting.record().moves()[turn.end - 1]))
    );
}

#[test]
fn with_secrets_only_my_real_choices_are_reviewed() {
    let mut sitting = sit_down::<cairn_moai::Moai>(&["easy", "human"], Seating::Shared);
    let random = &mut Random::new(1);
    let mut decisions = Vec::new();
    while sitting.upcoming() != Upcoming::Over {
        let place = sitting.record().moves().len();
        decisions.extend(
            (sitting.upcoming() == Upcoming::Decision(TWO)).then_some((TWO, place..place + 1)),
        );
        play_at_random(&mut sitting, random);
    }
    assert_eq!(sitting.turns_to_review(), decisions);
}

#[test]
fn the_daily_seed_is_the_date() {
    assert_eq!(daily_seed(2026, 12, 5).0, 20_261_205);
}
