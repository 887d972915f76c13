//! The picture under the island's spaces, with the woods that dwindle.

use cairn_moai_table::Grove;
use leptos::prelude::*;

use super::controls::Controls;
use crate::games::steady::steady;
use crate::platform::boot::own_file;

/// In thousandths of the island's width and height.
const GROVE_SIZE: [usize; 2] = [105, 130];

pub(super) fn scenery(controls: Controls) -> AnyView {
    let left = steady(move || controls.scene.read().forest_left());
    let [island, standing, felled] = ["island", "grove", "grove-felled"]
        .map(|name| format!("url({})", own_file(&format!("scenery/{name}.svg"))));
    // As backgrounds of one element, since each element that lies apart costs every frame its share.
    let groves = move || {
        let grove = |Grove { place: [x, y], falls_at }| {
            let image = if left.get() > falls_at { &standing } else { &felled };
            let [wide, high] = GROVE_SIZE;
            // A background's place is a share of the room that it leaves.
            let [x, y] = [(x, wide), (y, high)]
                .map(|(middle, size)| (middle * 10 - size / 2) * 1000 / (1000 - size));
            format!("{image} {x}e-1% {y}e-1%/{wide}e-1% {high}e-1% no-repeat,")
        };
        let front_first: String = Grove::all().into_iter().rev().map(grove).collect();
        format!("background:{front_first}{island} 0 0/100% 100%")
    };
    view! { <div class="scenery moai-scenery" style=groves /> }.into_any()
}
