use cairn_core::{Game, Message, Options, PlayerCount, Random, Seat};
use cairn_moai::{Event, Moai, Phase, Refusal, Space, Spaces};
use cairn_moai_table::{
    Decision, Draft, Outcome, Reveal, Scene, Tap, describe, describe_move, step_name, waiting_for,
    warning,
};
use cairn_text::Catalogue;

use crate::{at_every_step, drafted, fumbling, movers_view, offered};

#[test]
fn every_legal_move_is_reached_from_any_draft_by_the_taps_that_a_hint_marks() {
    let mut random = Random::new(1);
    at_every_step(8, |game, _| {
        let Some(view) = movers_view(game) else { return };
        let start = fumbling(&view, &mut random).pop().unwrap();
        for mv in game.legal_moves().into_iter().take(200) {
            let mut decision = start.clone();
            for taps in 0.. {
                let tap = decision.towards(mv).unwrap();
                assert!(decision.offers(tap) && taps < 50, "{tap} towards {mv} in\n{game}");
                if decision.tap(tap) == Outcome::Play(mv) {
                    break;
                }
                decision = drafted(&view, &decision, tap);
            }
        }
    });
}

#[test]
fn no_offered_control_is_refused_and_none_is_a_dead_end() {
    let mut random = Random::new(2);
    at_every_step(8, |game, _| {
        for decision in movers_view(game).iter().flat_map(|view| fumbling(view, &mut random)) {
            assert!(!offered(&decision).is_empty());
            for tap in offered(&decision) {
                match decision.tap(tap) {
                    Outcome::Play(mv) => assert_eq!(game.position().check(mv), Ok(())),
                    Outcome::Queue(moves) => assert_eq!(game.position().check(moves[0]), Ok(())),
                    Outcome::Drafted(_) => {}
                    other => panic!("{tap} gives {other:?} in\n{game}"),
                }
            }
        }
    });
}

#[test]
fn a_drafted_queue_uses_up_workers_and_fields_and_is_shown_as_planned() {
    let mut game = Moai::new(PlayerCount::ALL[0], Options::default());
    while !matches!(game.position().island().phase, Phase::Place { .. }) {
        game.play(game.legal_moves()[0]).unwrap();
    }
    let (view, field) = (movers_view(&game).unwrap(), Tap::Space(Space::FIELD));
    let start = drafted(&view, &Decision::new(&view, Draft::default()).unwrap(), Tap::BeginQueue);
    let full = (0..7).fold(start, |decision, _| drafted(&view, &decision, field));
    assert_eq!(full.tap(field), Outcome::Refused(Refusal::FieldsFull));

    let scene = Scene::new(&view, full.draft.queue.as_ref().unwrap(), &[]);
    assert_eq!(scene.larder(view.viewer().unwrap()).food, 3 * 3 + 3 * 2 + 1);
    assert_eq!(scene.tokens(Space::FIELD).iter().filter(|token| token.is_planned).count(), 7);
}

#[test]
fn a_scene_that_is_turned_over_shows_every_workers_true_strength() {
    at_every_step(2, |game, _| {
        let mut scene = Scene::new(&game.view(Some(Seat::FIRST)), &[], &[]);
        scene.turn_over(game.position());
        for (seat, space) in
            game.players().seats().flat_map(|seat| Spaces::ALL.map(move |space| (seat, space)))
        {
            let own = scene.tokens(space).into_iter().filter(|token| token.seat == seat);
            let total: u8 = own.map(|token| token.worker.strength.unwrap().get()).sum();
            assert_eq!(total, game.position().clan(seat).board.at(space).total());
        }
    });
}

