//! The rules, one by one, on positions drawn as text.

mod activating;
mod market;
mod placing;
mod scoring;
mod special_places;
mod turns;

use cairn_core::{Game, PlayerCount, Seat};

use crate::{Cell, Clan, Gain, GlenMore, Move, Phase, Place, Refusal, Resource, Tile};

const SECOND: Seat = Seat::ALL[1];

/// A game of two without the die, in which the first seat is to take a tile.
///
/// `map` has a line for each row of that seat's territory and a word for each cell: `.`, `start`
/// or a tile's id, then an `@` for each clan member and `+wood` or the like for each cube.
/// `chain` lists the tiles ahead of the two figures.
fn position(map: &str, chain: &str) -> GlenMore {
    let mut game = GlenMore::set_up(PlayerCount::ALL[0], false);
    game.phase = Phase::Take;
    game.land.remove_member(game.own().plot_at(Cell::START).unwrap());
    for (cell, word) in cells_of(map) {
        let mut parts = word.split('+');
        let name = parts.next().unwrap();
        let plot = match name.trim_end_matches('@') {
            "start" => game.own().plot_at(cell).unwrap(),
            id => game.place(Seat::FIRST, tile(id), cell),
        };
        let members = name.matches('@').map(|_| Gain::Members(1));
        let cubes = parts.map(|id| Gain::Cube(Resource::from_id(id).unwrap()));
        let card = game.own().tile(plot).kind().has_card().then_some(Gain::Card);
        members.chain(cubes).chain(card).for_each(|gain| game.receive(plot, gain));
    }
    chain.split_whitespace().for_each(|id| game.chain.push(Place::Tile(tile(id))));
    game
}

/// From the start village outwards, as river and road grow.
fn cells_of(map: &str) -> Vec<(Cell, &str)> {
    let rows = (0..).zip(map.lines());
    let mut words: Vec<(Cell, &str)> = rows
        .flat_map(|(y, row)| {
            (0..).zip(row.split_whitespace()).map(move |(x, word)| (Cell::new(x, y), word))
        })
        .filter(|(_, word)| *word != ".")
        .collect();
    let start = words.iter().find(|(_, word)| word.starts_with("start")).unwrap().0;
    words.iter_mut().for_each(|(cell, _)| *cell = cell.offset(-start.x, -start.y));
    words.sort_by_key(|(cell, _)| cell.distance(Cell::START));
    words
}

fn tile(id: &str) -> Tile {
    Tile::from_id(id).unwrap_or_else(|| panic!("no tile {id}"))
}

impl GlenMore {
    /// Plays moves that are separated by `;`.
    #[track_caller]
    fn after(mut self, moves: &str) -> Self {
        for mv in moves.split(';') {
            let parsed = mv.parse().unwrap();
            assert!(self.legal_moves().contains(&parsed), "{mv}: {:?}", self.check(parsed));
            self.play(parsed).unwrap();
        }
        self
    }

    /// Why `mv` is illegal.
    #[track_caller]
    fn refusal(mut self, mv: &str) -> Refusal {
        let (mv, before) = (mv.parse::<Move>().unwrap(), self);
        assert!(!self.legal_moves().contains(&mv), "{mv} is listed");
        let refusal = self.play(mv).unwrap_err();
        assert_eq!(self, before);
        refusal
    }

    /// The legal moves that start so, as text.
    fn moves_like(&self, start: &str) -> Vec<String> {
        let moves = self.legal_moves().into_iter().map(|mv| mv.to_string());
        moves.filter(|mv| mv.starts_with(start)).collect()
    }

    fn first(&self) -> &Clan {
        self.clan(Seat::FIRST)
    }

    fn with_clan(mut self, seat: Seat, change: impl FnOnce(&mut Clan)) -> Self {
        change(&mut self.clans[seat]);
        self
    }

    fn with_coins(self, coins: u8) -> Self {
        self.with_clan(Seat::FIRST, |clan| clan.coins = coins)
    }

    /// Of wood, stone, sheep, cattle and grain.
    fn with_levels(mut self, levels: [u8; 5]) -> Self {
        self.market.0.0 = levels;
        self
    }

    fn cubes_at(&self, cell: &str) -> Vec<Resource> {
        self.own().cubes(self.own().plot_at(cell.parse().unwrap()).unwrap()).cubes().collect()
    }
}
