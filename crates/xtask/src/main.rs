//! `cargo xtask`: sets up the tools, and builds, serves and tests Cairn.

mod art;
mod assemble;
mod baseline;
mod build;
mod checks;
mod files;
mod loopback;
mod ntfy;
mod path;
mod relay;
mod serve;
mod site;
mod step;
mod tools;
mod words;

use std::process::ExitCode;

use build::Build;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  serve [--dev]        build the app and serve it; --dev builds faster and runs slower
  dist [--dev]         write the static site to dist/
  relay [--port N]     run a Nostr relay on this machine, for live tables
  ntfy [--port N]      run an ntfy server on this machine, for notifications
  test                 run every linter and every test
  test lint            only the formatter, the linters and the type checker
  test native          only the Rust tests
  test browser [ARGS]  only the browser tests; ARGS go to Playwright
  screenshots          write screenshots/, and the README's pictures in docs/images/
  measure              measure weight and speed in Chromium
  other-browsers       play a game in Firefox and in WebKit

Each command first installs the tools that it lacks.";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["serve"] => serve::serve(Build::Release),
        ["serve", "--dev"] => serve::serve(Build::Development),
        ["dist"] => site::build(Build::Release),
        ["dist", "--dev"] => site::build(Build::Development),
        ["relay"] => relay::serve(relay::DEFAULT_PORT),
        ["relay", "--port", port] => relay::serve(port),
        ["ntfy"] => ntfy::serve(ntfy::DEFAULT_PORT),
        ["ntfy", "--port", port] => ntfy::serve(port),
        ["test"] => checks::everything(),
        ["test", "lint"] => checks::lint(),
        ["test", "native"] => checks::native_tests().run(),
        ["test", "browser", ref rest @ ..] => checks::browser(rest),
        ["measure"] => checks::measure(),
        [name @ ("screenshots" | "other-browsers")] => checks::browser_command(name),
        ["assemble"] => site::after_trunk(),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("There is no command `{}`.\n\n{USAGE}", arguments.join(" "));
            return ExitCode::from(2);
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("\nerror: {error}");
            ExitCode::FAILURE
        }
    }
}
