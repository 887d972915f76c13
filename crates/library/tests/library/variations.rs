use cairn_core::{Game, Record};
use cairn_games::GlenMore;
use cairn_library::Library;
use cairn_sitting::Notes;

use crate::{Memory, game, import, library_with, other_game, play};

fn longer(mut line: Record<GlenMore>) -> Record<GlenMore> {
    line.play(line.position().legal_moves()[0]).unwrap();
    line
}

fn add(library: &Library<Memory>, game: &Record<GlenMore>, line: &Record<GlenMore>) {
    library.change_variations(game, &[], std::slice::from_ref(line));
}

#[test]
fn tabs_and_devices_keep_each_others_variations() {
    let (memory, _, _) = library_with(&game(60));
    let (one, other, elsewhere) = (memory.tab(), memory.tab(), library_with(&game(60)).1);
    let lines = [other_game(5), other_game(6), other_game(7)];
    for (library, line) in [&one, &other, &elsewhere].into_iter().zip(&lines) {
        add(library, &game(60), line);
    }
    assert_eq!(import(&one, elsewhere.backup()).unwrap().variations, 1);
    let kept = memory.tab().variations(&game(60));
    assert!(kept.len() == 3 && lines.iter().all(|line| kept.contains(line)));
}

#[test]
fn a_variation_grows_in_place_and_stays_deleted_after_an_older_backup() {
    let (_, library, _) = library_with(&game(60));
    let (short, long) = ([other_game(5)], [longer(other_game(5))]);
    library.change_variations(&game(60), &[], &short);
    let older = library.backup();
    library.change_variations(&game(60), &short, &long);
    assert_eq!(library.variations(&game(60)), long);
    library.change_variations(&game(60), &long, &[]);
    import(&library, older).unwrap();
    assert_eq!(library.variations(&game(60)), []);
    library.change_variations(&game(60), &[], &short);
    assert_eq!(library.variations(&game(60)), short);
}

#[test]
fn a_variation_stays_with_its_own_variant_under_whatever_key() {
    let variants = [game(60), other_game(7)];
    let [phone, tablet] = [0, 1].map(|first| {
        let (_, library, _) = library_with(&variants[first]);
        library.create(&variants[1 - first], &Notes::default(), None);
        library
    });
    add(&phone, &variants[0], &other_game(5));
    import(&tablet, phone.backup()).unwrap();
    assert_eq!(variants.map(|variant| tablet.variations(&variant).len()), [1, 0]);
}

#[test]
fn a_variation_outlasts_moves_and_undos_while_the_game_has_its_fork() {
    let (_, library, key) = library_with(&game(30));
    add(&library, &game(30), &other_game(7));
    for (count, kept) in [(60, 1), (20, 1), (4, 0), (20, 1)] {
        play(&library, &key, &game(count));
        assert_eq!(library.variations(&game(count)).len(), kept);
    }
}
