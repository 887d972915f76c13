//! Every turn of the game with its grade, and the variations under the turns that they replace.

use cairn_coach::Place;
use cairn_core::Seat;
use leptos::html::Section;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::panel::{Action, Panel};
use crate::kit::Emblem;
use crate::platform::paint::after_paint;
use crate::platform::words::{say, t};
use crate::screens::review::outline::Branch;
use crate::screens::review::{chance, sign};

pub(super) fn turn_list(panel: Panel) -> AnyView {
    let list = NodeRef::<Section>::new();
    Effect::new(move || {
        panel.place.track();
        panel.tab.track();
        after_paint(move || _ = keep_in_sight(list));
    });
    let outline = panel.outline.read_value();
    let row = |index: usize| {
        let stage = outline.stages.iter().find(|stage| stage.0 == index);
        let heading = stage.map(|(_, name)| view! { <h2>{name.clone()}</h2> });
        let own = Memo::new(move |_| {
            let is_here = |branch: &&Branch| panel.outline.read_value().index(branch.fork) == index;
            panel.branches.read().iter().filter(is_here).cloned().collect::<Vec<_>>()
        });
        let branches = move || own.get().into_iter().map(|it| branch(panel, it)).collect_view();
        view! { {heading} {(index < outline.turns.len()).then(|| turn(panel, index))} {branches} }
    };
    view! {
        <section class="analysis-list" aria-label=t!("board-tab-list") node_ref=list>
            {(0..=outline.turns.len()).map(row).collect_view()}
        </section>
    }
    .into_any()
}

fn turn(panel: Panel, index: usize) -> AnyView {
    let outline = panel.outline.read_value();
    let (turn, title) = (&outline.turns[index], outline.titles[index].clone());
    let place = Place { variation: None, at: turn.start };
    let verdict = Memo::new(move |_| {
        panel
            .reviewing
            .review
            .read()
            .verdict(place.at)
            .map(|verdict| (verdict.grade, verdict.played))
    });
    let verdict = move || {
        verdict.get().map(|(grade, played)| {
            let mark = grade.is_error().then(|| {
                view! { <i class="mark" data-kind=grade.id() role="img" aria-label=say(&grade.name())>{sign(grade)}</i> }
            });
            view! { {mark} <b class="turn-chance">{chance(played)}</b> }
        })
    };
    let number = view! { <small>{turn.number}</small> }.into_any();
    row(panel, place, turn.seat, number, title, verdict.into_any())
}

fn branch(panel: Panel, Branch { variation, turns, .. }: Branch) -> AnyView {
    let turn = |(seat, title, at)| {
        row(
            panel,
            Place { variation: Some(variation), at },
            seat,
            ().into_any(),
            title,
            ().into_any(),
        )
    };
    view! { <div class="analysis-branch" role="group" aria-label=t!("board-variation")>{turns.into_iter().map(turn).collect_view()}</div> }
        .into_any()
}

fn row(
    panel: Panel,
    place: Place,
    seat: Seat,
    number: AnyView,
    title: String,
    verdict: AnyView,
) -> AnyView {
    let name = panel.outline.read_value().names[seat.index()].clone();
    let is_current = move || (panel.place.get() == place).then_some("true");
    view! {
        <button
            type="button"
            class="turn-row"
            aria-current=is_current
            tabindex=move || if is_current().is_some() { "0" } else { "-1" }
            on:click=move |_| panel.act.run(Action::Go(place))
        >
            {number} <Emblem seat /> <span class="visually-hidden">{name}</span>
            <span class="turn-words">{title}</span> {verdict}
        </button>
    }
    .into_any()
}

fn keep_in_sight(list: NodeRef<Section>) -> Option<()> {
    let list = list.try_get_untracked()??;
    let row: HtmlElement = list.query_selector("[aria-current]").ok()??.unchecked_into();
    let (top, room) = (row.offset_top(), list.client_height() - row.offset_height());
    if !(top - room..=top).contains(&list.scroll_top()) {
        list.set_scroll_top(top - room / 2);
    }
    Some(())
}
