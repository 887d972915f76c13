//! The picture under the island's spaces, with the woods that dwindle.

use cairn_moai_table::Grove;
use leptos::prelude::*;

use super::controls::Controls;
use crate::games::steady::steady;
use crate::platform::boot::own_file;

pub(super) fn scenery(controls: Controls) -> AnyView {
    let left = steady(move || controls.scene.read().forest_left());
    let [island, standing, felled] = ["island", "grove", "grove-felled"]
        .map(|name| format!("url({})", own_file(&format!("scenery/{name}.svg"))));
    let grove = |Grove { place: [x, y], falls_at, .. }| {
        let (standing, felled) = (standing.clone(), felled.clone());
        let style = move || {
            let image = if left.get() > falls_at { &standing } else { &felled };
            format!("left:{x}%;top:{y}%;background-image:{image}")
        };
        view! { <i style=style /> }
    };
    let groves = Grove::all().into_iter().map(grove).collect_view();
    view! { <div class="scenery moai-scenery" style:background-image=island>{groves}</div> }
        .into_any()
}
