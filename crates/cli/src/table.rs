//! The game that `cairn play` and `cairn arena` are to play: by their flags, or else by a header.

use std::path::{Path, PathBuf};
use std::time::Duration;

use cairn_bots::Playable;
use cairn_core::{
    Game, HeaderText, Link, Message, Options, PlayerCount, ReadError, message, not_plain_text,
};
use cairn_games::{AnyRecord, GameId, Moai, link_in, with_record};
use cairn_setup::OwnSet;

use crate::call::game;
use crate::computer::{Milliseconds, Time};
use crate::entrant::{Entrant, Named};
use crate::failure::Failure;
use crate::input::contents;
use crate::views::Shown;
use crate::words::say;

// Clap would show a doc comment as the call's help.
#[derive(clap::Args)]
pub(crate) struct TableArgs {
    #[arg(long, value_name = "G", value_parser = game, required_unless_present = "header")]
    #[arg(help = say(message!("cli-help-game")))]
    game: Option<GameId>,
    #[arg(long, value_name = "A,B,...", value_delimiter = ',', required_unless_present = "header")]
    #[arg(help = say(message!("cli-help-seats")))]
    seats: Vec<Named>,
    #[arg(long = "option", value_name = "NAME", value_delimiter = ',')]
    #[arg(help = say(message!("cli-help-option")))]
    options: Vec<String>,
    #[arg(long, value_name = "FILE", help = say(message!("cli-help-header")))]
    header: Option<PathBuf>,
    #[command(flatten)]
    time: Time,
    #[arg(long, value_name = "N", default_value = "10000")]
    #[arg(help = say(message!("cli-help-patience")))]
    patience_ms: Milliseconds,
}

pub(crate) struct Table {
    pub(crate) game: GameId,
    /// The header's.
    pub(crate) seed: Option<u64>,
    players: PlayerCount,
    header: Option<HeaderText>,
    args: TableArgs,
}

impl TableArgs {
    pub(crate) fn read(mut self) -> Result<Table, Failure> {
        let header = self.header.as_deref().map(read_header).transpose()?;
        let named = header.as_ref().and_then(HeaderText::game);
        let game = match (self.game, named) {
            (Some(game), _) => game,
            (None, Some(name)) => GameId::from_name(name)
                .ok_or(Failure::Record(message!("record-unknown-game", name = name)))?,
            (None, None) => return Err(lacking("--game")),
        };
        if self.seats.is_empty() {
            let players = header.iter().flat_map(HeaderText::players);
            let bots = players.map(|player| Some(Named::Computer(player.kind.bot()?.into())));
            let bots = bots.collect::<Option<Vec<_>>>().filter(|bots| !bots.is_empty());
            self.seats = bots.ok_or_else(|| lacking("--seats"))?;
        }
        let count = self.seats.len();
        let players =
            PlayerCount::new(count).ok_or(Failure::Call(message!("seat-count", count = count)))?;
        let seed = header.as_ref().and_then(HeaderText::seed).map(|seed| seed.0);
        Ok(Table { game, seed, players, header, args: self })
    }
}

/// For a `flag` that only a header could have stood in for.
pub(crate) fn lacking(flag: &str) -> Failure {
    Failure::Call(message!("cli-header-lacks", flag = flag))
}

/// A link stands for the header of its game, or for the numbers of its set.
fn read_header(file: &Path) -> Result<HeaderText, Failure> {
    let bytes = contents(file)?;
    let read = || -> Result<HeaderText, ReadError> {
        let text = match link_in(&bytes) {
            Some(Link::Set(link)) => {
                let lines = OwnSet::from_link(&link, 0)?.options()?.lines::<Moai>();
                format!("game {}\n{}", Moai::NAME, lines.join("\n"))
            }
            Some(_) => with_record!(AnyRecord::read(&bytes)?, record => record.to_string()),
            None => return HeaderText::read(&bytes),
        };
        HeaderText::read(text.as_bytes())
    };
    let header = read().map_err(Message::from);
    // What has no header line at all may be a document, or a damaged link.
    let other_cause = || not_plain_text(&bytes).or(Link::find(&bytes).err());
    match header {
        Ok(header) if header.is_blank() => other_cause().map_or(Ok(header), Err),
        header => header,
    }
    .map_err(Failure::Record)
}

impl Table {
    /// All of them players of `G`.
    pub(crate) fn entrants<G: Playable + Shown>(&self) -> Result<Vec<Entrant<G>>, Failure> {
        let patience = Duration::from_secs_f64(self.args.patience_ms.0 / 1000.0);
        self.args.seats.iter().map(|seat| Entrant::new(seat, self.args.time, patience)).collect()
    }

    pub(crate) fn options<G: Game>(&self) -> Result<Options, Failure> {
        let named = self.args.options.iter().try_fold(Options::default(), |options, name| {
            options.with::<G>(&name.trim().to_lowercase()).ok_or_else(|| {
                let (name, game, known) = (name.as_str(), G::NAME, G::OPTIONS.to_vec());
                Failure::Call(message!(
                    "cli-unknown-option",
                    name = name,
                    game = game,
                    known = known
                ))
            })
        })?;
        let all = self.header.as_ref().map(|header| header.options::<G>(named, self.players));
        all.unwrap_or(Ok(named)).map_err(|error| Failure::Record(error.into()))
    }
}
