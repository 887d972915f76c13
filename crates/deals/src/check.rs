//! A score is never taken from a link: it is what its moves come to.

use cairn_core::{Game, Message, Next, Packer, Record, message};
use cairn_games::GameId;
use cairn_journal::{Deal, Marks, Try};

/// Whether every draw and roll is the one that the seed gives, so that others can have the same.
pub fn is_as_dealt<G: Game>(record: &Record<G>) -> bool {
    let Some(seed) = record.header().seed else { return false };
    record.replay().all(|step| step.before.chance_move(seed).is_none_or(|dealt| dealt == step.mv))
}

/// The try that `record` is at `deal`. Its rivals' moves take a worker, and are checked later.
pub(crate) fn checked<G: Game>(
    deal: &Deal,
    record: &Record<G>,
    marks: Marks,
) -> Result<Try, Message> {
    let (header, position) = (record.header(), record.position());
    let is_of_deal = Deal::of(GameId::of::<G>(), header).as_ref() == Some(deal)
        && record.resignations().iter().all(|made| made.seat == deal.seat);
    let id = header.id.filter(|_| is_of_deal).ok_or(message!("deal-other-set-up"))?;
    let has_resigned = position.has_resigned(deal.seat);
    if !has_resigned && position.next() != Next::Over {
        return Err(message!("deal-unfinished"));
    } else if !is_as_dealt(record) {
        return Err(message!("deal-other-chance"));
    }
    Ok(Try {
        id,
        name: header.players[deal.seat.index()].name.as_str().to_owned(),
        points: (!has_resigned).then(|| position.points(deal.seat)),
        place: record.places()[deal.seat.index()] as u8,
        marks,
        moves: Some(Packer::default().pack(record)),
    })
}
