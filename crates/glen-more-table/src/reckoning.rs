//! The final scoring line by line: as it was, or as it would be now.

use cairn_core::{BySeat, Game, Gift, Message, Names, Options, Seat, message};
use cairn_glen_more::{Event, GlenMore, Kind, Reckoning, Scoring};

use crate::words;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub label: Message,
    /// `None` is hidden.
    pub points: BySeat<Option<i16>>,
}

impl Line {
    fn new(label: Message, points: impl Fn(Seat) -> i16) -> Self {
        Self { label, points: BySeat::from_fn(|seat| Some(points(seat))) }
    }

    fn hiding(self, is_hidden: &dyn Fn(Seat) -> bool) -> Self {
        Self {
            points: BySeat::from_fn(|seat| self.points[seat].filter(|_| !is_hidden(seat))),
            ..self
        }
    }

    fn of_scoring(scoring: &Scoring) -> Self {
        Self::new(message!("gm-scoring", number = scoring.number), |seat| {
            scoring.total(seat).into()
        })
    }
}

/// Those that have taken place.
pub fn scorings<'a>(events: impl Iterator<Item = &'a Event>) -> Vec<Scoring> {
    let scoring = |event: &Event| match event {
        Event::Scored(scoring) => Some(*scoring),
        _ => None,
    };
    events.filter_map(scoring).collect()
}

/// Where each total of a finished game came from.
pub fn final_lines<'a>(
    game: &GlenMore,
    options: Options,
    events: impl Iterator<Item = &'a Event> + Clone,
) -> Vec<Line> {
    let scorings = scorings(events.clone());
    let reckonings = events.filter_map(|event| match event {
        Event::Reckoned(all) => Some(*all),
        _ => None,
    });
    // A game that was conceded has had no final scoring.
    let so_far = |seat| Reckoning { before: game.clan(seat).points, ..Reckoning::default() };
    let all = reckonings.last().unwrap_or_else(|| BySeat::from_fn(so_far));
    let scored = |seat| scorings.iter().map(|it| i16::from(it.total(seat))).sum::<i16>();
    let given = |seat| i16::from(options.head_start::<GlenMore>(seat, Gift::POINTS));
    let is_given = Seat::ALL.into_iter().any(|seat| given(seat) > 0);
    let mut lines = Vec::from_iter(is_given.then(|| Line::new(message!("head-start"), given)));
    let traded = |seat| all[seat].before - scored(seat) - given(seat);
    lines.push(Line::new(message!("gm-line-activations"), traded));
    lines.extend(scorings.iter().map(Line::of_scoring));
    if !game.is_conceded() {
        lines.extend(closing_lines(game, &all));
    }
    lines.push(Line::new(message!("gm-line-total"), |seat| all[seat].total()));
    lines
}

/// A seat's sum of the first `count` of [`final_lines`], whose last line is the total itself.
pub fn running_total(lines: &[Line], count: usize, seat: Seat) -> i16 {
    lines[..count.min(lines.len() - 1)].iter().filter_map(|line| line.points[seat]).sum()
}

/// The next scoring and the final one, as if both took place now.
pub fn forecast_lines(game: &GlenMore, is_hidden: &dyn Fn(Seat) -> bool) -> Vec<Line> {
    let (scoring, all) = (game.scoring_now(), BySeat::from_fn(|seat| game.reckoning_now(seat)));
    let so_far = Line::new(message!("gm-line-so-far"), |seat| all[seat].before);
    let total = |seat: Seat| all[seat].total() + i16::from(scoring.total(seat));
    let mut lines = vec![so_far.hiding(is_hidden), Line::of_scoring(&scoring)];
    lines.extend(closing_lines(game, &all));
    lines.push(Line::new(message!("gm-line-total"), total).hiding(is_hidden));
    lines
}

/// Without the lines of cards that nobody holds.
fn closing_lines(game: &GlenMore, all: &BySeat<Reckoning>) -> Vec<Line> {
    let card = |kind, points: fn(&Reckoning) -> i16| {
        let is_held = game.players().seats().any(|seat| game.clan(seat).cards.has(kind));
        is_held.then(|| Line::new(words::kind(kind), |seat| points(&all[seat])))
    };
    let lines = [
        card(Kind::DuartCastle, |reckoning| reckoning.duart_castle),
        card(Kind::IonaAbbey, |reckoning| reckoning.iona_abbey),
        card(Kind::LochMorar, |reckoning| reckoning.loch_morar),
        Some(Line::new(message!("gm-line-coins"), |seat| all[seat].coins)),
        Some(Line::new(message!("gm-line-size"), |seat| all[seat].size)),
    ];
    lines.into_iter().flatten().collect()
}

/// Who won, and by which tie-break if it took one.
pub fn verdict(game: &GlenMore, name: Names) -> Message {
    let winners = game.winners();
    let points = winners.first().map_or(0, |&seat| game.points(seat));
    let tied = game.seats_in_contest().filter(|&seat| game.points(seat) == points).count();
    let names: Vec<String> = winners.into_iter().map(name).collect();
    match names.len() {
        _ if game.is_conceded() => message!("resign-won", name = names),
        1 if tied > 1 => message!("gm-wins-on-cubes", name = names, points = points),
        1 => message!("gm-wins", name = names, points = points),
        _ => message!("gm-share-win", names = names, points = points),
    }
}
