//! What the net is told of the stacks, the chain and the market, and of how a seat stands among
//! the others.

use arrayvec::ArrayVec;
use cairn_core::{BySeat, Game, PlayerCount, Seat};
use cairn_glen_more::{Area, Chain, Cost, GlenMore, Kind, Place, Resource, Tile, points_for_lead};
use cairn_neural::Inputs;

use super::holdings::Holdings;
use super::{STAGES, stages};
use crate::glen_more::outlook::draws_owed;

const KINDS: usize = Kind::ALL.len();
/// A seat is next; only the die is before it; or a rival is.
const WAITS: usize = 3;
/// One of the first two tiles beyond a seat's figure; of the next two; or further on.
const DISTANCES: usize = 3;
/// So many tiles beyond a seat's figure are also described one by one.
const NEAREST: usize = 4;

pub(super) const STACK_ROWS: usize = 4 + KINDS;
pub(super) const PACE_ROWS: usize = 115 + STAGES;
pub(super) const STANDING_ROWS: usize = 108 + (WAITS * DISTANCES + 1) * KINDS + 2 * NEAREST * 3;

/// The same throughout a turn, and for every seat.
#[inline]
pub(super) fn describe_stacks(game: &GlenMore, inputs: &mut Inputs) {
    inputs.one_of(game.players().get() as u8, 2, 5);
    let mut kinds = [0_u8; KINDS];
    game.stacks().drawable().for_each(|tile| kinds[tile.kind() as usize] += 1);
    kinds.into_iter().for_each(|count| inputs.amount(count, 4));
}

/// Each seat's barrels, chieftains, cards and tiles.
pub(crate) struct Counts {
    players: PlayerCount,
    counts: BySeat<[i16; 4]>,
    least: [i16; 4],
}

impl Counts {
    #[inline]
    pub(crate) fn of(game: &GlenMore) -> Self {
        let (mut counts, mut least) = (BySeat::<[i16; 4]>::default(), [i16::MAX; 4]);
        for seat in game.players().seats() {
            let clan = game.clan(seat);
            let [barrels, chieftains, cards] = Area::ALL.map(|area| area.count(clan) as i16);
            counts[seat] = [barrels, chieftains, cards, clan.plots.len() as i16];
            least = std::array::from_fn(|area| least[area].min(counts[seat][area]));
        }
        Self { players: game.players(), counts, least }
    }

    #[inline]
    pub(super) fn of_seat(&self, seat: Seat) -> [i16; 4] {
        self.counts[seat]
    }

    /// What a scoring would give `seat` now.
    #[inline]
    pub(super) fn scoring(&self, seat: Seat) -> u8 {
        let lead = |area: usize| (self.counts[seat][area] - self.least[area]).cast_unsigned();
        (0..Area::ALL.len()).map(|area| points_for_lead(lead(area))).sum()
    }

    #[inline]
    fn describe(&self, seat: Seat, inputs: &mut Inputs) {
        let (mut least, mut total) = ([i16::MAX; 4], [0; 4]);
        for rival in self.players.seats().filter(|&rival| rival != seat) {
            least = std::array::from_fn(|area| least[area].min(self.counts[rival][area]));
            total = std::array::from_fn(|area| total[area] + self.counts[rival][area]);
        }
        let rivals = self.players.get() as i16 - 1;
        for (area, own) in self.counts[seat].into_iter().enumerate() {
            inputs.one_of(own - least[area], -6, 8);
            // How far the other rivals are above the weakest, who sets the bar.
            inputs.amount((total[area] - rivals * least[area]).min(16), 8);
        }
    }
}

/// The chain and the stacks, as they will be once the owed draws are made. Every turn that takes
/// the same tile leaves the same pace.
#[derive(Default)]
pub(crate) struct Pace {
    tiles_left: u8,
    until_scoring: u8,
    positions: BySeat<u8>,
    die: Option<u8>,
    /// How many seats move first.
    ranks: BySeat<u8>,
    tiles: ArrayVec<Tile, { Chain::LENGTH }>,
    /// How many of those lie behind each figure.
    passed: BySeat<u8>,
}

impl Pace {
    #[inline]
    pub(crate) fn of(game: &GlenMore) -> Self {
        let (stacks, owed) = (game.stacks(), draws_owed(game));
        let mut pace = Self {
            tiles_left: stacks.count().saturating_sub(owed),
            until_scoring: stacks.until_scoring().saturating_sub(owed),
            ..Self::default()
        };
        let mut rank = 0;
        for (place, position) in game.chain().places().zip(0..) {
            match place {
                Place::Tile(tile) => pace.tiles.push(tile),
                Place::Die => pace.die = Some(position),
                Place::Figure(seat) => {
                    (pace.positions[seat], pace.ranks[seat]) = (position, rank);
                    pace.passed[seat] = pace.tiles.len() as u8;
                    rank += 1;
                }
            }
        }
        pace
    }

