//! How long a player waits in a round. Run with `--nocapture` for the figures.

use cairn_core::{Game, Next, Options, PlayerCount, Seat, Seed};
use cairn_moai::{Moai, Move, Phase, View};
use cairn_moai_table::{Playback, Reveal, idle_answer, pause_before};

const SECONDS_A_BEAT: f32 = 0.55;

/// The pace of one move after another.
fn pause_one_by_one(mv: Move, view: &View, is_mine: bool) -> f32 {
    match (mv, view.island().phase) {
        (_, Phase::OpeningDeal { .. }) => 0.0,
        (Move::Deal(_), _) => 0.4,
        (Move::Draw(_) | Move::Bid(_) | Move::Pass | Move::End, _) => 0.6,
        (Move::Withdraw(_), _) => 0.7,
        (Move::Place(..), _) => 1.0,
        _ if is_mine => 1.2,
        _ => 1.8,
    }
}

/// The first seat's mean seconds a round at each pace, over games that `greedy` plays.
fn waits(players: PlayerCount) -> [f32; 2] {
    let (mut beats, mut rounds) = ([0.0; 2], 0.0);
    for seed in 0..10 {
        let mut game = Moai::new(players, Options::default().with::<Moai>("standard").unwrap());
        while game.next() != Next::Over {
            let view = game.view(game.next().seat());
            let chance = game.chance_move(Seed(seed));
            let mv = chance.unwrap_or_else(|| cairn_bots::greedy::<Moai>(&view)[0]);
            let is_mine = game.next() == Next::Seat(Seat::FIRST);
            let is_unasked = !is_mine || view.automatic_move().is_some();
            if is_unasked {
                beats[0] += pause_one_by_one(mv, &view, is_mine);
            }
            if is_unasked || idle_answer(&view).is_some() {
                beats[1] += pause_before(mv, &view, is_mine);
            }
            let events = game.play(mv).unwrap();
            let singly = std::iter::successors(Playback::new(&events), |it| it.clone().advanced());
            beats[0] += singly.map(|event| event.beats()).sum::<f32>();
            let stages = Reveal::new(&events).into_iter().flat_map(Reveal::stages);
            beats[1] += stages.map(|stage| stage.beats()).sum::<f32>();
        }
        rounds += f32::from(game.view(None).island().round);
    }
    beats.map(|beats| beats * SECONDS_A_BEAT / rounds)
}

#[test]
fn showing_things_together_halves_the_wait_in_a_round() {
    for players in PlayerCount::ALL {
        let [one_by_one, together] = waits(players);
        println!("{} players: {one_by_one:.1} s one by one, {together:.1} s", players.get());
        assert!(together <= one_by_one / 2.0);
    }
}
