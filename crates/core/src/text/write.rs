use std::fmt;

use super::VERSION;
use crate::{Game, Header, Record, Seat, Seed};

/// The plain form.
impl<G: Game> fmt::Display for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.header_text())?;
        self.moves().iter().try_for_each(|mv| writeln!(f, "{mv}"))
    }
}

impl<G: Game> Record<G> {
    /// The form for a downloaded file: the plain one, with a comment above each turn that holds
    /// the line that `whose_turn` gives.
    pub fn with_turn_comments(&self, whose_turn: &dyn Fn(Seat) -> String) -> String {
        let mut text = self.header_text();
        let mut position = self.start();
        let mut open_turn = None;
        for &mv in self.moves() {
            if let Some(seat) = position.next().seat().filter(|&seat| open_turn != Some(seat)) {
                text += &format!("# {}\n", whose_turn(seat).replace(['\r', '\n'], " "));
                open_turn = Some(seat);
            }
            if G::ends_turn(mv) {
                open_turn = None;
            }
            text += &format!("{mv}\n");
            position.play(mv).expect("a record holds only legal moves");
        }
        text
    }

    fn header_text(&self) -> String {
        let options: Vec<&str> = self.header().options.names::<G>().collect();
        header_text(G::NAME, self.header(), &options)
    }
}

fn header_text(game: &str, header: &Header, options: &[&str]) -> String {
    let mut lines = vec![format!("cairn {VERSION}"), format!("game {game}")];
    lines.extend(header.players.iter().map(|player| {
        format!("seat {} {}", player.kind.name(), player.name.as_str()).trim_end().to_owned()
    }));
    lines.extend(options.iter().map(|option| format!("option {option}")));
    lines.extend(header.seed.map(|Seed(seed)| format!("seed {seed}")));
    lines.extend(header.id.map(|id| format!("id {id}")));
    lines.join("\n") + "\n\n"
}
