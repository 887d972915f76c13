//! What differs between the positions after two turns. The weights only pick what is worth saying.

use cairn_bots::glen_more::{Finish, tiles_at_next_turn};
use cairn_core::{Game, Message, Seat, message};
use cairn_glen_more::{
    Activation, Area, Cell, Clan, Gain, GlenMore, Kind, Line, Move, Place, Plots, Tile,
};
use cairn_glen_more_table::words;

use super::reason::worth_to_a_rival;
use super::{area_id, moves_next, tile_taken};
use crate::comparison::{Comparison, nothing, number, yes_or_no};

pub(super) fn compare(before: &GlenMore, one: &[Move], other: &[Move]) -> Comparison {
    let (turns, after) = ([one, other], [one, other].map(|turn| after(before, turn)));
    let mut pair =
        Pair { before, turns, after, seat: before.mover(), found: Comparison::default() };
    pair.points();
    Area::ALL.into_iter().for_each(|area| pair.area(area));
    if let [Some(one), Some(other)] = after.each_ref().map(Finish::after_turn) {
        let both = message!("gm-coach-ending", one = finish(one), other = finish(other));
        pair.found.decisive =
            if finish(one) == finish(other) { ending(before, turns[0]) } else { Some(both) };
        return pair.found;
    }
    pair.denial();
    pair.tempo();
    if after.iter().any(|game| moves_again(game, pair.seat)) {
        pair.goods();
        pair.people();
        pair.tiles();
    }
    pair.found
}

pub(super) fn ending(before: &GlenMore, turn: &[Move]) -> Option<Message> {
    let one = finish(Finish::after_turn(&after(before, turn))?);
    Some(message!("gm-coach-ending-alone", one = one))
}

fn after(before: &GlenMore, turn: &[Move]) -> GlenMore {
    let mut game = *before;
    turn.iter().for_each(|&mv| drop(game.play(mv)));
    game
}

fn finish(finish: Finish) -> Message {
    match finish.margin {
        1.. => message!("gm-coach-wins-by", points = finish.margin),
        ..0 => message!("gm-coach-loses-by", points = -finish.margin),
        0 if finish.wins_alone() => message!("gm-coach-wins-tie"),
        0 if finish.wins() => message!("gm-coach-shares-win"),
        0 => message!("gm-coach-loses-tie"),
    }
}

/// For a position just after a turn.
fn moves_again(game: &GlenMore, seat: Seat) -> bool {
    tiles_at_next_turn(game, seat) > 0
}

struct Pair<'a> {
    before: &'a GlenMore,
    turns: [&'a [Move]; 2],
    after: [GlenMore; 2],
    seat: Seat,
    found: Comparison,
}

