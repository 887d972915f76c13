//! The command's calls and their arguments.

use cairn_core::message;
use cairn_games::GameId;
use clap::{Args, Parser, value_parser};

use crate::computer::{Computer, Milliseconds, Time};
use crate::input::Input;
use crate::table::TableArgs;
use crate::words::say;

/// Where `cargo xtask serve` and `trunk serve` put the app.
const LOCAL_APP: &str = "http://127.0.0.1:8080/";

#[derive(Parser)]
#[command(name = "cairn", version, about = say(message!("cli-about")))]
#[command(after_help = say(message!("cli-after-help")))]
pub(crate) enum Call {
    #[command(about = say(message!("cli-about-replay")))]
    Replay {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        format: Format,
    },
    #[command(about = say(message!("cli-about-moves")))]
    Moves {
        #[command(flatten)]
        input: Input,
    },
    #[command(about = say(message!("cli-about-play")))]
    Play {
        #[command(flatten)]
        table: TableArgs,
        #[arg(long, value_name = "N", required_unless_present = "header")]
        #[arg(help = say(message!("cli-help-seed")))]
        seed: Option<u64>,
    },
    #[command(about = say(message!("cli-about-think")))]
    Think {
        #[command(flatten)]
        input: Input,
        #[arg(long, value_name = "A", help = say(message!("cli-help-bot")))]
        bot: Computer,
        #[command(flatten)]
        time: Time,
        #[arg(long, value_name = "N", default_value_t = 0)]
        #[arg(help = say(message!("cli-help-think-seed")))]
        seed: u64,
    },
    #[command(about = say(message!("cli-about-arena")))]
    Arena {
        #[command(flatten)]
        table: TableArgs,
        #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
        #[arg(help = say(message!("cli-help-games")))]
        games: u32,
        #[arg(long, value_name = "N", help = say(message!("cli-help-seed")))]
        seed: Option<u64>,
        #[command(flatten)]
        format: Format,
    },
    #[command(about = say(message!("cli-about-link")))]
    Link {
        #[command(flatten)]
        input: Input,
        #[arg(long, value_name = "URL", default_value = LOCAL_APP)]
        #[arg(help = say(message!("cli-help-base")))]
        base: String,
    },
    #[command(about = say(message!("cli-about-record")))]
    Record {
        #[command(flatten)]
        input: Input,
    },
    #[command(about = say(message!("cli-about-hint")))]
    Hint {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        format: Format,
    },
    #[command(about = say(message!("cli-about-review")))]
    Review {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        format: Format,
    },
    #[command(about = say(message!("cli-about-puzzles")))]
    Puzzles {
        #[arg(long, value_name = "G", value_parser = game, help = say(message!("cli-help-game")))]
        game: GameId,
        #[command(flatten)]
        format: Format,
    },
    #[command(about = say(message!("cli-about-challenges")))]
    Challenges {
        #[arg(long, value_name = "G", value_parser = game, help = say(message!("cli-help-game")))]
        game: GameId,
        #[command(flatten)]
        format: Format,
    },
    #[command(about = say(message!("cli-about-attempt")))]
    Attempt {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        format: Format,
    },
    #[command(about = say(message!("cli-about-bench")))]
    Bench {
        #[arg(long, value_name = "N", default_value = "2000")]
        #[arg(help = say(message!("cli-help-bench-ms")))]
        ms: Milliseconds,
        #[command(flatten)]
        format: Format,
    },
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Format {
    #[arg(long, help = say(message!("cli-help-json")))]
    pub(crate) json: bool,
}

pub(crate) fn game(name: &str) -> Result<GameId, String> {
    GameId::from_name(&name.to_lowercase()).ok_or_else(|| {
        say(message!("cli-unknown-game", known = GameId::ALL.map(GameId::name).to_vec()))
    })
}
