use cairn_core::{Bot, Next};
use cairn_glen_more::GlenMore;
use cairn_moai::Moai;

use super::*;

fn under_way<G: Game>(kinds: &[&str], holding: Holding) -> Sitting<G> {
    let (mut sitting, mut random) = (sit_down(kinds, Holding::Everyone), Random::new(1));
    for _ in 0..8 {
        play_at_random(&mut sitting, &mut random);
    }
    resume(sitting.record().clone(), holding)
}

#[test]
fn with_two_it_ends_the_game_for_good() {
    let mut sitting = under_way::<GlenMore>(&["human", "human"], Holding::Everyone);
    assert!(sitting.can_undo());
    sitting.resign(TWO);
    for sitting in [reload(&sitting), sitting] {
        assert_eq!(sitting.upcoming(), Upcoming::Over);
        assert_eq!(sitting.record().position().winners(), [ONE]);
        assert!(!sitting.can_undo() && sitting.undo_loss().is_none());
        assert!(sitting.seats_that_may_resign().is_empty());
    }
}

#[test]
fn with_more_the_computer_plays_on_and_the_next_hand_is_behind_a_curtain() {
    let mut sitting = under_way::<Moai>(&["human", "human", "easy"], Holding::Everyone);
    let mut random = Random::new(2);
    while sitting.upcoming() != Upcoming::Decision(ONE) {
        play_at_random(&mut sitting, &mut random);
    }
    sitting.resign(ONE);
    assert_eq!((sitting.upcoming(), sitting.viewer()), (Upcoming::Thought(ONE, Bot::Medium), None));
    assert_eq!(reload(&sitting).viewer(), None);
    let resignations = sitting.record().resignations().to_vec();
    for _ in 0..40 {
        play_at_random(&mut sitting, &mut random);
    }
    while sitting.undo_loss().is_some() {
        sitting.undo();
    }
    assert_eq!(sitting.record().resignations(), resignations);
    run(&mut sitting);
    while play_at_random(&mut sitting, &mut random) {
        assert_ne!(sitting.viewer(), Some(ONE));
    }
    assert_eq!(sitting.record().places()[0], 3);
}

#[test]
fn a_game_is_given_up_once_its_last_person_has_resigned_and_until_it_ends() {
    let mut sitting = under_way::<GlenMore>(&["human", "human", "easy", "easy"], Holding::Everyone);
    let given_up = [ONE, TWO].map(|seat| {
        sitting.resign(seat);
        sitting.is_given_up()
    });
    assert_eq!(given_up, [false, true]);
    let mut random = Random::new(3);
    while play_at_random(&mut sitting, &mut random) {}
    assert_eq!((sitting.upcoming(), sitting.is_given_up()), (Upcoming::Over, false));
}

#[test]
fn by_link_only_ones_own_seat_resigns_and_that_has_to_be_sent() {
    let mut mine = under_way::<Moai>(&["human", "human"], only(&[ONE]));
    let mut theirs = resume(mine.record().clone(), only(&[TWO]));
    let count = mine.record().moves().len();
    mine.set_exchanged(count);
    mine.resign(TWO);
    assert_ne!(mine.record().position().next(), Next::Over);
    mine.resign(ONE);
    assert!(mine.notes().exchanged < count);
    theirs.receive(mine.record().clone());
    assert_eq!(theirs.upcoming(), Upcoming::Over);
    assert_eq!(theirs.record().position().winners(), [TWO]);
}
