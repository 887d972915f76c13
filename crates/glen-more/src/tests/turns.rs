use cairn_core::{Game, Next, Options, PlayerCount, Seat};

use super::{SECOND, position, tile};
use crate::{Chain, Event, GlenMore, Move, Phase, Place, Refusal};

impl GlenMore {
    /// Draws the first tiles there are, until something else is next.
    pub(super) fn refilled(mut self) -> Self {
        while self.phase() == Phase::Draw {
            self.play(self.legal_moves()[0]).unwrap();
        }
        self
    }
}

#[test]
fn the_die_joins_two_or_three_players_and_more_by_the_option() {
    let die = |options| {
        PlayerCount::ALL.map(|players| GlenMore::new(players, options).chain().position(Place::Die))
    };
    assert_eq!(die(Options::default()), [Some(2), Some(3), None, None]);
    assert_eq!(die(Options::default().with::<GlenMore>("die").unwrap()), [2, 3, 4, 5].map(Some));
}

#[test]
fn set_up_fills_the_chain_from_the_lowest_stack() {
    let game = GlenMore::new(PlayerCount::ALL[0], Options::default());
    assert_eq!(game.refusal("draw forest-1a"), Refusal::NotInStack(0));
    let game = game.refilled();
    assert_eq!(game.chain().places().len(), Chain::LENGTH);
    assert_eq!(game.next(), Next::Seat(Seat::FIRST));
}

#[test]
fn the_rulebooks_turn_order() {
    let game = position("start@", "forest-2 meadow-2 village-2b field-1b pasture-2");
    let game = game.after("take forest-2 1,0; end").refilled();
    // The chain then reads: the first seat, the meadow, the village, the second seat, the pasture.
    let game = game.after("take field-1b 1,0; end").refilled();
    for near in ["take meadow-2 0,1; end", "take village-2b 0,1 stone@market; end"] {
        assert_eq!(game.after(near).refilled().next(), Next::Seat(Seat::FIRST));
    }
    let mut far = game.after("take pasture-2 -1,0");
    let dropped = ["meadow-2", "village-2b"].map(|id| Event::Dropped(tile(id)));
    assert_eq!(far.play(Move::End).unwrap()[1..], dropped);
    assert_eq!(far.refilled().next(), Next::Seat(SECOND));
}

#[test]
fn the_die_counts_tiles_not_figures() {
    let game = GlenMore::new(PlayerCount::ALL[0], Options::default()).refilled();
    let game = game.after("take village-0 1,0; end").refilled();
    let mut game = game.after("take forest-0b 1,0; end").refilled();
    assert_eq!(game.refusal("roll 4"), Refusal::NoSuchFace);
    let events = game.play(Move::Roll(2)).unwrap();
    assert_eq!(events, [Event::Rolled { pips: 2, tile: tile("quarry-0a") }]);
}

#[test]
fn only_who_can_take_nothing_discards_and_then_has_one_step() {
    let game = position("start@ field-0\nloch-ness", "tavern-2a");
    let discarded = game.after("discard tavern-2a");
    assert_eq!(discarded.moves_like(""), ["move 0,0 0,1", "move 0,0 1,0", "end"]);
    assert_eq!(discarded.refusal("promote 0,0"), Refusal::OnlyAStep);
    assert_eq!(discarded.refusal("use 1,0"), Refusal::OnlyAStep);
    assert_eq!(discarded.after("move 0,0 1,0").moves_like(""), ["end"]);
    let free = position("start@ field-0", "tavern-2a forest-1a");
    assert_eq!(free.refusal("discard tavern-2a"), Refusal::MustTake);
}

#[test]
fn where_a_sale_would_afford_a_tile_selling_is_the_only_move() {
    let game = position("start@ field-0+grain", "village-1c").with_coins(1);
    assert_eq!(game.moves_like(""), ["sell grain@1,0"]);
}

#[test]
fn a_turn_takes_just_one_tile_of_the_chain() {
    let game = position("start@", "field-0 forest-0b");
    assert_eq!(game.refusal("end"), Refusal::TakeFirst);
    assert_eq!(game.refusal("take quarry-0b 1,0"), Refusal::NotOnChain);
    assert_eq!(
        game.after("take field-0 1,0").refusal("take forest-0b -1,0"),
        Refusal::AlreadyTaken
    );
}

/// Links store places in this list.
#[test]
fn legal_moves_keep_their_order() {
    let map = "start@ iona-abbey+wood+grain\nforest-0a+wood .";
    let game = position(map, "small-fair-1a distillery-1a").with_levels([1, 0, 3, 3, 0]);
    assert_eq!(
        game.moves_like("").join("; "),
        "sell wood@0,1; sell wood@1,0; \
         take distillery-1a -1,1 stone@market; take distillery-1a 1,-1 stone@market; \
         take distillery-1a 1,1 stone@market; \
         take small-fair-1a -1,1 wood@0,1; take small-fair-1a -1,1 wood@1,0; \
         take small-fair-1a 1,-1 wood@0,1; take small-fair-1a 1,-1 wood@1,0; \
         take small-fair-1a 1,1 wood@0,1; take small-fair-1a 1,1 wood@1,0"
    );
    assert_eq!(
        game.after("take small-fair-1a 1,1 wood@0,1; use 0,0").moves_like("").join("; "),
        "sell wood@1,0; use 0,1; \
         use 1,1 wood@1,0; use 1,1 wood@1,0 stone@market; use 1,1 wood@1,0 stone@market grain@1,0; \
         use 1,1 wood@1,0 grain@1,0; use 1,1 stone@market; use 1,1 stone@market grain@1,0; \
         use 1,1 grain@1,0; \
         use 1,0 wood; use 1,0 stone; use 1,0 sheep; use 1,0 cattle; use 1,0 grain; \
         move 0,0 0,1; move 0,0 1,0; move 0,0 1,1; promote 0,0; end"
    );
}
