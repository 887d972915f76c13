//! What differs between the positions after two turns. The weights only pick what is worth saying.

use cairn_bots::for_study::{Finish, worth_to_a_rival};
use cairn_core::{Game, Message, Seat, message};
use cairn_glen_more::{
    Activation, Area, Cell, Chain, Clan, Gain, GlenMore, Kind, Line, Move, Place, Plots,
};
use cairn_glen_more_assist::words;

use super::{area_id, taken};
use crate::comparison::Comparison;

/// A lead of this many scores the most.
const FULL_LEAD: u16 = 5;

pub(super) fn compare(before: &GlenMore, one: &[Move], other: &[Move]) -> Comparison {
    let after = |moves: &[Move]| {
        let mut game = *before;
        moves.iter().for_each(|&mv| drop(game.play(mv)));
        game
    };
    let (turns, after) = ([one, other], [one, other].map(after));
    let mut pair =
        Pair { before, turns, after, seat: before.mover(), found: Comparison::default() };
    pair.points();
    Area::ALL.into_iter().for_each(|area| pair.area(area));
    if let [Some(one), Some(other)] = after.each_ref().map(Finish::after_turn) {
        let alone = message!("gm-coach-ending-alone", one = finish(one));
        let both = message!("gm-coach-ending", one = finish(one), other = finish(other));
        pair.found.ending = Some(if one == other { alone.clone() } else { both });
        pair.found.own_ending = Some(alone);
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
    let owed = Chain::LENGTH - game.chain().places().len();
    let place = game.chain().position(Place::Figure(seat)).unwrap_or(0);
    usize::from(game.stacks().count()) > owed + place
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

    /// Notes "3 coins instead of 1", where each is `worth` so many points.
    fn count(&mut self, key: &'static str, worth: f32, [one, other]: [i16; 2]) {
        self.found.add(worth * f32::from(one - other), message!(key, one = one, other = other));
    }

    fn points(&mut self) {
        let (seat, had) = (self.seat, self.before.clan(self.seat).points);
        self.count("gm-coach-points", 1.0, self.both(|_, clan| clan.points - had));
        self.count("gm-coach-coins", 0.9, self.both(|_, clan| clan.coins.into()));
        let ends = self.both(|game, _| game.reckoning_now(seat));
        let cards = ends.map(|end| end.duart_castle + end.iona_abbey + end.loch_morar);
        self.count("gm-coach-final-cards", 1.0, cards);
    }

    fn area(&mut self, area: Area) {
        let seat = self.seat;
        let rivals = || self.before.players().seats().filter(move |&rival| rival != seat);
        let scorings = self.both(|game, _| game.scoring_now());
        let [one, other] = scorings.map(|scoring| scoring.of(seat, area));
        let theirs = scorings
            .map(|scoring| rivals().map(|rival| scoring.of(rival, area).points).max().unwrap_or(0));
        let least = rivals().map(|rival| scorings[0].of(rival, area).count).min().unwrap_or(0);
        let counts = message!(
            format!("gm-coach-area-{}", area_id(area)),
            one = one.count,
            other = other.count
        );
        let more = f32::from(one.count) - f32::from(other.count);
        let scorings_left = f32::from(4 - scorings[0].number);
        let swing = |one: u8, other: u8| scorings_left * (f32::from(one) - f32::from(other));
        let (weight, words) = if one.points != other.points {
            let words = message!(
                "gm-coach-area-own",
                counts = counts,
                one = one.points,
                other = other.points
            );
            (swing(one.points, other.points) + swing(theirs[1], theirs[0]), words)
        } else if theirs[0] != theirs[1] {
            let words = message!(
                "gm-coach-area-rival",
                counts = counts,
                one = theirs[0],
                other = theirs[1]
            );
            (swing(theirs[1], theirs[0]), words)
        } else if one.count.min(other.count) >= least + FULL_LEAD {
            (0.6 * more, message!("gm-coach-area-full", counts = counts))
        } else {
            (0.6 * more, counts)
        };
        self.found.add(weight, words);
    }

    fn denial(&mut self) {
        let tiles = self.turns.map(taken);
        let worth = |place: usize| {
            let tile = tiles[place].filter(|_| tiles[0] != tiles[1])?;
            Some((words::tile(tile), worth_to_a_rival(self.before, tile)?))
        };
        let (kept, left) = (worth(0), worth(1));
        if let Some((tile, points)) = kept {
            let words = message!("gm-coach-denies", tile = tile, points = points);
            self.found.add(0.4 * f32::from(points), words);
        }
        if let Some((tile, points)) = left {
            let words = message!("gm-coach-leaves", tile = tile, points = points);
            self.found.add(-0.4 * f32::from(points), words);
        }
    }

    fn tempo(&mut self) {
        let seat = self.seat;
        let jump = |moves| self.before.chain().position(Place::Tile(taken(moves)?));
        let [Some(one), Some(other)] = self.turns.map(jump) else { return };
        let mut either = |[one, other]: [bool; 2], weight: f32, keys: [&'static str; 2]| {
            let sign = f32::from(one) - f32::from(other);
            self.found.add(weight * sign, message!(keys[usize::from(other)]));
            one != other
        };
        let later = self.after.each_ref().map(|game| moves_again(game, seat));
        let at_once = self.after.each_ref().map(|game| game.chain().back() == Place::Figure(seat));
        let is_said = either(later, 4.0, ["gm-coach-one-more-turn", "gm-coach-no-more-turn"])
            || later[0] && either(at_once, 2.0, ["gm-coach-again", "gm-coach-not-again"]);
        if later[0] && !is_said {
            self.count("gm-coach-jump", -0.5, [one as i16, other as i16]);
        }
    }

    fn goods(&mut self) {
        let [one, other] = self.both(|_, clan| clan.cubes);
        let (more, fewer) = (words::cubes(one.without(other)), words::cubes(other.without(one)));
        let weight = 1.3 * (f32::from(one.total()) - f32::from(other.total())) + 0.1;
        match (more.is_empty(), fewer.is_empty()) {
            (true, true) => {}
            (false, true) => self.found.add(weight, message!("gm-coach-more-cubes", cubes = more)),
            (true, false) => {
                self.found.add(weight, message!("gm-coach-fewer-cubes", cubes = fewer))
            }
            _ => {
                self.found.add(weight, message!("gm-coach-other-cubes", one = more, other = fewer))
            }
        }
    }

    fn people(&mut self) {
        let seat = self.seat;
        let members = self.both(|game, _| game.territory(seat).member_count().into());
        self.count("gm-coach-members", 1.2, members);
        for (line, name) in [(Line::River, "river"), (Line::Road, "road")] {
            match self.both(|game, _| game.territory(seat).placements(line).is_empty()) {
                [false, true] => self.found.add(1.3, message!("gm-coach-keeps-line", line = name)),
                [true, false] => self.found.add(-1.3, message!("gm-coach-loses-line", line = name)),
                _ => {}
            }
        }
        let sites = self.both(|game, _| {
            let mut most = 0;
            game.territory(seat).for_each_site(|_, _, around: Plots| most = most.max(around.len()));
            most as i16
        });
        self.count("gm-coach-best-site", 0.7, sites);
        let [one, other] = self.both(|game, _| {
            let own = game.territory(seat);
            own.manned().iter().map(|plot| own.cell(plot)).collect::<Vec<Cell>>()
        });
        let only = |one: &[Cell], other: &[Cell]| {
            one.iter().find(|cell| !other.contains(cell)).copied().map(words::cell)
        };
        if let (Some(one), Some(other)) = (only(&one, &other), only(&other, &one)) {
            self.found.add(0.05, message!("gm-coach-member-at", one = one, other = other));
        }
    }

    /// What the tiles will do later, which the position does not show yet.
    fn tiles(&mut self) {
        let [Some(one), Some(other)] = self.turns.map(|moves| taken(moves).map(|tile| tile.kind()))
        else {
            return;
        };
        let turns_left = f32::from(self.before.stacks().count()) / 50.0;
        let worth = |kind: Kind| match kind {
            Kind::LochNess => 8.0,
            _ if promise(kind).is_some() => 2.0,
            _ => 0.0,
        };
        if promise(one) == promise(other) {
            return;
        }
        if let Some(what) = promise(one) {
            self.found.add(turns_left * worth(one), message!("gm-coach-brings", what = what));
        }
        if let Some(what) = promise(other) {
            self.found.add(-turns_left * worth(other), message!("gm-coach-forgoes", what = what));
        }
    }
}

/// "a source of wood".
fn promise(kind: Kind) -> Option<Message> {
    Some(match kind.activation() {
        None if kind == Kind::LochNess => message!("gm-coach-ness"),
        None | Some(Activation::Step) => return None,
        Some(Activation::Produce(cube)) => message!("gm-coach-source", resource = cube.id()),
        Some(Activation::ProduceAny) => message!("gm-coach-source", resource = "any"),
        Some(Activation::Points(points)) => message!("gm-coach-income", points = points),
        Some(Activation::Trade(trade)) => match trade.reward(trade.baskets().last()?.total()) {
            Gain::Points(points) => message!("gm-coach-outlet", points = points),
            _ => message!("gm-coach-still"),
        },
    })
}
