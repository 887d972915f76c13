//! A position, drawn as text in the words of a record.

use std::fmt::{self, Display, Formatter};

use cairn_core::{Game, Seat};

use crate::{Cell, GlenMore, Phase, Place, Plot, Resource, Territory};

impl Display for GlenMore {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "next    {}", self.awaited())?;
        let places = self.chain.places().map(|place| match place {
            Place::Tile(tile) => tile.to_string(),
            Place::Figure(seat) => format!("[{seat}]"),
            Place::Die => "[die]".to_owned(),
        });
        writeln!(f, "chain   {}", joined(places, " "))?;
        let levels = Resource::ALL.map(|row| format!("{} {}", row.id(), self.market.level(row)));
        writeln!(f, "market  {}", levels.join(", "))?;
        if self.phase != Phase::Over {
            let (draws, number) = (self.stacks.until_scoring(), self.stacks.next_scoring());
            writeln!(f, "draws   {draws} until scoring {number}")?;
        }
        self.players.seats().try_for_each(|seat| self.write_seat(f, seat))
    }
}

impl GlenMore {
    fn awaited(&self) -> String {
        let seat = self.mover();
        match self.phase {
            Phase::Draw => "draw".to_owned(),
            Phase::Roll => "roll".to_owned(),
            Phase::Take => format!("seat {seat}: take"),
            Phase::Gain { owed, .. } => format!("seat {seat}: gain {owed}"),
            Phase::Activate => format!("seat {seat}: use, move or end (steps {})", self.steps()),
            Phase::Discarded => format!("seat {seat}: move or end (steps {})", self.steps()),
            Phase::Over => {
                format!("over, won by seat {}", joined(self.winners().into_iter(), " and "))
            }
        }
    }

    fn write_seat(&self, f: &mut Formatter<'_>, seat: Seat) -> fmt::Result {
        let clan = self.clan(seat);
        write!(f, "\nseat {seat}  points {}, coins {}, ", clan.points, clan.coins)?;
        write!(f, "barrels {}, chieftains {}, ", clan.barrels, clan.chieftains)?;
        writeln!(
            f,
            "tams {}, cards {}, tiles {}",
            clan.tams,
            clan.cards.count(),
            clan.plots.len()
        )?;
        self.territory(seat).fmt(f)
    }
}

/// A grid with the coordinates along its sides. Under each tile stand its lines (`|` river, `=`
/// road), an `@` for each clan member, and its cubes.
impl Display for Territory<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let span = |axis: fn(Cell) -> i8| {
            let values = self.plots().iter().map(|plot| axis(self.cell(plot)));
            values.clone().min().unwrap_or(0)..=values.max().unwrap_or(0)
        };
        let (columns, rows) = (span(|cell| cell.x), span(|cell| cell.y));
        let row = |y, text: &dyn Fn(Plot) -> String| -> Vec<String> {
            let plots = columns.clone().map(|x| self.plot_at(Cell::new(x, y)));
            plots.map(|plot| plot.map(text).unwrap_or_default()).collect()
        };
        let mut lines = vec![(String::new(), columns.clone().map(|x| x.to_string()).collect())];
        for y in rows {
            lines.push((y.to_string(), row(y, &|plot| self.tile(plot).kind().id().to_owned())));
            lines.push((String::new(), row(y, &|plot| self.contents(plot))));
        }
        let width = |column: usize| lines.iter().map(|(_, texts)| texts[column].len()).max();
        for (label, texts) in &lines {
            let padded = texts
                .iter()
                .enumerate()
                .map(|(column, text)| format!("{text:width$}", width = width(column).unwrap_or(0)));
            writeln!(f, "{}", format!("{label:>6}  {}", joined(padded, "  ")).trim_end())?;
        }
        Ok(())
    }
}

impl Territory<'_> {
    fn contents(self, plot: Plot) -> String {
        let (line, cubes) = (self.tile(plot).line(), self.cubes(plot));
        let marks = "|".repeat(line.has_river().into())
            + &"=".repeat(line.has_road().into())
            + &"@".repeat(self.members(plot).into());
        let held = Resource::ALL.into_iter().filter(|&resource| cubes[resource] > 0);
        let held = held.map(|resource| format!("{} {}", cubes[resource], resource.id()));
        joined(Some(marks).filter(|marks| !marks.is_empty()).into_iter().chain(held), " ")
    }
}

fn joined(items: impl Iterator<Item = impl Display>, separator: &str) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
