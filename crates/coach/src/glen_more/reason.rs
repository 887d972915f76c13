//! Why a turn is good: the two weightiest things that it does, in the position's own numbers.

use cairn_bots::glen_more::{scorings_left, tiles_at_next_turn};
use cairn_core::{Game, Message, Seat, message};
use cairn_glen_more::{
    Area, Basket, Event, Frame, GlenMore, Kind, Move, Place, Tile, points_for_lead,
};

use super::{area_id, moves_next};

/// Something that is true of a turn, and about how many points it matters.
type Fact = (f32, Message);

/// A second fact that matters less than this is left out.
const WORTH_SAYING: f32 = 1.5;
const WORTH_DENYING: u8 = 4;

pub(super) fn reason(before: &GlenMore, turn: &[Move]) -> Message {
    let mut after = *before;
    let events: Vec<Event> = turn.iter().filter_map(|&mv| after.play(mv).ok()).flatten().collect();
    let change = Change { before, after: &after, seat: before.mover(), events: &events };
    let mut facts = vec![change.goods()];
    facts.extend(Area::ALL.into_iter().filter_map(|area| change.area(area)));
    let others = [change.points(), change.final_cards(), change.coins(), change.tempo()];
    facts.extend(others.into_iter().chain([change.size(), change.tile()]).flatten());
    facts.sort_by(|one, other| other.0.total_cmp(&one.0));
    let (_, first) = facts.remove(0);
    match facts.into_iter().next().filter(|&(weight, _)| weight >= WORTH_SAYING) {
        Some((_, second)) => message!("gm-why-both", first = first, second = second),
        None => first,
    }
}

struct Change<'a> {
    before: &'a GlenMore,
    after: &'a GlenMore,
    seat: Seat,
    events: &'a [Event],
}

impl Change<'_> {
    fn rivals(&self) -> impl Iterator<Item = Seat> {
        self.before.players().seats().filter(|&seat| seat != self.seat)
    }

    fn gain(&self, measure: impl Fn(&GlenMore) -> i16) -> Option<i16> {
        Some(measure(self.after) - measure(self.before)).filter(|&gain| gain > 0)
    }

    fn has_more_turns(&self) -> bool {
        tiles_at_next_turn(self.after, self.seat) > 0
    }

    fn taken(&self) -> Option<Tile> {
        self.events.iter().find_map(|event| match *event {
            Event::Took { tile, .. } => Some(tile),
            _ => None,
        })
    }

    /// Always true, for a turn that does nothing else.
    fn goods(&self) -> Fact {
        let clan = self.after.clan(self.seat);
        let more = self.gain(|game| game.clan(self.seat).cubes.total().into());
        let weight = if self.has_more_turns() { more.unwrap_or(0).into() } else { 0.0 };
        (weight, message!("gm-why-goods", cubes = clan.cubes.total(), coins = clan.coins))
    }

    fn points(&self) -> Option<Fact> {
        let points = self.gain(|game| game.clan(self.seat).points)?;
        Some((points.into(), message!("gm-why-points", points = points)))
    }

    fn coins(&self) -> Option<Fact> {
        let coins = self.gain(|game| game.clan(self.seat).coins.into())?;
        Some((0.7 * f32::from(coins), message!("gm-why-coins", coins = coins)))
    }

    fn final_cards(&self) -> Option<Fact> {
        let points = self.gain(|game| {
            let reckoning = game.reckoning_now(self.seat);
            reckoning.duart_castle + reckoning.iona_abbey + reckoning.loch_morar
        })?;
        Some((points.into(), message!("gm-why-final-cards", points = points)))
    }

    /// A lead over the weakest rival that grows, or a gap to the strongest that shrinks.
    fn area(&self, area: Area) -> Option<Fact> {
        let count = |game: &GlenMore, seat| area.count(game.clan(seat)) as i16;
        let gain = self.gain(|game| count(game, self.seat))?;
        let lead =
            self.rivals().map(|rival| count(self.after, self.seat) - count(self.after, rival));
        let lead = lead.max()?;
        let points =
            |lead: i16| f32::from(points_for_lead(lead.unsigned_abs())) * f32::from(lead.signum());
        let weight = (points(lead) - points(lead - gain)) * f32::from(scorings_left(self.after));
        let area = area_id(area);
        let (scoring, points) =
            (self.after.stacks().next_scoring(), points_for_lead(lead.unsigned_abs()));
        let fact = match lead {
            1.. => message!(
                "gm-why-ahead",
                area = area,
                scoring = scoring,
                lead = lead,
                points = points
            ),
            0 => message!("gm-why-level", area = area, scoring = scoring),
            _ => message!("gm-why-behind", area = area, scoring = scoring, gap = -lead),
        };
        Some((weight, fact))
    }

    fn tempo(&self) -> Option<Fact> {
        let again = moves_next(self.after, self.seat) && self.has_more_turns();
        again.then(|| (2.5, message!("gm-why-again")))
    }

    /// A long jump means fewer turns, and so fewer tiles to pay for at the end.
    fn size(&self) -> Option<Fact> {
        let distance = self.before.chain().position(Place::Tile(self.taken()?))?;
        let tiles = |seat| self.after.clan(seat).plots.len();
        let fewer = self.rivals().map(tiles).max()?.checked_sub(tiles(self.seat))?;
        (distance >= 6 && fewer > 0)
            .then(|| (1.0 + fewer as f32, message!("gm-why-small", fewer = fewer)))
    }

    /// What the tile itself brings, or keeps from a rival.
    fn tile(&self) -> Option<Fact> {
        let tile = self.taken()?;
        if let Some(points) = worth_to_a_rival(self.before, tile) {
            return Some((0.7 * f32::from(points), message!("gm-why-denies", points = points)));
        }
        let members = self.after.territory(self.seat).member_count();
        match tile.kind() {
            _ if !self.has_more_turns() => None,
            Kind::LochNess => Some((5.0, message!("gm-why-ness"))),
            Kind::Village if members > self.before.territory(self.seat).member_count() => {
                Some((2.0, message!("gm-why-members", members = members)))
            }
            _ => None,
        }
    }
}

