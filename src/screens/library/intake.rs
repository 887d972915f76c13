//! Takes records, links and backups: chosen, dropped or pasted.

use cairn_core::{Link, MAX_INPUT_BYTES, Message, message};
use cairn_library::{Import, MAX_BACKUP_BYTES, is_backup};
use js_sys::Uint8Array;
use leptos::ev::{dragover, drop, paste};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardEvent, DataTransfer, File, FileList};

use super::importing::Importing;
use crate::kit::{Icon, notify};
use crate::platform::route::Route;
use crate::platform::storage::peek_library;
use crate::platform::words::t;
use crate::screens::share::receive;

#[derive(Clone, Copy)]
pub(super) struct Intake {
    reports: RwSignal<Vec<Result<String, String>>>,
    importing: Importing,
}

enum Taken {
    Game(Route),
    Backup(Import),
}

impl Intake {
    /// Takes what is dropped on the page or pasted into it, while the calling component lives.
    pub(super) fn listen() -> Self {
        let intake = Self { reports: RwSignal::default(), importing: Importing::default() };
        let listeners = [
            window_event_listener(dragover, |event| event.prevent_default()),
            window_event_listener(drop, move |event| {
                event.prevent_default();
                intake.take_transfer(event.data_transfer());
            }),
            window_event_listener(paste, move |event| {
                if !crate::kit::is_sheet_open() {
                    intake.take_transfer(event.unchecked_ref::<ClipboardEvent>().clipboard_data());
                }
            }),
        ];
        on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
        intake
    }

    fn take_transfer(self, transfer: Option<DataTransfer>) {
        let Some(transfer) = transfer else { return };
        let text = transfer.get_data("text/plain").unwrap_or_default();
        match transfer.files().filter(|files| files.length() > 0) {
            Some(files) => self.take_files(&files),
            None if text.is_empty() => {}
            None => {
                if let Err(refusal) = self.take_text(&text) {
                    self.reports.set(vec![Err(refusal)]);
                }
            }
        }
    }

    /// A refusal is left to the caller to show.
    pub(super) fn take_text(self, text: &str) -> Result<(), String> {
        match take(text.as_bytes()).map_err(|cause| t!("library-refused", cause = cause))? {
            Taken::Game(table) => table.go(),
            Taken::Backup(import) => {
                spawn_local(
                    async move { self.tell(self.import(import).await.into_iter().collect()) },
                )
            }
        }
        Ok(())
    }

    /// A single game is opened; several only join the library.
    pub(super) fn take_files(self, files: &FileList) {
        let files: Vec<File> = (0..files.length()).filter_map(|place| files.get(place)).collect();
        spawn_local(async move {
            let mut reports = Vec::new();
            for file in &files {
                let name = file.name();
                reports.push(match contents(file).await.and_then(|bytes| take(&bytes)) {
                    Ok(Taken::Game(table)) if files.len() == 1 => return table.go(),
                    Ok(Taken::Game(_)) => Ok(t!("library-file-added", file = name)),
                    Ok(Taken::Backup(import)) => match self.import(import).await {
                        Some(report) => report,
                        None => continue,
                    },
                    Err(cause) => Err(t!("library-file-refused", file = name, cause = cause)),
                });
            }
            self.tell(reports);
        });
    }

    async fn import(self, import: Import) -> Option<Result<String, String>> {
        self.reports.try_set(Vec::new());
        self.importing.run(import).await
    }

    fn tell(self, reports: Vec<Result<String, String>>) {
        if let Some(Ok(unshown) | Err(unshown)) =
            self.reports.try_set(reports).and_then(|mut all| all.pop())
        {
            notify(unshown);
        }
    }

    /// What became of the last things taken.
    pub(super) fn reports(self) -> AnyView {
        let reports = move || self.reports.get().into_iter().map(report).collect_view();
        view! { {self.importing.view()} {reports} }.into_any()
    }
}

/// For a screen that has no other use for an [`Intake`].
pub(crate) fn intake() -> AnyView {
    Intake::listen().reports()
}

pub(crate) fn report(outcome: Result<String, String>) -> AnyView {
    let (class, icon, text) = match outcome {
        Ok(text) => ("report", "check", text),
        Err(text) => ("report refusal", "warning", text),
    };
    view! { <p class=class role="alert"><Icon name=icon /> <span>{text}</span></p> }.into_any()
}

fn take(bytes: &[u8]) -> Result<Taken, Message> {
    if !is_backup(bytes) {
        return match cairn_games::link_in(bytes) {
            None | Some(Link::Game(_)) => receive(bytes).map(Taken::Game),
            Some(link) => Ok(Taken::Game(Route::Link(link.to_string()))),
        };
    }
    peek_library(|library| library.import(bytes)).map(Taken::Backup)
}

/// Of an oversized file, only enough for its reader to refuse it.
async fn contents(file: &File) -> Result<Vec<u8>, Message> {
    let start = first_bytes(file, MAX_INPUT_BYTES + 1).await?;
    if is_backup(&start) { first_bytes(file, MAX_BACKUP_BYTES + 1).await } else { Ok(start) }
}

async fn first_bytes(file: &File, count: usize) -> Result<Vec<u8>, Message> {
    let unreadable = |_| message!("library-file-unreadable");
    let part = file.slice_with_i32_and_i32(0, count as i32).map_err(unreadable)?;
    let buffer = JsFuture::from(part.array_buffer()).await.map_err(unreadable)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}
