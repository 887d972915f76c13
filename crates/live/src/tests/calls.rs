//! Telling a friend through ntfy.

use cairn_games::{GlenMore, Moai};
use cairn_library::Library;

use super::rig::{Mood, Rig};
use crate::address::server_of_topic;
use crate::{Contacts, read_ntfy_server};

const SERVER: &str = "https://ntfy.example";

fn turn_on(rig: &mut Rig, device: usize) -> String {
    let library = Library::new(rig.devices[device].clone());
    Contacts::turn_on(&library, SERVER, [device as u8; 12]);
    rig.visit(device, 1);
    Contacts::read(&library).topic.unwrap()
}

#[test]
fn a_friend_is_called_once_a_turn_after_the_move_has_left_and_the_server_was_named() {
    let mut rig = Rig::new(1, 2, 1);
    let (table, mover, other) = rig.start_and_leave(&[0]);
    let topic = turn_on(&mut rig, other);
    let page = rig.open(mover);
    rig.run(1);
    rig.play_turn::<GlenMore>(page, &table);
    rig.run(5);
    assert_eq!(rig.status(page, &table).unnamed_server.unwrap().1, SERVER);
    assert_eq!(rig.calls, [""; 0]);

    rig.relay(0).mood = Mood::Swallowing;
    rig.with(page, |tables, library| {
        Contacts::answer(library, SERVER, true);
        tables.load(library);
    });
    rig.run(5);
    assert_eq!(rig.calls, [""; 0]);
    rig.relay(0).mood = Mood::Honest;
    rig.run(40);
    rig.close(page);
    rig.visit(mover, 5);
    assert_eq!(rig.calls, [topic]);
}

#[test]
fn nobody_is_called_twice_for_one_bid_or_after_turning_it_off() {
    let mut rig = Rig::new(1, 3, 1);
    let (table, pages) = rig.start::<Moai>(3, &[0]);
    pages.into_iter().for_each(|page| rig.close(page));
    let topics = [0, 1, 2].map(|device| turn_on(&mut rig, device));
    Contacts::turn_off(&Library::new(rig.devices[1].clone()));
    rig.visit(1, 1);
    rig.calls.clear();
    for device in [0, 1] {
        let page = rig.open(device);
        rig.run(1);
        rig.play_turn::<Moai>(page, &table);
        rig.run(1);
        rig.close(page);
    }
    assert_eq!(rig.calls, [topics[2].clone()]);
}

#[test]
fn only_a_topic_of_cairns_on_a_secure_server_is_posted_to() {
    let topic = |server: &str| format!("{server}/cairn-{}", "0".repeat(24));
    assert_eq!(read_ntfy_server(" NTFY.example/ ", false).unwrap(), SERVER);
    assert_eq!(server_of_topic(&topic(SERVER), false), Some(SERVER));
    assert!(server_of_topic(&topic("http://127.0.0.1:81"), true).is_some());
    assert_eq!(server_of_topic(&topic("http://127.0.0.1:81"), false), None);
    for address in
        [topic("http://ntfy.example"), topic("https://a@ntfy.example"), format!("{SERVER}/other")]
    {
        assert_eq!(server_of_topic(&address, true), None, "{address}");
    }
}