/// The most that `tile` would have given a rival who could take it, if that is much: at the
/// scorings to come and from its card, as things stand.
pub(super) fn worth_to_a_rival(game: &GlenMore, tile: Tile) -> Option<u8> {
    let kind = tile.kind();
    let position = game.chain().position(Place::Tile(tile));
    let could_take = |&rival: &Seat| {
        let (clan, market) = (game.clan(rival), game.market());
        let affords = |basket: &Basket| {
            market.price_of(basket.without(clan.cubes)).is_some_and(|price| price <= clan.coins)
        };
        game.chain().position(Place::Figure(rival)) < position
            && tiles_at_next_turn(game, rival) > 0
            && tile.cost().baskets().iter().any(affords)
            && !game.territory(rival).placements(tile.line()).is_empty()
    };
    let points = |rival| {
        let territory = game.territory(rival);
        let kinds = territory.plots().iter().map(|plot| territory.tile(plot).kind());
        let card: u8 = kinds.chain([kind]).map(|other| final_points(kind, other)).sum();
        let gains = [kind.barrels(), kind.tams(), kind.has_card().into()];
        let scoring = Area::ALL.into_iter().zip(gains).map(|(area, gain)| {
            let count = |seat| area.count(game.clan(seat));
            let others = game.players().seats().filter(|&seat| seat != rival).map(count);
            let least = others.min().unwrap_or(0);
            let points = |count: u16| points_for_lead(count.saturating_sub(least));
            points(count(rival) + u16::from(gain)) - points(count(rival))
        });
        card + scorings_left(game) * scoring.sum::<u8>()
    };
    let rivals = game.players().seats().filter(|&seat| seat != game.mover());
    rivals.filter(could_take).map(points).max().filter(|&points| points >= WORTH_DENYING)
}

/// What `card` gives at the end for a tile of `kind`.
fn final_points(card: Kind, kind: Kind) -> u8 {
    match (card, kind, kind.frame()) {
        (Kind::DuartCastle, Kind::Village, _) => 3,
        (Kind::IonaAbbey, _, Frame::Yellow) | (Kind::LochMorar, _, Frame::Green) => 2,
        _ => 0,
    }
}
