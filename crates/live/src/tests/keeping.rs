//! Tables in storage: their saves, deletion, lack of room, tabs, and when they fall silent.

use cairn_core::{Bot, Game, Name, Player, PlayerKind};
use cairn_games::{GlenMore, Moai};
use cairn_library::{Library, StoreError};

use super::rig::{Rig, address};
use crate::{Action, Contacts, DAY, Listing, Opening, Turn};

fn needs_tending(rig: &Rig, device: usize) -> bool {
    let library = Library::new(rig.devices[device].clone());
    Listing::sweep(&library);
    Listing::need_tending(&Listing::all(&library), &library)
}

#[test]
fn the_save_follows_the_table_from_the_home_page() {
    let mut rig = Rig::new(1, 2, 1);
    let (table, mover, other) = rig.start_and_leave(&[0]);
    rig.move_and_leave(mover, &table, 1);
    let page = rig.open(other);
    let before = rig.record::<GlenMore>(page, &table).moves().len();
    rig.run(1);
    let key = rig.status(page, &table).standing.save.unwrap();
    let (_, saved, notes) = rig.pages[&page].library.open::<GlenMore>(&key).unwrap();
    assert_eq!((saved, notes.seen), (rig.record(page, &table), Some(before)));
}

#[test]
fn a_rematch_arrives_for_14_days_and_then_the_table_is_silent() {
    let mut rig = Rig::new(1, 2, 1);
    let (table, pages) = rig.start::<GlenMore>(2, &[0]);
    rig.close(pages[1]);
    rig.resign::<GlenMore>(pages[0], &table);
    rig.run(1);
    rig.close(pages[0]);
    assert!(matches!(rig.visit(1, 1)[0].turn, Turn::Over { is_unseen: true }));
    rig.skip(13 * DAY);
    assert!(needs_tending(&rig, 0) && needs_tending(&rig, 1));
    let page = rig.open(1);
    rig.act(page, &table, Action::StartAfter(1));
    rig.run(1);
    rig.resign::<GlenMore>(page, &table);
    rig.run(1);
    rig.close(page);
    rig.visit(0, 1);
    let saves = Library::new(rig.devices[0].clone()).list();
    assert!(saves.len() == 2 && saves.iter().all(|save| save.is_over));

    rig.skip(14 * DAY);
    let dialled = rig.relay(0).dialled;
    assert!(!needs_tending(&rig, 0) && rig.visit(0, 5).is_empty());
    assert_eq!(rig.relay(0).dialled, dialled);
}

#[test]
fn a_table_sleeps_in_the_bin_and_goes_with_its_game() {
    let mut rig = Rig::new(1, 2, 1);
    let (table, ..) = rig.start_and_leave(&[0]);
    let (key, library) =
        (rig.visit(0, 1)[0].save.clone().unwrap(), Library::new(rig.devices[0].clone()));
    library.delete(&key);
    assert!(!needs_tending(&rig, 0) && rig.visit(0, 1).is_empty() && library.list().is_empty());
    let page = rig.open(0);
    assert!(rig.with(page, |tables, library| tables.show(library, Some(&table))));
    assert_eq!(library.list().len(), 1);
    library.delete(&key);
    library.empty_bin();
    Listing::sweep(&library);
    rig.with(page, |tables, library| tables.load(library));
    rig.run(1);
    assert!(rig.devices[0].keys("cairn.table.").is_empty() && library.list().is_empty());
}

#[test]
fn lobbies_do_not_pile_up() {
    let mut rig = Rig::new(1, 2, 1);
    let page = rig.open(0);
    let first = rig.host::<Moai>(page, &[0], "Ailsa");
    assert_eq!(rig.host::<Moai>(page, &[0], "Ailsa"), first);
    rig.act(page, &first, Action::NoteInvited);
    let second = rig.host::<Moai>(page, &[0], "Ailsa");
    assert_ne!(second, first);
    let invitation = rig.status(page, &first).invitation;
    rig.run(3);
    rig.close(page);

    // A friend starts one of them, which the host learns only much later.
    let page = rig.open(1);
    rig.follow(page, &invitation, Name::new("Bram").ok());
    rig.run(1);
    rig.act(page, &first, Action::StartAfter(0));
    rig.run(1);
    rig.close(page);
    rig.skip(15 * DAY);
    assert_eq!(rig.visit(0, 3).iter().map(|table| &table.name).collect::<Vec<_>>(), [&first]);
    assert_eq!(rig.devices[0].keys("cairn.table.").len(), 1);
}

#[test]
fn somebody_who_leaves_a_lobby_is_forgotten_once_the_others_can_know() {
    let mut rig = Rig::new(1, 2, 1);
    let pages = [rig.open(0), rig.open(1)];
    let table = rig.host::<Moai>(pages[0], &[0], "Ailsa");
    rig.follow(pages[1], &rig.status(pages[0], &table).invitation, Name::new("Bram").ok());
    rig.run(2);
    assert_eq!(rig.status(pages[0], &table).places().len(), 2);
    rig.act(pages[1], &table, Action::Leave);
    rig.with(pages[1], |tables, library| tables.show(library, None));
    rig.run(1);
    assert_eq!(rig.status(pages[0], &table).places().len(), 1);
    assert!(rig.devices[1].keys("cairn.table.").is_empty());
}

