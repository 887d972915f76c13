//! `cairn hint`, `cairn review` and `cairn puzzles`.

use cairn_coach::analysis::{analyse, review as review_turn};
use cairn_coach::{
    Proof, Puzzle, Puzzles, Rated, Review, Studied, Turn, Verdict, card, percent, turns,
};
use cairn_core::{Message, Next, Record, Seat, message};
use cairn_games::GameId;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::arena::progress_bar;
use crate::call::Format;
use crate::lines;
use crate::words::{self, say, tell};

pub(crate) fn hint<G: Studied>(record: &Record<G>, format: Format) -> String {
    let best = match record.position().next() {
        Next::Seat(_) => analyse(record, None, &[]).unwrap_or_default().best,
        Next::Chance => nothing(message!("cli-chance-is-next")),
        Next::Over => nothing(message!("cli-game-is-over")),
    };
    if format.json {
        return words::json(&Vec::from_iter(best.iter().map(|turn| card_json(record, turn))));
    }
    lines(
        best.iter()
            .map(|turn| format!("{}\n    {}", card_text(record, turn), turn.moves.join("; "))),
    )
}

fn nothing(because: Message) -> Vec<Rated> {
    tell(because);
    Vec::new()
}

fn name<G: Studied>(record: &Record<G>, seat: Seat) -> String {
    let player = &record.header().players[seat.index()];
    match player.shown_name() {
        "" => say(player.unnamed(seat)),
        name => name.to_owned(),
    }
}

fn card_text<G: Studied>(before: &Record<G>, turn: &Rated) -> String {
    say(card(before.position(), turn, &|seat| name(before, seat)))
}

fn card_json<G: Studied>(before: &Record<G>, turn: &Rated) -> Value {
    let (chance, lead) = (short(turn.win_chance), short(turn.lead));
    json!({"moves": turn.moves, "win_chance": chance, "lead": lead, "text": card_text(before, turn)})
}

/// Without the digits that widening an `f32` makes up.
fn short(figure: f32) -> f64 {
    (f64::from(figure) * 1000.0).round() / 1000.0
}

pub(crate) fn review<G: Studied>(record: &Record<G>, format: Format) -> String {
    let turns = turns(record);
    let bar = progress_bar(turns.len() as u32);
    let verdicts = turns.par_iter().filter_map(|turn| review_turn(record, turn.start));
    let mut review = Review::default();
    verdicts
        .inspect(|_| bar.inc(1))
        .collect::<Vec<_>>()
        .into_iter()
        .for_each(|one| review.add(one));
    bar.finish_and_clear();
    if turns.is_empty() {
        tell(message!("cli-no-turns"));
    }
    let report = Report { record, turns: &turns, review: &review };
    if format.json { words::json(&report.json()) } else { report.text() }
}

struct Report<'a, G: Studied> {
    record: &'a Record<G>,
    turns: &'a [Turn],
    review: &'a Review,
}

impl<G: Studied> Report<'_, G> {
    fn summary(&self) -> Vec<String> {
        let names = |seat| name(self.record, seat);
        self.review.summary(self.record, self.turns, &names).into_iter().map(say).collect()
    }

    fn title(&self, before: &Record<G>, turn: &Turn) -> String {
        let played = &self.record.moves()[turn.start..turn.end];
        say(before.position().title(played, &|seat| name(self.record, seat)))
    }

    fn text(&self) -> String {
        let row = |seat| {
            let accuracy = self.review.accuracy::<G>(self.turns, seat);
            [
                name(self.record, seat),
                accuracy.map_or("-".into(), |accuracy| accuracy.to_string()),
                self.review.mistakes(self.turns, seat).len().to_string(),
                format!("{:+}", percent(self.review.luck(seat))),
            ]
        };
        let headings = [
            message!("cli-column-player"),
            message!("cli-column-accuracy"),
            message!("cli-column-errors"),
            message!("cli-column-luck"),
        ];
        let table = words::table(headings, self.record.position().players().seats().map(row));
        let errors = self.review.judged(self.turns).filter_map(|(turn, verdict)| {
            let before = self.record.truncated(turn.start);
            let better = card_text(&before, verdict.better.as_ref()?);
            let heading = message!(
                "cli-error",
                turn = turn.label.clone(),
                name = name(self.record, turn.seat),
                grade = verdict.grade.name(),
            );
            let chance = message!("win-chance", percent = percent(verdict.played));
            let played = message!("cli-played", chance = chance, title = self.title(&before, turn));
            let better = message!("cli-better", card = better);
            Some(format!("{}\n    {}\n    {}\n", say(heading), say(played), say(better)))
        });
        let mut parts = vec![table, lines(self.summary())];
        parts.extend(errors);
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    fn json(&self) -> Value {
        let player = |seat| {
            let (accuracy, luck) =
                (self.review.accuracy::<G>(self.turns, seat), self.review.luck(seat));
            json!({"seat": seat, "name": name(self.record, seat), "accuracy": accuracy, "luck": short(luck)})
        };
        let players: Vec<_> = self.record.position().players().seats().map(player).collect();
        let turns: Vec<_> =
            self.review.judged(self.turns).map(|judged| self.turn_json(judged)).collect();
        json!({"players": players, "summary": self.summary(), "turns": turns})
    }

    fn turn_json(&self, (turn, verdict): (&Turn, &Verdict)) -> Value {
        let before = self.record.truncated(turn.start);
        let moves = self.record.moves()[turn.start..turn.end].iter().map(ToString::to_string);
        let each = |figures: &[f32]| Vec::from_iter(figures.iter().copied().map(short));
        json!({
            "number": turn.number,
            "label": say(turn.label.clone()),
            "seat": turn.seat,
            "start": turn.start,
            "moves": Vec::from_iter(moves),
            "text": self.title(&before, turn),
            "chances": each(&verdict.chances),
            "win_chance": short(verdict.played),
            "grade": verdict.grade,
            "luck": each(&verdict.luck),
            "better": verdict.better.as_ref().map(|better| card_json(&before, better)),
        })
    }
}

pub(crate) fn shipped_puzzles(game: GameId) -> Puzzles {
    Puzzles::read(match game {
        GameId::GlenMore => include_str!("../../../public/app/puzzles/glen-more.txt"),
        GameId::Moai => include_str!("../../../public/app/puzzles/moai.txt"),
    })
}

pub(crate) fn puzzles<G: Studied>(format: Format) -> String {
    let puzzles = shipped_puzzles(GameId::of::<G>());
    if format.json {
        return words::json(&Vec::from_iter(puzzles.all().iter().map(puzzle_json::<G>)));
    }
    let headings = [
        message!("cli-column-theme"),
        message!("cli-column-puzzle"),
        message!("cli-column-rating"),
    ];
    let row =
        |puzzle: &Puzzle| [say(puzzle.theme.name()), puzzle.id.clone(), puzzle.rating.to_string()];
    words::table(headings, puzzles.all().iter().map(row))
}

fn puzzle_json<G: Studied>(puzzle: &Puzzle) -> Value {
    json!({
        "id": puzzle.id,
        "record": puzzle.record::<G>().map(|record| record.to_string()),
        "solution": puzzle.solution,
        "proven": puzzle.proof == Proof::Proven,
        "proof": puzzle.proof.id(),
        "theme": puzzle.theme.id(),
        "rating": puzzle.rating,
    })
}
