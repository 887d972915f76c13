//! Links going to and fro.

use cairn_core::{Bot, Link};
use cairn_deals::{Letter, Proof, parting};
use cairn_games::{AnyRecord, GlenMore};
use cairn_journal::{Fact, Marks};
use cairn_library::StoreError;

use crate::{Friend, deal, play_out, player, row, rung, start};

#[test]
fn a_challenge_holds_no_move_and_a_friend_plays_it_under_their_own_name() {
    let (ailsa, ben) = (Friend::new("Ailsa", 1), Friend::new("Ben", 2));
    let (_, points) = ailsa.play(Bot::Hard);
    let invitation = ailsa.look().invitation();
    let Some(Link::Deal(sealed)) = &invitation else { panic!() };
    assert!(Letter::read(sealed).unwrap().games.is_empty() && sealed.body.len() < 90);

    assert_eq!(ben.open(invitation).deal, deal());
    let (table, waiting) = (ben.table(), ben.library.journal().waiting_deals(ben.library.now()));
    let ailsas = row(&table, "Ailsa");
    assert_eq!(
        (ailsas.game.points, ailsas.proof, table.is_played),
        (Some(points), Proof::Word, false)
    );
    assert_eq!(waiting.iter().map(|it| it.names.join("")).collect::<Vec<_>>(), ["Ailsa"]);

    assert_eq!(ben.library.journal().waiting_deals(u64::MAX), []);

    let (key, bens) = ben.play(rung(1));
    let (save, notes) =
        (ben.library.summary(&key).unwrap(), ben.library.open::<GlenMore>(&key).unwrap().2);
    assert!(notes.alike && !save.assisted && save.unrated.is_some());
    assert_eq!(ben.library.journal().waiting_deals(ben.library.now()), []);

    assert_eq!(ailsa.open(ben.table().own_results()).added, ["Ben"]);
    let rows = ailsa.audit(&deal()).rows;
    let seen: Vec<_> =
        rows.iter().map(|it| (&*it.game.name, it.rank, it.game.points, it.proof)).collect();
    assert_eq!(
        seen,
        [
            ("Ailsa", Some(1), Some(points), Proof::Own),
            ("Ben", Some(2), Some(bens), Proof::Checked)
        ]
    );

    ben.open(ailsa.table().all_results().map(|(link, _)| link));
    let table = ben.audit(&deal());
    assert_eq!((table.rows.len(), row(&table, "Ailsa").proof), (2, Proof::Checked));
}

#[test]
fn a_result_for_an_unknown_deal_lists_it_and_hides_its_moves_until_it_is_played() {
    let (ben, cara) = (player("Ben", 2, rung(1)), Friend::new("Cara", 3));
    let link = ben.table().own_results();
    let as_game = AnyRecord::read(link.clone().unwrap().to_string().as_bytes());
    assert_eq!(as_game.unwrap_err().cause.key, "link-is-deal");

    let arrived = cara.open(link);
    assert_eq!(arrived.address, Letter::of(&deal()).link().unwrap().to_string());
    assert_eq!(cara.library.list(), []);
    let is_shown = |friend: &Friend| {
        let table = friend.audit(&deal());
        (table.game(row(&table, "Ben")).is_some(), table.all_results().is_some())
    };
    let key = cara.begin::<GlenMore>(&deal());
    assert_eq!(cara.library.unfinished_try(&deal()), Some(key.clone()));
    assert_eq!(is_shown(&cara), (false, false));
    cara.go_on::<GlenMore>(&key, |record| play_out(record, rung(2)));
    assert_eq!((is_shown(&cara), cara.library.unfinished_try(&deal())), ((true, true), None));
}

#[test]
fn a_link_opened_twice_forwarded_or_sent_back_adds_nothing() {
    let (ailsa, ben, cara) =
        (player("Ailsa", 1, rung(1)), player("Ben", 2, rung(2)), player("Cara", 3, rung(3)));
    ailsa.open(ben.table().own_results());
    let before = ailsa.memory.snapshot();
    for link in [ben.table().own_results(), ailsa.table().own_results()] {
        let arrived = ailsa.open(link);
        assert_eq!((arrived.added.len(), arrived.known), (0, 1));
    }
    assert_eq!(ailsa.memory.snapshot(), before);
    ailsa.open(ailsa.table().invitation());
    ailsa.open(ben.table().invitation());
    assert!(ailsa.table().rows.iter().all(|row| row.game.moves.is_some()));

    cara.open(ben.table().own_results());
    let arrived = ailsa.open(cara.table().all_results().map(|(link, _)| link));
    assert_eq!(
        (arrived.added, arrived.known, ailsa.table().rows.len()),
        (vec!["Cara".into()], 1, 3)
    );
}

