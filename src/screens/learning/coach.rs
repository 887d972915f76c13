use cairn_learn::Step;
use leptos::prelude::*;

use crate::kit::{Art, Button, Icon, IconButton};
use crate::platform::route::Route;
use crate::platform::words::{say, t};

/// What the coach waits for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Prompt {
    Read,
    Play,
    /// For the table to play out what has happened.
    Wait,
    Astray,
    Finished,
}

impl Prompt {
    fn button(self) -> String {
        match self {
            Self::Read => t!("learn-next"),
            Self::Play => t!("learn-show"),
            Self::Wait => t!("learn-hurry"),
            Self::Astray => t!("learn-retry"),
            Self::Finished => t!("learn-play-on"),
        }
    }
}

/// The tutorial's card. It has room of its own, always the same, so it covers and moves nothing.
#[component]
pub(super) fn Coach(
    steps: Vec<Step>,
    /// None after the last one.
    step: Memo<Option<usize>>,
    prompt: Memo<Prompt>,
    strays: RwSignal<u32>,
    #[prop(into)] on_forward: Callback<()>,
    #[prop(into)] on_back: Callback<()>,
    #[prop(into)] on_new_game: Callback<()>,
) -> impl IntoView {
    let count = steps.len();
    let done = move || step.get().unwrap_or(count);
    let words = move || match step.get().map(|step| &steps[step]) {
        Some(step) => card(step.picture, say(&step.title), say(&step.text)),
        None => card("covers.svg#cairn", t!("learn-done-title"), t!("learn-done")),
    };
    let nudge = move || match (prompt.get(), strays.get()) {
        (Prompt::Astray, _) => Some(t!("learn-astray")),
        (_, 0) => None,
        (Prompt::Read, _) => Some(t!("learn-nudge-read")),
        _ => Some(t!("learn-nudge-play")),
    };
    let is_passive = move || matches!(prompt.get(), Prompt::Play | Prompt::Wait);
    let new_game = move || view! { <Button label=t!("learn-new-game") on_press=on_new_game /> };
    view! {
        <section class="coach" aria-label=t!("learn-coach") data-step=done>
            <div class="coach-words" role="group" aria-label=t!("learn-coach") tabindex="0" aria-live="polite" aria-atomic="true">{words}</div>
            <div class="coach-actions">
                <a class="icon-button" href=Route::Home.href() aria-label=t!("learn-leave") title=t!("learn-leave")>
                    <Icon name="close" />
                </a>
                <IconButton
                    icon="previous"
                    label=t!("learn-back")
                    disabled=Signal::derive(move || done() == 0)
                    on_press=on_back
                />
                <p class="coach-nudge" role="alert">{nudge}</p>
                {move || step.get().is_none().then(new_game)}
                // One button throughout, so that the keyboard keeps its place.
                <button type="button" class="button coach-forward" class:primary=move || !is_passive() on:click=move |_| on_forward.run(())>
                    {move || prompt.get().button()}
                </button>
            </div>
            <progress max=count value=done aria-label=move || t!("learn-progress", done = done(), steps = count) />
        </section>
    }
}

fn card(picture: &'static str, title: String, text: String) -> impl IntoView {
    view! {
        <Art id=picture class="coach-picture" />
        <h2>{title}</h2>
        <p>{text}</p>
    }
}
