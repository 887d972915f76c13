use std::collections::BTreeMap;

use cairn_core::{Bot, Header, Player};
use cairn_games::GameId;
use cairn_library::{LocalSummary, Results, local_statistics};

use crate::Rung;

/// The strongest computer at a table, if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opposition {
    People,
    Baseline(Bot),
    Rung(Rung),
}

impl Opposition {
    pub fn of(header: &Header) -> Self {
        let of = |player: &Player| match Rung::of(player) {
            Some(rung) => Self::Rung(rung),
            None => player.kind.bot().map_or(Self::People, Self::Baseline),
        };
        header.players.iter().map(of).max().unwrap_or(Self::People)
    }
}

/// The weakest opposition first.
pub fn results_by_opposition(game: GameId, saves: &[LocalSummary]) -> Vec<(Opposition, Results)> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for save in saves.iter().filter(|save| save.summary.game == game) {
        groups.entry(Opposition::of(&save.summary.header)).or_default().push(save.clone());
    }
    let results = |(opposition, saves)| Some((opposition, local_statistics(saves).first()?.total));
    groups.into_iter().filter_map(results).collect()
}
