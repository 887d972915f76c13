//! How the stored formats spell a rung: as the nearest level, with a name that ends in `(rung 4)`.
//! Only their readers and writers have use for this.

use crate::{Bot, Name, Player, PlayerKind, Rung};

/// A player as a record, a link, a save or a live table's report holds them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpeltPlayer {
    /// A person, or one of [`Bot::NAMED`].
    pub kind: PlayerKind,
    pub name: Name,
}

impl SpeltPlayer {
    pub fn of(player: &Player) -> Self {
        let PlayerKind::Computer(Bot::Rung(rung)) = player.kind else {
            return Self { kind: player.kind, name: player.name.clone() };
        };
        let mark = format!("(rung {})", rung.number());
        let room = Name::MAX_LENGTH - mark.len() - 1;
        let name: String = player.name.as_str().chars().take(room).collect();
        let name = Name::new(&format!("{} {mark}", name.trim_end())).expect("the mark has room");
        Self { kind: PlayerKind::Computer(nearest_level(rung)), name }
    }

    /// Anything but the very spelling that [`Self::of`] writes is only a name, so that every
    /// player is written again as they were read.
    pub fn player(self) -> Player {
        let marked = || {
            let (name, number) = self.name.as_str().strip_suffix(')')?.rsplit_once("(rung ")?;
            let kind = PlayerKind::Computer(Bot::Rung(Rung::new(number.parse().ok()?)?));
            Some(Player { kind, name: Name::new(name).ok()? })
        };
        let rung = marked().filter(|player| Self::of(player) == self);
        rung.unwrap_or(Player { kind: self.kind, name: self.name })
    }
}

fn nearest_level(rung: Rung) -> Bot {
    match rung.number() {
        ..=5 => Bot::Easy,
        6..=8 => Bot::Medium,
        9..=11 => Bot::Hard,
        _ => Bot::Expert,
    }
}
