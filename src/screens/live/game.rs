//! A live table's game, in the frame of any other.

use cairn_core::Next;
use cairn_together::{Occupant, Table};
use leptos::portal::Portal;
use leptos::prelude::*;

use super::chip::chip;
use super::connection::{Action, Live, LiveTable};
use super::sheet::table_sheet;
use super::{mirror, news};
use crate::kit::{Button, Confirm, notify};
use crate::platform::js::call;
use crate::platform::relays::is_live;
use crate::platform::storage::lasting::is_lasting;
use crate::platform::words::t;
use crate::screens::library::game_title;
use crate::screens::playing::{banners, offers};
use crate::screens::share::{RecordFile, link_of, send_link};
use crate::session::{Session, TableGame};
use crate::table::{Entry, Offers, frame};

/// `shown` is the number of the game on screen.
pub(super) fn game<G: TableGame>(live: Live<G>, shown: RwSignal<u32>) -> AnyView {
    let table = live.table;
    let is_new = live
        .read(|table| table.record())
        .is_some_and(|record| !is_live(&mirror::key_of(&record).to_string()));
    let Some(session) = mirror::session(live) else { return ().into_any() };
    if is_new && shown.get_untracked() == 1 && table.status.read_untracked().needs_inviting() {
        table.is_sheet_open.set(true);
    }
    is_lasting();
    let has_rematch = Memo::new(move |_| table.status.read().game_number > shown.get());
    let rematch = Callback::new(move |()| {
        if !has_rematch.get_untracked() {
            table.act(Action::Start);
        }
        shown.set(live.read(Table::game_number));
    });
    let over = ViewFn::from(move || {
        move || {
            let label = if has_rematch.get() { t!("live-join-rematch") } else { t!("rematch") };
            view! { <Button icon="rematch" class="primary" label on_press=rematch /> }
        }
    });
    let link = Callback::new(move |()| session.with_latest(link_of));
    let file = Callback::new(move |()| session.with_latest(RecordFile::on_table));
    let by_link = Callback::new(move |()| send_link(link.run(()), || ()));
    let next = Memo::new(move |_| session.with_latest(|record| record.position().next()));
    let undo_to = RwSignal::new(None);
    let banners = view! {
        {banners(session.with_latest(mirror::key_of), link, file)}
        {news::banners(table, next, by_link)}
        {move || (has_rematch.get() && next.get() != Next::Over).then(|| news::rematch_banner(rematch))}
        {news::variants::<G>(table)}
        <Portal>
            {move || table.is_sheet_open.get().then(|| untrack(|| table_sheet(table, by_link)))}
            {move || undo_to.get().map(|count| ask_undo(live, session, count, undo_to))}
            {news::undo_question(table)}
        </Portal>
    };
    let mut usual = offers(session);
    usual.menu.retain(|entry| entry.label != t!("seats"));
    let open_sheet = Callback::new(move |close_menu: Callback<()>| {
        table.is_sheet_open.set(true);
        queue_microtask(move || close_menu.run(()));
        ().into_any()
    });
    usual.menu.insert(1, Entry { icon: "person", label: t!("live-table"), sheet: open_sheet });
    let offers = Offers {
        banners: Some(banners.into_any()),
        chip: Some(chip(table)),
        waiting: None,
        over,
        take_back: Some(Callback::new(move |count| undo_to.set(Some(count)))),
        ..usual
    };
    let frame = frame(session, offers);
    call_to_move(table, next);
    frame
}

fn ask_undo<G: TableGame>(
    live: Live<G>,
    session: Session<G>,
    count: usize,
    undo_to: RwSignal<Option<usize>>,
) -> AnyView {
    let on_confirm = move || {
        live.change(|table| match table.ask_undo(count) {
            true => session.mark_assisted(),
            false => notify(t!("live-undo-too-early")),
        });
    };
    let (title, text, action) =
        (t!("undo-question"), t!("live-undo-needs-consent"), t!("live-undo-ask"));
    view! { <Confirm title text action on_confirm on_close=move || undo_to.set(None) /> }.into_any()
}

/// The tab's title and the installed app's badge say when a seat of this device is to move.
fn call_to_move(table: LiveTable, next: Memo<Next>) {
    let is_due = Memo::new(move |_| {
        next.get()
            .seat()
            .is_some_and(|seat| table.status.read().seats_of(&Occupant::Here).contains(&seat))
    });
    // A badge of 0 is none.
    let set_badge = |count: u8| {
        let set = call(&window().navigator(), "setAppBadge", &count.into());
        leptos::task::spawn_local(async move { _ = set.await });
    };
    Effect::new(move || {
        let game = game_title(table.game);
        let page = if is_due.get() { t!("live-your-turn", game = game) } else { game };
        document().set_title(&t!("page-title", page = page));
        set_badge(is_due.get().into());
    });
    on_cleanup(move || set_badge(0));
}
