//! The parts of the table. `layout.css` gives each its place on each kind of screen.

use cairn_moai_table::Piece;
use leptos::prelude::*;

use super::controls::Controls;
use super::desk::desk;
use super::explain::explanation;
use super::face::face_of;
use super::flights::play_out;
use super::island::island;
use super::keys;
use super::players::players;
use super::reckoning::final_sheet;
use super::shore::offer;
use crate::games::final_sheet::while_final;
use crate::games::steady::steady;
use crate::kit::{prepare_faces, size_of};
use crate::session::Slots;
use crate::table::log;

pub(super) fn layout(controls: Controls, slots: Slots) -> AnyView {
    let is_final = Memo::new(move |_| {
        controls.is_over.get()
            && !controls.lingers.get()
            && controls.session.looking_at.get().is_none()
    });
    // A game that ends again, as after an undo, shows its result again.
    Effect::watch(
        move || controls.is_over.get(),
        move |_, _, _| controls.lingers.set(false),
        false,
    );
    let is_playing_out = steady(move || controls.reveal.read().is_some());
    let log_box = NodeRef::new();
    let log_size = size_of(log_box, (0.0, 0.0));
    prepare_faces(Piece::coming(controls.seats()).into_iter().map(face_of));
    keys::keep_focus(controls);
    keys::keep_advice_in_sight(controls);
    view! {
        <div
            class="moai"
            data-final=is_final
            class:is-playing-out=move || is_playing_out.get()
            on:keydown=move |event| keys::on_key(controls, &event)
        >
            {offer(controls)}
            {desk(controls)}
            {island(controls)}
            {players(controls)}
            // A screen with no room for the log does not word it either.
            <div class="moai-log" node_ref=log_box>
                <Show when={move || log_size.get().1 > 0.0}>{log(controls.session)}</Show>
            </div>
            {while_final(is_final, controls.session.header, ViewFn::from(move || final_sheet(controls, slots.sequel.clone())))}
            <div class="moai-aside">{slots.aside}</div>
            <div class="moai-dock">{slots.dock}</div>
        </div>
        {play_out(controls)}
        {move || controls.explained.get().map(|topic| untrack(|| explanation(controls, topic)))}
    }
    .into_any()
}
