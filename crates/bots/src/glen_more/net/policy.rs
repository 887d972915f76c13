//! Which tile a good player takes, at a glance: a sum of a few learnt weights for each.

use arrayvec::ArrayVec;
use cairn_core::Game;
use cairn_glen_more::{Area, Chain, GlenMore, Kind};
use cairn_neural::BLOCK;

use super::{Evaluator, POLICY};
use crate::glen_more::playout::{Opening, Openings};
use crate::glen_more::routine::Start;
use crate::glen_more::sites::Yields;

const KINDS: usize = Kind::ALL.len();
/// Tiles left, in bands.
const PERIODS: usize = 6;
/// Behind the weakest rival by two or more, up to ahead by five or more.
const LEADS: usize = 8;

const KIND: usize = 0;
const DISTANCE: usize = KIND + PERIODS * KINDS;
const OVERTAKES: usize = DISTANCE + 4 * PERIODS * Chain::LENGTH;
const PRICE: usize = OVERTAKES + LEADS * 6;
const SITE: usize = PRICE + 4 * 8;
const OWN_YIELD: usize = SITE + PERIODS;
const NEED: usize = OWN_YIELD + KINDS;
const LAST_TURN: usize = NEED + LEADS * KINDS;
pub(crate) const COUNT: usize = (LAST_TURN + 2 * KINDS).next_multiple_of(BLOCK);

/// The weights that count for an opening, each with its factor.
pub(crate) type Terms = [(usize, f32); 8];

/// What all of the mover's openings have in common.
pub(crate) struct PolicyContext<'a> {
    yields: &'a Yields,
    tiles_left: u8,
    period: usize,
    players: usize,
    coins: usize,
    members: usize,
    barrel_lead: usize,
    card_lead: usize,
    size_lead: usize,
}

impl<'a> PolicyContext<'a> {
    #[inline]
    pub(crate) fn new(game: &GlenMore, openings: &'a Openings) -> Self {
        let clan = game.clan(game.mover());
        let counts = |seat| {
            let clan = game.clan(seat);
            [clan.barrels, Area::Cards.count(clan), clan.plots.len() as u16]
        };
        let mut least = [u16::MAX; 3];
        for rival in game.players().seats().filter(|&seat| seat != game.mover()) {
            least
                .iter_mut()
                .zip(counts(rival))
                .for_each(|(least, count)| *least = count.min(*least));
        }
        let own = counts(game.mover());
        let lead = |area: usize| usize::from((own[area] + 2).saturating_sub(least[area]));
        let tiles_left = game.stacks().count();
        Self {
            yields: &openings.yields,
            tiles_left,
            period: [6, 13, 22, 33, 45].into_iter().filter(|&band| tiles_left > band).count(),
            players: game.players().get() - 2,
            coins: usize::from(clan.coins / 3).min(3),
            members: usize::from(game.own().member_count()).min(LEADS - 1),
            barrel_lead: lead(0).min(LEADS - 1),
            card_lead: lead(1).min(LEADS - 1),
            size_lead: lead(2).min(LEADS - 1),
        }
    }

    #[inline]
    pub(crate) fn terms(&self, opening: &Opening) -> Terms {
        let kind = opening.tile.kind();
        let need = match kind {
            Kind::Distillery | Kind::Tavern | Kind::LargeTavern => self.barrel_lead,
            _ if kind.has_card() => self.card_lead,
            _ => self.members,
        };
        let pace = (self.players * PERIODS + self.period) * Chain::LENGTH;
        let is_last = usize::from(opening.distance >= self.tiles_left);
        let first = POLICY + COUNT * self.players.min(1);
        [
            (KIND + self.period * KINDS + kind as usize, 1.0),
            (DISTANCE + pace + usize::from(opening.distance), 1.0),
            (OVERTAKES + self.size_lead * 6 + usize::from(opening.overtakes), 1.0),
            (PRICE + self.coins * 8 + usize::from(opening.price).min(7), 1.0),
            (SITE + self.period, f32::from(opening.site_yields) / Yields::PER_POINT),
            (OWN_YIELD + kind as usize, f32::from(self.yields.of(kind)) / Yields::PER_POINT),
            (NEED + need * KINDS + kind as usize, 1.0),
            (LAST_TURN + is_last * KINDS + kind as usize, 1.0),
        ]
        .map(|(term, factor)| (first + term, factor))
    }
}

impl Evaluator<'_> {
    /// The logarithm of the odds that an opening is the best, but for a constant.
    #[inline]
    pub(crate) fn appeal(&self, terms: &Terms) -> f32 {
        terms.iter().map(|&(term, factor)| self.0.weight(term) * factor).sum()
    }

    /// The [appeal](Self::appeal) of each of the mover's openings.
    #[inline]
    pub(crate) fn appeals(self, game: &GlenMore, openings: &Openings) -> impl Iterator<Item = f32> {
        let context = PolicyContext::new(game, openings);
        openings.list.iter().map(move |opening| self.appeal(&context.terms(opening)))
    }

    /// A start for each tile on offer, the most appealing first.
    pub(crate) fn likeliest(self, game: &GlenMore) -> ArrayVec<Start, { Chain::LENGTH }> {
        let openings = Openings::of(game);
        let starts = openings.list.iter().map(|opening| opening.start);
        let mut starts: ArrayVec<_, { Chain::LENGTH }> =
            starts.zip(self.appeals(game, &openings)).collect();
        starts.sort_by(|one, other| other.1.total_cmp(&one.1));
        starts.into_iter().map(|(start, _)| start).collect()
    }
}