#[test]
fn a_reveal_begins_with_nothing_given_away_and_ends_on_the_position() {
    let mut reveals = 0;
    at_every_step(8, |game, mv| {
        let mut after = *game;
        let events: Vec<_> =
            after.play(mv).unwrap().iter().map(|event| event.seen_by(None)).collect();
        let Some(first) = Reveal::new(&events) else { return };
        let (before, view) = (Scene::new(&game.view(None), &[], &[]), after.view(None));
        let opening = Scene::new(&view, &[], &first.unshown());
        if let Event::Placed { worker, .. } = events[0] {
            reveals += 1;
            assert_eq!(opening.step(), before.step());
            for space in Spaces::ALL - worker.space {
                let face_up = |scene: &Scene| {
                    scene.tokens(space).iter().filter_map(|token| token.worker.strength).count()
                };
                assert_eq!(face_up(&opening), face_up(&before));
                assert_eq!(opening.has_wood(space), before.has_wood(space));
            }
            assert!(game.players().seats().all(|seat| opening.points(seat) == before.points(seat)));
        }
        let last = first.stages().last().unwrap();
        let closing = Scene::new(&view, &[], &last.unshown());
        assert!(
            game.players()
                .seats()
                .all(|seat| i32::from(closing.points(seat)) == after.points(seat))
        );
    });
    assert!(reveals > 30);
}

#[test]
fn everything_has_words_in_every_language_and_no_name_runs_into_a_number() {
    let catalogues: Vec<_> = cairn_text::languages().map(|tag| Catalogue::new([tag])).collect();
    let names = |seat: Seat| format!("Clan {seat}");
    let mut random = Random::new(3);
    let mut messages: Vec<Message> = Vec::new();
    at_every_step(4, |game, mv| {
        let view = game.view(game.next().seat());
        let scene = Scene::new(&view, &[], &[]);
        messages.extend([waiting_for(&view, &names), describe_move(&view, mv, &names)]);
        messages.extend(scene.step().map(step_name));
        let clan = scene.summary(game.next().seat().unwrap_or(Seat::FIRST));
        messages.extend(clan.sentences().into_iter().chain(clan.tag()));
        messages.extend(warning(&view, &[mv]).into_iter().chain([clan.meal.verdict()]));
        messages.extend(
            scene
                .describe(Spaces::ALL.into_iter().nth(random.below(Space::COUNT)).unwrap(), &names),
        );
        for event in game.clone().play(mv).unwrap() {
            messages.extend(
                [event, event.seen_by(None)].iter().filter_map(|seen| describe(seen, &names)),
            );
        }
        for decision in fumbling(&view, &mut random).into_iter().take(3) {
            let prompt = decision.prompt(&names);
            messages.extend([prompt.title, prompt.detail]);
            for tap in decision.choices().into_iter().take(4) {
                messages.push(decision.label(tap, &names));
                messages.extend(decision.meaning(tap, &names));
            }
            let buttons = decision.buttons(&names).into_iter().rev().take(2);
            messages.extend(buttons.flat_map(|button| [button.caption, button.spoken]));
        }
    });
    for (catalogue, message) in
        catalogues.iter().flat_map(|words| messages.iter().map(move |m| (words, m)))
    {
        let text = catalogue.say(message);
        assert!(!text.contains(['⟦', '{']), "{}: {text}", catalogue.language());
        // "Clan 1 2" could not be read.
        let plain = text.replace(['\u{2068}', '\u{2069}'], "");
        let words: Vec<_> = plain.split_whitespace().collect();
        let runs_on = |pair: &[&str]| {
            pair[0].ends_with(char::is_numeric) && pair[1].starts_with(char::is_numeric)
        };
        assert!(!words.windows(2).any(runs_on), "{text}");
    }
}

#[test]
fn the_boats_button_names_what_it_costs() {
    let mut boats = 0;
    at_every_step(40, |game, mv| {
        let Some(view) = movers_view(game).filter(|_| mv == cairn_moai::Move::Build) else {
            return;
        };
        let buttons = Decision::new(&view, Draft::default()).unwrap().buttons(&|_| String::new());
        let button = buttons.iter().find(|button| button.tap == Tap::Play(mv)).unwrap();
        let (mut after, seat) = (*game, view.viewer().unwrap());
        after.play(mv).unwrap();
        let price = game.standing(seat).wood - after.standing(seat).wood;
        assert_eq!(cairn_text::english(&button.caption), format!("Boat for {price} wood"));
        boats += 1;
    });
    assert!(boats > 0);
}