impl Pair<'_> {
    fn both<T>(&self, measure: impl Fn(&GlenMore, &Clan) -> T) -> [T; 2] {
        self.after.each_ref().map(|game| measure(game, game.clan(self.seat)))
    }

    /// Notes two counts of something of which one is `worth` so many points.
    fn count(&mut self, what: Message, worth: f32, [one, other]: [i16; 2]) {
        self.found.add(worth * f32::from(one - other), what, [one, other].map(number));
    }

    /// Notes whether something holds that is `worth` so many points. Returns whether they differ.
    fn fact(&mut self, what: Message, worth: f32, [one, other]: [bool; 2]) -> bool {
        self.found.add(
            worth * (f32::from(one) - f32::from(other)),
            what,
            [one, other].map(yes_or_no),
        );
        one != other
    }

    fn points(&mut self) {
        let (seat, had) = (self.seat, self.before.clan(self.seat).points);
        self.count(message!("gm-coach-points"), 1.0, self.both(|_, clan| clan.points - had));
        self.count(message!("gm-coach-coins"), 0.9, self.both(|_, clan| clan.coins.into()));
        let ends = self.both(|game, _| game.reckoning_now(seat));
        let cards = ends.map(|end| end.duart_castle + end.iona_abbey + end.loch_morar);
        self.count(message!("gm-coach-final-cards"), 1.0, cards);
    }

    fn area(&mut self, area: Area) {
        let seat = self.seat;
        let rivals = || self.before.players().seats().filter(move |&rival| rival != seat);
        let scorings = self.both(|game, _| game.scoring_now());
        let [one, other] = scorings.map(|scoring| scoring.of(seat, area));
        let theirs = scorings
            .map(|scoring| rivals().map(|rival| scoring.of(rival, area).points).max().unwrap_or(0));
        let scorings_left = f32::from(4 - scorings[0].number);
        let swing = |one: u8, other: u8| scorings_left * (f32::from(one) - f32::from(other));
        let counts = [one, other].map(|own| own.count as i16);
        let what = message!("gm-coach-area", area = area_id(area));
        if one.points != other.points {
            let value =
                |count, points| message!("gm-coach-scoring", count = count, points = points);
            let values = [value(counts[0], one.points), value(counts[1], other.points)];
            self.found.add(
                swing(one.points, other.points) + swing(theirs[1], theirs[0]),
                what,
                values,
            );
        } else if theirs[0] != theirs[1] {
            let what = message!("gm-coach-area-rival", area = area_id(area));
            self.count(what, -scorings_left, theirs.map(i16::from));
        } else {
            self.count(what, 0.6, counts);
        }
    }

    /// Each turn leaves the tile that the other takes.
    fn denial(&mut self) {
        let [one, other] = self.turns.map(tile_taken);
        let worth = |tile: Option<Tile>| {
            tile.and_then(|tile| Some((tile, worth_to_a_rival(self.before, tile)?)))
        };
        let left = [other, one].map(|tile| worth(tile).filter(|_| one != other));
        let [own, others] = left.map(|left| left.map_or(0.0, |(_, points)| f32::from(points)));
        let value = |(tile, points)| {
            message!("gm-coach-tile-worth", tile = words::tile(tile), points = points)
        };
        let values = left.map(|left| left.map_or_else(nothing, value));
        self.found.add(0.4 * (others - own), message!("gm-coach-leaves"), values);
    }

    fn tempo(&mut self) {
        let seat = self.seat;
        let jump = |moves| self.before.chain().position(Place::Tile(tile_taken(moves)?));
        let [Some(one), Some(other)] = self.turns.map(jump) else { return };
        let later = self.both(|game, _| moves_again(game, seat));
        let at_once = self.both(|game, _| moves_next(game, seat));
        let is_said = self.fact(message!("gm-coach-one-more-turn"), 4.0, later)
            || later[0] && self.fact(message!("gm-coach-again"), 2.0, at_once);
        if later[0] && !is_said {
            self.count(message!("gm-coach-jump"), -0.5, [one as i16, other as i16]);
        }
    }

    fn goods(&mut self) {
        let [one, other] = self.both(|_, clan| clan.cubes);
        if one.total() != other.total() {
            return self.count(
                message!("gm-coach-cubes"),
                1.3,
                [one, other].map(|cubes| cubes.total().into()),
            );
        }
        if one != other {
            let own = [one.without(other), other.without(one)];
            let values = own.map(|cubes| message!("coach-list", items = words::cubes(cubes)));
            self.found.add(0.1, message!("gm-coach-other-cubes"), values);
        }
    }

    fn people(&mut self) {
        let seat = self.seat;
        let members = self.both(|game, _| game.territory(seat).member_count().into());
        self.count(message!("gm-coach-members"), 1.2, members);
        for (line, name) in [(Line::River, "river"), (Line::Road, "road")] {
            let can_grow = self.both(|game, _| !game.territory(seat).placements(line).is_empty());
            self.fact(message!("gm-coach-line", line = name), 1.3, can_grow);
        }
        let sites = self.both(|game, _| {
            let mut most = 0;
            game.territory(seat).for_each_site(|_, _, around: Plots| most = most.max(around.len()));
            most as i16
        });
        self.count(message!("gm-coach-best-site"), 0.7, sites);
        let [one, other] = self.both(|game, _| {
            let own = game.territory(seat);
            own.manned().iter().map(|plot| own.cell(plot)).collect::<Vec<Cell>>()
        });
        let only = |one: &[Cell], other: &[Cell]| {
            one.iter().find(|cell| !other.contains(cell)).copied().map(words::cell)
        };
        if let (Some(one), Some(other)) = (only(&one, &other), only(&other, &one)) {
            self.found.add(0.05, message!("gm-coach-member-at"), [one, other]);
        }
    }

    /// What the tiles will do later, which the position does not show yet.
    fn tiles(&mut self) {
        let placed = |moves: &[Move]| {
            moves.iter().find_map(|mv| {
                if let Move::Take { tile, .. } = mv { Some(tile.kind()) } else { None }
            })
        };
        let kinds = self.turns.map(placed);
        let promises = kinds.map(|kind| kind.and_then(promise));
        let [one, other] = kinds.map(|kind| match kind {
            Some(Kind::LochNess) => 8.0,
            Some(kind) if kind.activation() == Some(Activation::Step) => 0.5,
            _ if kind.and_then(promise).is_some() => 2.0,
            _ => 0.0,
        });
        if promises[0] != promises[1] {
            let turns_left = f32::from(self.before.stacks().count()) / 50.0;
            // Two promises of one worth are still worth a mention.
            let weight = turns_left * if one == other { 0.5 } else { one - other };
            let values = promises.map(|promise| promise.unwrap_or_else(nothing));
            self.found.add(weight, message!("gm-coach-brings"), values);
        }
    }
}

/// "a source of wood".
fn promise(kind: Kind) -> Option<Message> {
    Some(match kind.activation() {
        None if kind == Kind::LochNess => message!("gm-coach-ness"),
        None => return None,
        Some(Activation::Step) => message!("gm-coach-step"),
        Some(Activation::Produce(cube)) => message!("gm-coach-source", resource = cube.id()),
        Some(Activation::ProduceAny) => message!("gm-coach-source", resource = "any"),
        Some(Activation::Points(points)) => message!("gm-coach-income", points = points),
        Some(Activation::Trade(trade)) => match trade.reward(trade.baskets().last()?.total()) {
            Gain::Points(points) => message!("gm-coach-outlet", points = points),
            _ => message!("gm-coach-still"),
        },
    })
}
