use cairn_core::{Bot, Name, Player, PlayerKind};
use cairn_glen_more::GlenMore;
use cairn_moai::Moai;

use super::*;

const PEOPLE: [&str; 2] = ["human", "human"];

#[test]
fn a_friends_seat_cannot_be_taken_also_by_way_of_the_computer_or_of_watching() {
    let mut sitting = sit_down::<GlenMore>(&PEOPLE, only(&[ONE]));
    assert!(!sitting.may_bring_here(TWO) && !sitting.may_send_away(ONE));
    sitting.set_player(TWO, Player::new(PlayerKind::Computer(Bot::Easy), Name::default()));
    for (seat, is_here) in [(ONE, true), (TWO, true), (ONE, false)] {
        sitting.set_here(seat, is_here);
        assert_eq!(sitting.notes().holding, only(&[ONE]));
    }
    assert!(sitting.notes().holding.is_shared(sitting.record().header()));
    sitting.resign(ONE);
    assert!(sitting.may_bring_here(TWO));
}

#[test]
fn a_seat_that_was_sent_away_by_a_slip_comes_back_until_the_next_decision() {
    let mut sitting = sit_down::<GlenMore>(&PEOPLE, Holding::Everyone);
    assert!(sitting.may_send_away(TWO));
    sitting.set_here(TWO, false);
    sitting.set_here(TWO, true);
    assert_eq!(sitting.notes().holding, Holding::Everyone);
    sitting.set_here(TWO, false);
    play_at_random(&mut sitting, &mut Random::new(1));
    assert!(!sitting.may_bring_here(TWO));
}

#[test]
fn who_is_here_can_be_said_again_only_while_no_secret_has_been_shown() {
    fn after<G: Game>(answer: Holding) -> bool {
        let mut sitting = sit_down::<G>(&PEOPLE, Holding::Unchosen);
        sitting.introduce(answer);
        sitting.may_bring_here(TWO)
    }
    assert!(after::<GlenMore>(only(&[ONE])) && after::<Moai>(only(&[])));
    assert!(!after::<Moai>(only(&[ONE])));
}

#[test]
fn a_lone_person_who_opens_their_own_link_shares_the_game_with_nobody() {
    let mut sitting = sit_down::<Moai>(&["human", "easy"], Holding::Unchosen);
    sitting.introduce(only(&[ONE]));
    assert!(!sitting.notes().holding.is_shared(sitting.record().header()));
}

#[test]
fn once_the_computer_has_every_friends_seat_other_draws_come() {
    let computer = || Player::new(PlayerKind::Computer(Bot::Easy), Name::default());
    let seed = |sitting: &Sitting<GlenMore>| sitting.record().header().seed;
    let mut sitting = sit_down(&["human"; 3], only(&[ONE]));
    let shared = seed(&sitting);
    sitting.set_player(TWO, computer());
    assert_eq!(seed(&sitting), shared, "a friend still plays this deal");
    sitting.set_player(Seat::ALL[2], computer());
    assert_ne!(seed(&sitting), shared);

    let mut at_one_device = sit_down(&PEOPLE, Holding::Everyone);
    at_one_device.set_player(TWO, computer());
    assert_eq!(seed(&at_one_device), shared);
}

#[test]
fn a_friends_secrets_are_not_handed_to_the_computer() {
    let computer = || Player::new(PlayerKind::Computer(Bot::Hard), Name::default());
    let mut sitting = sit_down::<Moai>(&["human", "human", "easy"], only(&[ONE]));
    assert!(!sitting.may_bring_here(TWO) && !sitting.may_send_away(ONE));
    Seat::ALL[..3].iter().for_each(|&seat| sitting.set_player(seat, computer()));
    let bots = [ONE, TWO, Seat::ALL[2]].map(|seat| sitting.record().bot_of(seat));
    assert_eq!(bots, [computer().kind.bot(), None, computer().kind.bot()]);
}

#[test]
fn by_link_a_turn_is_undone_freely_until_its_draw_is_seen_and_never_after() {
    let mut sitting = sit_down::<GlenMore>(&PEOPLE, only(&[ONE]));
    let (start, random) = (sitting.record().clone(), &mut Random::new(1));
    play_at_random(&mut sitting, random);
    sitting.undo();
    assert_eq!(sitting.record(), &start);

    while sitting.upcoming() == Upcoming::Decision(ONE) {
        play_at_random(&mut sitting, random);
    }
    let ended = sitting.record().clone();
    let mut sent = reload(&sitting);
    sent.set_exchanged(ended.moves().len());
    for (mut sitting, stands) in
        [(sitting, true), (sent, true), (resume(ended.clone(), Holding::Everyone), false)]
    {
        sitting.undo();
        assert_eq!(sitting.record() == &ended, stands);
    }
}
