//! The entrances to the screens of set-ups and deals. In a release, whatever only they reach is in
//! the wasm file that loads on use.

use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;

use super::later::drawn_from;
use crate::platform::route::Route;

#[derive(Clone, Copy)]
struct Part {
    setup: fn(Route) -> AnyView,
    deals: fn(Route) -> AnyView,
}

thread_local!(static PART: ArcRwSignal<Option<Part>> = ArcRwSignal::default());

fn entrances() -> Part {
    Part { setup: super::setup::screen, deals: super::deals::screen }
}

#[cfg(split)]
#[leptos::wasm_split::wasm_split(on_use, wasm_split_path = leptos::wasm_split, fallible)]
fn load() -> Result<Part, SplitLoaderError> {
    Ok(entrances())
}

#[cfg(not(split))]
async fn load() -> Result<Part, SplitLoaderError> {
    Ok(entrances())
}

fn from_part(draw: Box<dyn Fn(Part) -> AnyView + Send>) -> AnyView {
    drawn_from(PART.with(Clone::clone), load(), draw)
}

pub(super) fn setup(route: Route) -> AnyView {
    from_part(Box::new(move |part| (part.setup)(route.clone())))
}

pub(super) fn deals(route: Route) -> AnyView {
    from_part(Box::new(move |part| (part.deals)(route.clone())))
}
