use std::fmt;

use super::RESIGN;
use crate::{Game, Header, Record, Replayed, Seat, Seed, SpeltPlayer};

/// The plain form.
impl<G: Game> fmt::Display for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.header_text())?;
        for (place, mv) in self.moves().iter().enumerate() {
            writeln!(f, "{}{mv}", self.resignation_lines(place))?;
        }
        f.write_str(&self.resignation_lines(self.moves().len()))
    }
}

impl<G: Game> Record<G> {
    /// The form for a downloaded file: the plain one, with a comment above each turn that holds
    /// the line that `whose_turn` gives.
    pub fn with_turn_comments(&self, whose_turn: &dyn Fn(Seat) -> String) -> String {
        let mut text = self.header_text();
        let mut open_turn = None;
        for Replayed { place, before, mv, .. } in self.replay() {
            text += &self.resignation_lines(place);
            if let Some(seat) = before.next().seat().filter(|&seat| open_turn != Some(seat)) {
                text += &format!("# {}\n", whose_turn(seat).replace(['\r', '\n'], " "));
                open_turn = Some(seat);
            }
            if G::ends_turn(mv) {
                open_turn = None;
            }
            text += &format!("{mv}\n");
        }
        text + &self.resignation_lines(self.moves().len())
    }

    fn resignation_lines(&self, after: usize) -> String {
        let made = self.resignations().iter().filter(|made| made.after == after);
        made.map(|made| format!("{RESIGN} {}\n", made.seat)).collect()
    }

    fn header_text(&self) -> String {
        header_text(self.version(), G::NAME, self.header(), self.header().options.lines::<G>())
    }
}

fn header_text(version: u8, game: &str, header: &Header, options: Vec<String>) -> String {
    let mut lines = vec![format!("cairn {version}"), format!("game {game}")];
    lines.extend(header.players.iter().map(SpeltPlayer::of).map(|player| {
        format!("seat {} {}", player.kind, player.name.as_str()).trim_end().to_owned()
    }));
    lines.extend(options);
    lines.extend(header.seed.map(|Seed(seed)| format!("seed {seed}")));
    lines.extend(header.id.map(|id| format!("id {id}")));
    lines.join("\n") + "\n\n"
}
