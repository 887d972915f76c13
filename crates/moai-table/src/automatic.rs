//! Questions whose answer cannot matter.

use cairn_moai::{Move, Phase, Spaces, View};

/// Whether the next seat is to withdraw a worker, and anyone can see that it is all the same which:
/// no round follows, or all of them come home.
pub fn is_idle_question(view: &View) -> bool {
    let Phase::Withdraw { seat, left, .. } = view.island().phase else { return false };
    let on_island: u8 = Spaces::ALL.map(|space| view.clan(seat).count_on(space)).sum();
    view.island().last_round || left >= on_island
}

/// The viewer's answer to such a question. What rivals see of it depends on no secret.
pub fn idle_answer(view: &View) -> Option<Move> {
    let moves = is_idle_question(view).then(|| view.legal_moves())?;
    moves.into_iter().min_by_key(|mv| match mv {
        Move::Withdraw(worker) => Some((worker.space, worker.face)),
        _ => None,
    })
}
