use leptos::prelude::*;

use crate::kit::Icon;
use crate::platform::words::t;

/// A row of `of` stars, of which the first `earned` are lit.
pub(super) fn stars(earned: usize, of: usize) -> AnyView {
    view! {
        <span class="stars" role="img" aria-label=t!("journey-stars", count = earned, of = of)>
            {(0..of).map(|place| star(place < earned)).collect::<Vec<_>>()}
        </span>
    }
    .into_any()
}

pub(super) fn star(is_lit: bool) -> AnyView {
    view! { <span class=if is_lit { "star is-lit" } else { "star" }><Icon name="star" /></span> }
        .into_any()
}
