//! What the start page does without at first, and how it waits for that.

use cairn_games::GameId;
use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;

use crate::platform::boot;
use crate::platform::route::Route;

#[derive(Clone, Copy)]
pub(crate) struct Later {
    pub(crate) screen: fn(Route) -> AnyView,
    pub(super) start_quick_game: fn(GameId),
    pub(super) play_daily_deal: fn(GameId),
    /// Takes what is dropped on the start page, or pasted into it.
    pub(super) intake: fn() -> AnyView,
    pub(super) migrate: fn(),
    /// For an effect. It finds what old games have earned.
    pub(crate) look_through_library: fn(&Route),
}

thread_local! {
    static LATER: ArcRwSignal<Option<Result<Later, String>>> = ArcRwSignal::default();
    /// What a tap on the start page has asked for before it was there.
    static WANTED: ArcRwSignal<Option<fn(Later)>> = ArcRwSignal::default();
}

pub(super) fn arrive(outcome: Result<Later, String>) {
    if let Ok(later) = outcome {
        (later.migrate)();
        if let Some(wanted) = WANTED.with(|wanted| wanted.write().take()) {
            wanted(later);
        }
    }
    LATER.with(|later| later.set(Some(outcome)));
}

/// `None` while it is on its way, and the cause if it has not come.
pub(crate) fn loaded() -> Option<Result<Later, String>> {
    LATER.with(Get::get)
}

pub(crate) fn is_wanted() -> bool {
    WANTED.with(|wanted| wanted.read().is_some())
}

pub(super) fn when_loaded(then: fn(Later)) {
    match untrack(loaded) {
        Some(Ok(later)) => then(later),
        _ => WANTED.with(|wanted| wanted.set(Some(then))),
    }
}

/// What a wasm file that loads on use, and is then kept in `part`, can `draw`. It is empty until then.
pub(super) fn drawn_from<Part: Copy + Send + Sync + 'static>(
    part: ArcRwSignal<Option<Part>>,
    load: impl Future<Output = Result<Part, SplitLoaderError>> + 'static,
    draw: Box<dyn Fn(Part) -> AnyView + Send>,
) -> AnyView {
    let known = part.clone();
    leptos::task::spawn_local(async move {
        match load.await {
            Ok(loaded) => known.maybe_update(|known| known.replace(loaded).is_none()),
            Err(error) => boot::show_incomplete(&error.to_string()),
        }
    });
    (move || part.get().map(|part| untrack(|| draw(part)))).into_any()
}
