//! Rivals that answer alike.

use cairn_bots::{Playable, play_alike, turn_alike};
use cairn_core::{Bot, Game, Header, Next, Random, Record, Rung};
use cairn_glen_more::{GlenMore, Move};
use cairn_moai::Moai;

const PIP: Bot = Bot::Rung(Rung::LOWEST);

fn played<G: Playable>(seats: &str, seed: u64) -> Record<G> {
    let mut record = format!("cairn 1\ngame {}\n{seats}\nseed {seed}", G::NAME).parse().unwrap();
    play_alike(&mut record);
    record
}

fn with_moves<G: Game>(header: Header, moves: &[G::Move]) -> Option<Record<G>> {
    let mut record = Record::new(header).unwrap();
    moves.iter().all(|&mv| record.play(mv).is_ok()).then_some(record)
}

fn goes_on_alike_from_any_move_without_the_seed<G: Playable>() {
    let game = played::<G>("seat easy\nseat easy", 7);
    assert_eq!(game.position().next(), Next::Over);
    let header = Header { seed: None, ..game.header().clone() };
    for step in game.replay().filter(|step| step.mover().is_some()) {
        let (before, after) = game.moves().split_at(step.place);
        let turn = turn_alike(&with_moves::<G>(header.clone(), before).unwrap(), Bot::Easy);
        assert!(!turn.is_empty() && after.starts_with(&turn), "after {} moves", step.place);
    }
}

#[test]
fn a_game_goes_on_alike_from_any_move_and_without_the_seed() {
    goes_on_alike_from_any_move_without_the_seed::<GlenMore>();
    goes_on_alike_from_any_move_without_the_seed::<Moai>();
}

#[test]
fn it_stops_for_a_person() {
    let game = played::<GlenMore>("seat easy\nseat human", 7);
    assert_eq!(game.position().next().seat().map(|seat| seat.number()), Some(2));
}

#[test]
fn the_order_of_a_persons_gains_changes_no_answer() {
    let game = played::<GlenMore>("seat hard\nseat easy", 7);
    let steps: Vec<_> = game.replay().collect();
    let mut compared = 0;
    for pair in steps.windows(2).filter(|pair| pair[0].before.mover().number() == 1) {
        let [Move::Use(..), Move::Use(..)] = [pair[0].mv, pair[1].mv] else { continue };
        let is_rivals = |step: &&cairn_core::Replayed<_>| step.mover() > pair[0].mover();
        let Some(answer) = steps[pair[0].place..].iter().find(is_rivals) else { continue };
        let mut moves = game.moves()[..answer.place].to_vec();
        moves.swap(pair[0].place, pair[1].place);
        let swapped = with_moves::<GlenMore>(game.header().clone(), &moves);
        if let Some(swapped) = swapped.filter(|it| *it.position() == answer.before) {
            assert_eq!(turn_alike(&swapped, PIP), turn_alike(&game.truncated(answer.place), PIP));
            compared += 1;
        }
    }
    assert!(compared > 10);
}

#[test]
fn no_answer_depends_on_a_rivals_secret() {
    let mut differing_hands = 0;
    for seed in 0..20 {
        let game = played::<Moai>("seat human\nseat easy\noption standard", seed);
        // The person is dealt first. Here they get other cards, and bid others.
        let answer = |variant: u64| {
            let (mut record, random) = (game.truncated(0), &mut Random::new(variant));
            for (place, &mv) in game.moves().iter().enumerate() {
                let other = *random.choose(&record.position().legal_moves()).unwrap();
                record.play(if place < 2 { other } else { mv }).ok()?;
            }
            record.play(*random.choose(&record.position().legal_moves()).unwrap()).unwrap();
            Some((turn_alike(&record, Bot::Easy), record.moves()[..2].to_vec()))
        };
        if let (Some(one), Some(other)) = (answer(seed), answer(seed + 100)) {
            assert_eq!(one.0, other.0);
            differing_hands += usize::from(one.1 != other.1);
        }
    }
    assert!(differing_hands > 10);
}
