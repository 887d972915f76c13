//! How long a player waits in a round. Run with `--nocapture` for the figures.

use cairn_core::{Game, Next, Options, PlayerCount, Seat, Seed};
use cairn_moai::Moai;
use cairn_moai_table::{Reveal, idle_answer, pause_before};

const SECONDS_A_BEAT: f32 = 0.55;

/// The first seat's mean seconds a round, over games that `greedy` plays.
fn wait(players: PlayerCount) -> f32 {
    let (mut beats, mut rounds) = (0.0, 0.0);
    for seed in 0..10 {
        let mut game = Moai::new(players, Options::default().with::<Moai>("standard").unwrap());
        while game.next() != Next::Over {
            let view = game.view(game.next().seat());
            let chance = game.chance_move(Seed(seed));
            let mv = chance.unwrap_or_else(|| cairn_bots::greedy::<Moai>(&view)[0]);
            let is_mine = game.next() == Next::Seat(Seat::FIRST);
            let is_unasked = !is_mine || view.automatic_move().is_some();
            if is_unasked || idle_answer(&view).is_some() {
                beats += pause_before(mv, &view, is_mine);
            }
            let events = game.play(mv).unwrap();
            let stages = Reveal::new(&events).into_iter().flat_map(Reveal::stages);
            beats += stages.map(|stage| stage.beats()).sum::<f32>();
        }
        rounds += f32::from(game.view(None).island().round);
    }
    beats * SECONDS_A_BEAT / rounds
}

#[test]
fn the_wait_in_a_round_is_within_its_budget() {
    for (players, budget) in PlayerCount::ALL.into_iter().zip([9.5, 13.0, 17.5, 22.5]) {
        let seconds = wait(players);
        println!("{} players: {seconds:.1} s", players.get());
        assert!(seconds <= budget);
    }
}
