//! One seat's territory or statues, small, to stand beside those of other games.

use cairn_core::Seat;
use cairn_games::AnyRecord;
use leptos::prelude::*;

use super::victory::{Exhibit, gather, scenery};
use super::{glen_more, moai};

/// So that a few pieces are not drawn large. Its shape is that of a phone's half.
const LEAST_ROOM: [i32; 2] = [420, 300];

pub(crate) struct Showcase {
    scenery: String,
    pieces: Vec<Exhibit>,
    size: [i32; 2],
}

impl Showcase {
    pub(crate) fn of(record: &AnyRecord, seat: Seat) -> Self {
        let mut pieces = match record {
            AnyRecord::GlenMore(record) => glen_more::territory_of(record.position(), seat),
            AnyRecord::Moai(record) => moai::statues_in_row(record.position(), seat),
        };
        Self { scenery: scenery(record.game().name()), size: gather(&mut pieces), pieces }
    }

    /// In which each of them fits, so that all have one scale.
    pub(crate) fn room_for(all: &[Self]) -> [i32; 2] {
        [0, 1].map(|axis| all.iter().map(|it| it.size[axis]).fold(LEAST_ROOM[axis], i32::max))
    }

    /// As decoration. It stands on the floor of the `room`, in its middle.
    pub(crate) fn view(self, [wide, high]: [i32; 2]) -> AnyView {
        let (left, top) = ((wide - self.size[0]) / 2, high - self.size[1]);
        let piece = |Exhibit { face, area: [x, y, width, height], label }| {
            let style =
                format!("--x:{};--y:{};--width:{width};--height:{height}", left + x, top + y);
            view! { <i class="pictured" data-face=face style=style><b>{label}</b></i> }
        };
        let style = format!("background-image:url({});--wide:{wide};--high:{high}", self.scenery);
        view! {
            <div class="showcase" aria-hidden="true" style=style>
                <div>{self.pieces.into_iter().map(piece).collect_view()}</div>
            </div>
        }
        .into_any()
    }
}
