//! The header lines that give a game rules of its own: `head-start` and `set`.

use super::lines::Statement;
use super::{HEAD_START, ReadError, SET, whole_number};
use crate::{Game, Message, Options, PlayerCount, Seat, message};

/// `options` with what `lines` say.
pub(super) fn read<G: Game>(
    mut options: Options,
    lines: &[Statement],
    players: PlayerCount,
) -> Result<Options, ReadError> {
    let (sets, head_starts): (Vec<_>, Vec<_>) =
        lines.iter().partition(|line| line.keyword() == SET);
    if !sets.is_empty() {
        let values: Vec<&str> = sets.iter().map(|line| line.value()).collect();
        options = G::read_changes(options, &values)
            .map_err(|(place, cause)| sets[place].refuse(cause))?;
    }
    let mut given = Vec::new();
    for line in head_starts {
        let mut give = || {
            let (seat, gift, amount) = head_start(line.value(), players)?;
            if given.contains(&(seat, gift)) {
                return Err(message!("head-start-repeated", seat = seat.number(), gift = gift));
            }
            given.push((seat, gift));
            options = options.with_head_start::<G>(seat, gift, amount)?;
            options.check::<G>(players)
        };
        give().map_err(|cause| line.refuse(cause))?;
    }
    Ok(options)
}

fn head_start(text: &str, players: PlayerCount) -> Result<(Seat, &str, u64), Message> {
    let misshapen = || message!("head-start-shape");
    let [seat, gift, amount] = text.split(' ').collect::<Vec<_>>()[..] else {
        return Err(misshapen());
    };
    let number = |word| whole_number(word).ok_or_else(misshapen);
    let (seat, amount) = (number(seat)?, number(amount)?);
    let seat = players.seats().find(|known| known.number() as u64 == seat);
    Ok((seat.ok_or(message!("head-start-no-such-seat", count = players.get()))?, gift, amount))
}

impl Options {
    /// The lines of a record's header that say these options.
    pub fn lines<G: Game>(self) -> Vec<String> {
        let mut lines: Vec<_> = self.names::<G>().map(|name| format!("option {name}")).collect();
        lines.extend(G::write_changes(self).iter().map(|change| format!("{SET} {change}")));
        lines.extend(self.head_starts::<G>().iter().map(|given| {
            format!("{HEAD_START} {} {} {}", given.seat, given.gift.name, given.amount)
        }));
        lines
    }
}
