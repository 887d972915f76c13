//! The sets of numbers: what is published, and which set a record's options pick.

use cairn_core::{Game, Next, Options, PlayerCount, Seed};
use cairn_moai::{Crew, EpochId, Moai, Numbers, Rules};

fn options(names: &[&str]) -> Options {
    names.iter().fold(Options::default(), |set, name| set.with::<Moai>(name).unwrap())
}

#[test]
fn every_set_has_the_totals_of_the_box() {
    for numbers in Numbers::SETS {
        assert_eq!(5 * numbers.workers.count(), 90, "{numbers:?}");
        assert_eq!(numbers.cards.count(), 40, "{numbers:?}");
        assert_eq!(numbers.epoch_cards.len(), 36, "{numbers:?}");
        assert_eq!(numbers.statues.heights().count(), 21, "{numbers:?}");
    }
}

#[test]
fn standard_and_plain_games_start_as_published() {
    for names in [&["standard"][..], &[]] {
        for (players, ruined) in PlayerCount::ALL.into_iter().zip([8, 5, 2, 0]) {
            let mut game = Moai::new(players, options(names));
            while game.next() == Next::Chance {
                game.play(game.chance_move(Seed(1)).unwrap()).unwrap();
            }
            let island = game.position().island();
            assert_eq!(island.rules.numbers.fields - island.fields, ruined);
            for clan in players.seats().map(|seat| game.position().clan(seat)) {
                assert_eq!((clan.hand.count(), clan.reserve), (5, Crew::of([3, 3, 3])));
            }
        }
    }
}

#[test]
fn the_standard_first_epoch_is_peaceful_though_most_cards_are_disasters() {
    let cards = Numbers::STANDARD.epoch_cards;
    let disasters: Vec<_> = cards.iter().filter(|card| card.kind().is_disaster()).collect();
    assert!(2 * disasters.len() > cards.len());
    assert!(disasters.iter().all(|card| card.epoch() > 1));
    assert_eq!(cards.last().map(|card| card.id), Some(EpochId::ADMIRAL));
}

#[test]
fn an_option_picks_its_set_and_standard_prevails_over_tuned() {
    let set = |names| Rules::from(options(names)).numbers;
    assert_eq!(set(&["mercy"]), &Numbers::PLAIN);
    assert_eq!(set(&["tuned"]), &Numbers::TUNED);
    assert_eq!(set(&["standard"]), &Numbers::STANDARD);
    assert_eq!(set(&["tuned", "standard"]), &Numbers::STANDARD);
    assert_eq!(set(&["standard", "tuned"]), &Numbers::STANDARD);
}

#[test]
fn options_keep_their_places_in_links() {
    assert_eq!(Moai::OPTIONS[..4], ["open-workers", "mercy", "tuned", "standard"]);
}
