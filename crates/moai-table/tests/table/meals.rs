use cairn_core::Game;
use cairn_moai::{Event, Move, Phase};
use cairn_moai_table::{Scene, warning};

use crate::{at_every_step, movers_view};

#[test]
fn the_food_bar_lacks_what_the_prompt_asks_for_also_after_a_raid_or_a_lost_farmer() {
    let mut unlike_the_difference = 0;
    at_every_step(8, |game, _| {
        let island = *game.position().island();
        let Phase::Feed { seat, hunger } = island.phase else { return };
        for viewer in [Some(seat), None] {
            let scene = Scene::new(&game.view(viewer), &[], &[]);
            let meal = scene.meal(seat);
            assert_eq!(meal.short, hunger);
            assert!(cairn_text::english(&meal.verdict()).contains(&hunger.to_string()));
            unlike_the_difference += usize::from(meal.larder.mouths != meal.larder.food + hunger);
            for &earlier in island.order.iter().take_while(|&&other| other != seat) {
                assert_eq!(scene.meal(earlier).short, 0);
            }
        }
    });
    assert!(unlike_the_difference > 10);
}

#[test]
fn before_a_meal_the_food_bar_foretells_its_shortfall() {
    let mut meals = 0;
    at_every_step(8, |game, mv| {
        let mut after = *game;
        let events = after.play(mv).unwrap();
        for (place, event) in events.iter().enumerate() {
            let Event::Ate { seat, food, mouths } = *event else { continue };
            let scene = Scene::new(&after.view(Some(seat)), &[], &events[place..]);
            assert_eq!(scene.meal(seat).short, mouths.saturating_sub(food));
            meals += 1;
        }
    });
    assert!(meals > 50);
}

#[test]
fn ending_a_turn_warns_exactly_when_it_discards_a_boat_that_could_still_sail() {
    let mut warnings = 0;
    at_every_step(24, |game, mv| {
        let Some(view) = movers_view(game) else { return };
        // A boat of the last round would never sail, and its wood is worth points.
        let could_build = game.position().check(Move::Build).is_ok() && !view.island().last_round;
        assert_eq!(warning(&view, &[mv]).is_some(), could_build && mv == Move::End);
        if could_build {
            assert!(warning(&view, &[Move::End]).is_some());
            assert_eq!(warning(&view, &[Move::Build, Move::End]), None);
            warnings += 1;
        }
    });
    assert!(warnings > 5);
}
