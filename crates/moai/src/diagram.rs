//! A position drawn as text, secrets too, in the record's own words.

use std::fmt::{self, Display, Formatter};

use cairn_core::{Next, Seat};

use crate::{Face, Moai, Position, Spaces, Worker};

impl Display for Moai {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.position().fmt(f)
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let island = &self.island;
        write!(
            f,
            "Moai, round {}{}",
            island.round,
            if island.last_round { " (last)" } else { "" }
        )?;
        if let Some(step) = island.phase.step() {
            write!(f, ", {}", step.name().replace('-', " "))?;
        }
        match self.next() {
            Next::Seat(seat) => writeln!(f, ": seat {seat} is next")?,
            Next::Chance => writeln!(f, ": chance is next")?,
            Next::Over => writeln!(f, ": over")?,
        }
        line(f, "winners", self.winners())?;
        line(f, "order", island.order.iter())?;
        line(f, "on offer", island.offered().map(|card| card.id))?;
        line(f, "wood", island.wood)?;
        line(f, "fields", [format_args!("{}, {} empty", island.fields, self.empty_fields())])?;
        line(f, "statues", island.statues.heights())?;
        line(f, "discards", island.discards.pieces())?;
        let to_come = island.cards_to_come().count();
        line(
            f,
            "to come",
            [format_args!("{to_come} epoch cards, {} in the deck", self.deck.count())],
        )?;
        self.seats().try_for_each(|seat| self.draw_clan(f, seat))
    }
}

impl Position {
    fn draw_clan(&self, f: &mut Formatter<'_>, seat: Seat) -> fmt::Result {
        let clan = &self.clans[seat];
        let title = if seat == self.island.birdman { " (Birdman)" } else { "" };
        writeln!(f, "\nSeat {seat}{title}")?;
        line(f, "points", [self.score(seat).total()])?;
        line(f, "wood", [clan.holdings.wood])?;
        line(f, "boats", [clan.holdings.boats])?;
        line(f, "food", [format_args!("{} for {}", clan.board.food(), clan.living())])?;
        line(f, "standing", clan.holdings.standing.heights())?;
        line(f, "fallen", clan.holdings.fallen.heights())?;
        line(f, "card", clan.holdings.card.map(|card| card.id))?;
        line(f, "hand", clan.hand.pieces())?;
        line(f, "bid", clan.bid.unwrap_or_default().pieces())?;
        line(f, "reserve", clan.reserve.pieces())?;
        let sides = Spaces::ALL.flat_map(|space| [(space, Face::Down), (space, Face::Up)]);
        let workers = sides.flat_map(|(space, face)| {
            let strengths = clan.board.at(space).facing(face).pieces();
            strengths.map(move |strength| Worker { strength, space, face })
        });
        line(f, "board", workers)
    }
}

/// Writes nothing for no items.
fn line(
    f: &mut Formatter<'_>,
    label: &str,
    items: impl IntoIterator<Item = impl Display>,
) -> fmt::Result {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { Ok(()) } else { writeln!(f, "  {label:<9}{}", items.join(" ")) }
}
