//! Head starts and changed numbers in records, links and saves.

use cairn_core::{
    Game, Header, Options, PackedRecord, Packer, PlayerCount, Random, Record, Seat, Seed, Unpacked,
};
use cairn_games::{AnyRecord, GlenMore, Moai, with_record};
use cairn_moai::{Entry, EpochCards, Numbers};

use crate::{game_with_own_rules, refusal, sample};

fn text(game: &str, lines: &str) -> String {
    format!("cairn 2\ngame {game}\nseat human\nseat human\n{}\n", lines.replace("; ", "\n"))
}

fn moai(lines: &str) -> Record<Moai> {
    text("moai", &format!("option standard; {lines}")).parse().unwrap()
}

fn through_every_form<G: Game>(record: &Record<G>) {
    assert!(
        record.to_string().starts_with("cairn 2") && record.link_fragment().starts_with("cairn2")
    );
    assert_eq!(record.to_string().parse().as_ref(), Ok(record));
    assert_eq!(Record::read_link(&record.link_fragment()).as_ref(), Ok(record));
    let packed = Packer::default().pack(record);
    assert_eq!(
        PackedRecord::read(&packed).unwrap().unpack(),
        Some(Unpacked::Whole(record.clone()))
    );
    let options = record.header().options;
    assert_eq!(Options::unpacked::<G>(&options.packed()), Some(options));
}

#[test]
fn random_set_ups_end_and_come_back_from_every_form() {
    for number in 0..80 {
        through_every_form(&game_with_own_rules::<Moai>(2 + number as usize % 4, number));
    }
    for number in 0..12 {
        through_every_form(&game_with_own_rules::<GlenMore>(2 + number as usize % 4, number));
    }
}

#[test]
fn a_head_start_is_added_to_what_the_rules_give() {
    let lines = "head-start 2 coins 5; head-start 2 points 12; head-start 2 barrels 3; head-start 1 chieftains 2";
    let record: Record<GlenMore> = text("glen-more", lines).parse().unwrap();
    let [first, second] = [0, 1].map(|seat| record.position().standing(Seat::ALL[seat]));
    assert_eq!((first.coins, first.points, first.barrels, first.chieftains), (6, 0, 0, 2));
    assert_eq!((second.coins, second.points, second.barrels, second.chieftains), (11, 12, 3, 0));

    let mut game =
        *moai("head-start 2 points 7; head-start 2 wood 2; head-start 1 cards 3").position();
    while let Some(chance) = game.chance_move(Seed(1)) {
        game.play(chance).unwrap();
    }
    let facts = |seat| (game.points(seat), game.position().clan(seat).hand.count());
    assert_eq!([Seat::ALL[0], Seat::ALL[1]].map(facts), [(9, 8), (9 + 7 + 4, 5)]);
}

#[test]
fn lines_that_change_nothing_leave_a_game_of_version_1() {
    let record = moai(
        "head-start 1 points 0; set fields 17; set fallen-statue half; set epoch-card calm-1a 1 5 2",
    );
    assert_eq!(
        record.to_string(),
        "cairn 1\ngame moai\nseat human\nseat human\noption standard\n\n"
    );
}

#[test]
fn the_order_of_the_lines_never_matters() {
    let mut random = Random::new(1);
    for _ in 0..100 {
        let options = Numbers::anywhere(&mut random).options().unwrap();
        let mut lines = options.lines::<Moai>();
        random.shuffle(&mut lines);
        let record: Record<Moai> = text("moai", &lines.join("\n")).parse().unwrap();
        assert_eq!(record.header().options, options);
    }
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    let too_many_statues = format!("set statues{}", " 3 4 5".repeat(14));
    for (game, lines, cause) in [
        ("moai", "head-start 3 points 1", "from 1 to 2"),
        ("moai", "head-start 0 points 1", "from 1 to 2"),
        ("moai", "head-start 1 coins 1", "it has points, wood and cards"),
        ("moai", "head-start 1 points 201", "at most 200"),
        ("moai", "head-start 1 wood 99999999999999999999999", "at most 20"),
        ("moai", "head-start 1 points -1", "as in “head-start 2 points 10”"),
        ("moai", "head-start 1 points", "as in “head-start 2 points 10”"),
        ("moai", "head-start 1 wood 1; head-start 1 wood 2", "already"),
        ("moai", "head-start 1 cards 20; head-start 2 cards 11", "41 cards, and the deck has 40"),
        ("glen-more", "head-start 1 coins 51", "at most 50"),
        ("glen-more", "set fields 3", "only Moai"),
        ("moai", "set", "one of these: workers"),
        ("moai", "set feilds 3", "one of these: workers"),
        ("moai", "set fields", "like this: set fields 15"),
        ("moai", "set cards 1 2 3", "like this: set cards 12 11 9 8"),
        ("moai", "set fields 9; set fields 9", "only one “set fields” line"),
        ("moai", "set fields 31", "1 to 30 fields"),
        ("moai", "set fields 7", "ruined (8) than there are fields (7)"),
        ("moai", "set fields 20; set ruined-fields 0 0 21 0", "ruined (21)"),
        ("moai", "set workers 255 255 300", "1 to 30 workers"),
        ("moai", "set workers 2 9 9", "more workers of a strength"),
        ("moai", "set starting-workers 0 0 0", "starts with 1 to 30"),
        ("moai", "set cards 20 20 20 1", "at most 60"),
        ("moai", "set starting-hand 13", "at most 12"),
        ("moai", "set forest-spaces 0", "1 to 9 spaces"),
        ("moai", "set volcano-spaces 10", "1 to 9 spaces"),
        ("moai", "set statues 0", "heights 1 to 31"),
        ("moai", "set statues 32", "heights 1 to 31"),
        ("moai", &too_many_statues, "at most 40 statues"),
        ("moai", "set fallen-statue all", "“half” or “nothing”"),
        ("moai", "set epoch-card admiral none", "never end"),
        ("moai", "set epoch-card calm-3z none", "no card calm-3z"),
        ("moai", "set epoch-card calm-4a 1 1 1", "not an epoch card"),
        ("moai", "set epoch-card calm-1a 1 13 1", "at most 12 cards"),
        ("moai", "set epoch-card", "like this: set epoch-card calm-1a"),
    ] {
        let (last, number) = (lines.rsplit("; ").next().unwrap(), 4 + lines.split("; ").count());
        let said = refusal(text(game, lines));
        assert!(
            said.starts_with(&format!("line {number}, “{last}”")) && said.contains(cause),
            "{said}"
        );
    }
    let old = text("moai", "head-start 1 wood 1").replace("cairn 2", "cairn 1");
    assert!(refusal(old).contains("with “head-start” in it starts with the line “cairn 2”"));
}

