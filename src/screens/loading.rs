//! Fetches [`Later`]. In a release, whatever only this file reaches is a second wasm file, which
//! loads while the start page is already in use. Both games' rules are in it.

use cairn_games::with_game;
use cairn_library::Library;
use leptos::wasm_split::SplitLoaderError;

use super::later::{self, Later};
use super::{daily, library, rival};
use crate::platform::storage::change_library;
use crate::platform::words::learn_later_words;
use crate::platform::{boot, dates};

fn entrances() -> Later {
    Later {
        screen: super::screen,
        start_quick_game: |game| with_game!(game, G => rival::start_quick_game::<G>()),
        play_daily_deal: |game| daily::play(game, dates::today()),
        intake: library::intake,
        look_through_library: super::journey::look_through_library,
        migrate: || change_library(Library::migrate),
    }
}

#[cfg(split)]
#[leptos::wasm_split::wasm_split(screens, wasm_split_path = leptos::wasm_split, fallible)]
fn code() -> Result<Later, SplitLoaderError> {
    Ok(entrances())
}

#[cfg(not(split))]
async fn code() -> Result<Later, SplitLoaderError> {
    Ok(entrances())
}

pub(crate) async fn load() {
    let files = boot::later_files();
    let code = code().await.map_err(|error| error.to_string());
    let outcome = files.await.inspect(|()| learn_later_words()).and(code);
    later::arrive(outcome);
}
