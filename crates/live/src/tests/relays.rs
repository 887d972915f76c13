//! Relays that are down, lie, forget or refuse, and how much is asked of them.

use cairn_games::{GlenMore, Moai};

use super::rig::{Mood, Rig, address};
use crate::{Action, Delivery, Freshness, HOUR, Reach, Turn};

#[test]
fn a_move_made_while_the_relay_is_down_leaves_from_the_home_page() {
    let mut rig = Rig::new(1, 2, 1);
    let (table, mover, other) = rig.start_and_leave(&[0]);
    rig.relay(0).mood = Mood::Dead;
    let home = rig.move_and_leave(mover, &table, 5);
    assert!(home.is_unsent && matches!(home.freshness, Freshness::AsOf(Some(_))));
    rig.relay(0).mood = Mood::Honest;
    let home = &rig.visit(mover, 1)[0];
    assert_eq!((home.is_unsent, home.freshness), (false, Freshness::Current));
    assert!(home.moved_at.is_some() && matches!(home.turn, Turn::Others(_)));
    assert_eq!(rig.visit(other, 1)[0].turn, Turn::Mine);
}

#[test]
fn home_says_that_it_is_checking_until_a_relay_has_answered() {
    let mut rig = Rig::new(1, 2, 1);
    let (table, _, other) = rig.start_and_leave(&[0]);
    let page = rig.open(other);
    assert_eq!(rig.status(page, &table).standing.freshness, Freshness::Checking);
    rig.run(1);
    assert_eq!(rig.status(page, &table).standing.freshness, Freshness::Current);
}

#[test]
fn a_relay_that_keeps_nothing_earns_no_tick_and_is_named() {
    let mut rig = Rig::new(1, 2, 1);
    let (table, mover, _) = rig.start_and_leave(&[0]);
    rig.relay(0).mood = Mood::Swallowing;
    let page = rig.open(mover);
    rig.play_turn::<GlenMore>(page, &table);
    for _ in 0..10 {
        rig.run(1);
        assert_ne!(rig.status(page, &table).delivery, Delivery::Sent);
    }
    let status = rig.status(page, &table);
    assert_eq!(status.delivery, Delivery::Offline { is_unsent: true });
    assert_eq!(status.relays[0].reach, Some(Reach::KeepsNothing));
}

#[test]
fn a_relay_that_has_lost_a_move_is_refilled_and_not_believed_meanwhile() {
    let mut rig = Rig::new(1, 2, 1);
    let (table, mover, other) = rig.start_and_leave(&[0]);
    assert!(!rig.move_and_leave(mover, &table, 1).is_unsent);
    rig.relay(0).events.clear();
    let home = &rig.visit(other, 10)[0];
    assert!(matches!((&home.turn, home.freshness), (Turn::Others(_), Freshness::AsOf(Some(_)))));
    assert_eq!(rig.relay(0).events.len(), 1);
    assert_eq!(rig.visit(mover, 1)[0].freshness, Freshness::Current);
    assert_eq!(rig.visit(other, 1)[0].turn, Turn::Mine);
}

#[test]
fn a_table_moves_to_a_new_relay_which_is_named_before_it_is_contacted() {
    let mut rig = Rig::new(1, 2, 2);
    let (table, mover, other) = rig.start_and_leave(&[0]);
    let page = rig.open(mover);
    rig.act(page, &table, Action::SetRelays(vec![address(1)]));
    rig.run(2);
    assert_eq!(rig.status(page, &table).stragglers.len(), 1);
    rig.close(page);

    let (dialled, page) = (rig.relay(1).dialled, rig.open(other));
    rig.run(5);
    let status = rig.status(page, &table);
    assert_eq!((status.unnamed_relays(), status.standing.turn), (vec![address(1)], Turn::MyAnswer));
    assert_eq!(rig.relay(1).dialled, dialled);
    rig.act(page, &table, Action::AgreeTo(vec![address(1)]));
    rig.run(2);
    rig.close(page);

    rig.visit(mover, 2);
    let dialled = rig.relay(0).dialled;
    rig.move_and_leave(mover, &table, 1);
    assert_eq!(rig.visit(other, 1)[0].turn, Turn::Mine);
    assert_eq!(rig.relay(0).dialled, dialled);
}

#[test]
fn a_fresh_invitation_leads_away_from_a_dead_relay() {
    let mut rig = Rig::new(1, 2, 2);
    let (table, mover, other) = rig.start_and_leave(&[0]);
    rig.relay(0).mood = Mood::Dead;
    let page = rig.open(mover);
    rig.play_turn::<GlenMore>(page, &table);
    rig.act(page, &table, Action::SetRelays(vec![address(1)]));
    rig.run(5);
    let status = rig.status(page, &table);
    assert!(matches!(status.standing.freshness, Freshness::AsOf(_)));
    rig.close(page);

    let page = rig.open(other);
    rig.follow(page, &status.invitation, None);
    assert_eq!(rig.status(page, &table).unnamed_relays(), [address(1)]);
    rig.act(page, &table, Action::AgreeTo(vec![address(1)]));
    rig.run(2);
    let status = rig.status(page, &table);
    assert_eq!((status.relays.len(), status.standing.turn), (1, Turn::Mine));
}

