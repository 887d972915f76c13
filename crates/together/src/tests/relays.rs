use cairn_core::{Bot, PlayerKind};
use cairn_moai::Moai;

use super::network::MemoryRelay;
use super::{START, device, name, play_turn, seated};
use crate::{Client, Command, Delivery, Reach, SECOND, Time};

const HOUR: Time = 3600 * SECOND;

/// Lets `seconds` pass on a perfect network. Returns how many events were sent.
pub(super) fn run(
    clients: &mut [Client<Moai>],
    relay: &mut MemoryRelay,
    now: &mut Time,
    seconds: u64,
) -> usize {
    run_with_clock(clients, relay, now, seconds, 0)
}

fn run_with_clock(
    clients: &mut [Client<Moai>],
    relay: &mut MemoryRelay,
    now: &mut Time,
    seconds: u64,
    lead: Time,
) -> usize {
    let mut events = 0;
    for place in (0..clients.len()).cycle().take(4 * seconds as usize * clients.len()) {
        *now += if place == 0 { SECOND / 4 } else { 0 };
        for (_, command) in clients[place].poll(*now + lead) {
            let Command::Send(text) = command else {
                clients[place].opened(0);
                continue;
            };
            events += usize::from(text.starts_with(r#"["EVENT""#));
            let (answers, news) = relay.take(&text, *now);
            answers.iter().for_each(|answer| _ = clients[place].hear(0, answer, *now + lead));
            for client in &mut *clients {
                news.iter().for_each(|news| _ = client.hear(0, news, *now + lead));
            }
        }
    }
    events
}

#[test]
fn a_move_made_offline_goes_out_later() {
    let (mut now, mut relay) = (START, MemoryRelay::default());
    let mut clients = seated::<Moai, 2>(&[]).map(|table| Client::new(table, now));
    assert_eq!(clients[0].poll(now), [(0, Command::Open)]);
    assert_eq!(clients[0].delivery(), Delivery::Connecting);
    (0..2).for_each(|_| clients[0].closed(0, now));
    let played = play_turn(&mut clients[0].table, 0);
    assert_eq!(clients[0].delivery(), Delivery::Offline { is_unsent: true });
    run(&mut clients[..1], &mut relay, &mut now, 2);
    assert_eq!(clients[0].delivery(), Delivery::Sent);
    run(&mut clients[1..], &mut relay, &mut now, 1);
    assert_eq!(clients[1].table.record(), Some(played));
}

#[test]
fn a_relay_that_limits_the_rate_is_asked_seldom_and_gets_the_latest() {
    let (mut now, mut relay) = (START, MemoryRelay::default());
    relay.per_minute = Some(1);
    let mut clients = [Client::new(device::<Moai>(1), now)];
    run(&mut clients, &mut relay, &mut now, 1);
    clients[0].table.sit_down(&name("Ailsa"));
    let tries = run(&mut clients, &mut relay, &mut now, 55);
    assert!((3..=8).contains(&tries), "{tries}");
    assert_eq!(
        (clients[0].delivery(), clients[0].reaches()),
        (Delivery::Sending, vec![Reach::Slow])
    );
    run(&mut clients, &mut relay, &mut now, 20);
    assert_eq!(clients[0].delivery(), Delivery::Sent);
}

#[test]
fn a_clock_that_is_hours_ahead_only_delays_the_first_event() {
    let (mut now, mut relay) = (START, MemoryRelay::default());
    let mut clients = [Client::new(device::<Moai>(1), now + 14 * HOUR)];
    clients[0].table.sit_down(&name("Ailsa"));
    run_with_clock(&mut clients, &mut relay, &mut now, 1, 14 * HOUR);
    assert!(matches!(clients[0].reaches()[0], Reach::Refusing(_)));
    run_with_clock(&mut clients, &mut relay, &mut now, 20, 14 * HOUR);
    assert_eq!(clients[0].delivery(), Delivery::Sent);
}

#[test]
fn a_relay_that_has_forgotten_the_table_is_told_again() {
    let (mut now, mut relay) = (START, MemoryRelay::default());
    let [host, _] = seated::<Moai, 2>(&[]);
    let mut clients = [Client::new(host, now), Client::new(device(9), now)];
    run(&mut clients[..1], &mut relay, &mut now, 1);
    relay.events.clear();
    clients[0].wake();
    run(&mut clients, &mut relay, &mut now, 7);
    assert_eq!(clients[1].table.record(), clients[0].table.record());
}

#[test]
fn the_last_mover_plays_the_computers_until_it_falls_silent() {
    let (mut now, mut relay) = (START, MemoryRelay::default());
    let tables = seated::<Moai, 2>(&[PlayerKind::Computer(Bot::Easy)]);
    let mut clients = tables.map(|table| Client::new(table, now));
    for place in 0..2 {
        play_turn(&mut clients[place].table, 0);
        run(&mut clients, &mut relay, &mut now, 5);
    }
    assert_eq!(clients.each_ref().map(Client::plays_computers), [false, true]);
    assert_eq!(clients[0].present(), [clients[1].table.keys.device()]);
    run(&mut clients[..1], &mut relay, &mut now, 20);
    assert!(clients[0].plays_computers());
    run(&mut clients[..1], &mut relay, &mut now, 150);
    assert_eq!(clients[0].present(), [""; 0]);
}
