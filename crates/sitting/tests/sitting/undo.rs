use cairn_glen_more::GlenMore;
use cairn_moai::Moai;

use super::*;

/// After every decision of a game against the computer, undo returns to just before it, also
/// after a reload, and redo to just after.
fn undo_and_redo_are_exact<G: Game>(seed: u64) {
    let mut sitting = sit_down::<G>(&["easy", "human"], Holding::Everyone);
    let random = &mut Random::new(seed);
    let mut decided = None;
    loop {
        if let Some(before) = &decided {
            let (after, steps) = (sitting.record().clone(), sitting.steps(0..usize::MAX));
            let mut reloaded = resume(after.clone(), Holding::Everyone);
            reloaded.undo();
            sitting.undo();
            assert_eq!((sitting.record(), reloaded.record()), (before, before));
            assert_eq!(sitting.upcoming(), Upcoming::Decision(TWO));
            sitting.redo();
            assert_eq!((sitting.record(), sitting.steps(0..usize::MAX)), (&after, steps));
        }
        if sitting.upcoming() == Upcoming::Decision(TWO) {
            decided = Some(sitting.record().clone());
        }
        if !play_at_random(&mut sitting, random) {
            break;
        }
    }
    assert!(decided.is_some());
}

#[test]
fn undo_returns_to_the_last_decision_in_glen_more() {
    undo_and_redo_are_exact::<GlenMore>(1);
}

#[test]
fn undo_returns_to_the_last_decision_in_moai() {
    undo_and_redo_are_exact::<Moai>(2);
}

fn after_taking_a_tile() -> Sitting<GlenMore> {
    let mut sitting = sit_down::<GlenMore>(&["human", "human"], Holding::Everyone);
    sitting.decide(&sitting.record().position().legal_moves()[..1]).unwrap();
    sitting
}

#[test]
fn an_undo_within_a_turn_is_free() {
    let mut sitting = after_taking_a_tile();
    assert!(sitting.undo_loss().unwrap().is_free());
    sitting.undo();
    assert!(!sitting.notes().assisted && !sitting.can_undo());
}

#[test]
fn an_undo_past_a_draw_marks_the_game_and_keeps_the_luck() {
    let mut sitting = after_taking_a_tile();
    let end_turn = |sitting: &mut Sitting<GlenMore>| {
        sitting.decide(&moves::<GlenMore>(&["end"])).unwrap();
        run(sitting);
        sitting.record().clone()
    };
    let first_time = end_turn(&mut sitting);
    assert!(sitting.undo_loss().unwrap().knowledge);
    sitting.undo();
    assert!(sitting.notes().assisted);
    assert_eq!(end_turn(&mut sitting), first_time);
}

#[test]
fn a_new_move_ends_redo_and_a_refused_one_does_not() {
    let mut sitting = after_taking_a_tile();
    sitting.undo();
    assert!(sitting.decide(&moves::<GlenMore>(&["end"])).is_err());
    assert!(sitting.can_redo());
    sitting.decide(&sitting.record().position().legal_moves()[1..2]).unwrap();
    assert!(!sitting.can_redo());
}

#[test]
fn the_moves_of_one_tap_are_one_undo_also_after_a_reload() {
    let mut sitting = sit_down::<GlenMore>(&["human", "human"], Holding::Everyone);
    let before = sitting.record().clone();
    let take = before.position().legal_moves()[0];
    sitting.decide(&[take, "end".parse().unwrap()]).unwrap();
    run(&mut sitting);
    for mut sitting in [reload(&sitting), sitting] {
        sitting.undo();
        assert_eq!(sitting.record(), &before);
        sitting.redo();
        sitting.undo();
        assert_eq!(sitting.record(), &before);
    }
}

fn undo_takes_back_everything<G: Game>(seed: u64) {
    let mut sitting = sit_down::<G>(&["human", "easy", "human"], Holding::Everyone);
    let (start, random) = (sitting.record().clone(), &mut Random::new(seed));
    while play_at_random(&mut sitting, random) {}
    let end = sitting.record().clone();
    while sitting.undo_loss().is_some() {
        let length = sitting.record().moves().len();
        sitting.undo();
        assert!(sitting.record().moves().len() < length);
    }
    assert_eq!(sitting.record(), &start);
    while sitting.can_redo() {
        sitting.redo();
    }
    assert_eq!(sitting.record(), &end);
}

#[test]
fn undo_takes_back_a_whole_game_and_redo_restores_it() {
    undo_takes_back_everything::<GlenMore>(3);
    undo_takes_back_everything::<Moai>(4);
}

#[test]
fn undo_stops_at_a_prepared_start() {
    let random = &mut Random::new(1);
    let mut sitting = sit_down::<GlenMore>(&["human", "human"], Holding::Everyone);
    (0..10).for_each(|_| assert!(play_at_random(&mut sitting, random)));
    let start = sitting.record().clone();
    let notes = Notes { prepared: start.moves().len(), ..Default::default() };
    let mut sitting = resume_with(start.clone(), notes);
    assert!(!sitting.can_undo());
    (0..5).for_each(|_| assert!(play_at_random(&mut sitting, random)));
    (0..20).for_each(|_| sitting.undo());
    assert_eq!(sitting.record(), &start);
}
