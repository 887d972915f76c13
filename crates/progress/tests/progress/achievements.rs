use std::collections::BTreeSet;

use cairn_core::{Game, Header, Name, Player, Record, Seat};
use cairn_games::GameId::{GlenMore, Moai};
use cairn_games::{AnyRecord, with_record};
use cairn_journal::{Entry, Fact, GameRef, GameResult, Line, Who};
use cairn_journey::Challenge;
use cairn_library::memory::Memory;
use cairn_progress::{Achievement, note_achievements};
use cairn_sitting::{Holding, Notes, Unrated};
use cairn_text::{Catalogue, languages};

use crate::{earned, feats, library_with, restore, result, save, sweep};

fn earned_by(record: &AnyRecord, notes: &Notes) -> Vec<&'static str> {
    let library = Memory::default().tab();
    with_record!(record, record => save(&library, record, notes));
    sweep(&library);
    earned(&library)
}

fn is_of_one_game(id: &&str) -> bool {
    Achievement::all().any(|it| it.id == *id && it.game().is_some())
}

fn with_header<G: Game>(record: &Record<G>, change: impl FnOnce(&mut Header)) -> Record<G> {
    let mut header = record.header().clone();
    change(&mut header);
    let mut changed = Record::new(header).unwrap();
    record.moves().iter().for_each(|&mv| drop(changed.play(mv).unwrap()));
    changed
}

#[test]
fn each_feat_is_earned_by_a_whole_game_and_by_none_with_help_or_in_another_seat() {
    let mut reached = BTreeSet::new();
    for (ids, record) in feats() {
        let found = earned_by(&record, &Notes::default());
        assert_eq!(found.into_iter().filter(is_of_one_game).collect::<Vec<_>>(), ids);
        for notes in [
            Notes { assisted: true, ..Notes::default() },
            Notes { unclaimed: true, ..Notes::default() },
        ] {
            assert_eq!(earned_by(&record, &notes), [""; 0]);
        }
        let second = Seat::ALL[1];
        let mut shared = record.clone();
        with_record!(&mut shared, it => it.set_player(second, Player::person(Name::default())));
        let holding = Holding::Only([second].into_iter().collect());
        let others = earned_by(&shared, &Notes { holding, ..Notes::default() });
        assert!(!ids.iter().all(|id| others.contains(id)), "seat 2 has {ids:?} too");
        assert!(others.contains(&"afar") && others.contains(&"company"));
        assert_eq!(
            earned_by(&shared, &Notes::default()),
            ["company"],
            "neither seat is known as mine"
        );
        reached.extend(ids);
    }
    assert_eq!(reached, Achievement::all().map(|it| it.id).filter(is_of_one_game).collect());
}

#[test]
fn results_earn_theirs_without_a_save() {
    let earned_by = |results: &[GameResult], accuracy| {
        let library = library_with(results.iter().cloned());
        library.note([Fact::Accuracy { id: 1, course: 0, percent: accuracy }]);
        note_achievements(&library, None);
        earned(&library).join(" ")
    };
    let against = |rivals: &[(u8, i32)]| result(1, Moai, 40, rivals);
    let mut with_friend = against(&[(1, 50)]);
    with_friend.seats[1].who = Who::Person;
    for (result, ids) in [
        (against(&[(12, 41)]), ""),
        (against(&[(12, 40)]), ""),
        (against(&[(9, 38)]), "first-win"),
        (against(&[(9, 39)]), "first-win by-a-whisker"),
        (against(&[(11, 0), (1, 0), (1, 0)]), "first-win hard"),
        (against(&[(12, 0), (1, 0), (1, 0), (1, 0)]), "first-win hard expert full-table"),
        (GameResult { daily: Some("2026-12-25".into()), ..against(&[(1, 0)]) }, "first-win daily"),
        (GameResult { is_scored: false, ..against(&[(12, 0)]) }, ""),
        (with_friend, "company"),
    ] {
        assert_eq!(earned_by(&[result], 89), ids);
    }
    assert_eq!(earned_by(&[against(&[(1, 50)])], 90), "precise");
    let both = [against(&[(1, 0)]), result(2, GlenMore, 40, &[(1, 0)])];
    assert_eq!(earned_by(&both, 0), "first-win both-games");
}

