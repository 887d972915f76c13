//! Which games have a result, which of those are rated, and that a result never changes.

use cairn_core::{Game, Name, Player, Record, Seat, Seed};
use cairn_games::{Form, GameId, GlenMore};
use cairn_journal::{GameResult, Who};
use cairn_library::{Key, Library};
use cairn_sitting::{Notes, Unrated};

use crate::{Memory, example, game, import, library_with, play, solo, summary};

const END: usize = usize::MAX;

fn result(library: &Library<Memory>, key: &Key) -> Option<GameResult> {
    library.journal().results_with_id(key.id().unwrap()).next().cloned()
}

/// Plays the game under `key` to its end, and tells why its result is unrated.
fn finish(library: &Library<Memory>, key: &Key) -> Option<Unrated> {
    let mut record = solo(END);
    record.set_id(key.id().unwrap());
    play(library, key, &record);
    result(library, key).unwrap().unrated
}

fn with_id(id: u64, count: usize) -> Record<GlenMore> {
    let mut record = solo(count);
    record.set_id(id);
    record
}

#[test]
fn nothing_that_happens_to_a_save_changes_its_result() {
    let (memory, library, key) = library_with(&solo(0));
    assert_eq!(finish(&library, &key), None);
    let journal = library.journal();
    assert_eq!(journal.career(GameId::GlenMore).games.len(), 1);

    let mut renamed = solo(END);
    renamed.set_player(Seat::FIRST, Player::person(Name::new("Ben").unwrap()));
    let mut resigned = solo(200);
    resigned.resign(Seat::FIRST).unwrap();
    for record in [renamed, solo(200), resigned] {
        play(&library, &key, &record);
    }
    library.mark(&key, Unrated::Hint);
    library.delete(&key);
    library.empty_bin();
    assert_eq!(memory.tab().journal(), journal);
}

#[test]
fn another_game_with_the_same_id_has_a_result_of_its_own() {
    let (_, library, _) = library_with(&solo(END));
    let mut other_deal = solo(END);
    other_deal.set_seed(Seed(2));
    library.create(&other_deal, &Notes::default(), None);
    library.create(&example::<cairn_games::Moai>("1-2-players"), &Notes::default(), None);
    assert_eq!(library.journal().results_with_id(0xabc).count(), 3);
}

#[test]
fn a_mark_or_a_daily_deal_makes_it_unrated() {
    for cause in Unrated::ALL.into_iter().filter(|&cause| cause != Unrated::Challenge) {
        let (_, library, key) = library_with(&solo(0));
        library.mark(&key, cause);
        assert_eq!(finish(&library, &key), Some(cause));
        assert_eq!(result(&library, &key).unwrap().assisted, cause.is_help());
    }
    let library = Memory::default().tab();
    let key = library.create(&solo(0), &Notes::default(), Some("2026-03-01".into()));
    assert_eq!(finish(&library, &key), Some(Unrated::Daily));
    library.delete(&key);
    assert!(library.journal().daily_result(GameId::GlenMore, "2026-03-01").is_some());
}

#[test]
fn a_challenge_has_no_result() {
    let (_, library, key) = library_with(&solo(0));
    library.mark(&key, Unrated::Challenge);
    play(&library, &key, &with_id(key.id().unwrap(), END));
    assert!(summary(&library, &key).is_over());
    assert_eq!(result(&library, &key), None);
}

#[test]
fn any_other_game_on_the_same_deal_costs_an_unfinished_one_its_rating() {
    type Twin = fn(&Library<Memory>);
    let twins: [Twin; 4] = [
        |library| drop(library.create(&with_id(1, 9), &Notes::default(), None)),
        |library| drop(library.receive(with_id(1, 9).into(), Form::Record)),
        |library| drop(library.receive(crate::other_game(5).into(), Form::Link)),
        |library| drop(import(library, library_with(&crate::other_game(5)).1.backup())),
    ];
    for twin in twins {
        let (_, library, key) = library_with(&solo(20));
        twin(&library);
        assert_eq!(finish(&library, &key), Some(Unrated::KnownDeal));
    }
    let (_, library, key) = library_with(&solo(20));
    let mut other_deal = with_id(1, 0);
    other_deal.set_seed(Seed(2));
    library.create(&other_deal, &Notes::default(), None);
    library.receive(solo(10).into(), Form::Link);
    assert_eq!(finish(&library, &key), None);
}

