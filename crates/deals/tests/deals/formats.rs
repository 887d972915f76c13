//! The released links and lines. If one of these fails, the code is wrong: samples never change.

use cairn_core::Link;
use cairn_deals::{Letter, Proof, Table};
use cairn_games::GameId;
use cairn_journal::{DailyFact, Date, Fact, Journal, Line, Marks};

use crate::{Friend, deal};

const LINKS: &str = include_str!("../../../../tests/formats/deal-1.txt");
const LINES: &str = include_str!("../../../../tests/formats/journal-1-deals.txt");

fn link(line: &str) -> Option<Link> {
    Link::find(line.as_bytes()).unwrap()
}

#[test]
fn the_released_links_are_read_and_written_again() {
    for line in LINKS.lines() {
        let Some(Link::Deal(sealed)) = link(line) else { panic!("{line}") };
        assert_eq!(Letter::read(&sealed).unwrap().link().unwrap().to_string(), line);
    }
    let cara = Friend::new("Cara", 3);
    assert!(LINKS.lines().all(|line| cara.open(link(line)).refused.is_empty()));
    let rows = cara.table().rows;
    let seen: Vec<_> = rows.iter().map(|it| (&*it.game.name, it.game.points, it.proof)).collect();
    assert_eq!(seen, [("Ailsa", Some(95), Proof::Word), ("Benoît", Some(34), Proof::Replayed)]);
    assert_eq!(rows[1].game.marks, Marks { assisted: true, is_repeat: false, is_alike: true });
}

#[test]
fn the_released_lines_are_read_and_written_again() {
    let lines = Line::all_in(LINES);
    assert!(lines.iter().all(|line| matches!(line, Line::Entry(_))));
    assert_eq!(lines.iter().map(|line| line.text() + "\n").collect::<String>(), LINES);

    let (journal, date) = (Journal::from_iter(lines), Date::new(2026, 9, 21).unwrap());
    let table = Table::of(&journal, &deal());
    let seen: Vec<_> = table.rows.iter().map(|it| (it.proof, table.game(it).is_some())).collect();
    assert_eq!(seen, [(Proof::Own, true), (Proof::Checked, true)]);
    assert_eq!(journal.listed_deals()[0].link, LINKS.lines().next().unwrap());
    assert!(journal.has_begun(deal().key()));
    assert_eq!(journal.par(GameId::Moai, date), Some(31));
    assert_eq!(journal.daily_puzzle(GameId::Moai, date), Some(true));
    assert!(journal.knows_of(&Fact::Daily(GameId::Moai, date, DailyFact::Begun { zone: -600 })));
}
