//! What the net is told of one seat's own clan and territory: its goods, and for each tile how
//! often and how soon a placement can still activate it.

use cairn_core::Seat;
use cairn_glen_more::{Frame, GlenMore, Kind, Line, Plots, Resource, Territory};
use cairn_neural::Inputs;

use crate::glen_more::sites::Yields;

pub(super) const ROWS: usize = 153 + ROLES * (REACHES * ROOMS + 4);

/// Tiles whose activation does the same share a role. A loch has none.
const ROLES: usize = 18;
/// Far from every clan member; near one; or beside one, two or more sites for a plain tile.
const REACHES: usize = 5;
/// One or two empty cells around a tile; three or four; or more.
const ROOMS: usize = 3;
const LINES: [Line; 3] = [Line::Plain, Line::River, Line::Road];

const ROLE: [u8; Kind::ALL.len()] = {
    let (mut roles, mut index) = ([0; Kind::ALL.len()], 0);
    while index < roles.len() {
        roles[index] = match Kind::ALL[index] {
            Kind::IonaAbbey => ROLES as u8 - 1,
            kind if kind.activation().is_none() => ROLES as u8,
            kind if kind.has_card() => Kind::Village as u8,
            kind => kind as u8,
        };
        index += 1;
    }
    roles
};

/// What the other features need to know of a seat's holdings.
#[derive(Clone, Copy, Default)]
pub(crate) struct Holdings {
    /// For each line, 0 if it has no site, or else 1 more than the best site's [`Yields`].
    pub(super) best_sites: [u8; 4],
}

/// The sites of a territory, as they bear on its tiles.
#[derive(Default)]
struct Survey {
    counts: [u8; 4],
    holdings: Holdings,
    /// The tiles beside some site of each line.
    beside: [Plots; 4],
    /// Those beside two sites for a plain tile, and beside three.
    twice: Plots,
    thrice: Plots,
    /// The two best sites for a plain tile: their yields, and the tiles around them.
    plain: [(u8, Plots); 2],
    /// How many sites of each line would bring a movement point.
    with_step: [u8; 4],
}

impl Survey {
    #[inline]
    fn of(territory: Territory, yields: &[u8; 64], villages: Plots) -> Self {
        let mut survey = Self::default();
        territory.for_each_site(|line, _, around| {
            let worth = 1 + around.iter().map(|plot| yields[plot.index()]).sum::<u8>();
            if line == Line::Plain {
                survey.thrice = survey.thrice | survey.twice & around;
                survey.twice = survey.twice | survey.beside[Line::Plain as usize] & around;
                let ([first, second], site) = (survey.plain, (worth, around));
                let runner_up = if worth > second.0 { site } else { second };
                survey.plain = if worth > first.0 { [site, first] } else { [first, runner_up] };
            }
            let line = line as usize;
            survey.counts[line] += 1;
            survey.with_step[line] += u8::from(!(around & villages).is_empty());
            survey.beside[line] = survey.beside[line] | around;
            survey.holdings.best_sites[line] = survey.holdings.best_sites[line].max(worth);
        });
        survey
    }
}

