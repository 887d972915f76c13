use cairn_core::{Game, Random};
use cairn_glen_more::GlenMore;
use cairn_moai::Moai;
use cairn_sitting::{Holding, Notes, Studying, Unrated, Upcoming};

use super::{ONE, TWO, only, play_at_random, resume_with, run, sit_down};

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

#[test]
fn the_coach_reviews_unasked_only_a_lone_persons_own_game() {
    let coached = |kinds: &[&str], notes: Notes| {
        let record = sit_down::<GlenMore>(kinds, Holding::Everyone).record().clone();
        resume_with(record, notes).seat_to_coach()
    };
    let held = |holding| Notes { holding, ..Notes::default() };
    assert_eq!(coached(&["easy", "human"], Notes::default()), Some(TWO));
    assert_eq!(coached(&["human", "human"], held(only(&[TWO]))), Some(TWO));
    assert_eq!(coached(&["human", "human"], Notes::default()), None);
    assert_eq!(coached(&["easy", "easy"], Notes::default()), None);
    assert_eq!(coached(&["human", "easy"], held(Holding::Unchosen)), None);
    assert_eq!(coached(&["human", "easy"], Notes { unclaimed: true, ..Notes::default() }), None);
    let challenge = Notes { unrated: Some(Unrated::Challenge), ..Notes::default() };
    assert_eq!(coached(&["human", "easy"], challenge), None);
}
