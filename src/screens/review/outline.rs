//! A game's turns in words, for the parts of the panel that are the same for every game.

use cairn_coach::{Turn, Variations, stops};
use cairn_core::{Game, Record, Replayed, Seat};

use crate::kit::player_name;
use crate::platform::words::say;
use crate::session::TableGame;

pub(crate) struct Outline {
    /// In seat order.
    pub(crate) names: Vec<String>,
    /// Those that may be judged.
    pub(crate) turns: Vec<Turn>,
    /// What was played in each.
    pub(crate) titles: Vec<String>,
    /// Each scoring or round: its first turn's place in `turns`, and its name.
    pub(crate) stages: Vec<(usize, String)>,
    pub(crate) length: usize,
    /// Each seat's share of the win, once the game is over.
    pub(crate) outcome: Option<Vec<f32>>,
}

/// A variation in words.
#[derive(Clone, PartialEq)]
pub(crate) struct Branch {
    pub(crate) variation: usize,
    /// The start of the game's turn that it replaces.
    pub(crate) fork: usize,
    /// Each turn's mover, its title, and the number of moves after it.
    pub(crate) turns: Vec<(Seat, String, usize)>,
}

impl Outline {
    pub(crate) fn of<G: TableGame>(game: &Record<G>, eyes: Option<Seat>) -> Self {
        let mut turns = cairn_coach::turns(game);
        turns.retain(|turn| eyes.is_none_or(|seat| seat == turn.seat));
        let starts: Vec<usize> = turns.iter().map(|turn| turn.start).collect();
        let begins_stage =
            |&place: &usize| place == 0 || turns[place - 1].stage != turns[place].stage;
        let stage = |place: usize| (place, say(&G::stage_name(turns[place].stage)));
        Self {
            names: names(game),
            titles: titles(game, &starts).into_iter().map(|(_, title)| title).collect(),
            stages: (0..turns.len()).filter(begins_stage).map(stage).collect(),
            length: game.moves().len(),
            outcome: outcome(game.position()),
            turns,
        }
    }

    /// The place in `turns` of the turn that follows so many moves. At the end it is their number.
    pub(crate) fn index(&self, at: usize) -> usize {
        self.turns.partition_point(|turn| turn.start < at)
    }

    pub(crate) fn start(&self, index: usize) -> usize {
        self.turns.get(index).map_or(self.length, |turn| turn.start)
    }
}

pub(crate) fn branches<G: TableGame>(variations: &Variations<G>) -> Vec<Branch> {
    let branch = |(variation, line): (usize, &Record<G>)| {
        let fork = variations.fork(variation);
        let mut stops = stops(line);
        stops.retain(|&stop| stop >= fork);
        let turns = titles(line, &stops[..stops.len() - 1]).into_iter().zip(&stops[1..]);
        let turns = turns.map(|((seat, title), &after)| (seat, title, after)).collect();
        Branch { variation, fork, turns }
    };
    variations.others().iter().enumerate().map(branch).collect()
}

pub(crate) fn names<G: Game>(record: &Record<G>) -> Vec<String> {
    let players = Seat::ALL.into_iter().zip(&record.header().players);
    players.map(|(seat, player)| player_name(Some(player), seat)).collect()
}

pub(crate) fn outcome<G: Game>(position: &G) -> Option<Vec<f32>> {
    let winners = position.winners();
    let share = |seat| f32::from(winners.contains(&seat)) / winners.len() as f32;
    (!winners.is_empty()).then(|| position.players().seats().map(share).collect())
}

/// The moves of the turn that follows `start` moves, as far as `record` has them.
pub(crate) fn turn_at<G: Game>(record: &Record<G>, start: usize) -> &[G::Move] {
    let rest = &record.moves()[start..];
    let last = rest.iter().position(|&mv| G::HAS_SECRETS || G::ends_turn(mv));
    last.map_or(&[], |last| &rest[..=last])
}

fn titles<G: TableGame>(record: &Record<G>, starts: &[usize]) -> Vec<(Seat, String)> {
    let names = names(record);
    let title = |played: Replayed<G>| {
        let turn = turn_at(record, played.place);
        let title = played.before.title(turn, &|seat| names[seat.index()].clone());
        (played.mover().unwrap_or_default(), say(&title))
    };
    record.replay().filter(|played| starts.contains(&played.place)).map(title).collect()
}
