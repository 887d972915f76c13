use cairn_moai::Moai;

use super::*;

/// Two people, with seat 1's curtain lifted, at the first placing of seat 1.
pub(crate) fn at_placing() -> Sitting<Moai> {
    let mut sitting = sit_down::<Moai>(&["human", "human"], Holding::Everyone);
    let random = &mut Random::new(3);
    while !(sitting.record().position().keeps_queue(ONE)
        && sitting.upcoming() == Upcoming::Decision(ONE))
    {
        assert!(play_at_random(&mut sitting, random));
    }
    sitting
}

#[test]
fn secrets_are_shown_only_to_who_lifted_the_curtain() {
    let mut sitting = sit_down::<Moai>(&["human", "easy", "human"], Holding::Everyone);
    let random = &mut Random::new(5);
    let mut holder = None;
    loop {
        if let Upcoming::Curtain(seat) = sitting.upcoming() {
            assert_eq!(sitting.viewer(), None);
            holder = Some(seat);
        } else {
            assert_eq!(sitting.viewer(), holder);
        }
        if !play_at_random(&mut sitting, random) {
            break;
        }
    }
}

#[test]
fn a_reload_draws_the_curtain() {
    let reloaded = resume(at_placing().record().clone(), Holding::Everyone);
    assert_eq!((reloaded.upcoming(), reloaded.viewer()), (Upcoming::Curtain(ONE), None));
}

#[test]
fn an_undo_at_the_curtain_shows_no_secret() {
    let mut sitting = at_placing();
    sitting.decide(&moves::<Moai>(&["place 1 forest1"])).unwrap();
    sitting.undo();
    assert_eq!((sitting.upcoming(), sitting.viewer()), (Upcoming::Curtain(ONE), None));
}

#[test]
fn one_person_needs_no_curtain() {
    let sitting = sit_down::<Moai>(&["human", "hard"], Holding::Everyone);
    assert_eq!((sitting.upcoming(), sitting.viewer()), (Upcoming::Decision(ONE), Some(ONE)));
}

#[test]
fn a_link_shows_nothing_until_a_seat_is_chosen_and_then_only_that_seat() {
    let mut sitting = sit_down::<Moai>(&["human", "human"], Holding::Unchosen);
    assert_eq!((sitting.upcoming(), sitting.viewer()), (Upcoming::SeatChoice, None));
    sitting.introduce(only(&[TWO]));
    run(&mut sitting);
    assert_eq!((sitting.upcoming(), sitting.viewer()), (Upcoming::Elsewhere(ONE), Some(TWO)));
    assert!(!sitting.can_undo());
}

#[test]
fn a_queue_plays_without_a_curtain_and_stops_at_an_illegal_move() {
    let mut sitting = at_placing();
    sitting.set_queue(moves::<Moai>(&["place 1 forest1", "place 2 forest1", "place 3 volcano6"]));
    run(&mut sitting);
    sitting.lift_curtain();
    sitting.decide(&moves::<Moai>(&["place 1 volcano6"])).unwrap();
    run(&mut sitting);
    assert_eq!(sitting.upcoming(), Upcoming::Decision(TWO));
    sitting.decide(&moves::<Moai>(&["place 2 volcano6"])).unwrap();
    assert_eq!(sitting.upcoming(), Upcoming::Curtain(ONE));
}

#[test]
fn an_undo_past_a_rivals_queued_move_asks_and_puts_it_back() {
    let (mut sitting, before) = after_a_queued_move();
    assert!(sitting.undo_loss().unwrap().knowledge);
    sitting.undo();
    assert_eq!((sitting.record(), sitting.upcoming()), (&before, Upcoming::Decision(TWO)));
}

/// Seat 1 has queued three workers and placed two, and seat 2 one in between.
fn after_a_queued_move() -> (Sitting<Moai>, Record<Moai>) {
    let mut sitting = at_placing();
    sitting.set_queue(moves::<Moai>(&["place 1 forest1", "place 2 forest1", "place 3 forest2"]));
    run(&mut sitting);
    sitting.lift_curtain();
    let before = sitting.record().clone();
    sitting.decide(&moves::<Moai>(&["place 1 volcano6"])).unwrap();
    assert_eq!((sitting.viewer(), sitting.announced_seat()), (Some(TWO), None));
    run(&mut sitting);
    (sitting, before)
}

#[test]
fn a_queued_move_is_nobodys_decision_after_a_reload_either() {
    let (sitting, before) = after_a_queued_move();
    let mut reloaded = reload(&sitting);
    reloaded.lift_curtain();
    assert_eq!(reloaded.announced_seat(), Some(TWO));
    reloaded.undo();
    assert_eq!(reloaded.record(), &before);
}

#[test]
fn an_undo_that_would_drop_a_queue_says_whose() {
    // A save of the first release does not know which moves were queued.
    let mut reloaded = resume(after_a_queued_move().0.record().clone(), Holding::Everyone);
    reloaded.lift_curtain();
    assert_eq!(reloaded.undo_loss().unwrap().queues, [ONE]);

    let mut sitting = at_placing();
    sitting.set_holding(only(&[ONE]));
    sitting.set_queue(moves::<Moai>(&["place 1 forest1", "place 2 forest1"]));
    run(&mut sitting);
    let loss = sitting.undo_loss().unwrap();
    assert!(loss.queues == [ONE] && !loss.knowledge && !loss.is_free(), "{loss:?}");
}

#[test]
fn a_lowered_curtain_hides_even_the_hand_of_who_is_next_but_not_a_lone_persons() {
    let mut shared = at_placing();
    shared.lower_curtain();
    assert_eq!((shared.upcoming(), shared.viewer()), (Upcoming::Curtain(ONE), None));
    let mut alone = sit_down::<Moai>(&["human", "hard"], Holding::Everyone);
    alone.lower_curtain();
    assert_eq!((alone.upcoming(), alone.viewer()), (Upcoming::Decision(ONE), Some(ONE)));
}