/// The events that five phones at one table send a relay in an hour without a move.
fn events_an_hour(mood: Mood, reloads: bool) -> usize {
    let mut rig = Rig::new(1, 5, 1);
    let (table, mut pages) = rig.start::<Moai>(5, &[0]);
    (rig.relay(0).mood, rig.relay(0).offered) = (mood, 0);
    if mood != Mood::Honest {
        // Each has something to say.
        rig.relay(0).events.clear();
    }
    for _ in 0..60 {
        rig.run(60);
        for (device, page) in pages.iter_mut().enumerate().filter(|_| reloads) {
            rig.close(*page);
            *page = rig.open(device);
            rig.with(*page, |tables, library| tables.show(library, Some(&table)));
        }
        assert!(mood != Mood::Honest || rig.status(pages[0], &table).connected.len() == 4);
    }
    assert!(rig.relay(0).subscription_count() <= 5);
    println!("{mood:?}, reloading {reloads}: {} events an hour", rig.relay(0).offered);
    rig.relay(0).offered
}

#[test]
fn five_idle_phones_send_at_most_120_events_an_hour() {
    assert!((50..=120).contains(&events_an_hour(Mood::Honest, false)));
}

#[test]
fn a_relay_that_refuses_them_gets_at_most_50_events_an_hour() {
    let refusals = ["blocked: no", "invalid: no", "rate-limited: no"].map(Mood::Refusing);
    for mood in refusals.into_iter().chain([Mood::Swallowing]) {
        for reloads in [false, true] {
            assert!((5..=50).contains(&events_an_hour(mood, reloads)), "{mood:?}");
        }
    }
}

#[test]
fn heartbeats_go_to_one_relay_and_only_from_the_table() {
    let mut rig = Rig::new(1, 2, 2);
    let (table, pages) = rig.start::<Moai>(2, &[0, 1]);
    rig.run(10);
    let offered = |rig: &mut Rig| [0, 1].map(|relay| std::mem::take(&mut rig.relay(relay).offered));
    offered(&mut rig);
    rig.run(400);
    assert_eq!(offered(&mut rig), [4, 0]);
    rig.with(pages[1], |tables, library| tables.show(library, None));
    rig.run(1);
    assert_eq!(rig.status(pages[0], &table).connected, []);
    rig.with(pages[0], |tables, _| tables.set_visible(false));
    rig.run(1000);
    assert_eq!(offered(&mut rig), [2, 0]);
}

#[test]
fn a_relay_that_limits_the_rate_gets_the_move_after_a_rest() {
    let mut rig = Rig::new(1, 2, 1);
    let (table, mover, _) = rig.start_and_leave(&[0]);
    (rig.relay(0).mood, rig.relay(0).offered) = (Mood::Limiting(1), 0);
    let page = rig.open(mover);
    rig.play_turn::<GlenMore>(page, &table);
    rig.run(55);
    let status = rig.status(page, &table);
    assert_eq!(
        (status.delivery, status.relays[0].reach.clone()),
        (Delivery::Sending, Some(Reach::Slow))
    );
    rig.run(40);
    assert_eq!((rig.status(page, &table).delivery, rig.relay(0).offered), (Delivery::Sent, 3));
}

#[test]
fn a_clock_that_is_hours_ahead_does_not_keep_a_move_back() {
    let mut rig = Rig::new(1, 2, 1);
    let (table, mover, _) = rig.start_and_leave(&[0]);
    rig.skip(20 * HOUR);
    rig.devices[mover].clock_error.set(14 * HOUR as i64);
    assert!(!rig.move_and_leave(mover, &table, 1).is_unsent);
}

#[test]
fn after_a_sleep_it_connects_afresh_at_once() {
    let mut rig = Rig::new(1, 2, 1);
    let (table, _, other) = rig.start_and_leave(&[0]);
    let page = rig.open(other);
    rig.run(1);
    let dialled = rig.relay(0).dialled;
    rig.skip(HOUR);
    rig.with(page, |tables, library| tables.wake(library));
    assert_eq!(rig.status(page, &table).standing.freshness, Freshness::Checking);
    assert_eq!(rig.relay(0).dialled, dialled + 1);
}

#[test]
fn twenty_tables_share_one_socket() {
    let mut rig = Rig::new(1, 2, 1);
    let tables: Vec<_> = (0..20).map(|_| rig.start_and_leave(&[0])).collect();
    let moved = tables.iter().filter(|(_, mover, _)| *mover == 0).take(3).count();
    for (table, ..) in tables.iter().filter(|(_, mover, _)| *mover == 0).take(3) {
        rig.move_and_leave(0, table, 1);
    }
    let (dialled, home) = (rig.relay(0).dialled, rig.visit(1, 1));
    assert_eq!((home.len(), rig.relay(0).dialled), (20, dialled + 1));
    assert!(home.iter().all(|table| table.freshness == Freshness::Current));
    let own = tables.iter().filter(|(_, mover, _)| *mover == 1).count();
    assert_eq!(home.iter().filter(|table| table.turn == Turn::Mine).count(), own + moved);
}

#[test]
fn a_page_that_closes_while_its_greeting_is_on_the_way_says_goodbye() {
    let mut rig = Rig::new(1, 2, 1);
    let (table, ..) = rig.start_and_leave(&[0]);
    let page = rig.open(0);
    rig.run(1);
    rig.with(page, |tables, library| tables.show(library, Some(&table)));
    assert_eq!(rig.with(page, |tables, library| tables.leave(library)).len(), 1);
}
