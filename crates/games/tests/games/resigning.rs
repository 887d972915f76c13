//! Resigning, and version 2 of the formats, which holds it.

use cairn_core::{Bot, Game, Next, PackedRecord, Packer, Random, Record, Seat, Unpacked};
use cairn_games::{AnyRecord, GameId, GlenMore, Moai, with_game, with_record};

use crate::{random_game, refusal, sample};

const SEATS: [Seat; 5] = Seat::ALL;

/// A random game in which `count` seats resign, each at a random moment.
fn with_resignations<G: Game>(players: usize, count: usize, number: u64) -> Record<G> {
    let (whole, mut random) = (random_game::<G>(players, number), Random::new(number));
    let mut moments: Vec<_> = (0..count).map(|_| random.below(whole.moves().len())).collect();
    moments.sort_unstable();
    let mut record = whole.truncated(0);
    for (place, &mv) in whole.moves().iter().enumerate() {
        for _ in moments.iter().filter(|&&moment| moment == place) {
            let contenders: Vec<_> = record.position().seats_in_contest().collect();
            record.resign(*random.choose(&contenders).unwrap()).unwrap();
        }
        if record.position().is_conceded() {
            break;
        }
        let legal = record.position().legal_moves();
        assert_eq!(record.play(mv).map(drop), Ok(()), "a resignation changes no rule");
        assert!(legal.contains(&mv) && legal.iter().all(|mv| !mv.to_string().contains("resign")));
    }
    record
}

fn travels_and_ranks<G: Game>(players: usize, count: usize, number: u64) {
    let record = with_resignations::<G>(players, count, number);
    let position = record.position();
    assert_eq!((position.next(), position.is_conceded()), (Next::Over, count == players - 1));
    assert!(position.legal_moves().is_empty());
    let places = record.places();
    for (order, made) in record.resignations().iter().enumerate() {
        assert_eq!(places[made.seat.index()], players - order);
    }
    let first = position.players().seats().filter(|seat| places[seat.index()] == 1);
    assert_eq!(position.winners(), first.collect::<Vec<_>>());

    let version = if count == 0 { 1 } else { 2 };
    let (text, link) = (record.to_string(), record.link_fragment());
    assert!(text.starts_with(&format!("cairn {version}\n")));
    assert!(link.starts_with(&format!("cairn{version}")));
    assert_eq!(text.parse().as_ref(), Ok(&record));
    assert_eq!(record.with_turn_comments(&|seat| seat.to_string()).parse().as_ref(), Ok(&record));
    assert_eq!(Record::read_link(&link).as_ref(), Ok(&record));
    let packed = Packer::default().pack(&record);
    let save = PackedRecord::read(&packed).unwrap();
    assert_eq!((save.version(), save.resignations()), (version, record.resignations()));
    assert_eq!(save.unpack(), Some(Unpacked::Whole(record.clone())));

    let Some(Unpacked::Part(part)) =
        PackedRecord::read(&packed[..packed.rfind('.').unwrap()]).unwrap().unpack::<G>()
    else {
        panic!("a save that was cut is not whole")
    };
    assert_eq!(part, record.truncated(part.moves().len()));
    let unresigned = record.without_resignations(&SEATS);
    assert_eq!(unresigned, random_game::<G>(players, number).truncated(record.moves().len()));
}

#[test]
fn whoever_resigns_comes_last_in_every_format() {
    for game in GameId::ALL {
        for (players, count) in (2..=5).flat_map(|all| (0..all).map(move |count| (all, count))) {
            for number in 0..3 {
                with_game!(game, G => travels_and_ranks::<G>(players, count, number));
            }
        }
    }
}

#[test]
fn the_computer_stands_in_and_plays_to_win() {
    fn of<G: Game>() {
        let whole = random_game::<G>(3, 1);
        let step = whole.replay().skip(50).find(|step| step.mover().is_some()).unwrap();
        let (mut record, seat) = (whole.truncated(step.place), step.mover().unwrap());
        assert_eq!(record.bot_of(seat), None);
        record.resign(seat).unwrap();
        assert_eq!(record.position().next(), Next::Seat(seat));
        assert_eq!(record.bot_of(seat), Some(Bot::Medium));
        let world = G::sample(&record.position().view(Some(seat)), &mut Random::new(1));
        assert!(!world.has_resigned(seat));
    }
    GameId::ALL.into_iter().for_each(|game| with_game!(game, G => of::<G>()));
}

#[test]
fn a_resignation_that_crosses_a_move_joins_the_longer_line() {
    let whole = random_game::<GlenMore>(2, 1);
    let (mut resigned, mut moved) = (whole.truncated(40), whole.truncated(45));
    resigned.resign(SEATS[1]).unwrap();
    assert!(!moved.has_resignations_of(&resigned));
    moved.take_resignations_of(&resigned);
    assert_eq!((moved.moves().len(), moved.position().winners()), (45, vec![SEATS[0]]));
    let mut finished = whole.clone();
    finished.take_resignations_of(&resigned);
    assert_eq!(finished, whole);
}

#[test]
fn conceding_shows_no_sealed_bid_and_drops_the_queues() {
    let whole = random_game::<Moai>(2, 1);
    let is_bid = |mv: &_| ToString::to_string(mv).starts_with("bid ");
    let mut record = whole.truncated(whole.moves().iter().position(is_bid).unwrap() + 1);
    record.set_queue(SEATS[0], record.position().queueable_moves());
    record.resign(SEATS[1]).unwrap();
    let view = record.position().view(None);
    assert!(SEATS.iter().all(|&seat| view.clan(seat).bid.is_none()));
    assert!(record.queue(SEATS[0]).is_empty());
}

#[test]
fn a_resignation_that_cannot_stand_is_refused_by_its_line() {
    let text = random_game::<GlenMore>(3, 1).truncated(30).to_string();
    let later = text.replace("cairn 1", "cairn 2");
    assert_eq!(later.parse::<Record<GlenMore>>().unwrap().to_string(), text);
    for (start, lines, cause) in [
        (&text, "resign 1", "“cairn 2”"),
        (&later, "resign", "from 1 to 3"),
        (&later, "resign 0", "from 1 to 3"),
        (&later, "resign 4", "from 1 to 3"),
        (&later, "resign Ailsa", "from 1 to 3"),
        (&later, "resign 2\nRESIGN  2", "resigned already"),
        (&later, "resign 2\nresign 1\nresign 3", "is over"),
        (&later, "resign 2\nresign 1\nend", "over"),
    ] {
        let (input, last) = (format!("{start}{lines}"), lines.lines().last().unwrap());
        let refusal = refusal(&input);
        let line = format!("line {}, “{last}”", input.lines().count());
        assert!(refusal.contains(&line) && refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_samples_of_version_2_are_read_and_written_as_they_are() {
    let links = sample("formats/links-2.txt");
    assert_eq!(links.lines().count(), 2);
    for (path, fragment) in links.lines().map(|line| line.split_once(' ').unwrap()) {
        let game = AnyRecord::read(sample(path).as_bytes()).unwrap();
        assert_eq!(AnyRecord::read(fragment.as_bytes()).as_ref(), Ok(&game));
        with_record!(game, record => {
            assert_eq!((record.to_string(), &*record.link_fragment()), (sample(path), fragment));
        });
    }
}
