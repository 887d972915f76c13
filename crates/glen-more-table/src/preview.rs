use cairn_core::Seat;
use cairn_glen_more::{
    Activation, Basket, Cell, Event, Gain, GlenMore, Move, Payment, Phase, Place, Resource, Tile,
};

use crate::offer::best_run;
use crate::try_out;

/// What placing a tile on a cell would activate, and what that would bring if used well.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    /// The tiles that could be activated, the new one included.
    pub reached: Vec<(Cell, Tile)>,
    pub cubes: Basket,
    /// Cubes of one's choice.
    pub choices: u8,
    pub steps: u8,
    pub barrels: u8,
    pub points: u8,
}

impl Preview {
    pub fn of(game: &GlenMore, tile: Tile, cell: Cell, payment: Payment) -> Self {
        let (mut game, _) = try_out(game, &[Move::Take { tile, cell, payment }]);
        let mut preview = Self::default();
        // Any cube will do to get past a loch's choice.
        while let Phase::Gain { .. } = game.phase() {
            game = try_out(&game, &[Move::Gain(Resource::Wood)]).0;
            preview.choices += 1;
        }
        for plot in (game.activatable() & game.reach()).iter() {
            let tile = game.own().tile(plot);
            preview.reached.push((game.own().cell(plot), tile));
            preview.choices += u8::from(tile.kind().activation() == Some(Activation::ProduceAny));
        }
        for event in best_run(&game, false) {
            match event {
                Event::Used { gain: Gain::Cube(resource), .. } => preview.cubes[resource] += 1,
                Event::Used { gain: Gain::Step, .. } => preview.steps += 1,
                Event::Used { gain: Gain::Barrels(count), .. } => preview.barrels += count,
                Event::Used { gain: Gain::Points(count), .. } => preview.points += count,
                _ => {}
            }
        }
        preview
    }
}

/// What passes between taking a tile and the mover's next turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wait {
    /// Those left behind, who get a turn each at least.
    pub rivals: Vec<Seat>,
    /// The turns that they get together if they take every tile up to the mover.
    pub most_turns: usize,
    pub die_rolls: bool,
}

impl Wait {
    pub fn after(game: &GlenMore, tile: Tile) -> Self {
        let mut wait = Self::default();
        for place in game.chain().places().skip(1).take_while(|&place| place != Place::Tile(tile)) {
            match place {
                Place::Figure(seat) => wait.rivals.push(seat),
                Place::Die => wait.die_rolls = true,
                Place::Tile(_) => {}
            }
            wait.most_turns += usize::from(place != Place::Die && !wait.rivals.is_empty());
        }
        wait
    }
}