#[test]
fn a_flood_of_cards_is_refused_at_the_first_too_many() {
    let card = |(kind, letter)| format!("set epoch-card {kind}-3{letter} 1 1 1\n");
    let ids =
        ["calm", "boat"].into_iter().flat_map(|kind| ('a'..='z').map(move |letter| (kind, letter)));
    let said = refusal(text("moai", &ids.map(card).collect::<String>().repeat(500)));
    let line = 4 + EpochCards::MOST - 36 + 1;
    assert!(said.starts_with(&format!("line {line},")) && said.contains("at most 64"), "{said}");
}

#[test]
fn options_that_make_no_game_make_no_record() {
    let header = moai("").header().clone();
    let without_fields = Numbers { fields: 0, ..Numbers::STANDARD }.changes();
    let of_third_seat = header.options.with_head_start::<Moai>(Seat::ALL[2], "wood", 1).unwrap();
    let barrels = header.options.with_head_start::<GlenMore>(Seat::FIRST, "chieftains", 1).unwrap();
    let changed = |changes| header.options.with_changes(changes);
    for options in [
        changed(&without_fields),
        changed("zzzzzzzzzzzzzzzzzzzz"),
        changed("é"),
        of_third_seat,
        barrels,
    ] {
        assert!(Record::<Moai>::new(Header { options, ..header.clone() }).is_err(), "{options:?}");
    }
}

#[test]
fn any_digits_are_a_set_or_are_refused() {
    let mut random = Random::new(1);
    let mut sets = 0;
    for _ in 0..3000 {
        let digits: String = (0..=random.below(12))
            .map(|_| char::from(b"0123456789AZaz"[random.below(14)]))
            .collect();
        sets += usize::from(
            Options::default().with_changes(&digits).check::<Moai>(PlayerCount::ALL[0]).is_ok(),
        );
        assert!(
            Options::unpacked::<Moai>(&digits).is_none_or(|options| options.packed() == digits)
        );
    }
    assert!((1..3000).contains(&sets));
}

#[test]
fn a_set_near_the_standard_one_is_within_half_of_each_number() {
    let (standard, mut random) = (&Numbers::STANDARD, Random::new(1));
    let is_near = |own: usize, usual: usize| 2 * own.abs_diff(usual) <= usual;
    for numbers in (0..200).map(|_| Numbers::near_standard(&mut random)) {
        assert_eq!(numbers.check(), Ok(()));
        for entry in Entry::ALL {
            let mut pairs = entry.get(&numbers).into_iter().zip(entry.get(standard));
            assert!(pairs.all(|(own, usual)| is_near(own.into(), usual.into())));
        }
        assert!(
            is_near(numbers.epoch_cards.len(), 36)
                && is_near(numbers.statues.heights().count(), 21)
        );
        assert!(numbers.changes().len() < 260 && numbers != *standard);
    }
}

#[test]
fn one_changed_number_adds_little_to_a_link() {
    let usual = moai("").link_fragment().len();
    for line in ["set fields 18", "set fallen-statue nothing", "head-start 1 points 10"] {
        assert!(moai(line).link_fragment().len() <= usual + 10, "{line}");
    }
}

/// If this fails, the code is wrong: the samples never change.
#[test]
fn the_samples_are_read_and_written_again() {
    let samples = sample("formats/own-rules-2.txt");
    assert_eq!(samples.lines().count(), 2);
    for [path, fragment, save] in
        samples.lines().map(|line| <[&str; 3]>::try_from(Vec::from_iter(line.split(' '))).unwrap())
    {
        let game = AnyRecord::read(sample(path).as_bytes()).unwrap();
        with_record!(game, record => {
            assert_eq!((record.link_fragment().as_str(), Packer::default().pack(&record).as_str()), (fragment, save));
            assert_eq!(record.to_string(), sample(path));
            through_every_form(&record);
        });
    }
}
