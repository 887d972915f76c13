//! The owner's own tries.

use cairn_core::{Bot, Name, Record};
use cairn_deals::{Proof, Table};
use cairn_games::{GameId, GlenMore};
use cairn_journal::{Date, Deal, Fact};
use cairn_sitting::Notes;

use crate::{Friend, deal, play_out, player, row, rung};

#[test]
fn the_first_try_stands_and_a_better_one_has_no_rank() {
    let (ailsa, ben) = (player("Ailsa", 1, rung(1)), Friend::new("Ben", 2));
    ailsa.play(Bot::Hard);
    ben.open(ailsa.table().own_results());
    for table in [ailsa.table(), ben.table()] {
        let seen: Vec<_> =
            table.rows.iter().map(|it| (it.rank, it.game.marks.is_repeat, it.namesake)).collect();
        assert_eq!(seen, [(Some(1), false, None), (None, true, None)]);
        assert!(table.rows[1].game.points > table.rows[0].game.points);
    }
    assert_eq!(ailsa.table().own().unwrap().rank, Some(1));
}

#[test]
fn a_try_that_is_given_up_and_begun_again_is_assisted_and_reported_so() {
    let (ailsa, ben) = (Friend::new("Ailsa", 1), Friend::new("Ben", 2));
    ben.look();
    ben.library.delete(&ben.begin::<GlenMore>(&deal()));
    ben.play(rung(1));
    ailsa.open(ben.table().own_results());
    assert!(row(&ailsa.table(), "Ben").game.marks.assisted);
}

#[test]
fn a_shared_game_outlives_its_save_and_goes_by_the_present_name() {
    let ailsa = player("Ailsa", 1, rung(1));
    ailsa.library.delete(&ailsa.library.list()[0].key);
    ailsa.library.empty_bin();
    ailsa.library.note([Fact::Name("Ailsa M".into())]);
    assert_eq!(Friend::new("Ben", 2).open(ailsa.look().own_results()).added, ["Ailsa M"]);
}

#[test]
fn a_game_that_was_deleted_before_it_was_shared_has_its_moves_only_from_the_bin() {
    for (is_emptied, proof) in [(false, Proof::Replayed), (true, Proof::Word)] {
        let (ailsa, ben) = (Friend::new("Ailsa", 1), Friend::new("Ben", 2));
        let (key, points) = ailsa.play(rung(1));
        ailsa.library.delete(&key);
        if is_emptied {
            ailsa.library.empty_bin();
        }
        assert!(ailsa.look().is_played);
        ben.open(ailsa.table().own_results());
        let table = ben.table();
        assert_eq!((table.rows[0].game.points, table.rows[0].proof), (Some(points), proof));
    }
}

#[test]
fn a_game_with_other_rivals_is_no_try_but_makes_the_next_one_a_repeat() {
    let ailsa = Friend::new("Ailsa", 1);
    let key =
        ailsa.begin::<GlenMore>(&crate::deal_of::<GlenMore>("seat greedy\nseat human\nseed 4711"));
    ailsa.go_on::<GlenMore>(&key, |record| play_out(record, rung(1)));
    assert!(!ailsa.look().is_played);
    ailsa.play(rung(1));
    assert!(ailsa.table().own().unwrap().game.marks.is_repeat);
}

#[test]
fn a_resignation_is_a_try_without_a_score() {
    let (ailsa, ben) = (Friend::new("Ailsa", 1), Friend::new("Ben", 2));
    let deal = Deal::daily(GameId::GlenMore, Date::new(2026, 3, 1).unwrap());
    let record = Record::<GlenMore>::new(deal.header(&Name::default())).unwrap();
    let key = ailsa.library.create(&record, &Notes::default(), Some("2026-03-01".into()));
    ailsa.go_on::<GlenMore>(&key, |mut record| {
        cairn_bots::play_alike(&mut record);
        record.resign(deal.seat).unwrap();
        record
    });
    ailsa.go_on::<GlenMore>(&key, |record| play_out(record, rung(1)));
    ailsa.open(cairn_deals::Letter::of(&deal).link());
    ben.open(Table::of(&ailsa.library.journal(), &deal).own_results());
    let row = ben.audit(&deal).rows.remove(0);
    assert_eq!(
        (row.game.points, row.game.place, row.rank, row.proof),
        (None, 3, None, Proof::Checked)
    );
}
