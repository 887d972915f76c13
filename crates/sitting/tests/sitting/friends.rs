use cairn_glen_more::GlenMore;
use cairn_moai::Moai;

use super::*;

fn play_until_a_friend_is_next<G: Game>(sitting: &mut Sitting<G>, random: &mut Random) {
    while !matches!(sitting.upcoming(), Upcoming::Elsewhere(_)) && play_at_random(sitting, random) {
    }
}

/// One device holds two seats and the other one, with a computer in between.
fn two_devices_finish<G: Game>() {
    let three = Seat::ALL[2];
    let mut devices = [only(&[ONE, three]), only(&[TWO])].map(|holding| {
        let mut sitting = sit_down::<G>(&["human", "human", "human", "easy"], Holding::Unchosen);
        sitting.introduce(holding);
        run(&mut sitting);
        sitting
    });
    let random = &mut Random::new(1);
    while devices[0].upcoming() != Upcoming::Over {
        let [sender, receiver] = &mut devices;
        play_until_a_friend_is_next(sender, random);
        let shown = receiver.record().moves().len();
        receiver.receive(sender.record().clone());
        assert_eq!(receiver.record().moves().len(), shown, "nothing is skipped");
        assert_eq!((receiver.latest(), receiver.undo_loss()), (sender.record(), None));
        assert_eq!(receiver.notes().seen, Some(shown));
        run(receiver);
        assert!(receiver.record().moves().starts_with(sender.record().moves()));
        assert_eq!(receiver.notes().seen, None);
        assert!(receiver.viewer().is_none_or(|seat| receiver.local_seats().contains(&seat)));
        devices.swap(0, 1);
    }
}

#[test]
fn devices_move_only_for_their_own_seats_and_play_out_the_rest() {
    two_devices_finish::<GlenMore>();
    two_devices_finish::<Moai>();
}

#[test]
fn an_undo_past_a_friends_move_or_a_sent_one_is_never_free() {
    let mut mine = curtain::at_placing();
    mine.set_holding(only(&[ONE]));
    mine.decide(&moves::<Moai>(&["place 1 forest1"])).unwrap();
    assert!(mine.undo_loss().unwrap().is_free());
    mine.set_exchanged(mine.record().moves().len());
    assert!(mine.undo_loss().unwrap().sent);

    let mut answer = mine.record().clone();
    answer.play("place 1 forest2".parse().unwrap()).unwrap();
    mine.set_exchanged(0);
    mine.receive(answer);
    run(&mut mine);
    let loss = mine.undo_loss().unwrap();
    assert!(loss.friends == [TWO] && !loss.is_free(), "{loss:?}");
}

#[test]
fn a_device_without_a_seat_sees_only_what_is_open() {
    let mut sitting = sit_down::<Moai>(&["human", "human"], Holding::Unchosen);
    sitting.introduce(only(&[]));
    run(&mut sitting);
    assert_eq!((sitting.upcoming(), sitting.viewer()), (Upcoming::Elsewhere(ONE), None));
}

#[test]
fn an_early_bid_waits_for_its_turn_and_is_played_once() {
    let mut sitting = sit_down::<Moai>(&["human", "human"], only(&[TWO]));
    let bid = "bid".parse().unwrap();
    sitting.set_early_move(TWO, Some(bid));
    let mut theirs = sitting.record().clone();
    theirs.play(bid).unwrap();
    sitting.receive(theirs.clone());
    run(&mut sitting);
    assert_eq!(sitting.record().moves()[theirs.moves().len()], bid);
    assert_eq!(sitting.early_move(TWO), None);
}

#[test]
fn a_device_leaves_the_computers_to_another_when_told() {
    let mut sitting = sit_down::<GlenMore>(&["easy", "human"], only(&[TWO]));
    sitting.go_live();
    assert_eq!(sitting.upcoming(), Upcoming::Elsewhere(ONE));
}