#[test]
fn a_star_at_every_challenge_is_the_whole_road() {
    let library = library_with([]);
    for challenge in Challenge::all(Moai) {
        assert!(earned(&library).is_empty());
        library.note([Fact::Stars(challenge.id.into(), 2)]);
        note_achievements(&library, None);
    }
    assert_eq!(earned(&library), ["whole-road"]);
}

#[test]
fn odds_are_a_head_start_of_ten_points_for_a_rival() {
    type G = cairn_games::GlenMore;
    let lead = |game: &G| {
        let rivals = game.players().seats().skip(1).map(|seat| game.points(seat));
        game.points(Seat::FIRST) - rivals.max().unwrap()
    };
    let clear_win = feats().find_map(|(_, record)| match record {
        AnyRecord::GlenMore(record) if lead(record.position()) > 10 => Some(record),
        _ => None,
    });
    let clear_win = clear_win.unwrap();
    for (seat, points, ids) in [(1, 10, "odds"), (1, 9, ""), (0, 10, ""), (1, 200, "")] {
        let record = with_header(&clear_win, |header| {
            header.options =
                header.options.with_head_start::<G>(Seat::ALL[seat], "points", points).unwrap();
        });
        let (record, claimed) = (record.into(), Some(Unrated::Elsewhere));
        assert_eq!(earned_by(&record, &Notes::default()).join(" "), ids);
        assert!(earned_by(&record, &Notes { unrated: claimed, ..Notes::default() }).is_empty());
    }
}

#[test]
fn old_games_are_looked_at_once_also_from_a_backup_and_what_they_earned_stays() {
    let old = Memory::default().tab();
    for (_, record) in feats().take(3) {
        with_record!(&record, record => save(&old, record, &Notes::default()));
    }
    let [memory, friend] = [(); 2].map(|()| Memory::default());
    restore(&old.backup(), &memory.tab(), true);
    restore(&old.backup(), &friend.tab(), false);
    assert_eq!(sweep(&friend.tab()), 0);

    // Work that nobody asked for takes no room from the bin, and raises no banner.
    let library = memory.tab();
    let spare =
        with_record!(&feats().last().unwrap().1, it => save(&library, it, &Notes::default()));
    let deleted = library.delete(&spare).unwrap();
    memory.room.set(Some(memory.used() + 20));
    assert_eq!((sweep(&library), earned(&library), library.refusal()), (0, vec![], None));
    assert!(library.is_deleted_stored(&deleted));
    memory.room.set(None);
    assert_eq!([sweep(&library), sweep(&memory.tab())], [3, 0]);
    library.list().iter().for_each(|save| drop(library.delete(&save.key)));
    let kept = earned(&memory.tab());
    assert!(feats().take(3).flat_map(|(ids, _)| ids).all(|id| kept.contains(&id)));
}

#[test]
fn each_has_its_words_and_its_picture() {
    let art = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../public/art");
    for achievement in Achievement::all() {
        let (file, id) = achievement.picture.split_once('#').unwrap();
        let sprite = std::fs::read_to_string(art.join(file)).unwrap();
        assert!(sprite.contains(&format!("<symbol id=\"{id}\"")), "{}", achievement.picture);
    }
    for catalogue in languages().map(|language| Catalogue::new([language])) {
        for message in Achievement::all().flat_map(|it| [it.title(), it.task()]) {
            assert!(!catalogue.say(&message).contains(['⟦', '{']), "{message:?}");
        }
    }
}

#[test]
fn the_released_lines_of_stars_and_achievements_are_read_and_written_again() {
    let sample = include_str!("../../../../tests/formats/journal-1-journey.txt");
    let facts = [
        Fact::Stars("a-challenge".into(), 2),
        Fact::Achieved("distiller".into(), Some(GameRef { id: 1, deal: 7 })),
        Fact::Achieved("whole-road".into(), None),
    ];
    let lines = facts.map(|fact| Line::Entry(Entry { time: 1_790_000_000_000, fact }));
    assert_eq!(String::from_iter(lines.iter().map(|line| line.text() + "\n")), sample);
    assert_eq!(Line::all_in(sample), lines);
}
