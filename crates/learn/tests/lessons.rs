//! Each lesson, played as the page plays it: a sitting, the seed's chance and the scripted rival.

use cairn_core::{Game, Next, Record, Seat};
use cairn_glen_more::GlenMore;
use cairn_learn::{LEARNER, Lesson, Progress, Task, glen_more, moai};
use cairn_moai::{Moai, Numbers};
use cairn_sitting::{Aids, Notes, Sitting, Upcoming};

type Automatic<G> = fn(&<G as Game>::View, bool) -> Option<<G as Game>::Move>;

/// Obeys the coach from `first_step` on. Gives the steps that were shown, and the last position.
fn obey<G: Game>(
    lesson: &Lesson<G>,
    first_step: usize,
    automatic_move: Automatic<G>,
) -> (Vec<usize>, G) {
    let aids = Aids { automatic_move, is_openly_forced: |_| false, reveals: |_| false };
    let mut sitting = Sitting::new(lesson.record_at(first_step), Notes::default(), aids, true);
    let (mut read, mut shown) = (first_step, Vec::new());
    loop {
        match sitting.upcoming() {
            Upcoming::Move(_) => sitting.advance(),
            Upcoming::Thought(..) => {
                assert!(sitting.plan(lesson.rival_moves(sitting.record())), "the rival is lost");
            }
            _ => {
                let progress = lesson.progress(sitting.record(), read);
                shown.extend(progress.step().filter(|step| shown.last() != Some(step)));
                match progress {
                    Progress::At { step, moves } if moves.is_empty() => read = step + 1,
                    Progress::At { moves, .. } => sitting.decide(&moves[..1]).unwrap(),
                    Progress::Astray { step } => panic!("step {step} cannot be played"),
                    Progress::Finished => return (shown, sitting.record().position().clone()),
                }
            }
        }
    }
}

fn shows_every_step_from_anywhere<G: Game>(lesson: &Lesson<G>, automatic_move: Automatic<G>) {
    let count = lesson.steps().len();
    let end = lesson.record_at(count).position().view(Some(LEARNER));
    for first in 0..count {
        let (shown, position) = obey(lesson, first, automatic_move);
        assert_eq!(shown, (first..count).collect::<Vec<_>>());
        assert_eq!(position.view(Some(LEARNER)), end);
        assert_eq!(position.next(), Next::Seat(LEARNER));
    }
}

#[test]
fn glen_more_plays_through_without_free_gains() {
    shows_every_step_from_anywhere(&glen_more::lesson(), |_, _| None);
}

#[test]
fn glen_more_plays_through_with_free_gains() {
    shows_every_step_from_anywhere(&glen_more::lesson(), cairn_glen_more_table::automatic_move);
}

#[test]
fn moai_plays_through_with_forced_moves_made() {
    shows_every_step_from_anywhere(&moai::lesson(), |view, _| view.automatic_move());
}

#[test]
fn moai_plays_through_by_hand() {
    shows_every_step_from_anywhere(&moai::lesson(), |_, _| None);
}

fn place_of<G: Game>(lesson: &Lesson<G>, name: &str) -> usize {
    let key = format!("learn-{}-{name}", G::NAME);
    lesson.steps().iter().position(|step| step.text.key == key).unwrap()
}

fn before<G: Game>(lesson: &Lesson<G>, name: &str) -> Record<G> {
    lesson.record_at(place_of(lesson, name))
}

#[test]
fn glen_more_happens_as_the_coach_says() {
    let lesson = glen_more::lesson();
    let at = |name| *before(&lesson, name).position();
    let clan = |name| *at(name).clan(LEARNER);
    assert_eq!(clan("neighbours").cubes.total(), 3);
    assert_eq!(at("walk").steps(), 2);
    assert_eq!(clan("distillery").points, 5);
    assert_eq!((clan("areas").barrels, clan("areas").tams), (1, 1));
    let next_scoring = |game: GlenMore| game.scoring_now().number;
    assert_eq!((next_scoring(at("scoring")), next_scoring(at("ending"))), (1, 2));
}

#[test]
fn moai_happens_as_the_coach_says() {
    let lesson = moai::lesson();
    let standing = |name, seat| Moai::standing(before(&lesson, name).position(), seat);
    let at = |name| *before(&lesson, name).position().position();
    assert_eq!(at("welcome").island().rules.numbers, &Numbers::STANDARD);
    let calm = at("farm").clan(LEARNER).holdings.card;
    assert_eq!(calm.map(|card| (card.cards, card.withdraw)), Some((5, 3)));
    assert_eq!(at("second-bid").clan(Seat::ALL[1]).holdings.boats, 1);
    let hungry = *at("hunger").clan(LEARNER);
    assert_eq!((hungry.living(), hungry.board.food()), (10, 9));
    assert_eq!(standing("carve", LEARNER).wood, 1);
    assert_eq!(standing("ending", LEARNER).statues, [6, 8]);
    assert_eq!(standing("ending", LEARNER).workers, 10);
    assert_eq!(standing("ending", Seat::ALL[1]).workers, 8);
}

#[test]
fn an_undone_move_brings_its_step_back() {
    let lesson = glen_more::lesson();
    let forest = place_of(&lesson, "forest");
    assert_eq!(lesson.progress(&lesson.record_at(forest), forest + 5).step(), Some(forest));
}

#[test]
fn a_step_that_another_move_has_spoilt_asks_to_be_set_up_again() {
    let lesson = glen_more::lesson();
    let step = place_of(&lesson, "forest");
    let mut record = lesson.record_at(step);
    record.play("take field-0 1,0".parse().unwrap()).unwrap();
    assert_eq!(lesson.steps()[step].task, Task::Play);
    assert_eq!(lesson.progress(&record, step), Progress::Astray { step });
}
