use cairn_core::{Game, Next, Options, PlayerCount, Seat};

use super::{SECOND, position, tile};
use crate::{Area, Cell, Event, GlenMore, Move, Phase, Refusal, Stacks, points_for_lead};

/// With one tile left in `stack`, and that to be drawn next.
fn before_last_draw(mut game: GlenMore, stack: u8) -> (GlenMore, Move) {
    game.stacks = Stacks::starting_at(stack);
    game.stacks.drawable().skip(1).for_each(|tile| _ = game.stacks.draw(tile));
    game.phase = Phase::Draw;
    (game, game.legal_moves()[0])
}

fn ended(game: GlenMore) -> GlenMore {
    let (game, draw) = before_last_draw(game, 3);
    game.after(&draw.to_string())
}

#[test]
fn a_lead_scores_up_to_eight() {
    assert_eq!([0, 1, 2, 3, 4, 5, 6].map(points_for_lead), [0, 1, 2, 3, 5, 8, 8]);
}

#[test]
fn the_last_tile_of_stacks_one_to_three_brings_a_scoring_that_uses_nothing_up() {
    let game = position("start\n. cawdor-castle", "")
        .with_clan(Seat::FIRST, |clan| clan.barrels = 1)
        .with_clan(SECOND, |clan| clan.barrels = 5);
    let (mut first, draw) = before_last_draw(game, 0);
    assert_eq!(first.play(draw).unwrap().len(), 1);
    let (mut game, draw) = before_last_draw(game, 1);
    let Event::Scored(scoring) = game.play(draw).unwrap()[1] else { panic!("no scoring") };
    assert_eq!(scoring.number, 1);
    assert_eq!(Area::ALL.map(|area| scoring.of(Seat::FIRST, area).points), [0, 3, 1]);
    assert_eq!((game.points(Seat::FIRST), game.points(SECOND)), (4, 5));
    assert_eq!(game.clan(SECOND).barrels, 5);
}

#[test]
fn the_third_scoring_ends_the_game_at_once_and_a_total_may_be_negative() {
    let game = ended(position("start field-0 forest-0b", "").with_coins(2));
    assert_eq!((game.next(), game.progress()), (Next::Over, 100));
    assert_eq!((game.points(Seat::FIRST), game.points(SECOND)), (2 - 6, 6));
    assert_eq!(game.winners(), [SECOND]);
    assert_eq!(game.refusal("end"), Refusal::GameOver);
}

#[test]
fn the_rulebooks_size_penalty() {
    let mut game = GlenMore::new(PlayerCount::ALL[2], Options::default());
    for (seat, size) in game.players().seats().zip([15, 13, 16, 13]) {
        (1..size).for_each(|x| _ = game.place(seat, tile("field-0"), Cell::new(x, 0)));
    }
    let penalties: Vec<i16> =
        game.players().seats().map(|seat| game.reckoning_now(seat).size).collect();
    assert_eq!(penalties, [-6, 0, -9, 0]);
}

#[test]
fn a_tie_goes_to_the_most_cubes_or_else_is_shared() {
    assert_eq!(ended(position("start field-0+grain", "").with_coins(9)).winners(), [Seat::FIRST]);
    assert_eq!(ended(position("start field-0", "").with_coins(9)).winners(), [Seat::FIRST, SECOND]);
}
