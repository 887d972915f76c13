//! Released records and links. If one of these fails, the code is wrong: the samples never change.

use cairn_core::Seat;
use cairn_games::{AnyRecord, with_record};

use crate::sample;

fn read(text: &str) -> AnyRecord {
    AnyRecord::read(text.as_bytes()).unwrap()
}

/// This pins the order of the legal moves, and what a seed deals, as well as the encoding.
#[test]
fn each_link_is_read_and_written_as_it_was_released() {
    let links = sample("formats/links-1.txt");
    assert_eq!(links.lines().count(), 21);
    for (path, fragment) in links.lines().map(|line| line.split_once(' ').unwrap()) {
        let game = read(&sample(path));
        assert!(read(fragment) == game, "{path}");
        assert_eq!(with_record!(game, record => record.link_fragment()), fragment, "{path}");
    }
}

#[test]
fn plain_records_are_written_as_they_were_released() {
    for game in ["glen-more", "moai", "moai-tuned"] {
        let text = sample(&format!("formats/record-1-{game}.cairn"));
        assert_eq!(with_record!(read(&text), record => record.to_string()), text);
    }
}

#[test]
fn a_released_link_keeps_its_queue() {
    let link = sample("formats/link-1-queued.txt");
    let AnyRecord::Moai(record) = read(&link) else { panic!("a game of Moai") };
    let queue: Vec<String> = record.queue(Seat::FIRST).iter().map(ToString::to_string).collect();
    assert_eq!(queue, ["place 1 field", "place 3 volcano2"]);
    assert_eq!(record.link("https://ailsa.example/cairn/"), link.trim());
}
