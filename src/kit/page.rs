use leptos::html::H1;
use leptos::prelude::*;

use super::Icon;
use crate::platform::route::Route;
use crate::platform::words::t;

/// A scrolling screen with a heading and the way home.
#[component]
pub(crate) fn Page(title: String, children: Children) -> impl IntoView {
    document().set_title(&t!("page-title", page = title.as_str()));
    let heading = NodeRef::<H1>::new();
    // Tells a screen reader that the page has changed.
    heading.on_load(|heading| drop(heading.focus()));
    view! {
        <main class="page">
            <div class="page-head">
                <a class="icon-button" href=Route::Home.href() aria-label=t!("home-link")>
                    <Icon name="back" />
                </a>
                <h1 tabindex="-1" node_ref=heading>{title}</h1>
            </div>
            {children()}
        </main>
    }
}
