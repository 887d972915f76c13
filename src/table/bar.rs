use leptos::prelude::*;

use crate::kit::{focus_first, is_sheet_open};
use crate::platform::paint::after_paint;

/// A sentence and its buttons, in the dock.
#[component]
pub(super) fn Bar(
    text: String,
    #[prop(into, optional)] class: String,
    /// A smaller line under the sentence.
    #[prop(into, optional)]
    note: Signal<Option<String>>,
    /// Moves the focus to its first button, as nothing else can go on.
    #[prop(optional)]
    takes_focus: bool,
    children: Children,
) -> impl IntoView {
    if takes_focus {
        after_paint(|| {
            if !is_sheet_open() {
                focus_first(&[".dock button"]);
            }
        });
    }
    let label = text.clone();
    view! {
        <section class=format!("dock {class}") aria-label=label>
            <p class="dock-text">{text}</p>
            {move || note.get().map(|note| view! { <p class="dock-note" role="status">{note}</p> })}
            <div class="dock-actions">{children()}</div>
        </section>
    }
}
