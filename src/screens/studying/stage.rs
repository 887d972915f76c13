//! The screen that the analysis board and the exercises share: a bar, the table and a panel. On a
//! phone the table's desk and the whole panel take turns.

use leptos::prelude::*;

use crate::kit::IconButton;
use crate::platform::words::t;
use crate::session::{Session, TableGame};
use crate::table::{bare_table, upcoming_name};

pub(super) struct Stage {
    pub(super) title: String,
    pub(super) status: Signal<String>,
    pub(super) on_back: Callback<()>,
    pub(super) buttons: AnyView,
    pub(super) panel: AnyView,
    /// Whether the panel has the desk's room.
    pub(super) is_open: RwSignal<bool>,
}

impl Stage {
    pub(super) fn with_table<G: TableGame>(self, session: Session<G>) -> AnyView {
        self.around(
            G::NAME,
            bare_table(session),
            Memo::new(move |_| upcoming_name(session.upcoming.get())),
        )
    }

    fn around(self, game: &str, table: AnyView, upcoming: Memo<&'static str>) -> AnyView {
        let Self { title, status, on_back, buttons, panel, is_open } = self;
        document().set_title(&t!("page-title", page = title.as_str()));
        let toggle =
            move || if is_open.get() { t!("board-make-move") } else { t!("board-show-more") };
        let name = title.clone();
        view! {
            <main class=format!("frame frame-{game} stage") class:is-open=is_open data-upcoming=upcoming>
                <h1 class="visually-hidden">{title}</h1>
                <div class="top-bar">
                    <IconButton icon="back" label=t!("board-back") on_press=on_back />
                    <p class="top-status" aria-live="polite"><span>{status}</span></p>
                    {buttons}
                </div>
                <div class="stage-table" on:click=move |_| is_open.set(false)>{table}</div>
                <section class="stage-panel" aria-label=name>
                    {panel}
                    <button type="button" class="button stage-toggle" on:click=move |_| is_open.update(|open| *open = !*open)>
                        {toggle}
                    </button>
                </section>
            </main>
        }
        .into_any()
    }
}
