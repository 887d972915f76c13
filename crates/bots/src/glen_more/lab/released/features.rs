//! What the net sees of a position after a turn. It rates each seat by the same weights, from the
//! table as a whole, the seat's own holdings, and how the seat stands among the others.

use cairn_core::{BySeat, Game, Seat};
use cairn_glen_more::{Area, Cost, Frame, GlenMore, Kind, Line, Place, Resource, Tile};

use super::inputs::Inputs;
use super::{STAGES, stages};
use crate::glen_more::outlook::draws_owed;
use crate::glen_more::sites::{Sites, Yields};

const KINDS: usize = Kind::ALL.len();

const HOLDINGS: usize = 49;
const STANDING: usize = HOLDINGS + 103;
pub(crate) const COUNT: usize = STANDING + 184;

/// What the other features need to know of a seat's holdings.
#[derive(Clone, Copy)]
pub(crate) struct Holdings {
    sites: Sites,
}

impl Holdings {
    /// Depends on nothing but the seat's own clan and territory.
    pub(crate) fn read(game: &GlenMore, seat: Seat, inputs: &mut Inputs) -> Self {
        let (clan, territory) = (game.clan(seat), game.territory(seat));
        let sites = Sites::survey(territory, &Yields::new(clan.cubes));
        inputs.start_at(HOLDINGS);
        inputs.one_of(clan.coins, 0, 9);
        for resource in Resource::ALL {
            inputs.one_of(clan.cubes[resource], 0, 3);
        }
        inputs.number(clan.cubes.total(), 6.0);
        inputs.one_of(territory.member_count(), 0, 5);
        inputs.one_of(clan.barrels, 0, 2);
        inputs.number(clan.chieftains, 4.0);
        inputs.number(sites.count, 8.0);
        for line in [Line::Plain, Line::River, Line::Road] {
            let best = sites.best(line);
            inputs.number(best.is_none(), 1.0);
            inputs.number(best.map_or(0, |site| site.yields), 24.0);
        }

        // Tiles that are built in yield nothing more, but may still count at the end.
        let (mut live, mut frames) = ([0_u8; KINDS], [0_u8; 5]);
        let mut sources = [0_u8; Kind::Distillery as usize + 1];
        for plot in clan.plots.iter() {
            let kind = territory.tile(plot).kind();
            let like = if kind.members() > 0 { Kind::Village } else { kind };
            live[like as usize] += u8::from(sites.live.contains(plot));
            frames[kind.frame() as usize] += 1;
            if let Some(count) = sources.get_mut(kind as usize) {
                *count += 1;
            }
        }
        live.into_iter().for_each(|count| inputs.number(count, 2.0));
        sources.into_iter().for_each(|count| inputs.number(count, 3.0));
        for frame in [Frame::Yellow, Frame::Green, Frame::Brown] {
            inputs.number(frames[frame as usize], 4.0);
        }
        use Kind::{CastleOfMey, DuartCastle, IonaAbbey, LochMorar, LochNess};
        for card in [CastleOfMey, DuartCastle, IonaAbbey, LochMorar, LochNess] {
            inputs.number(clan.cards.has(card), 1.0);
        }
        let mut manned = [0_u8; 10];
        for plot in territory.manned().iter() {
            manned[territory.around(plot).len()] += 1;
        }
        manned.into_iter().for_each(|count| inputs.number(count, 2.0));
        inputs.end_at(STANDING);
        Self { sites }
    }
}

/// The chain and the stacks, as they will be once the owed draws are made.
pub(crate) struct Overview {
    tiles_left: u8,
    until_scoring: u8,
    positions: BySeat<u8>,
    /// How many figures move first.
    ranks: BySeat<u8>,
    /// Barrels, chieftains, cards and tiles.
    counts: BySeat<[i16; 4]>,
}