#[test]
fn people_of_one_name_are_told_apart_and_equal_scores_share_a_rank() {
    let name = "<b>\u{202e}Sam { $x }</b> 🙂";
    let own = player(name, 1, rung(1));
    [2, 3]
        .into_iter()
        .for_each(|luck| drop(own.open(player(name, luck, rung(1)).table().own_results())));
    let rows = own.table().rows;
    let seen: Vec<_> = rows.iter().map(|row| (row.is_own, row.namesake, row.rank)).collect();
    assert_eq!(seen, [(true, None, Some(1)), (false, Some(2), Some(1)), (false, Some(3), Some(1))]);
    assert!(rows.iter().all(|row| row.game.name == name));
}

#[test]
fn a_removed_result_stays_away_when_it_is_forwarded_again() {
    let (ailsa, ben) = (player("Ailsa", 1, rung(1)), player("Ben", 2, rung(2)));
    ailsa.open(ben.table().own_results());
    let of = row(&ailsa.table(), "Ben").game.game_ref(deal().key());
    ailsa.library.note([Fact::Struck { of, is_struck: true }]);
    ailsa.open(ben.table().own_results());
    assert_eq!((ailsa.table().rows.len(), ailsa.table().removed.len()), (1, 1));
    assert_eq!(ailsa.library.journal().listed_deals()[0].names, [""; 0]);
}

#[test]
fn with_storage_full_a_result_is_held_and_stored_once_there_is_room() {
    let (ailsa, ben) = (player("Ailsa", 1, rung(1)), player("Ben", 2, rung(2)));
    ailsa.memory.room.set(Some(ailsa.memory.used()));
    ailsa.open(ben.table().own_results());
    assert_eq!((ailsa.library.refusal(), ailsa.table().rows.len()), (Some(StoreError::Full), 2));
    ailsa.memory.room.set(None);
    ailsa.library.retry();
    assert_eq!(ailsa.memory.tab().journal().tries(deal().key()).len(), 2);
}

#[test]
fn a_backup_carries_the_table_to_its_owner_and_no_hidden_move_to_anybody_else() {
    let ailsa = player("Ailsa", 1, rung(1));
    ailsa.open(player("Ben", 2, rung(2)).table().own_results());
    assert_eq!(ailsa.restored(true).table(), ailsa.table());
    let other = ailsa.restored(false).look();
    assert_eq!((other.rows.len(), other.is_played), (0, false));
}

#[test]
fn a_table_too_large_for_a_link_says_how_much_is_left_out() {
    let (ailsa, game) = (
        player("Ailsa", 1, rung(1)),
        play_out(start::<GlenMore>(&deal(), &"🙂".repeat(40), 0), rung(1)),
    );
    for ids in [0..12, 12..24, 24..36] {
        let copy = |id| {
            let mut game = game.clone();
            game.set_id(id);
            (game.into(), Marks::default())
        };
        ailsa.open(Letter { games: ids.map(copy).collect(), ..Letter::of(&deal()) }.link());
    }
    let (link, left_out) = ailsa.table().all_results().unwrap();
    assert!(left_out > 0);
    assert_eq!(Friend::new("Ben", 2).open(Some(link)).added.len() + left_out, 37);
}

#[test]
fn games_part_at_the_first_turn_that_ends_otherwise() {
    let game = |manner| play_out(start::<GlenMore>(&deal(), "", 1), manner);
    let (one, other) = (game(Bot::Hard), game(rung(1)));
    let common = cairn_core::common_length(one.moves(), other.moves());
    let found = parting(&one.clone().into(), &other.into()).unwrap();
    let turn = cairn_coach::turns(&one).into_iter().find(|turn| turn.end > common).unwrap();
    assert_eq!((found.seat, found.start, found.label), (deal().seat, turn.start, turn.label));
    assert_eq!(parting(&one.clone().into(), &one.into()), None);
}
