use cairn_core::{Game, Random, Record, Seed};
use cairn_glen_more::GlenMore;
use cairn_moai::Moai;
use cairn_session::{Place, Seating, Sitting, Studying, Upcoming, Variations, stops};

use super::{ONE, TWO, play_at_random, resume, run, sit_down};

const FORMATS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/formats/");

fn sample(name: &str) -> String {
    std::fs::read_to_string([FORMATS, name].concat()).unwrap()
}

fn finished<G: Game>() -> Record<G> {
    let mut record: Record<G> = sample(&format!("record-1-{}.cairn", G::NAME)).parse().unwrap();
    // Not the seed that dealt it, as after an import.
    record.set_seed(Seed(99));
    record
}

fn table_of<G: Game>(variations: &Variations<G>) -> Sitting<G> {
    let mut table = resume(variations.line().truncated(variations.place().at), Seating::Shared);
    table.study(Studying::default());
    table
}

fn play_a_turn<G: Game>(variations: &mut Variations<G>, random: &mut Random) {
    let mut table = table_of(variations);
    while !variations.take_turn(table.record()) {
        assert!(play_at_random(&mut table, random));
    }
}

fn with_a_variation<G: Game>(seed: u64) -> (Variations<G>, Place) {
    let (mut variations, mut random) = (Variations::new(finished::<G>(), ""), Random::new(seed));
    variations.step(6);
    while variations.others().is_empty() {
        play_a_turn(&mut variations, &mut random);
    }
    play_a_turn(&mut variations, &mut random);
    let fork = Place { variation: None, at: variations.fork(0) };
    (variations, fork)
}

#[test]
fn one_person_moves_for_every_seat_through_its_own_eyes() {
    let mut sitting = sit_down::<Moai>(&["human", "easy", "human"], Seating::Shared);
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
        let mut sitting = sit_down::<G>(&["human", "human"], Seating::Own(ONE));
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
fn playing_the_games_own_turns_makes_no_variation_whatever_the_seed() {
    fn check<G: Game>() {
        let game = finished::<G>();
        let mut variations = Variations::new(game.clone(), "");
        for pair in stops(&game).windows(2).take(30) {
            let mut table = table_of(&variations);
            let turn = &game.moves()[pair[0]..];
            let last = turn.iter().position(|&mv| G::HAS_SECRETS || G::ends_turn(mv)).unwrap();
            table.decide(&turn[..=last]).unwrap();
            run(&mut table);
            assert!(variations.take_turn(table.record()));
            assert_eq!(variations.place(), Place { variation: None, at: pair[1] });
        }
        assert_eq!(variations.stored(), "");
    }
    check::<GlenMore>();
    check::<Moai>();
}

#[test]
fn a_variation_grows_is_stored_and_leads_back_to_the_game() {
    fn check<G: Game>(seed: u64) {
        let (mut variations, fork) = with_a_variation::<G>(seed);
        assert_eq!((variations.others().len(), variations.place().variation), (1, Some(0)));
        let reread = Variations::new(finished::<G>(), &variations.stored());
        assert_eq!(reread.others(), variations.others());
        let end = variations.place();
        variations.step(-1);
        assert_eq!(variations.place().variation, Some(0));
        variations.step(-1);
        assert_eq!(variations.place(), fork);
        variations.go(end);
        variations.delete_variation();
        assert_eq!((variations.place(), variations.stored()), (fork, String::new()));
    }
    for seed in 0..4 {
        check::<GlenMore>(seed);
        check::<Moai>(seed);
    }
}

#[test]
fn a_variation_of_moves_that_were_taken_back_is_dropped() {
    let (variations, fork) = with_a_variation::<GlenMore>(0);
    let shorter = finished::<GlenMore>().truncated(fork.at - 1);
    let stored = format!("{}nonsense\n1 2 3\n", variations.stored());
    assert!(Variations::new(shorter, &stored).others().is_empty());
    assert_eq!(Variations::new(finished::<GlenMore>(), &stored).others().len(), 1);
}

#[test]
fn the_first_stored_form_is_read() {
    let stored = sample("lines-1.txt");
    let variations = Variations::new(finished::<GlenMore>(), &stored);
    assert_eq!((variations.others().len(), variations.stored()), (1, stored));
}

#[test]
fn a_board_that_keeps_to_a_seat_stops_at_no_rivals_turn() {
    let game = finished::<Moai>();
    let mut variations = Variations::new(game.clone(), "");
    variations.keep_to(TWO);
    for _ in 0..20 {
        let position = *game.truncated(variations.place().at).position();
        assert_eq!(position.next().seat(), Some(TWO));
        variations.step(1);
    }
}
