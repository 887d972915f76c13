//! Studying Glen More.

mod compare;
mod lessons;
mod reason;
mod sequel;

use cairn_bots::glen_more::{best_ending, is_last_turn};
use cairn_bots::{Breadth, Playable};
use cairn_core::{BySeat, Game, Gift, Message, Names, Random, Record, Rung, Seat, message};
use cairn_glen_more::numbers::POINTS_PER_EXTRA_TILE;
use cairn_glen_more::{Area, Event, GlenMore, Move, Place, Reckoning, Tile};
use cairn_glen_more_table::words;

pub use self::lessons::{LONG_JUMP, jump};
use crate::comparison::Comparison;
use crate::guide::Figures;
use crate::studied::{Effort, Foresight, Shortfall};
use crate::sureness::Sureness;
use crate::{Claim, Lesson, Studied, Theme};

/// Enough to solve nearly every last turn.
const SOLVER_NODES: u32 = 1_000_000;

impl Studied for GlenMore {
    const EFFORT: Effort = Effort { candidates: 10, rounds: 8 };
    const ENDS_ALIKE: bool = true;
    const HALF_ACCURATE: f32 = 2.5;
    const LESSONS: &[Lesson<Self>] = lessons::LESSONS;
    const LUCK_SAMPLES: usize = 8;

    fn stage(&self) -> u8 {
        self.stacks().next_scoring()
    }

    fn stage_name(stage: u8) -> Message {
        message!("gm-scoring", number = stage)
    }

    fn turn_label(&self, number: usize) -> Message {
        message!("coach-turn", number = number)
    }

    fn title(&self, moves: &[Move], _: Names) -> Message {
        let turn = cairn_glen_more_table::describe_turn(self, moves);
        let Some(tile) = tile_taken(moves) else { return turn };
        // Tiles with different lines never fit the same cell.
        let is_twin = |twin: &Tile| (twin.kind(), twin.line()) == (tile.kind(), tile.line());
        let twins: Vec<_> = self.chain().tiles().filter(is_twin).collect();
        match twins.iter().position(|&twin| twin == tile) {
            Some(place) if twins.len() > 1 => {
                message!("gm-coach-twin", turn = turn, place = place + 1)
            }
            _ => turn,
        }
    }

    fn reason(&self, turn: &[Move]) -> Message {
        reason::reason(self, turn)
    }

    fn ending(&self, turn: &[Move]) -> Option<Message> {
        compare::ending(self, turn)
    }

    fn alike(one: &[Move], other: &[Move]) -> bool {
        tile_taken(one).is_some() && tile_taken(one) == tile_taken(other)
    }

    fn sureness(rung: Rung) -> Sureness {
        match rung.number() {
            ..=3 => Sureness(3),
            4..=6 => Sureness(4),
            7..=8 => Sureness(5),
            _ => Sureness(6),
        }
    }

    fn compare(view: &Self, one: &[Move], other: &[Move]) -> Comparison {
        compare::compare(view, one, other)
    }

    fn foresee(&self, worse: &[Move], better: &[Move]) -> Option<Foresight<Move>> {
        sequel::foresee(self, worse, better)
    }

    fn shortfalls(record: &Record<Self>, winner: Seat, loser: Seat) -> Vec<Shortfall> {
        let (areas, reckonings) = scored(record);
        let gap = |points: &dyn Fn(Seat) -> i16| i32::from(points(winner) - points(loser));
        let at_the_end = |line: fn(&Reckoning) -> i16| gap(&|seat| line(&reckonings[seat]));
        let given =
            |seat| i16::from(record.header().options.head_start::<Self>(seat, Gift::POINTS));
        let in_play =
            gap(&|seat| reckonings[seat].before - areas[seat].iter().sum::<i16>() - given(seat));
        let size = at_the_end(|end| end.size);
        let tiles = size / i32::from(POINTS_PER_EXTRA_TILE).abs();
        let cards = at_the_end(|end| end.duart_castle + end.iona_abbey + end.loch_morar);
        let says = Message::new;
        let scorings = Area::ALL.map(|area| {
            let shortfall = gap(&|seat| areas[seat][area as usize]);
            (shortfall, says("gm-coach-short-area").with("area", area_id(area)))
        });
        let others = [
            (in_play, says("gm-coach-short-trade")),
            (size, says("gm-coach-short-size").with("tiles", tiles)),
            (cards, says("gm-coach-short-cards")),
            (at_the_end(|end| end.coins), says("gm-coach-short-coins")),
        ];
        let all = scorings.into_iter().chain(others);
        all.map(|(points, words)| Shortfall { points, words }).collect()
    }

    fn guide() -> Vec<Claim> {
        let figures = Figures(include_str!("figures.txt"));
        let mut claims = figures.claims("gm-guide", Self::LESSONS);
        claims.push(winning_places(&figures));
        claims
    }

    fn solved_turn(&self) -> Option<Vec<Move>> {
        let ending = best_ending(self, SOLVER_NODES)?;
        (is_last_turn(self) || ending.finish.wins()).then_some(ending.moves)
    }

    fn play_to_forecast(&mut self, random: &mut Random) {
        if self.next().seat().is_some() {
            self.candidates(1, Breadth::Any, random)[0]
                .iter()
                .for_each(|&mv| Playable::apply(self, mv));
        }
    }
}

fn winning_places(figures: &Figures) -> Claim {
    let place = |line: Vec<&str>| {
        let (tile, wins) = (Tile::from_id(line.first()?)?, line.get(1)?.parse::<u8>().ok()?);
        Some((tile.id(), message!("gm-guide-place", tile = words::tile(tile), wins = wins)))
    };
    let (pieces, places): (_, Vec<_>) = figures.lines("piece").filter_map(place).unzip();
    Claim {
        title: message!("gm-guide-places-title"),
        text: message!("gm-guide-places", games = figures.number("games", 0), places = places),
        pieces,
        topic: Theme::SPECIAL_PLACE.id(),
        theme: Theme::SPECIAL_PLACE,
    }
}

/// The tile that a turn takes or discards.
fn tile_taken(moves: &[Move]) -> Option<Tile> {
    moves.iter().find_map(|mv| match *mv {
        Move::Take { tile, .. } | Move::Discard(tile) => Some(tile),
        _ => None,
    })
}

/// Whether no rival stands behind `seat`, just after its turn. The die may.
fn moves_next(game: &GlenMore, seat: Seat) -> bool {
    game.chain().places().find(|place| matches!(place, Place::Figure(_)))
        == Some(Place::Figure(seat))
}

fn area_id(area: Area) -> &'static str {
    ["barrels", "chieftains", "cards"][area as usize]
}

/// Each seat's points in each area over all scorings, and its final scoring.
fn scored(record: &Record<GlenMore>) -> (BySeat<[i16; 3]>, BySeat<Reckoning>) {
    let (mut areas, mut reckonings) = (BySeat::<[i16; 3]>::default(), BySeat::default());
    for event in record.replay().flat_map(|step| step.events) {
        match event {
            Event::Scored(scoring) => {
                for (seat, area) in
                    Seat::ALL.into_iter().flat_map(|seat| Area::ALL.map(|area| (seat, area)))
                {
                    areas[seat][area as usize] += i16::from(scoring.of(seat, area).points);
                }
            }
            Event::Reckoned(all) => reckonings = all,
            _ => {}
        }
    }
    (areas, reckonings)
}
