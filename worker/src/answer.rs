use cairn_bots::{Advice, Clock, Limit, Mannered};
use cairn_core::{Random, Record};
use cairn_games::{GameId, with_game};
use cairn_session::task::{Answer, Request, Task, Turn};

/// Leaves room within a second for reading the record and for the answer's way back.
const THINKING_MS: f64 = 800.0;
/// A review judges some hundred turns.
const REVIEW_MS: f64 = 150.0;

pub(crate) fn answer(json: &str, clock: Clock) -> Option<String> {
    let request: Request = serde_json::from_str(json).ok()?;
    let answer = with_game!(GameId::from_name(&request.game)?, G => work::<G>(&request, clock))?;
    serde_json::to_string(&answer).ok()
}

fn work<G: Mannered>(request: &Request, clock: Clock) -> Option<Answer> {
    let record: Record<G> = request.record.parse().ok()?;
    let seat = record.position().next().seat()?;
    let view = record.position().view(Some(seat));
    let random = &mut Random::new(request.random.into());
    let limit = |ms| Limit::Capped { ms, clock };
    let only = |turns| Answer { turns, ..Answer::default() };
    Some(match &request.task {
        // The seat tells the level too, and which rung of it.
        Task::Think(_) => {
            let player = &record.header().players[seat.index()];
            let moves = cairn_ladder::think::<G>(&view, player, limit(THINKING_MS), random);
            only(vec![Turn { moves: written(&moves), ..Turn::default() }])
        }
        Task::Hint => {
            let advice = cairn_bots::hint::<G>(&view, limit(THINKING_MS), random);
            only(advice.into_iter().map(turn).collect())
        }
        Task::Review(played) => {
            let played = played.iter().map(|mv| mv.parse().ok()).collect::<Option<Vec<_>>>()?;
            let review = cairn_bots::review::<G>(&view, &played, limit(REVIEW_MS), random)?;
            let turns = vec![turn(review.best)];
            Answer { turns, chances: review.win_chances, played_chance: review.played }
        }
    })
}

fn turn<M: ToString>(advice: Advice<M>) -> Turn {
    Turn {
        moves: written(&advice.moves),
        win_chance: advice.win_chance,
        reason: Some(advice.reason),
    }
}

fn written<M: ToString>(moves: &[M]) -> Vec<String> {
    moves.iter().map(M::to_string).collect()
}
