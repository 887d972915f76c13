//! Nothing is seen or heard too early, and no question is skipped that matters.

use cairn_core::{Game, Seat};
use cairn_moai::{Event, Moai, Move, Phase, Spaces};
use cairn_moai_table::{Grove, Reveal, Scene, idle_answer, is_idle_question, sound};

use crate::{at_every_step, movers_view};

fn seen(game: &Moai, mv: Move, viewer: Option<Seat>) -> (Moai, Vec<Event>) {
    let mut after = *game;
    let events = after.play(mv).unwrap().iter().map(|event| event.seen_by(viewer)).collect();
    (after, events)
}

#[test]
fn moves_that_look_alike_to_an_onlooker_sound_alike_on_every_device() {
    let mut secrets = 0;
    at_every_step(4, |game, mv| {
        let heard = |mv, viewer| seen(game, mv, viewer).1.iter().map(sound).collect::<Vec<_>>();
        let (_, open) = seen(game, mv, None);
        for other in game.legal_moves().into_iter().take(20).chain([mv]) {
            if seen(game, other, None).1 == open {
                secrets += usize::from(other != mv);
                for seat in game.players().seats() {
                    assert_eq!(heard(other, Some(seat)), heard(mv, None), "{other} and {mv}");
                }
            }
        }
    });
    assert!(secrets > 500, "{secrets}");
}

#[test]
fn every_event_is_shown_once_and_what_turns_over_comes_before_what_it_decides() {
    let mut contests = 0;
    at_every_step(8, |game, mv| {
        let (after, events) = seen(game, mv, None);
        let Some(reveal) = Reveal::new(&events) else { return };
        let before = Scene::new(&game.view(None), &[], &[]);
        let mut shown = Vec::new();
        for stage in reveal.stages() {
            shown.extend(stage.shown());
            let scene = Scene::new(&after.view(None), &[], &stage.unshown());
            let is_settled = shown.iter().any(|it| matches!(it, Event::OrderSet { .. }));
            assert_eq!(stage.holds_back_order(), matches!(mv, Move::Bid(_)) && !is_settled);
            let scene = if stage.holds_back_order() { scene.in_order_of(&before) } else { scene };
            let has_shown = |is_it: fn(&Event) -> bool| shown.iter().any(is_it);
            if matches!(mv, Move::Bid(_)) && !has_shown(|it| matches!(it, Event::BidShown { .. })) {
                assert_eq!(scene.order(), before.order());
                assert!(stage.bids().iter().all(|bid| bid.total.is_none() && !bid.has_won));
                for seat in game.players().seats() {
                    let (now, earlier) = (scene.summary(seat), before.summary(seat));
                    assert_eq!((now.hand, now.is_birdman), (earlier.hand, earlier.is_birdman));
                }
            }
            let is_in_forest = stage.turning().any(|space| before.has_wood(space));
            if matches!(mv, Move::Place(..)) && is_in_forest {
                contests += 1;
                for space in Spaces::ALL {
                    assert_eq!(scene.has_wood(space), before.has_wood(space));
                }
            }
        }
        let told: Vec<_> = events.iter().filter(|it| !matches!(it, Event::StepBegan(_))).collect();
        assert!(told.len() == shown.len() && told.iter().all(|event| shown.contains(event)));
    });
    assert!(contests > 10, "{contests}");
}

#[test]
fn a_withdrawal_is_skipped_only_if_every_answer_comes_to_the_same() {
    let mut skipped = [0; 2];
    at_every_step(40, |game, _| {
        let Some(view) = movers_view(game) else { return };
        assert_eq!(idle_answer(&view).is_some(), is_idle_question(&game.view(None)));
        let Some(answer) = idle_answer(&view) else { return };
        let is_last = view.island().last_round;
        let outcome = |first: Move| {
            let (mut game, _) = seen(game, first, None);
            while matches!(game.view(None).island().phase, Phase::Withdraw { .. }) {
                game.play(game.legal_moves()[0]).unwrap();
            }
            let seat = view.viewer().unwrap();
            let clan = (!is_last).then(|| *game.view(Some(seat)).own().unwrap());
            (game.points(seat), game.legal_moves(), clan)
        };
        assert!(game.legal_moves().into_iter().all(|mv| outcome(mv) == outcome(answer)));
        skipped[usize::from(is_last)] += 1;
    });
    assert!(skipped.iter().all(|&count| count > 0), "{skipped:?}");
}

#[test]
fn the_woods_only_dwindle_from_all_standing_to_mostly_felled() {
    let (groves, mut before) = (Grove::all(), 0);
    at_every_step(4, |game, mv| {
        let left = Scene::new(&game.view(None), &[], &[]).forest_left();
        let standing = groves.iter().filter(|grove| grove.falls_at < left).count();
        if game.view(None).island().round == 0 {
            before = groves.len();
            assert_eq!(standing, before);
        }
        assert!(standing <= std::mem::replace(&mut before, standing));
        if seen(game, mv, None).1.contains(&Event::GameOver) {
            assert!(standing < groves.len() / 2);
        }
    });
}