#[test]
fn with_storage_full_a_game_stays_live_and_says_so() {
    let mut rig = Rig::new(1, 3, 1);
    let (table, mover, other) = rig.start_and_leave(&[0]);
    rig.devices[mover].room.set(Some(0));
    let home = rig.move_and_leave(mover, &table, 1);
    assert_eq!((home.unstored, home.is_unsent), (Some(StoreError::Full), false));
    assert_eq!(rig.visit(mover, 1)[0].turn, home.turn);
    assert_eq!(rig.visit(other, 1)[0].turn, Turn::Mine);

    // There is room for a save, but not for its table.
    let page = rig.open(other);
    let invitation = rig.status(page, &table).invitation;
    rig.devices[2].room.set(Some(500));
    let watcher = rig.open(2);
    rig.follow(watcher, &invitation, None);
    rig.run(2);
    assert_eq!(rig.status(watcher, &table).standing.unstored, Some(StoreError::Full));
    assert!(rig.devices[2].keys("cairn.save.").is_empty());
    let opening = Opening::Game(rig.record::<GlenMore>(page, &table).into(), Vec::new());
    let refusal = rig.with(watcher, |tables, library| tables.host(library, &[address(0)], opening));
    assert_eq!(refusal.unwrap_err().key, "live-no-room");
    rig.devices[2].room.set(None);
    rig.run(4);
    assert_eq!(
        ["cairn.save.", "cairn.table."].map(|prefix| rig.devices[2].keys(prefix).len()),
        [1, 1]
    );
}

#[test]
fn one_tab_talks_to_the_relays_and_the_other_follows() {
    let mut rig = Rig::new(1, 2, 1);
    let (table, mover, other) = rig.start_and_leave(&[0]);
    let (follower, leader) = (rig.open(other), rig.open(other));
    rig.move_and_leave(mover, &table, 1);
    assert_eq!([follower, leader].map(|page| rig.pages[&page].sockets.len()), [0, 1]);
    assert_eq!(rig.status(follower, &table).standing.turn, Turn::Mine);
    rig.play_turn::<GlenMore>(follower, &table);
    rig.run(1);
    assert!(!rig.status(follower, &table).standing.is_unsent);
}

#[test]
fn moves_that_come_by_link_join_the_table() {
    let mut rig = Rig::new(1, 2, 1);
    let (table, mover, other) = rig.start_and_leave(&[0]);
    rig.devices[mover].offline_until.set(u64::MAX);
    let pages = [rig.open(mover), rig.open(other)];
    rig.play_turn::<GlenMore>(pages[0], &table);
    let record = rig.record::<GlenMore>(pages[0], &table);
    rig.with(pages[1], |tables, library| {
        library.receive_text(record.link_fragment().as_bytes()).unwrap();
        tables.load(library);
    });
    rig.run(1);
    assert_eq!(rig.record::<GlenMore>(pages[1], &table), record);
}

#[test]
fn the_computers_move_from_the_home_page_also_for_a_friend_who_has_gone() {
    let mut rig = Rig::new(1, 2, 1);
    let (table, pages) = rig.start::<Moai>(2, &[0]);
    rig.close(pages[1]);
    let computer = Player::new(PlayerKind::Computer(Bot::Easy), Name::default());
    rig.act(pages[0], &table, Action::SeatComputer(Some(0), computer));
    // The page goes before it has thought.
    rig.with(pages[0], |tables, _| assert_eq!(tables.thoughts().len(), 1));
    rig.step(0);
    rig.kill(pages[0]);
    let page = rig.open(1);
    rig.run(30);
    assert_eq!(
        rig.record::<Moai>(page, &table).position().next().seat().map(|seat| seat.index()),
        Some(1)
    );
}

#[test]
fn a_damaged_table_is_mended_from_its_invitation() {
    let mut rig = Rig::new(1, 2, 1);
    let (table, ..) = rig.start_and_leave(&[0]);
    let key = format!("cairn.table.2.{table}");
    let damaged = rig.devices[1].values.borrow()[&key].replace(r#""turn":[]"#, r#""turn":[99999]"#);
    rig.devices[1].values.borrow_mut().insert(key, damaged);
    let page = rig.open(1);
    rig.run(2);
    let choice = rig.status(page, &table).seat_choice.unwrap();
    assert!(choice.places.iter().any(|place| place.player.name.as_str() == "Bram"));
}

#[test]
fn my_backup_restores_my_tables_on_a_second_device_and_a_friends_does_not() {
    let mut rig = Rig::new(1, 4, 1);
    let (table, mover, other) = rig.start_and_leave(&[0]);
    Contacts::turn_on(&Library::new(rig.devices[mover].clone()), "https://ntfy.example", [1; 12]);
    rig.restore_backup(mover, 3, false);
    assert!(!needs_tending(&rig, 3) && rig.devices[3].keys("cairn.table.").is_empty());

    assert_eq!(rig.restore_backup(mover, mover, true), 0);
    assert_eq!(rig.restore_backup(mover, 2, true), 1);
    assert_eq!(rig.visit(2, 2)[0].turn, Turn::Mine);
    assert!(Contacts::read(&Library::new(rig.devices[2].clone())).topic.is_some());
    assert_eq!(rig.devices[2].keys("cairn.restored."), [""; 0]);
    for device in [2, mover] {
        rig.move_and_leave(device, &table, 1);
        while rig.visit(other, 1)[0].turn == Turn::Mine {
            rig.move_and_leave(other, &table, 1);
        }
        assert!([2, mover].iter().all(|&mine| rig.visit(mine, 1)[0].turn == Turn::Mine));
    }
}

#[test]
fn a_resignation_is_a_loss_in_the_journal_and_a_win_in_the_friends() {
    let mut rig = Rig::new(1, 2, 1);
    let (table, pages) = rig.start::<Moai>(2, &[0]);
    rig.resign::<Moai>(pages[1], &table);
    rig.run(1);
    let id = rig.record::<Moai>(pages[0], &table).header().id.unwrap();
    for page in pages {
        let journal = rig.pages[&page].library.journal();
        let seats = &journal.results_with_id(id).next().unwrap().seats;
        assert_eq!((seats[0].place, seats[1].place), (1, 2));
    }
}
