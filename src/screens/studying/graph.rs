//! Each seat's win chance over the game, with its scorings or rounds and its worse errors.

use cairn_coach::{Grade, percent};
use cairn_core::Seat;
use leptos::ev::PointerEvent;
use leptos::html::Div;
use leptos::prelude::*;

use super::panel::Panel;
use crate::kit::seat_class;
use crate::platform::words::t;

/// More stages than this go by their numbers alone.
const MOST_NAMED: usize = 4;

pub(super) fn graph(panel: Panel) -> AnyView {
    let (outline, review) = (panel.outline, panel.reviewing.review);
    let last = outline.read_value().turns.len().max(1);
    let left = move |index: usize| index * 1000 / last;
    let along = move |index: usize| format!("left:calc({}%/10)", left(index));
    let line = move |seat: Seat| {
        let points = move || {
            let (outline, review) = (outline.read_value(), review.read());
            let judged =
                outline.turns.iter().map(|turn| Some(&review.verdict(turn.start)?.chances));
            let end = outline.outcome.as_ref().filter(|_| panel.reviewing.left.get() == 0);
            let point = |(index, chances): (usize, Option<&Vec<f32>>)| {
                Some(format!("{},{} ", left(index), 100 - percent(*chances?.get(seat.index())?)))
            };
            judged.chain([end]).enumerate().filter_map(point).collect::<String>()
        };
        view! { <polyline class=seat_class(seat) points=points /> }
    };
    let errors = move || {
        let (outline, review) = (outline.read_value(), review.read());
        let dot = |(index, turn): (usize, &cairn_coach::Turn)| {
            let verdict =
                review.verdict(turn.start).filter(|verdict| verdict.grade >= Grade::Mistake)?;
            let style =
                format!("{};bottom:{}%", along(index), percent(verdict.chances[turn.seat.index()]));
            Some(view! { <i class="graph-error" data-kind=verdict.grade.id() style=style /> })
        };
        outline.turns.iter().enumerate().filter_map(dot).collect_view()
    };
    let stages = outline.read_value().stages.clone();
    let are_named = stages.len() <= MOST_NAMED;
    let stage = |(place, (first, name)): (usize, &(usize, String))| {
        let end = stages.get(place + 1).map_or(last, |next| next.0);
        let style = format!("{};width:calc({}%/10)", along(*first), left(end) - left(*first));
        let number = outline.read_value().turns[*first].stage.to_string();
        view! { <span class="graph-stage" style=style><span>{if are_named { name.clone() } else { number }}</span></span> }
    };
    let (plot, index) =
        (NodeRef::<Div>::new(), move || outline.read_value().index(panel.anchor.get()));
    let point = move |event: PointerEvent| {
        let Some(frame) = plot.get_untracked().map(|plot| plot.get_bounding_client_rect()) else {
            return;
        };
        let share = (f64::from(event.client_x()) - frame.x()) / frame.width();
        let wanted = (share.clamp(0.0, 1.0) * last as f64).round() as usize;
        if event.type_() == "pointerdown" || (event.buttons() == 1 && wanted != untrack(index)) {
            panel.show_turn(wanted);
        }
    };
    let seats = Seat::ALL.into_iter().take(outline.read_value().names.len());
    let level = |percent: i32| view! { <span>{t!("board-percent", percent = percent)}</span> };
    view! {
        {panel.chances()}
        <div class="graph" on:pointerdown=point on:pointermove=point>
            <div class="graph-axis" aria-hidden="true">{[100, 50, 0].map(level)}</div>
            <span class="graph-unit" aria-hidden="true">{(!are_named).then(|| t!("board-round"))}</span>
            <div
                class="graph-plot"
                node_ref=plot
                role="slider"
                tabindex="0"
                aria-label=t!("review-chart")
                aria-valuemin="1"
                aria-valuemax=last + 1
                aria-valuenow=move || index() + 1
            >
                {stages.iter().enumerate().map(stage).collect_view()}
                <svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">
                    <path d="M0 50H1000" />
                    {seats.map(line).collect_view()}
                </svg>
                {errors}
                <i class="graph-cursor" style=move || along(index()) />
            </div>
        </div>
    }
    .into_any()
}
