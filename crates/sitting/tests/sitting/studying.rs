use cairn_core::{Game, Random};
use cairn_glen_more::GlenMore;
use cairn_moai::Moai;
use cairn_sitting::{Holding, Studying, Upcoming};

use super::{ONE, only, play_at_random, run, sit_down};

#[test]
fn one_person_moves_for_every_seat_through_its_own_eyes() {
    let mut sitting = sit_down::<Moai>(&["human", "easy", "human"], Holding::Everyone);
    sitting.study(Studying::default());
    let mut random = Random::new(1);
    for _ in 0..40 {
        run(&mut sitting);
        let next = sitting.record().position().next().seat();
        assert_eq!(
            (sitting.upcoming(), sitting.viewer()),
            (Upcoming::Decision(next.unwrap()), next)
        );
        play_at_random(&mut sitting, &mut random);
    }
}

#[test]
fn an_exercise_ends_after_its_turn_and_keeps_its_eyes() {
    fn check<G: Game>() {
        let mut sitting = sit_down::<G>(&["human", "human"], only(&[ONE]));
        let start = sitting.record().moves().len();
        sitting.study(Studying { eyes: Some(ONE), only_turn: Some(start) });
        let mut random = Random::new(2);
        while sitting.finished_turn().is_none() {
            play_at_random(&mut sitting, &mut random);
        }
        assert!(matches!(sitting.upcoming(), Upcoming::Elsewhere(_)));
        assert_eq!(sitting.viewer(), Some(ONE));
    }
    check::<GlenMore>();
    check::<Moai>();
}