impl Holdings {
    /// Depends on nothing but the seat's own clan and territory.
    #[inline]
    pub(super) fn describe(game: &GlenMore, seat: Seat, inputs: &mut Inputs) -> Self {
        let (clan, territory) = (game.clan(seat), game.territory(seat));
        inputs.one_of(clan.coins, 0, 12);
        for resource in Resource::ALL {
            inputs.one_of(clan.cubes[resource], 0, 4);
        }
        inputs.one_of(clan.barrels, 0, 2);
        inputs.amount(clan.chieftains, 4);
        use Kind::{CastleOfMey, DuartCastle, IonaAbbey, LochMorar, LochNess};
        for card in [CastleOfMey, DuartCastle, IonaAbbey, LochMorar, LochNess] {
            inputs.flag(clan.cards.has(card));
        }

        let by_kind = Yields::new(clan.cubes);
        let (mut yields, mut kinds, mut frames) = ([0; 64], [0_u8; Kind::ALL.len()], [0_u8; 5]);
        let mut villages = Plots::NONE;
        for plot in clan.plots.iter() {
            let kind = territory.tile(plot).kind();
            yields[plot.index()] = by_kind.of(kind);
            kinds[kind as usize] += 1;
            frames[kind.frame() as usize] += 1;
            if ROLE[kind as usize] == Kind::Village as u8 {
                villages.insert(plot);
            }
        }
        // Tiles that are built in still count for a card, for Loch Ness and for Loch Oich.
        kinds[..=Kind::LargeTavern as usize].iter().for_each(|&count| inputs.amount(count, 2));
        for frame in [Frame::Yellow, Frame::Green] {
            inputs.amount(frames[frame as usize], 4);
        }

        let survey = Survey::of(territory, &yields, villages);
        describe_sites(&survey, inputs);
        let near = describe_members(territory, inputs);
        describe_tiles(territory, &survey, near, inputs);
        survey.holdings
    }
}

#[inline]
fn describe_sites(survey: &Survey, inputs: &mut Inputs) {
    let [plain, river, road] = LINES.map(|line| line as usize);
    inputs.one_of(survey.counts[plain], 0, 8);
    inputs.one_of(3 * survey.counts[river] + survey.counts[road], 0, 8);
    inputs.one_of(survey.with_step[plain], 0, 4);
    inputs.one_of(3 * survey.with_step[river] + survey.with_step[road], 0, 8);
    for line in [plain, river, road] {
        inputs.amount(survey.holdings.best_sites[line] / 2, 8);
    }
    inputs.amount(survey.plain[1].0 / 2, 8);
}

/// Returns the tiles within two steps of a clan member.
#[inline]
fn describe_members(territory: Territory, inputs: &mut Inputs) -> Plots {
    let (mut members, mut next_door) = (0, territory.manned());
    for plot in territory.manned().iter() {
        let (around, from_start) = (territory.around(plot), territory.cell(plot));
        let on_lines = usize::from(from_start.x == 0) + 2 * usize::from(from_start.y == 0);
        inputs.mark(4 * around.len() + on_lines, true);
        members += territory.members(plot);
        next_door = next_door | around;
    }
    inputs.skip(4 * 9);
    inputs.one_of(members, 0, 5);
    inputs.one_of(next_door.len() as u8 / 2, 0, 8);
    next_door.iter().fold(next_door, |near, plot| near | territory.around(plot))
}

#[inline]
fn describe_tiles(territory: Territory, survey: &Survey, near: Plots, inputs: &mut Inputs) {
    const PER_ROLE: usize = REACHES * ROOMS + 4;
    let [plain, river, road] = LINES.map(|line| survey.beside[line as usize]);
    let role = |plot| usize::from(ROLE[territory.tile(plot).kind() as usize]);
    for plot in territory.plots().iter() {
        let empty = 8 - territory.around(plot).len();
        let reach = [near | plain, plain, survey.twice, survey.thrice];
        let reach: usize = reach.iter().map(|plots| usize::from(plots.contains(plot))).sum();
        let room = (empty.saturating_sub(1) / 2).min(ROOMS - 1);
        let counts = (empty > 0) & (role(plot) < ROLES);
        inputs.mark(role(plot) * PER_ROLE + reach * ROOMS + room, counts);
    }
    for (place, plots) in [river, road, survey.plain[0].1, survey.plain[1].1].iter().enumerate() {
        for plot in plots.iter() {
            let eighths = 4 * i16::from(role(plot) < ROLES);
            inputs.set(role(plot) * PER_ROLE + REACHES * ROOMS + place, eighths);
        }
    }
    inputs.skip(ROLES * PER_ROLE);
}