impl Overview {
    pub(crate) fn read(game: &GlenMore, inputs: &mut Inputs) -> Self {
        let (stacks, owed) = (game.stacks(), draws_owed(game));
        let mut overview = Self {
            tiles_left: stacks.count() - owed,
            until_scoring: stacks.until_scoring().saturating_sub(owed),
            positions: BySeat::default(),
            ranks: BySeat::default(),
            counts: BySeat::default(),
        };
        let (mut figures, mut die) = (0, -1);
        for (place, position) in game.chain().places().zip(0..) {
            match place {
                Place::Tile(_) => continue,
                Place::Die => die = figures,
                Place::Figure(seat) => {
                    (overview.positions[seat], overview.ranks[seat]) = (position, figures as u8);
                }
            }
            figures += 1;
        }
        for seat in game.players().seats() {
            let clan = game.clan(seat);
            let [barrels, chieftains, cards] = Area::ALL.map(|area| area.count(clan) as i16);
            overview.counts[seat] = [barrels, chieftains, cards, clan.plots.len() as i16];
        }

        inputs.start_at(0);
        inputs.one_of(game.players().get() as u8, 2, 5);
        inputs.one_of(die, -1, 2);
        inputs.one_of(stacks.next_scoring() + u8::from(overview.until_scoring == 0), 1, 3);
        inputs.number(overview.until_scoring, 16.0);
        stages(overview.tiles_left).into_iter().for_each(|(stage, share)| inputs.set(stage, share));
        inputs.skip(STAGES);
        for resource in Resource::ALL {
            inputs.one_of(game.market().level(resource), 0, 3);
        }
        inputs.one_of(owed, 0, 6);
        inputs.end_at(HOLDINGS);
        overview
    }

    pub(crate) fn tiles_at_next_turn(&self, seat: Seat) -> u8 {
        self.tiles_left.saturating_sub(self.positions[seat])
    }

    pub(crate) fn read_standing(
        &self,
        game: &GlenMore,
        seat: Seat,
        holdings: &Holdings,
        inputs: &mut Inputs,
    ) {
        let position = self.positions[seat];
        inputs.start_at(STANDING);
        inputs.one_of(position, 0, 12);
        inputs.one_of(self.ranks[seat], 0, 4);
        inputs.one_of(self.tiles_at_next_turn(seat), 0, 14);
        inputs.one_of(self.until_scoring.saturating_sub(position).div_ceil(2), 0, 5);

        let rivals = game.players().seats().filter(|&rival| rival != seat);
        let waiting = rivals.clone().filter(|&rival| self.positions[rival] < self.until_scoring);
        let rival_count = (game.players().get() - 1) as f32;
        inputs.number(waiting.count() as u8, rival_count);
        for (area, own) in self.counts[seat].into_iter().enumerate() {
            let theirs = rivals.clone().map(|rival| self.counts[rival][area]);
            inputs.one_of(own - theirs.clone().min().unwrap_or(0), -5, 7);
            inputs.number(theirs.map(|count| own - count).sum::<i16>(), 4.0 * rival_count);
        }
        self.read_chain(game, seat, holdings, inputs);
        inputs.end_at(COUNT);
    }

    /// The tiles ahead that the seat could take: all of them if it is next, or else what may be
    /// left for it.
    fn read_chain(&self, game: &GlenMore, seat: Seat, holdings: &Holdings, inputs: &mut Inputs) {
        let (clan, market) = (game.clan(seat), game.market());
        let funds = clan.coins + market.proceeds(clan.cubes) / 2;
        let can_pay = |tile: Tile| match tile.cost() {
            Cost::Cubes(basket) => {
                market.price_of(basket.without(clan.cubes)).is_some_and(|price| price <= funds)
            }
            Cost::Barrel => clan.barrels > 0,
            Cost::Free | Cost::TwoDifferent | Cost::Person => true,
        };
        let group = if self.ranks[seat] == 0 { 0 } else { KINDS };
        let (mut overtaken, mut free_turns, mut best_site) = (0, 0_u8, 0);
        let ahead = game.chain().places().skip(usize::from(self.positions[seat]) + 1);
        for (place, distance) in ahead.zip(0_u8..) {
            let Place::Tile(tile) = place else {
                overtaken += 1;
                continue;
            };
            if let Some(site) = holdings.sites.best(tile.line()).filter(|_| can_pay(tile)) {
                inputs.set(group + tile.kind() as usize, 1.0 - 0.06 * f32::from(distance));
                free_turns += u8::from(overtaken == 0);
                best_site = best_site.max(site.yields);
            }
        }
        inputs.skip(2 * KINDS);
        inputs.one_of(free_turns, 0, 5);
        inputs.number(best_site, 24.0);
        inputs.number(market.proceeds(clan.cubes), 4.0);
        for resource in Resource::ALL {
            // How dear it is to come by one.
            let price = if clan.cubes[resource] > 0 { 0 } else { market.level(resource) + 1 };
            inputs.one_of(price.saturating_sub(1), 0, 3);
        }
    }
}
