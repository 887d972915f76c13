//! No input makes a reader panic, and damage never turns a link or a save into another game.

use cairn_core::{Game, PackedRecord, Packer, Record, Unpacked};
use cairn_games::{AnyRecord, GameId, with_game};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::random_game;

fn check<S: Strategy>(inputs: S, property: impl Fn(S::Value)) {
    let config = Config {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&inputs, |input| {
        property(input);
        Ok(())
    });
    outcome.unwrap();
}

/// `text` with up to three stretches replaced.
fn mutations(text: String) -> impl Strategy<Value = Vec<u8>> {
    let filling = prop_oneof![
        vec(any::<u8>(), 0..4),
        "[0-9a-z ,@*.#\n-]{0,3}".prop_map(String::into_bytes),
        "-?(127|128|255|256|32768|99999999999)".prop_map(String::into_bytes),
    ];
    vec((any::<Index>(), 0..3usize, filling), 1..4).prop_map(move |edits| {
        let mut bytes = text.clone().into_bytes();
        for (place, length, filling) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..(start + length).min(bytes.len()), filling);
        }
        bytes
    })
}

/// What is accepted must be written and read again; what is refused must have words.
fn read(bytes: &[u8]) -> Option<AnyRecord> {
    let outcome = AnyRecord::read(bytes);
    if let Ok(any) = &outcome {
        let text = cairn_games::with_record!(any, record => record.to_string());
        assert_eq!(AnyRecord::read(text.as_bytes()).as_ref(), Ok(any));
    }
    outcome.map_err(|error| assert!(!cairn_text::english(&error.into()).contains('⟦'))).ok()
}

#[test]
fn arbitrary_input_is_refused_or_read() {
    let starts =
        [&b""[..], b"\xff\xfe", b"#cairn1", b"cairn 1\n", b"cairn 1\ngame moai\nseat human "];
    let rest = prop_oneof![vec(any::<u8>(), 0..200), "\\PC{0,80}".prop_map(String::into_bytes)];
    check((proptest::sample::select(starts.to_vec()), rest), |(start, rest)| {
        read(&[start, &rest].concat());
    });
}

#[test]
fn mutated_records_are_refused_or_read() {
    for game in GameId::ALL {
        let text = with_game!(game, G => random_game::<G>(3, 5).to_string());
        check(mutations(text), |bytes| drop(read(&bytes)));
    }
}

#[test]
fn a_mutated_link_is_the_same_game_or_none() {
    for game in GameId::ALL {
        let (link, original) = with_game!(game, G => {
            let record = random_game::<G>(3, 6);
            (record.link("https://ailsa.example/"), AnyRecord::from(record))
        });
        check(mutations(link), |bytes| assert!(read(&bytes).is_none_or(|any| any == original)));
    }
}

#[test]
fn a_mutated_save_gives_a_start_of_its_game_or_nothing() {
    fn of<G: Game>(original: &Record<G>) {
        check(mutations(Packer::default().pack(original)), |bytes| {
            match PackedRecord::read(&String::from_utf8_lossy(&bytes))
                .and_then(|save| save.unpack())
            {
                Some(Unpacked::Whole(record)) => assert_eq!(record, *original),
                Some(Unpacked::Part(part)) => {
                    assert_eq!(part, original.truncated(part.moves().len()))
                }
                None => {}
            }
        });
    }
    GameId::ALL.into_iter().for_each(|game| with_game!(game, G => of(&random_game::<G>(3, 7))));
}
