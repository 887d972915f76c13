//! Studying Glen More.

mod compare;

use cairn_bots::Playable;
use cairn_bots::for_study::{best_ending, is_last_turn};
use cairn_core::{BySeat, Game, Message, Random, Record, Seat, message};
use cairn_glen_more::numbers::POINTS_PER_EXTRA_TILE;
use cairn_glen_more::{Area, Event, GlenMore, Move, Reckoning, Tile};
use cairn_glen_more_assist::words;

use crate::comparison::Comparison;
use crate::guide::{Figures, Lesson};
use crate::summary::Shortfall;
use crate::weighing::Effort;
use crate::{Claim, Names, Studied, Theme};

/// Enough to solve nearly every last turn.
const SOLVER_NODES: u32 = 1_000_000;

const LESSONS: &[Lesson] = &[
    ("long-jumps", &["village-0", "field-0", "forest-1a"], Theme::TEMPO),
    ("nearest-tile", &["duart-castle", "iona-abbey"], Theme::BUILDING),
    ("no-trade", &["bridge-3", "large-fair-3"], Theme::TRADE),
    ("no-whisky", &["field-0", "distillery-3", "donan-castle"], Theme::WHISKY),
    ("no-chieftains", &["village-0", "castle-of-mey"], Theme::CHIEFTAINS),
];

impl Studied for GlenMore {
    const EFFORT: Effort = Effort { candidates: 10, rounds: 8 };
    const HALF_ACCURATE: f32 = 2.5;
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
        let turn = words::turn(self, moves);
        let Some(tile) = taken(moves) else { return turn };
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

    fn compare(view: &Self, one: &[Move], other: &[Move]) -> Comparison {
        compare::compare(view, one, other)
    }

    fn shortfalls(record: &Record<Self>, winner: Seat, loser: Seat) -> Vec<Shortfall> {
        let (areas, reckonings) = scored(record);
        let gap = |points: &dyn Fn(Seat) -> i16| i32::from(points(winner) - points(loser));
        let at_the_end = |line: fn(&Reckoning) -> i16| gap(&|seat| line(&reckonings[seat]));
        let in_play = gap(&|seat| reckonings[seat].before - areas[seat].iter().sum::<i16>());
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
        let mut claims = figures.claims("gm-guide", LESSONS);
        claims.push(winning_places(&figures));
        claims
    }

    fn solved_turn(&self) -> Option<Vec<Move>> {
        let ending = best_ending(self, SOLVER_NODES)?;
        (is_last_turn(self) || ending.finish.wins()).then_some(ending.moves)
    }

    fn play_to_forecast(&mut self, random: &mut Random) {
        if self.next().seat().is_some() {
            self.candidates(1, random)[0].iter().for_each(|&mv| Playable::apply(self, mv));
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
        theme: Theme::SPECIAL_PLACE,
    }
}

pub(crate) fn taken(moves: &[Move]) -> Option<Tile> {
    moves.iter().find_map(|mv| match *mv {
        Move::Take { tile, .. } | Move::Discard(tile) => Some(tile),
        _ => None,
    })
}

fn area_id(area: Area) -> &'static str {
    ["barrels", "chieftains", "cards"][area as usize]
}

/// Each seat's points in each area over all scorings, and its final scoring.
pub(crate) fn scored(record: &Record<GlenMore>) -> (BySeat<[i16; 3]>, BySeat<Reckoning>) {
    let mut game = record.start();
    let (mut areas, mut reckonings) = (BySeat::<[i16; 3]>::default(), BySeat::default());
    for event in record.moves().iter().filter_map(|&mv| game.play(mv).ok()).flatten() {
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
