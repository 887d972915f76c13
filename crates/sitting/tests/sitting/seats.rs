use cairn_core::{Bot, Player, PlayerKind};
use cairn_moai::Moai;

use super::*;

fn hand_over(sitting: &mut Sitting<Moai>, seat: Seat, kind: PlayerKind) {
    sitting.set_player(seat, Player { kind, name: Default::default() });
}

#[test]
fn handing_ones_seat_to_the_computer_shows_no_other_hand_also_after_a_reload() {
    let mut sitting = sit_down::<Moai>(&["human", "human"], Holding::Everyone);
    sitting.lift_curtain();
    sitting.decide(&moves::<Moai>(&["bid"])).unwrap();
    sitting.lift_curtain();
    assert_eq!(sitting.viewer(), Some(TWO));
    hand_over(&mut sitting, TWO, PlayerKind::Computer(Bot::Easy));
    assert_eq!((sitting.viewer(), reload(&sitting).viewer()), (None, None));

    let random = &mut Random::new(1);
    while sitting.upcoming() != Upcoming::Curtain(ONE) {
        assert_eq!(sitting.viewer(), None);
        assert!(play_at_random(&mut sitting, random));
    }
    sitting.lift_curtain();
    assert_eq!((sitting.viewer(), reload(&sitting).viewer()), (Some(ONE), Some(ONE)));
}

#[test]
fn no_change_of_seats_shows_a_hand_to_anyone_but_who_last_said_that_it_is_theirs() {
    for seed in 0..20 {
        let mut sitting = sit_down::<Moai>(&["human", "human", "easy"], Holding::Everyone);
        let (random, mut known, mut shown) = (&mut Random::new(seed), None, 0);
        for _ in 0..200 {
            let seat = Seat::ALL[random.below(3)];
            match random.below(10) {
                0 => hand_over(&mut sitting, seat, PlayerKind::Computer(Bot::Easy)),
                1 | 2 => hand_over(&mut sitting, seat, PlayerKind::Human),
                3 => sitting.set_holding(only(&[seat])),
                4 => sitting.set_holding(Holding::Everyone),
                5 => sitting = reload(&sitting),
                _ => match sitting.upcoming() {
                    Upcoming::Curtain(seat) => {
                        known = Some(seat);
                        sitting.lift_curtain();
                    }
                    Upcoming::Elsewhere(_) => {}
                    _ => _ = play_at_random(&mut sitting, random),
                },
            }
            run(&mut sitting);
            assert!(sitting.viewer().is_none() || sitting.viewer() == known, "seed {seed}");
            shown += usize::from(sitting.viewer().is_some());
        }
        assert!(shown > 0);
    }
}
