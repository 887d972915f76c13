use std::process::ExitCode;

fn main() -> ExitCode {
    let ran = cairn_bots::run_moai_lab().inspect_err(|error| eprintln!("error: {error}"));
    ran.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
