//! Rivals that answer alike on every device, for games whose results are compared or proved.

use cairn_core::{Bot, Game, Record, Replayed, Seat, Seed, checksum};

use crate::{Limit, Playable, think};

/// The turn of `bot` for the seat that is next, or what is left of it. It does its fixed work, and
/// its luck follows from open facts alone, so the record needs no seed. Empty if no seat is next.
pub fn turn_alike<G: Playable>(record: &Record<G>, bot: Bot) -> Vec<G::Move> {
    let Some(seat) = record.position().next().seat() else { return Vec::new() };
    let past = Past::of(record, seat);
    let turn = |position: &G, moves_made: u32| {
        let luck = &mut Seed(past.opening.into()).stream(seat.index() as u32, moves_made);
        think::<G>(&position.view(Some(seat)), bot, Limit::Work, luck)
    };
    // A game that was closed in the middle of a turn goes on as it would have.
    let resumed = past.turn_start.as_ref().and_then(|(position, place)| {
        let made = &record.moves()[*place..];
        let whole = turn(position, past.moves_made - made.len() as u32);
        whole.strip_prefix(made).filter(|rest| !rest.is_empty()).map(<[_]>::to_vec)
    });
    resumed.unwrap_or_else(|| turn(record.position(), past.moves_made))
}

/// Plays the seed's chance and [the computers' turns](turn_alike), until a person is next or the
/// game is over. A record without a seed also stops where chance is next.
pub fn play_alike<G: Playable>(record: &mut Record<G>) {
    loop {
        let position = record.position();
        let moves = match position.next().seat() {
            Some(seat) => record.bot_of(seat).map(|bot| turn_alike(record, bot)),
            None => record.header().seed.and_then(|it| position.chance_move(it)).map(|mv| vec![mv]),
        };
        let Some(moves) = moves.filter(|moves| !moves.is_empty()) else { return };
        for mv in moves {
            record.play(mv).expect("chance and the computers make legal moves");
        }
    }
}

/// What a seat's luck follows from. What the others chose is no part of it, so that two people on
/// one deal meet the same whims, and the order in which they take their gains changes nothing.
struct Past<G> {
    /// A checksum of the open chance before the first decision, which tells one deal from another.
    opening: u32,
    moves_made: u32,
    /// The position and the place at which the seat began the turn that it is in the middle of.
    turn_start: Option<(G, usize)>,
}

impl<G: Game> Past<G> {
    fn of(record: &Record<G>, seat: Seat) -> Self {
        let (mut opening, mut is_opening) = (String::new(), true);
        let (mut moves_made, mut turn_start) = (0, None);
        for Replayed { place, before, mv, events, .. } in record.replay() {
            let mover = before.next().seat();
            moves_made += u32::from(mover == Some(seat));
            // Where a move can uncover a secret, each is a turn of its own.
            if mover != Some(seat) || G::HAS_SECRETS || G::ends_turn(mv) {
                turn_start = None;
            } else if turn_start.is_none() {
                turn_start = Some((before, place));
            }
            is_opening &= mover.is_none();
            if is_opening && events.iter().all(|event| G::event_seen_by(event, None) == *event) {
                opening += &format!("{mv}\n");
            }
        }
        Self { opening: checksum(&opening), moves_made, turn_start }
    }
}
