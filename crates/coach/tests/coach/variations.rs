use cairn_coach::{Place, Variations, stops};
use cairn_core::{Game, Random, Record, Seat, Seed};
use cairn_games::{GlenMore, Moai};

use crate::play;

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

/// Plays chance, and any move without an alternative in a game with secrets, as a table does.
fn run<G: Game>(table: &mut Record<G>) {
    loop {
        let (position, legal) = (table.position(), table.position().legal_moves());
        let forced = (G::HAS_SECRETS && legal.len() == 1).then(|| legal[0]);
        let Some(mv) = position.chance_move(table.header().seed.unwrap()).or(forced) else {
            return;
        };
        play(table, &[mv]);
    }
}

fn table_of<G: Game>(variations: &Variations<G>) -> Record<G> {
    variations.line().truncated(variations.place().at)
}

fn play_a_turn<G: Game>(variations: &mut Variations<G>, random: &mut Random) {
    let mut table = table_of(variations);
    while !variations.take_turn(&table) {
        let mv = *random.choose(&table.position().legal_moves()).unwrap();
        play(&mut table, &[mv]);
        run(&mut table);
    }
}

fn with_a_variation<G: Game>(seed: u64) -> (Variations<G>, Place) {
    let (mut variations, mut random) =
        (Variations::new(finished::<G>(), Vec::new()), Random::new(seed));
    variations.step(6);
    while variations.others().is_empty() {
        play_a_turn(&mut variations, &mut random);
    }
    play_a_turn(&mut variations, &mut random);
    let fork = Place { variation: None, at: variations.fork(0) };
    (variations, fork)
}

#[test]
fn playing_the_games_own_turns_makes_no_variation_whatever_the_seed() {
    fn check<G: Game>() {
        let game = finished::<G>();
        let mut variations = Variations::new(game.clone(), Vec::new());
        for pair in stops(&game).windows(2).take(30) {
            let mut table = table_of(&variations);
            let turn = &game.moves()[pair[0]..];
            let last = turn.iter().position(|&mv| G::HAS_SECRETS || G::ends_turn(mv)).unwrap();
            play(&mut table, &turn[..=last]);
            run(&mut table);
            assert!(variations.take_turn(&table));
            assert_eq!(variations.place(), Place { variation: None, at: pair[1] });
        }
        assert_eq!(variations.others(), []);
    }
    check::<GlenMore>();
    check::<Moai>();
}

#[test]
fn a_variation_grows_and_leads_back_to_the_game() {
    fn check<G: Game>(seed: u64) {
        let (mut variations, fork) = with_a_variation::<G>(seed);
        assert_eq!((variations.others().len(), variations.place().variation), (1, Some(0)));
        let reread = Variations::new(finished::<G>(), variations.others().to_vec());
        assert_eq!(reread.others(), variations.others());
        let end = variations.place();
        variations.step(-1);
        assert_eq!(variations.place().variation, Some(0));
        variations.step(-1);
        assert_eq!(variations.place(), fork);
        variations.go(end);
        variations.delete_variation();
        assert_eq!((variations.place(), variations.others().len()), (fork, 0));
    }
    for seed in 0..4 {
        check::<GlenMore>(seed);
        check::<Moai>(seed);
    }
}

#[test]
fn a_board_that_keeps_to_a_seat_stops_at_no_rivals_turn() {
    let game = finished::<Moai>();
    let mut variations = Variations::new(game.clone(), Vec::new());
    variations.keep_to(Seat::ALL[1]);
    for _ in 0..20 {
        let position = *game.truncated(variations.place().at).position();
        assert_eq!(position.next().seat(), Some(Seat::ALL[1]));
        variations.step(1);
    }
}
