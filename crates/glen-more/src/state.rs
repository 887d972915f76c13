use cairn_core::{BySeat, PlayerCount, Seat};

use crate::land::Land;
use crate::{Cell, Chain, Clan, Market, Plot, Plots, Stacks, Territory, Tile};

pub const DIE_FACES: [u8; 6] = [1, 1, 1, 2, 2, 3];

/// A position. It is flat, and all of it is open to every seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GlenMore {
    pub(crate) players: PlayerCount,
    pub(crate) phase: Phase,
    pub(crate) turn: Turn,
    pub(crate) chain: Chain,
    pub(crate) stacks: Stacks,
    pub(crate) market: Market,
    /// How often the die was rolled, which tells a seed's next roll.
    pub(crate) rolls: u8,
    pub(crate) clans: BySeat<Clan>,
    pub(crate) land: Land,
    pub(crate) resigned: BySeat<bool>,
}

/// What the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Draw,
    Roll,
    /// The mover takes a tile, or failing that discards one.
    Take,
    /// The mover chooses `owed` more cubes for `plot`.
    Gain {
        plot: Plot,
        owed: u8,
    },
    /// The tile is placed: the mover activates, moves people, and ends the turn.
    Activate,
    /// The mover may move one clan member a step, and ends the turn.
    Discarded,
    Over,
}

/// What is left of the mover's turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) seat: Seat,
    /// What may be activated without Loch Ness.
    pub(crate) reach: Plots,
    pub(crate) used: Plots,
    pub(crate) steps: u8,
    pub(crate) has_ness: bool,
}

impl GlenMore {
    pub(crate) fn set_up(players: PlayerCount, with_die: bool) -> Self {
        let mut game = Self {
            players,
            phase: Phase::Draw,
            turn: Turn::default(),
            chain: Chain::new(players, with_die),
            stacks: Stacks::starting_at(0),
            market: Market::new(players),
            rolls: 0,
            clans: BySeat::default(),
            land: Land::EMPTY,
            resigned: BySeat::default(),
        };
        for seat in players.seats() {
            game.clans[seat] = Clan::new();
            let village = game.place(seat, Tile::START, Cell::START);
            game.land.add_members(village, 1);
        }
        game
    }

    #[inline]
    pub(crate) fn place(&mut self, seat: Seat, tile: Tile, cell: Cell) -> Plot {
        let clan = &mut self.clans[seat];
        let plot = self.land.place(tile, cell, clan.plots);
        clan.plots.insert(plot);
        clan.extend_lines(cell);
        plot
    }

    #[inline]
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The seat whose turn it is, or whose turn was the last while chance is next.
    #[inline]
    pub fn mover(&self) -> Seat {
        self.turn.seat
    }

    #[inline]
    pub fn chain(&self) -> &Chain {
        &self.chain
    }

    #[inline]
    pub fn stacks(&self) -> Stacks {
        self.stacks
    }

    #[inline]
    pub fn market(&self) -> Market {
        self.market
    }

    #[inline]
    pub fn clan(&self, seat: Seat) -> &Clan {
        &self.clans[seat]
    }

    #[inline]
    pub fn territory(&self, seat: Seat) -> Territory<'_> {
        Territory { land: &self.land, clan: &self.clans[seat] }
    }

    /// The mover's territory.
    #[inline]
    pub fn own(&self) -> Territory<'_> {
        self.territory(self.turn.seat)
    }

    /// The movement points that the mover has earned and not spent.
    #[inline]
    pub fn steps(&self) -> u8 {
        self.turn.steps
    }

    /// The tiles that this turn may activate without Loch Ness, used or not.
    #[inline]
    pub fn reach(&self) -> Plots {
        self.turn.reach
    }

    /// The tiles activated in this turn.
    #[inline]
    pub fn used(&self) -> Plots {
        self.turn.used
    }

    /// Whether Loch Ness can still activate a tile out of reach in this turn.
    #[inline]
    pub fn has_ness(&self) -> bool {
        self.turn.has_ness
    }
}
