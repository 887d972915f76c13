mod computers;
mod curtain;
mod fair_play;
mod friends;
mod resigning;
mod seats;
mod studying;
mod undo;

use cairn_core::{Game, Random, Record, Seat};
use cairn_sitting::{Aids, Holding, Notes, Sitting, Upcoming};

const ONE: Seat = Seat::ALL[0];
const TWO: Seat = Seat::ALL[1];

/// A game with the given kinds of seat, at its first decision. Only moves make themselves.
fn sit_down<G: Game>(kinds: &[&str], holding: Holding) -> Sitting<G> {
    let seats: String = kinds.iter().map(|kind| format!("seat {kind}\n")).collect();
    let record = format!("cairn 1\ngame {}\n{seats}seed 7\n", G::NAME).parse().unwrap();
    resume(record, holding)
}

fn resume<G: Game>(record: Record<G>, holding: Holding) -> Sitting<G> {
    resume_with(record, Notes { holding, ..Notes::default() })
}

/// The same game as a save would give it back.
fn reload<G: Game>(sitting: &Sitting<G>) -> Sitting<G> {
    resume_with(sitting.latest().clone(), sitting.notes().clone())
}

fn only(seats: &[Seat]) -> Holding {
    Holding::Only(seats.iter().copied().collect())
}

fn resume_with<G: Game>(record: Record<G>, notes: Notes) -> Sitting<G> {
    let only_move = |view: &G::View, _| {
        let moves = G::sample(view, &mut Random::new(0)).legal_moves();
        (moves.len() == 1).then(|| moves[0])
    };
    let aids = Aids { automatic_move: only_move, is_openly_forced: |_| false, reveals: |_| false };
    let mut sitting = Sitting::new(record, notes, aids, true);
    run(&mut sitting);
    sitting
}

/// Plays all that needs nobody.
fn run<G: Game>(sitting: &mut Sitting<G>) {
    while matches!(sitting.upcoming(), Upcoming::Move(_)) {
        sitting.advance();
    }
}

fn moves<G: Game>(texts: &[&str]) -> Vec<G::Move> {
    texts.iter().map(|text| text.parse().unwrap()).collect()
}

/// Lifts a curtain, or plays a random move for whoever is next. False once the game is over.
fn play_at_random<G: Game>(sitting: &mut Sitting<G>, random: &mut Random) -> bool {
    let mv = random.choose(&sitting.record().position().legal_moves()).copied();
    match (sitting.upcoming(), mv) {
        (Upcoming::Curtain(_), _) => sitting.lift_curtain(),
        (Upcoming::Thought(..), Some(mv)) => assert!(sitting.plan(vec![mv])),
        (Upcoming::Decision(_), Some(mv)) => sitting.decide(&[mv]).unwrap(),
        (upcoming, _) => {
            assert_eq!(upcoming, Upcoming::Over);
            return false;
        }
    }
    run(sitting);
    true
}
