//! The name of the person whose device this is. It is asked once, before their first game.

use std::sync::Arc;

use cairn_core::Name;
use cairn_journal::Fact;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::kit::{Icon, Sheet};
use crate::platform::storage::{change_library, journal, note};
use crate::platform::words::{say, t};

type Start = Arc<dyn Fn() + Send + Sync>;

/// What is to begin as soon as the person has a name.
#[derive(Clone, Copy, Default)]
pub(crate) struct Naming(RwSignal<Option<Start>>);

impl Naming {
    /// What a button does to `start` a game, but first ask for a name if there is none.
    pub(crate) fn before(
        self,
        start: impl Fn() + Copy + Send + Sync + 'static,
    ) -> impl Fn() + Copy {
        move || if has_name() { start() } else { self.0.set(Some(Arc::new(start))) }
    }

    pub(crate) fn question(self) -> impl IntoView {
        move || self.0.get().map(|start| untrack(|| self.sheet(start)))
    }

    fn sheet(self, start: Start) -> AnyView {
        let typed = RwSignal::new(Ok(Name::default()));
        let submit = move |event: SubmitEvent| {
            event.prevent_default();
            let Ok(name) = typed.get_untracked() else { return };
            match name.as_str() {
                "" => change_library(|library| library.suggest_name(&t!("name-withheld"))),
                _ => remember(&name),
            }
            self.0.set(None);
            start();
        };
        view! {
            <Sheet title=t!("name-question") on_close=move || self.0.set(None)>
                <form class="stack" on:submit=submit>
                    <label class="name-field" data-autofocus>
                        {t!("name-yours")}
                        {name_field(Name::default(), Callback::new(move |name| typed.set(name)), Callback::new(|_| ()))}
                    </label>
                    <p class="muted">{t!("name-use", name = t!("name-withheld"))}</p>
                    <div class="actions">
                        <button type="submit" class="button primary"><Icon name="play" /> {t!("setup-start")}</button>
                    </div>
                </form>
            </Sheet>
        }
        .into_any()
    }
}

pub(crate) fn has_name() -> bool {
    !untrack(journal).name().is_empty()
}

/// Only a first name is the owner's. Later ones may be a guest's, so only the settings change it.
pub(crate) fn remember(name: &Name) {
    if !has_name() {
        rename_owner(name);
    }
}

pub(crate) fn rename_owner(name: &Name) {
    if !name.as_str().is_empty() {
        note(Fact::Name(name.as_str().to_owned()));
    }
}

/// A name that cannot be kept says why. `on_done` gets a sound one when the field is left, unless
/// that is because its screen has gone.
pub(crate) fn name_field(
    name: Name,
    on_input: Callback<Result<Name, ()>>,
    on_done: Callback<Name>,
) -> AnyView {
    let fault = RwSignal::new(None::<String>);
    let input = move |event| {
        let name = Name::new(&event_target_value(&event));
        fault.set(name.as_ref().err().map(say));
        on_input.run(name.map_err(drop));
    };
    view! {
        <input
            type="text"
            value=name.as_str().to_owned()
            autocomplete="given-name"
            enterkeyhint="go"
            aria-label=t!("name-yours")
            placeholder=t!("name-yours")
            aria-invalid=move || fault.read().is_some().then_some("true")
            on:input=input
            on:change=move |event| _ = Name::new(&event_target_value(&event)).map(|name| on_done.try_run(name))
        />
        {move || fault.get().map(|fault| view! { <span class="name-fault" role="alert">{fault}</span> })}
    }
    .into_any()
}
