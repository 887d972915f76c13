//! Where a game was decided, in a few sentences.

use cairn_core::{Gift, Message, Names, PlayerKind, Record, Seat, message};

use crate::studied::Shortfall;
use crate::{Review, Studied, Turn, percent};

/// Luck of less than this, in win chance, is not worth a word.
const NOTABLE_LUCK: f32 = 0.1;
const HEAD_START: &str = "coach-short-head-start";

impl Review {
    /// It grows as the verdicts come, and is whole once none is missing.
    pub fn summary<G: Studied>(
        &self,
        record: &Record<G>,
        turns: &[Turn],
        names: Names,
    ) -> Vec<Message> {
        let mut sentences = Vec::new();
        // A conceded game has had no final scoring, and need not have gone to the favourite.
        let sides = winner_and_loser(record).filter(|_| !record.position().is_conceded());
        if let Some((winner, loser)) = sides {
            let mut shortfalls = G::shortfalls(record, winner, loser);
            let given =
                |seat| i32::from(record.header().options.head_start::<G>(seat, Gift::POINTS));
            let words = Message::new(HEAD_START);
            shortfalls.push(Shortfall { points: given(winner) - given(loser), words });
            shortfalls.sort_by_key(|shortfall| -shortfall.points);
            let largest = shortfalls.into_iter().take(2).filter(|shortfall| shortfall.points > 0);
            sentences.extend(largest.map(|Shortfall { points, words }| {
                words
                    .with("winner", names(winner))
                    .with("loser", names(loser))
                    .with("points", points)
            }));
        }
        if self.missing(turns).is_empty() {
            sentences
                .extend(sides.and_then(|(winner, _)| self.lead_for_good(turns, winner, names)));
            sentences.extend(self.costliest_error(turns, sides.map(|(_, loser)| loser), names));
            sentences.extend(self.luckiest(record, names));
        }
        sentences
    }

    fn lead_for_good(&self, turns: &[Turn], winner: Seat, names: Names) -> Option<Message> {
        let judged: Vec<_> = self.judged(turns).collect();
        let leading = judged.iter().rev().take_while(|(_, verdict)| {
            let own = verdict.chances.get(winner.index());
            verdict.chances.iter().all(|chance| Some(chance) <= own)
        });
        let name = names(winner);
        Some(match leading.last() {
            Some((turn, _)) if turn.number == 1 => message!("coach-led-throughout", name = name),
            Some((turn, _)) => message!("coach-led-from", name = name, turn = turn.label.clone()),
            None => judged.first().map(|_| message!("coach-won-at-last", name = name))?,
        })
    }

    /// Of `seat`, or else of anybody.
    fn costliest_error(&self, turns: &[Turn], seat: Option<Seat>, names: Names) -> Option<Message> {
        let errors = self.judged(turns).filter(|(_, verdict)| verdict.grade.is_error());
        let (turn, verdict) = errors
            .filter(|(turn, _)| seat.is_none_or(|seat| turn.seat == seat))
            .max_by_key(|(turn, verdict)| percent(verdict.cost(turn.seat)))?;
        Some(message!(
            "coach-costliest",
            name = names(turn.seat),
            turn = turn.label.clone(),
            before = percent(verdict.played + verdict.cost(turn.seat)),
            after = percent(verdict.played),
        ))
    }

    fn luckiest<G: Studied>(&self, record: &Record<G>, names: Names) -> Option<Message> {
        let seats = record.position().players().seats();
        let seat = seats.max_by_key(|&seat| percent(self.luck(seat)))?;
        let luck = self.luck(seat);
        (luck >= NOTABLE_LUCK)
            .then(|| message!("coach-lucky", name = names(seat), gain = percent(luck)))
    }
}

/// The loser is the best-placed person who lost, or else the runner-up.
fn winner_and_loser<G: Studied>(record: &Record<G>) -> Option<(Seat, Seat)> {
    let (end, players) = (record.position(), &record.header().players);
    let winners = end.winners();
    let losers = end.seats_in_contest().filter(|seat| !winners.contains(seat));
    let is_person = |seat: Seat| players[seat.index()].kind == PlayerKind::Human;
    Some((*winners.first()?, losers.max_by_key(|&seat| (is_person(seat), end.points(seat)))?))
}
