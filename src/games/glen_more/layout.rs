//! The table's parts, in the arrangement that suits its box.

use cairn_glen_more::{GlenMore, Phase};
use cairn_glen_more_table::{Layout, Selection};
use leptos::ev::KeyboardEvent;
use leptos::html::Div;
use leptos::prelude::*;

use super::explain::LongPress;
use super::pointer::pixels;
use super::state::State;
use super::{chain, desk, ending, face, flights, focus, market, players, sheets, territory};
use crate::games::final_sheet::while_final;
use crate::kit::{prepare_faces, shortcut, size_of};
use crate::session::{Session, Slots};
use crate::table::log;

const USUAL_REM: f32 = 16.0;
/// The height in rem that the tall layout saves on a study board, which shows no log.
const LOG_HEIGHT: f32 = 10.0;

pub(super) fn table(session: Session<GlenMore>, Slots { dock, aside, sequel }: Slots) -> AnyView {
    let room = NodeRef::<Div>::new();
    let state = State::new(session, layout_of(room));
    focus::follow_turn(state);
    prepare_faces(face::coming(&state.game.read_untracked()));
    let long_press = LongPress::new();
    let keys =
        window_event_listener(leptos::ev::keydown, move |_| state.by_keyboard.set_value(true));
    on_cleanup(move || keys.remove());
    let on_key = move |event: KeyboardEvent| {
        state.by_keyboard.set_value(true);
        if shortcut(&event) == "Escape" {
            state.select(Selection::Nothing);
        }
    };
    let names = move || match state.layout.get() {
        Layout::Wide => ("gm roomy", "wide"),
        Layout::Tall => ("gm roomy", "tall"),
        Layout::Phone => ("gm compact", "phone"),
        Layout::ShortPhone => ("gm compact low", "short-phone"),
        Layout::Sideways => ("gm compact low", "sideways"),
    };
    let phase = Memo::new(move |_| match state.game.read().phase() {
        Phase::Draw | Phase::Roll => "chance",
        Phase::Take => "take",
        Phase::Gain { .. } => "gain",
        Phase::Activate | Phase::Discarded => "activate",
        Phase::Over => "over",
    });
    let is_roomy = Memo::new(move |_| state.layout.get().is_roomy());
    let is_final = sheets::is_final(state);
    view! {
        <div class="gm-room" node_ref=room>
            <div
                class=move || names().0
                data-layout=move || names().1
                data-phase=move || phase.get()
                data-final=is_final
                on:keydown=on_key
                on:pointerdown=move |event| {
                    state.by_keyboard.set_value(false);
                    long_press.begin(state, &event);
                }
                on:pointermove=move |event| long_press.follow(&event)
                on:pointerup=move |_| long_press.cancel()
                on:pointercancel=move |_| long_press.cancel()
                on:click:capture=move |event| long_press.swallow_click(&event)
                on:contextmenu=move |event| long_press.swallow_menu(&event)
            >
                <div class="gm-aside">{aside}</div>
                {chain::chain(state)}
                {territory::territory(state)}
                <div class="gm-dock">{dock}</div>
                {desk::desk(state)}
                {market::market(state)}
                {players::players(state)}
                {move || is_roomy.get().then(|| view! { <div class="gm-log">{untrack(|| log(session))}</div> })}
                {flights::flights(state)}
                {while_final(is_final, session.header, ViewFn::from(move || ending::final_sheet(state, sequel.clone())))}
                {sheets::sheets(state)}
            </div>
        </div>
    }
    .into_any()
}

/// Until the box is measured, the window stands in for it.
fn layout_of(room: NodeRef<Div>) -> Memo<Layout> {
    let inner = |size: Result<wasm_bindgen::JsValue, _>| {
        size.ok().and_then(|it| it.as_f64()).unwrap_or(0.0) as f32
    };
    let size = size_of(room, (inner(window().inner_width()), inner(window().inner_height())));
    Memo::new(move |_| {
        let (width, height) = size.get();
        let rem = document().document_element().and_then(|root| pixels(&root, "font-size"));
        let rem = rem.unwrap_or(USUAL_REM);
        let is_studied = room.get().is_some_and(|room| room.matches(".stage *") == Ok(true));
        match Layout::fitting(width / rem, height / rem + LOG_HEIGHT) {
            Layout::Tall if is_studied => Layout::Tall,
            _ => Layout::fitting(width / rem, height / rem),
        }
    })
}
