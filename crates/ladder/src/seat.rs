//! How a record carries a rung: as the nearest level, with a name that ends in `(rung 4)`. So it
//! goes wherever a name does, and a release without rungs plays that level.

use cairn_core::{MAX_SEATS, Name, Player, PlayerKind};

use crate::Rung;

impl Rung {
    /// `None` for a person or a baseline. A mark that does not suit the level is part of the name.
    pub fn of(player: &Player) -> Option<Self> {
        marked(player).map(|(_, rung)| rung).or_else(|| Self::of_level(player.kind.bot()?))
    }

    /// It goes by `given_name`, cut to leave room for the mark, or else by its character's, with
    /// a number if one of `others` has that.
    pub fn player(self, given_name: &str, others: &[Player]) -> Player {
        let is_free = |name: &String| others.iter().all(|other| shown_name(other) != name);
        let name = match given_name.trim() {
            "" => self.own_names().find(is_free).unwrap_or_default(),
            given => given.to_owned(),
        };
        let mark = self.mark();
        let name: String = name.chars().take(Name::MAX_LENGTH - mark.len() - 1).collect();
        let name = Name::new(&format!("{} {mark}", name.trim_end()));
        let name = name.or_else(|_| Name::new(&mark)).unwrap_or_default();
        Player { kind: PlayerKind::Computer(self.nearest_level()), name }
    }

    fn mark(self) -> String {
        format!("(rung {})", self.number())
    }

    /// `Pip`, `Pip 2` and so on.
    fn own_names(self) -> impl Iterator<Item = String> {
        let numbered = (2..=MAX_SEATS + 1).map(move |copy| format!("{} {copy}", self.character()));
        std::iter::once(self.character().to_owned()).chain(numbered)
    }
}

fn marked(player: &Player) -> Option<(&str, Rung)> {
    let level = player.kind.bot()?;
    let (name, number) = player.name.as_str().strip_suffix(')')?.rsplit_once("(rung ")?;
    let rung = Rung::new(number.parse().ok()?).filter(|rung| rung.nearest_level() == level)?;
    Some((name.trim_end(), rung))
}

/// Without a rung's mark. It may be empty.
pub fn shown_name(player: &Player) -> &str {
    match marked(player) {
        Some(("", rung)) => rung.character(),
        Some((name, _)) => name,
        None => player.name.as_str(),
    }
}

/// The name that someone gave the seat, which stays when it changes hands: never a character's own.
pub fn given_name(player: &Player) -> &str {
    match marked(player) {
        Some((name, rung)) if rung.own_names().any(|own| own == name) => "",
        Some((name, _)) => name,
        None => player.name.as_str(),
    }
}

/// Who `choice` names, by `name`: a rung, a level or a baseline. Anything else is a person.
pub fn chosen_player(choice: &str, name: Name) -> Player {
    let kind = PlayerKind::from_name(choice).unwrap_or(PlayerKind::Human);
    match Rung::from_name(choice).or_else(|| Rung::of_level(kind.bot()?)) {
        Some(rung) => rung.player(name.as_str(), &[]),
        None => Player { kind, name },
    }
}

/// `player`, with a number if it is a character whose name one of `others` has.
pub fn told_apart(player: Player, others: &[Player]) -> Player {
    marked(&player).map(|(_, rung)| rung.player(given_name(&player), others)).unwrap_or(player)
}

/// `players`, each [told apart](told_apart) from those before it.
pub fn all_told_apart(players: impl IntoIterator<Item = Player>) -> Vec<Player> {
    players.into_iter().fold(Vec::new(), |mut before, player| {
        before.push(told_apart(player, &before));
        before
    })
}