#[test]
fn a_record_counts_only_once_it_is_claimed_however_much_of_it_is_played_here() {
    for (count, claimed) in [(0, &[Seat::FIRST][..]), (290, &[Seat::FIRST]), (290, &[])] {
        let memory = Memory::default();
        let (key, _) = memory.tab().receive(solo(count).into(), Form::Record);
        play(&memory.tab(), &key, &solo(END));
        assert_eq!(result(&memory.tab(), &key), None);
        memory.tab().claim(&key, claimed.iter().copied().collect());
        let unrated = result(&memory.tab(), &key).map(|result| result.unrated);
        assert_eq!(unrated, claimed.first().map(|_| Some(Unrated::Elsewhere)));
    }
}

#[test]
fn moves_that_somebody_made_in_my_game_elsewhere_are_not_my_win() {
    let by_link: fn(&Library<Memory>) =
        |library| drop(library.receive(solo(END).into(), Form::Link));
    let by_backup: fn(&Library<Memory>) = |library| {
        let mut import = library.import(library_with(&solo(END)).1.backup().as_bytes()).unwrap();
        while import.step(library) {}
    };
    for arrive in [by_link, by_backup] {
        let (memory, library, key) = library_with(&solo(20));
        arrive(&library);
        assert!(summary(&library, &key).is_uncounted());
        assert_eq!(result(&memory.tab(), &key), None);
    }
}

#[test]
fn a_friends_backup_brings_only_games_and_leaves_mine_rated() {
    let (_, friend, _) = library_with(&solo(10));
    friend.suggest_name("Ben");
    let theirs = friend.create(&with_id(1, END), &Notes::default(), Some("2026-03-01".into()));
    friend.note([friend.journal().try_at(GameId::Moai, "a", true)]);

    let (memory, library, mine) = library_with(&solo(20));
    let mut import = library.import(friend.backup().as_bytes()).unwrap();
    assert_eq!((import.is_own(), import.name(), import.games()), (false, "Ben", 2));
    while import.step(&library) {}
    assert!(memory.tab().journal().is_blank() && library.daily_games("2026-03-01").is_empty());
    assert!(summary(&library, &theirs).is_uncounted());
    assert_eq!(finish(&library, &mine), None);
}

#[test]
fn at_a_shared_device_the_seat_with_my_name_is_mine() {
    let record = game(END);
    for (name, who) in [("Benoît", [Who::Person, Who::Me]), ("Ben", [Who::Me, Who::Me])] {
        let library = Memory::default().tab();
        library.suggest_name(name);
        let result = result(&library, &library.create(&record, &Notes::default(), None)).unwrap();
        assert_eq!(result.seats.iter().map(|seat| seat.who).collect::<Vec<_>>(), who);
        assert_eq!(result.unrated, Some(Unrated::People));
    }
}

#[test]
fn resigning_is_a_loss_at_once_even_if_the_others_play_on() {
    for name in ["1-2-players", "8-5-players"] {
        let mut record = example::<GlenMore>(name).truncated(100);
        for seat in record.position().players().seats().skip(1) {
            record.set_player(seat, cairn_core::Rung::LOWEST.player("", &[]));
        }
        let (_, library, key) = library_with(&record);
        record.resign(Seat::FIRST).unwrap();
        play(&library, &key, &record);
        let (journal, result) = (library.journal(), result(&library, &key).unwrap());
        assert_eq!(
            (result.own().unwrap().place.into(), result.is_scored),
            (result.seats.len(), false)
        );
        let rated = journal.career(GameId::GlenMore).games[0];
        assert!(rated.after < rated.before);
    }
}

#[test]
fn a_game_with_a_head_start_is_unrated_and_has_no_score_in_the_statistics() {
    for usual in [solo(END), game(END)] {
        let text = usual.to_string().replacen("cairn 1", "cairn 2\nhead-start 1 points 150", 1);
        let (_, library, key) = library_with(&text.parse::<Record<GlenMore>>().unwrap());
        assert_eq!(result(&library, &key).unwrap().unrated, Some(Unrated::OwnRules));
        let other = Memory::default().tab();
        import(&other, library.backup()).unwrap();
        assert_eq!(other.record::<GlenMore>(&key), library.record(&key));
        let statistics = other.journal().statistics(GameId::GlenMore);
        assert_eq!(
            (statistics.total.played, statistics.total.mean_points(), statistics.best.len()),
            (1, None, 0)
        );
        assert!(other.journal().career(GameId::GlenMore).games.is_empty());
    }
}
