//! Moai's table. It sees the viewer's view alone, so no rival's secret can reach the page.

mod clans;
mod controls;
mod desk;
pub(crate) mod face;
mod flights;
mod inquiry;
mod island;
mod keys;
mod pieces;
mod reckoning;
mod round;
mod rules;
mod tray;

use cairn_core::{Message, Next, Options, message};
use cairn_moai::{Event, Moai, Move, View};
use leptos::prelude::*;

use self::controls::Controls;
use crate::kit::reference::Folding;
use crate::session::TableGame;
use crate::session::{Session, Slots};

impl TableGame for Moai {
    const DEFAULT_OPTIONS: &'static [&'static str] = &["tuned"];

    fn table(session: Session<Self>, slots: Slots) -> AnyView {
        let controls = Controls::new(session);
        let is_over = Memo::new(move |_| session.next.get() == Next::Over);
        let has_reckoning = move || is_over.get() && !controls.lingers.get();
        keys::keep_focus(controls);
        keys::keep_advice_in_sight(controls);
        view! {
            <div
                class="moai"
                class:is-over=is_over
                class:has-reckoning=has_reckoning
                class:is-playing-out=move || controls.playback.read().is_some()
                on:keydown=move |event| keys::on_key(controls, &event)
            >
                {round::round_bar(controls)}
                {desk::desk(controls)}
                {island::island(controls)}
                <div class="moai-side">{clans::clans(controls)} {crate::table::log(session)}</div>
                <Show when=has_reckoning>{reckoning::reckoning(controls)}</Show>
                {flights::flights(controls)}
                <div class="unplaced-slots">{slots.aside} {slots.dock}</div>
            </div>
            {move || controls.inquiry.get().map(|about| untrack(|| inquiry::sheet(controls, about)))}
        }
        .into_any()
    }

    fn rules(options: Option<Options>) -> AnyView {
        options.map_or_else(rules::rules_of_any_numbers, |options| {
            rules::rules(options, Folding::Closed)
        })
    }

    fn describe(event: &Event, session: Session<Self>) -> Option<Message> {
        cairn_moai_table::describe(event, &|seat| session.name(seat))
    }

    fn describe_turn(view: &View, moves: &[Move], session: Session<Self>) -> Message {
        let describe = |&mv| cairn_moai_table::describe_move(view, mv, &|seat| session.name(seat));
        let sentences = moves.iter().map(describe);
        let joined =
            sentences.reduce(|first, next| message!("moai-then", first = first, next = next));
        joined.unwrap_or_else(|| message!("moai-move-pass"))
    }

    fn pause_before(mv: Move, view: &View, is_mine: bool) -> f32 {
        cairn_moai_table::pause_before(mv, view, is_mine)
    }

    fn automatic_move(view: &View, _free_gains: bool) -> Option<Move> {
        view.automatic_move()
    }

    fn is_openly_forced(onlooker: &View) -> bool {
        onlooker.is_openly_forced()
    }

    fn reveals(event: &Event) -> bool {
        event.reveals()
    }
}
