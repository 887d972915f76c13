//! A live table's game, in the frame of any other.

use cairn_core::Next;
use cairn_live::{Action, LiveGame, Turn};
use leptos::portal::Portal;
use leptos::prelude::*;

use super::chip::chip;
use super::invite::invitation_sheet;
use super::playing::{key_of, session};
use super::questions::seat_choice;
use super::sheet::table_sheet;
use super::table::LiveTable;
use super::{news, undoing, waiting};
use crate::kit::{Button, notify};
use crate::platform::storage::lasting::is_lasting;
use crate::platform::words::t;
use crate::screens::library::game_title;
use crate::screens::playing::{banners, offers};
use crate::screens::share::{RecordFile, link_of, send_link};
use crate::session::TableGame;
use crate::table::{Entry, Offers, frame};

/// `shown` is the number of the game on screen.
pub(super) fn game<G: TableGame + LiveGame>(table: LiveTable, shown: RwSignal<u32>) -> AnyView {
    let Some(session) = session::<G>(table) else { return ().into_any() };
    table.is_sheet_open.set(table.status.read_untracked().needs_inviting);
    is_lasting();
    let number = shown.get_untracked();
    let has_rematch = table.memo(move |status| status.game_number > number);
    let rematch = Callback::new(move |()| {
        table.act(Action::StartAfter(number));
        shown.set(table.status.read_untracked().game_number);
    });
    let over = ViewFn::from(move || {
        let rematch = move || {
            let label =
                if has_rematch.get() { t!("live-join-rematch") } else { t!("live-rematch") };
            view! { <Button icon="rematch" class="primary" label on_press=rematch /> }
        };
        (rematch, waiting::next_game_button(table))
    });
    let link = Callback::new(move |()| session.with_latest(link_of));
    let file = Callback::new(move |()| session.with_latest(RecordFile::on_table));
    let by_link = Callback::new(move |()| send_link(link.run(()), || ()));
    let is_over =
        Memo::new(move |_| session.with_latest(|record| record.position().next() == Next::Over));
    let undo_at = RwSignal::new(None);
    let banners = view! {
        {waiting::banner(table)}
        {news::connection(table, by_link)}
        {undoing::own_request(table)}
        {move || (has_rematch.get() && !is_over.get()).then(|| news::rematch_banner(rematch))}
        {news::asked(table)}
        {news::notices::<G>(table)}
        {banners(session.with_latest(key_of), link, file)}
        <Portal>
            {move || table.is_sheet_open.get().then(|| untrack(|| table_sheet(table, by_link, file)))}
            {move || undo_at.get().map(|place| untrack(|| undoing::confirmation(table, session, place, undo_at)))}
            {undoing::question(table, session)}
            {seat_choice(table)}
        </Portal>
    };
    let mut usual = offers(session);
    usual.menu.retain(|entry| ![t!("seats"), t!("share")].contains(&entry.label));
    let open_sheet = Callback::new(move |close_menu: Callback<()>| {
        table.is_sheet_open.set(true);
        queue_microtask(move || close_menu.run(()));
        ().into_any()
    });
    let share = Callback::new(move |on_close| invitation_sheet(table, on_close));
    let entries = [
        Entry { icon: "share", label: t!("share"), sheet: share },
        Entry { icon: "person", label: t!("live-table"), sheet: open_sheet },
    ];
    usual.menu.splice(..0, entries);
    let offers = Offers {
        banners: Some(banners.into_any()),
        chip: Some(chip(table)),
        waiting: None,
        over,
        take_back: Some(Callback::new(move |place| match has_rematch.get_untracked() {
            true => notify(t!("live-rematch-begun")),
            false => undo_at.set(Some(place)),
        })),
        ..usual
    };
    let frame = frame(session, offers);
    call_to_move(table);
    frame
}

/// The tab's title says when a seat of this device is to move.
fn call_to_move(table: LiveTable) {
    let is_due = table.memo(|status| status.standing.turn == Turn::Mine);
    Effect::new(move || {
        let game = game_title(table.game);
        let page = if is_due.get() { t!("library-your-turn-in", game = game) } else { game };
        document().set_title(&t!("page-title", page = page));
    });
}
