//! No way in opens a game with friends with their seats free to take.

use cairn_core::{Record, Seat, Seed};
use cairn_games::{AnyRecord, Form, Moai};
use cairn_library::{Key, Library};
use cairn_sitting::{Holding, Notes};

use crate::{Memory, example, only, summary};

const ME: Seat = Seat::ALL[0];

fn moai(count: usize) -> Record<Moai> {
    example::<Moai>("1-2-players").truncated(count)
}

fn with_friend() -> (Library<Memory>, Key) {
    let library = Memory::default().tab();
    let key = library.create(&moai(60), &Notes { holding: only(&[ME]), ..Notes::default() }, None);
    (library, key)
}

/// The seats that this device has once it has opened `text`.
fn holding_after(library: &Library<Memory>, text: &str) -> Holding {
    let (record, form) = AnyRecord::read_with_form(text.as_bytes()).unwrap();
    summary(library, &library.receive(record, form).0).holding
}

#[test]
fn its_own_link_or_download_opens_with_the_same_seats_also_from_the_bin() {
    let without = |text: &str, words: &[&str]| -> String {
        let is_kept = |line: &&str| !words.iter().any(|word| line.starts_with(word));
        text.lines().filter(is_kept).flat_map(|line| [line, "\n"]).collect()
    };
    for count in [0, 20, 60, 90] {
        let (file, link) = (moai(count).to_string(), moai(count).link_fragment());
        let mut ways = vec![
            link,
            without(&file, &["id "]),
            without(&file, &["id "]).parse::<Record<Moai>>().unwrap().link_fragment(),
            file.replace("id 2748", "id 5"),
            file.replace("seat human Benoît", "seat easy"),
        ];
        if count > 0 {
            ways.push(without(&file, &["id ", "seed "]));
            ways.push(without(&file, &["id "]).replace("seed 1", "seed 2"));
        }
        for (text, is_deleted) in
            ways.iter().chain([&file]).flat_map(|it| [(it, false), (it, true)])
        {
            let (library, key) = with_friend();
            if is_deleted {
                library.delete(&key);
            }
            assert_eq!(holding_after(&library, text), only(&[ME]), "{is_deleted} {text}");
        }
    }
}

#[test]
fn other_games_are_left_alone() {
    let (library, key) = with_friend();
    // A second table on the same deal, and the finished game of which this is the rematch.
    for (mut other, id, form) in [(moai(20), 5, Form::Link), (moai(usize::MAX), 6, Form::Record)] {
        other.set_id(id);
        assert_eq!(library.receive(other.into(), form).0, Key::of_id(id));
    }
    let mut other_deal = moai(0);
    other_deal.set_id(7);
    other_deal.set_seed(Seed(2));
    assert_eq!(holding_after(&library, &other_deal.to_string()), Holding::Everyone);

    library.delete(&key);
    library.empty_bin();
    assert_eq!(holding_after(&library, &moai(60).link_fragment()), Holding::Unchosen);
}

#[test]
fn every_state_of_it_is_kept_secret_until_it_is_over() {
    let (library, key) = with_friend();
    let mut conceded = moai(60);
    conceded.resign(ME).unwrap();
    assert!(library.keeps_secret(&moai(20)) && library.keeps_secret(&conceded));
    let deleted = library.delete(&key).unwrap();
    assert!(library.keeps_secret(&moai(60)));
    library.restore(&deleted);
    crate::play(&library, &key, &conceded);
    assert!(!library.keeps_secret(&moai(20)) && !library.keeps_secret(&conceded));
    assert!(!crate::library_with(&moai(60)).1.keeps_secret(&moai(60)));
}