    /// The tiles that the stacks will hold at the next turn of `seat`.
    #[inline]
    pub(crate) fn tiles_at(&self, seat: Seat) -> u8 {
        self.tiles_left.saturating_sub(self.positions[seat])
    }

    #[inline]
    pub(super) fn describe(&self, game: &GlenMore, seat: Seat, inputs: &mut Inputs) {
        let position = self.positions[seat];
        let gap = |other: u8| i32::from(other) - i32::from(position);
        for (stage, share) in stages(self.tiles_left) {
            inputs.set(stage, (8.0 * share + 0.5) as i16);
        }
        inputs.skip(STAGES);
        inputs.one_of(game.stacks().next_scoring() + u8::from(self.until_scoring == 0), 1, 3);
        inputs.one_of(draws_owed(game), 0, 6);
        inputs.one_of(position, 0, 12);
        inputs.one_of(self.ranks[seat], 0, 4);
        inputs.one_of(self.tiles_at(seat), 0, 19);
        inputs.one_of(i32::from(self.until_scoring) - i32::from(position), -1, 14);
        inputs.part(0, 17, |inputs| self.die.iter().for_each(|&at| inputs.one_of(gap(at), -8, 8)));

        let rivals = game.players().seats().filter(|&rival| rival != seat);
        let positions = rivals.map(|rival| self.positions[rival]);
        inputs.one_of(positions.clone().min().map_or(0, gap), -8, 8);
        inputs.one_of(positions.clone().filter(|&at| at > position).min().map_or(0, gap), 0, 6);
        let before = |draws: u8| positions.clone().filter(|&at| at < draws).count() as u8;
        inputs.one_of(before(self.until_scoring), 0, 4);
        inputs.one_of(before(self.tiles_left), 0, 4);
    }

    /// All that hangs on the market, or on rivals' counts.
    #[inline]
    pub(super) fn describe_standing(
        &self,
        game: &GlenMore,
        seat: Seat,
        counts: &Counts,
        holdings: &Holdings,
        inputs: &mut Inputs,
    ) {
        let (clan, market) = (game.clan(seat), game.market());
        counts.describe(seat, inputs);
        for resource in Resource::ALL {
            let level = market.level(resource);
            // A cube of one's own makes the price one to sell at.
            inputs.one_of(level + 4 * clan.cubes[resource].min(1), 0, 7);
        }
        let proceeds = market.proceeds(clan.cubes);
        inputs.amount(proceeds, 4);
        self.describe_offer(game, seat, clan.coins + proceeds / 2, holdings, inputs);
    }

    /// The tiles beyond the seat's figure: all of them if it is next, or else what may be left.
    #[inline]
    fn describe_offer(
        &self,
        game: &GlenMore,
        seat: Seat,
        funds: u8,
        holdings: &Holdings,
        inputs: &mut Inputs,
    ) {
        const OUT_OF_REACH: usize = WAITS * DISTANCES * KINDS;
        const ONE_BY_ONE: usize = OUT_OF_REACH + KINDS;
        let (clan, market) = (game.clan(seat), game.market());
        let price = |tile: Tile| match tile.cost() {
            Cost::Cubes(basket) => market.price_of(basket.without(clan.cubes)).unwrap_or(u8::MAX),
            Cost::Barrel if clan.barrels == 0 => u8::MAX,
            _ => 0,
        };
        let is_first = self.ranks[seat] == 0;
        let wait = if is_first { usize::from(self.positions[seat] > 0) } else { 2 };
        let (mut open, mut best_site) = (0_u8, 0);
        for (distance, &tile) in self.tiles[usize::from(self.passed[seat])..].iter().enumerate() {
            let (site, price) = (holdings.best_sites[tile.line() as usize], price(tile));
            let is_open = (site > 0) & (price <= funds);
            let group = (wait * DISTANCES + (distance / 2).min(DISTANCES - 1)) * KINDS;
            inputs.mark(if is_open { group } else { OUT_OF_REACH } + tile.kind() as usize, true);
            if distance < NEAREST {
                let first = ONE_BY_ONE + 3 * (2 * distance + usize::from(is_first));
                inputs.mark(first, !is_open);
                inputs.set(first + 1, i16::from(is_open) * i16::from(site / 3));
                inputs.set(first + 2, i16::from(is_open) * 2 * i16::from(price));
            }
            open += u8::from(is_open);
            best_site = best_site.max(u8::from(is_open) * site);
        }
        inputs.skip(ONE_BY_ONE + 2 * NEAREST * 3);
        inputs.flag(open == 0);
        inputs.amount(open, 8);
        inputs.amount(best_site / 2, 8);
    }
}
