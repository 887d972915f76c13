//! What the kept grades say, and that they are true. After a change to the computer players,
//! `cairn-lab GAME challenges prove` renews them.

use std::path::Path;

use cairn_core::{Bot, Rung};
use cairn_games::{GameId, with_game};
use cairn_journey::Challenge;

use super::attempt::Attempt;
use super::files::Proofs;
use super::finding::GENTLE_STOPS;
use super::grade::{self, share};
use super::recipes::Recipe;

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

fn proofs() -> Proofs {
    Proofs::read(&root().join("crates/journey/proofs")).unwrap()
}

fn all() -> impl Iterator<Item = &'static Challenge> {
    GameId::ALL.into_iter().flat_map(Challenge::all)
}

#[test]
fn difficulty_rises_along_the_road() {
    let proofs = proofs();
    for game in GameId::ALL {
        let shares = |stops: usize, stars| -> Vec<f32> {
            let challenges = Challenge::all(game);
            let of_stretch = |stretch: &[Challenge]| {
                let rungs = stretch.iter().flat_map(|it| proofs.grade(it).unwrap().rungs);
                share(&rungs.collect::<Vec<_>>(), stars)
            };
            challenges.chunks(challenges.len() / 12 * stops).map(of_stretch).collect()
        };
        // A first star is rarer at each stop. Three are too rare to tell single stops apart.
        for falling in [shares(1, 1), shares(3, 3)] {
            assert!(falling.is_sorted_by(|one, next| one > next), "{game:?}: {falling:?}");
        }
    }
}

#[test]
fn greedy_earns_three_stars_in_none_past_the_third_stop_and_idling_earns_none() {
    let proofs = proofs();
    for challenge in all() {
        with_game!(challenge.game, G => {
            let start = Attempt::at(challenge, challenge.start::<G>().unwrap(), challenge.prepared());
            let (id, greedy) = (challenge.id, start.finished_by(Bot::Greedy, 0).stars());
            assert!(greedy < 3 || challenge.stop <= GENTLE_STOPS, "{id}");
            assert_eq!(greedy, proofs.grade(challenge).unwrap().greedy, "{id}");
            assert_eq!(start.finished_idly().stars(), 0, "{id}");
        });
    }
}

#[test]
fn a_sample_of_the_grades_comes_out_the_same_again() {
    let proofs = proofs();
    for challenge in all().filter(|challenge| challenge.rival() <= Rung::HARD) {
        with_game!(challenge.game, G => {
            let start = Attempt::at(challenge, challenge.start::<G>().unwrap(), challenge.prepared());
            for rung in [Rung::EASY, Rung::MEDIUM, Rung::HARD] {
                let kept = proofs.grade(challenge).unwrap().rungs[rung.index()][0];
                assert_eq!(start.tried_by(rung, 0).stars(), kept, "{}", challenge.id);
            }
        });
    }
}

#[test]
fn each_start_is_as_its_recipe_says() {
    for challenge in all() {
        with_game!(challenge.game, G => {
            let (recipe, record) = (Recipe::of(challenge).unwrap(), challenge.start::<G>().unwrap());
            assert_eq!(recipe.header::<G>(challenge).header().options, record.header().options);
            assert!(recipe.suits(&Attempt::at(challenge, record, challenge.prepared())), "{}", challenge.id);
        });
    }
}

#[test]
fn the_manual_has_the_grades() {
    let manual = std::fs::read_to_string(root().join("docs/challenges.md")).unwrap();
    for game in GameId::ALL {
        assert!(manual.contains(&grade::table(game, &proofs())), "{game:?}");
    }
}
